<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.pardonqt.Pardon</id>
  <name>Pardon!</name>
  <summary>Three patiences with large cards</summary>
  <summary xml:lang="de">Drei Patiencen mit großen Karten</summary>
  <summary xml:lang="it">Tre solitari con carte grandi</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Play Montana (also called Gaps) and Addiction, Canfield (also called Demon), and an independent
      remake of Pardon!, a relative of Blue Moon that Dieter Stein made for the Atari ST in 1992.
      The cards are easy to read, every move is saved at once, and a coach gives hints.
    </p>
  </description>
  <launchable type="desktop-id">org.pardonqt.Pardon.desktop</launchable>
  <provides>
    <binary>pardon-qt</binary>
    <binary>pardon-cli</binary>
    <mediatype>application/x-pardon-game</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
