<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pardon-game">
    <comment>Pardon! game</comment>
    <comment xml:lang="de">Pardon!-Spiel</comment>
    <comment xml:lang="it">Partita di Pardon!</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.pardonqt.Pardon"/>
    <glob pattern="*.pardon"/>
  </mime-type>
</mime-info>
