<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name></name>
    <message>
        <source>{file}: {reason}</source>
        <translation>{file}: {reason}</translation>
    </message>
    <message>
        <source>moves are written like {examples}</source>
        <translation>Züge schreibt man wie {examples}</translation>
    </message>
    <message>
        <source>{game} has no such move; its moves are written like {examples}</source>
        <translation>{game} kennt diesen Zug nicht; seine Züge schreibt man wie {examples}</translation>
    </message>
    <message>
        <source>{game} has no difficulty &apos;{name}&apos;; it has {known}</source>
        <translation>{game} kennt die Schwierigkeit „{name}“ nicht, nur {known}</translation>
    </message>
    <message>
        <source>{game} has no rule &apos;{name}&apos;; it has {known}</source>
        <translation>{game} kennt die Regel „{name}“ nicht, nur {known}</translation>
    </message>
    <message>
        <source>the rule &apos;{name}&apos; cannot be &apos;{value}&apos;; it can be {known}</source>
        <translation>die Regel „{name}“ kann nicht „{value}“ sein, nur {known}</translation>
    </message>
    <message>
        <source>pass {number}</source>
        <translation>Durchgang {number}</translation>
    </message>
    <message>
        <source>pass {number} of {count}</source>
        <translation>Durchgang {number} von {count}</translation>
    </message>
    <message>
        <source>Canfield has no such move</source>
        <translation>diesen Zug gibt es in Canfield nicht</translation>
    </message>
    <message>
        <source>the {card} is not free to move</source>
        <translation>{card} liegt nicht frei</translation>
    </message>
    <message>
        <source>only the top card of a pile goes to a foundation</source>
        <translation>nur die oberste Karte einer Reihe darf auf einen Grundstapel</translation>
    </message>
    <message>
        <source>its foundation needs the {card} next</source>
        <translation>der Grundstapel dieser Karte braucht als Nächstes {card}</translation>
    </message>
    <message>
        <source>no card is left to turn</source>
        <translation>es ist keine Karte mehr zum Umdrehen da</translation>
    </message>
    <message>
        <source>that was the last pass</source>
        <translation>das war der letzte Durchgang</translation>
    </message>
    <message>
        <source>the card lies on that pile already</source>
        <translation>die Karte liegt schon in dieser Reihe</translation>
    </message>
    <message>
        <source>a card of the base rank goes to its foundation only</source>
        <translation>eine Karte vom Startwert darf nur auf ihren Grundstapel</translation>
    </message>
    <message>
        <source>only a whole pile moves to another pile</source>
        <translation>nur eine ganze Reihe darf auf eine andere</translation>
    </message>
    <message>
        <source>the {card} does not go on the {below}</source>
        <translation>{card} passt nicht auf {below}</translation>
    </message>
    <message>
        <source>a whole pile never moves to a space</source>
        <translation>eine ganze Reihe darf nie auf einen Freiplatz</translation>
    </message>
    <message>
        <source>a space takes only the top card of the waste</source>
        <translation>ein Freiplatz nimmt nur die oberste Karte der Ablage</translation>
    </message>
    <message>
        <source>there is no game &apos;{name}&apos;; there are {known}</source>
        <translation>das Spiel „{name}“ gibt es nicht, nur {known}</translation>
    </message>
    <message>
        <source>the deal must be a whole number from 1 to {last}, not &apos;{value}&apos;</source>
        <translation>die Spielnummer muss eine ganze Zahl von 1 bis {last} sein, nicht „{value}“</translation>
    </message>
    <message>
        <source>move {number}, {move}: {reason}</source>
        <translation>Zug {number}, {move}: {reason}</translation>
    </message>
    <message>
        <source>it is a pipe or a device, not a file</source>
        <translation>das ist eine Pipe oder ein Gerät, keine Datei</translation>
    </message>
    <message>
        <source>a game file has no &apos;{key}&apos;; it has {known}</source>
        <translation>eine Spieldatei kennt „{key}“ nicht, nur {known}</translation>
    </message>
    <message>
        <source>&apos;{key}&apos; is missing</source>
        <translation>„{key}“ fehlt</translation>
    </message>
    <message>
        <source>&apos;rules&apos; must be names with values, in curly brackets</source>
        <translation>„rules“ muss Namen mit Werten in geschweiften Klammern enthalten</translation>
    </message>
    <message>
        <source>&apos;moves&apos; must be a list, in square brackets</source>
        <translation>„moves“ muss eine Liste in eckigen Klammern sein</translation>
    </message>
    <message>
        <source>it has over 100,000 moves</source>
        <translation>es sind über 100.000 Züge</translation>
    </message>
    <message>
        <source>it is a game of {game}, not of {asked}</source>
        <translation>es ist eine Partie {game}, nicht {asked}</translation>
    </message>
    <message>
        <source>it names its own rules, so no others can be chosen</source>
        <translation>sie nennt ihre eigenen Regeln, andere lassen sich nicht wählen</translation>
    </message>
    <message>
        <source>the table needs the rule &apos;{name}&apos; to be {needed}, not {value}</source>
        <translation>für diese Auslage muss die Regel „{name}“ {needed} sein, nicht {value}</translation>
    </message>
    <message>
        <source>the cards in &apos;{key}&apos; disagree with its deal and moves; without &apos;deal&apos; and &apos;layout&apos;, they are read as they lie</source>
        <translation>die Karten in „{key}“ passen nicht zu Spiel und Zügen; ohne „deal“ und „layout“ werden sie gelesen, wie sie liegen</translation>
    </message>
    <message>
        <source>it is larger than 2 MiB, too large for a game file</source>
        <translation>mehr als 2 MiB sind zu viel für eine Spieldatei</translation>
    </message>
    <message>
        <source>it is not text in UTF-8 or UTF-16</source>
        <translation>das ist kein Text in UTF-8 oder UTF-16</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>der Inhalt ist leer</translation>
    </message>
    <message>
        <source>it is nested deeper than a game file is</source>
        <translation>der Inhalt ist tiefer verschachtelt als eine Spieldatei</translation>
    </message>
    <message>
        <source>it is not JSON: line {line}, column {column}: {reason}</source>
        <translation>das ist kein JSON: Zeile {line}, Spalte {column}: {reason}</translation>
    </message>
    <message>
        <source>it is a list, but a game file holds one game</source>
        <translation>es ist eine Liste, aber eine Spieldatei enthält nur ein Spiel</translation>
    </message>
    <message>
        <source>it is JSON, but no game file: that has names and values in curly brackets</source>
        <translation>das ist JSON, aber keine Spieldatei: Die hat Namen und Werte in geschweiften Klammern</translation>
    </message>
    <message>
        <source>&apos;{key}&apos; is given twice</source>
        <translation>„{key}“ kommt zweimal vor</translation>
    </message>
    <message>
        <source>the format must be a whole number, not &apos;{value}&apos;</source>
        <translation>das Format muss eine ganze Zahl sein, nicht „{value}“</translation>
    </message>
    <message>
        <source>its format, {value}, is newer than this program: please update</source>
        <translation>das Format {value} ist neuer als dieses Programm: Bitte aktualisieren Sie es</translation>
    </message>
    <message>
        <source>round {number} of {count}</source>
        <translation>Runde {number} von {count}</translation>
    </message>
    <message>
        <source>a card can still move, so the round is not over</source>
        <translation>eine Karte kann noch ziehen, die Runde ist also nicht zu Ende</translation>
    </message>
    <message>
        <source>the game is over</source>
        <translation>das Spiel ist zu Ende</translation>
    </message>
    <message>
        <source>{game} has no such move</source>
        <translation>diesen Zug gibt es in {game} nicht</translation>
    </message>
    <message>
        <source>aces never move</source>
        <translation>Asse bleiben immer liegen</translation>
    </message>
    <message>
        <source>there is no gap behind the {card}</source>
        <translation>hinter {card} ist kein Freiplatz</translation>
    </message>
    <message>
        <source>something went wrong, but you can play on. The details are in {file}</source>
        <translation>etwas ist schiefgegangen, aber Sie können weiterspielen. Einzelheiten stehen in {file}</translation>
    </message>
    <message>
        <source>the statistics were not reset: {reason}</source>
        <translation>die Statistik wurde nicht zurückgesetzt: {reason}</translation>
    </message>
    <message>
        <source>the history cannot be used: {reason}</source>
        <translation>der Verlauf ist nicht benutzbar: {reason}</translation>
    </message>
    <message>
        <source>games are not saved at the moment: {reason}</source>
        <translation>Spiele werden zurzeit nicht gespeichert: {reason}</translation>
    </message>
    <message>
        <source>the history was damaged, and some games or moves may be missing. The old file is {file}</source>
        <translation>der Verlauf war beschädigt, und es können Spiele oder Züge fehlen. Die alte Datei ist {file}</translation>
    </message>
    <message>
        <source>{file} was moved or deleted, and has been written anew</source>
        <translation>{file} wurde verschoben oder gelöscht und ist neu geschrieben worden</translation>
    </message>
    <message>
        <source>another file took the place of {file}. Your games have been written anew, and the other file is kept as {kept}. To use that one, quit first, and then put it back</source>
        <translation>eine andere Datei hat {file} ersetzt. Ihre Spiele sind neu geschrieben worden, und die andere Datei liegt unter {kept}. Um sie zu verwenden, beenden Sie erst das Programm und legen Sie sie dann zurück</translation>
    </message>
    <message>
        <source>the history was damaged, and has been mended. Games that could not be carried over: {count}. The old file is {file}</source>
        <translation>der Verlauf war beschädigt und wurde repariert. Spiele, die nicht übernommen werden konnten: {count}. Die alte Datei ist {file}</translation>
    </message>
    <message>
        <source>{file} cannot be written</source>
        <translation>{file} lässt sich nicht schreiben</translation>
    </message>
    <message>
        <source>options are not saved this time: {reason}</source>
        <translation>Optionen werden diesmal nicht gespeichert: {reason}</translation>
    </message>
    <message>
        <source>it is too large</source>
        <translation>die Datei ist zu groß</translation>
    </message>
    <message>
        <source>settings.ini had a fault, and a default is used: {reason}. The old file is {file}</source>
        <translation>settings.ini hatte einen Fehler, es gilt die Voreinstellung: {reason}. Die alte Datei ist {file}</translation>
    </message>
    <message>
        <source>{file} is from a newer version of this program</source>
        <translation>{file} stammt von einer neueren Version dieses Programms</translation>
    </message>
    <message>
        <source>a line is not of the form name=value</source>
        <translation>eine Zeile hat nicht die Form Name=Wert</translation>
    </message>
    <message>
        <source>a saved game cannot be read: {reason}</source>
        <translation>ein gespeichertes Spiel ist nicht lesbar: {reason}</translation>
    </message>
    <message>
        <source>Large window</source>
        <translation>Großes Fenster</translation>
    </message>
    <message>
        <source>Show or hide</source>
        <translation>Zeigen oder verbergen</translation>
    </message>
    <message>
        <source>on Wayland, only your desktop can keep this table on top</source>
        <translation>unter Wayland kann nur Ihr Desktop diesen Tisch im Vordergrund halten</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>Re&amp;start</source>
        <translation>Von &amp;vorn</translation>
    </message>
    <message>
        <source>Dail&amp;y deal</source>
        <translation>Spiel des Ta&amp;ges</translation>
    </message>
    <message>
        <source>Ca&amp;lendar…</source>
        <translation>Ka&amp;lender…</translation>
    </message>
    <message>
        <source>Copy r&amp;esult</source>
        <translation>E&amp;rgebnis kopieren</translation>
    </message>
    <message>
        <source>&amp;Deal number…</source>
        <translation>Spieln&amp;ummer…</translation>
    </message>
    <message>
        <source>&amp;Real cards…</source>
        <translation>Ec&amp;hte Karten…</translation>
    </message>
    <message>
        <source>Enter the next round…</source>
        <translation>Nächste Runde eingeben…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>&amp;Speichern unter…</translation>
    </message>
    <message>
        <source>&amp;Copy game</source>
        <translation>Spiel &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste game</source>
        <translation>Spiel &amp;einfügen</translation>
    </message>
    <message>
        <source>Stat&amp;istics</source>
        <translation>S&amp;tatistik</translation>
    </message>
    <message>
        <source>Op&amp;tions</source>
        <translation>O&amp;ptionen</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>Zu &amp;Ende spielen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Vor</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Back to the last winnable position</source>
        <translation>Zur &amp;letzten lösbaren Stellung</translation>
    </message>
    <message>
        <source>Show a &amp;solution</source>
        <translation>Lösung zei&amp;gen</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>Rüc&amp;kblick</translation>
    </message>
    <message>
        <source>Play or &amp;pause</source>
        <translation>Abspielen oder &amp;anhalten</translation>
    </message>
    <message>
        <source>Back to the game&apos;s &amp;line</source>
        <translation>Zurück zum Spiel&amp;verlauf</translation>
    </message>
    <message>
        <source>Play &amp;on from here</source>
        <translation>Von hier &amp;weiterspielen</translation>
    </message>
    <message>
        <source>Back to my &amp;game</source>
        <translation>Zurück zu meinem &amp;Spiel</translation>
    </message>
    <message>
        <source>L&amp;earn…</source>
        <translation>L&amp;ernen…</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Zurück zum Rückblick</translation>
    </message>
    <message>
        <source>A nudge</source>
        <translation>Ein Tipp</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Reshuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Make a wish…</source>
        <translation>Etwas wünschen…</translation>
    </message>
    <message>
        <source>Gentle deal</source>
        <translation>Gutmütiges Spiel</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Desk accessory</source>
        <translation>Schreibtisch-&amp;Accessory</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Ton</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;About Pardon!</source>
        <translation>Ü&amp;ber Pardon!</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Zug</translation>
    </message>
    <message>
        <source>S&amp;tudy</source>
        <translation>S&amp;tudium</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>the result is on the clipboard</source>
        <translation>das Ergebnis liegt in der Zwischenablage</translation>
    </message>
    <message>
        <source>To open a file, close this and drop the file on the table.</source>
        <translation>Um eine Datei zu öffnen, schließen Sie dies und ziehen die Datei auf den Tisch.</translation>
    </message>
    <message>
        <source>Real cards</source>
        <translation>Echte Karten</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>Ihre Karten</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Play these cards</source>
        <translation>Diese Karten &amp;spielen</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Spielnummer</translation>
    </message>
    <message>
        <source>&amp;Number:</source>
        <translation>&amp;Nummer:</translation>
    </message>
    <message>
        <source>That text is far too long for a table of cards.</source>
        <translation>Dieser Text ist viel zu lang für eine Auslage.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>The new rules apply from the next deal.</source>
        <translation>Die neuen Regeln gelten ab dem nächsten Spiel.</translation>
    </message>
    <message>
        <source>Mark the cards that can move</source>
        <translation>Karten markieren, die ziehen können</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Uhr zeigen</translation>
    </message>
    <message>
        <source>Canfield: one click plays the obvious move</source>
        <translation>Canfield: Ein Klick spielt den naheliegenden Zug</translation>
    </message>
    <message>
        <source>Canfield: cards that no pile needs go home by themselves</source>
        <translation>Canfield: Entbehrliche Karten von selbst ablegen</translation>
    </message>
    <message>
        <source>Never from a waste turned in threes. This can cost a rare win.</source>
        <translation>Nie von einer Ablage, die zu dritt aufgedeckt wird. Selten kostet das einen Sieg.</translation>
    </message>
    <message>
        <source>Tell me if I can still win</source>
        <translation>Anzeigen, ob ich noch gewinnen kann</translation>
    </message>
    <message>
        <source>It knows the hidden cards. While a reshuffle is left, it judges only this round.</source>
        <translation>Das Programm kennt dabei die verdeckten Karten. Solange noch gemischt werden darf, urteilt es nur über diese Runde.</translation>
    </message>
    <message>
        <source>It does not know the coming shuffles.</source>
        <translation>Die kommenden Mischungen kennt es dabei nicht.</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Großdruck</translation>
    </message>
    <message>
        <source>Open a deck…</source>
        <translation>Kartenblatt öffnen…</translation>
    </message>
    <message>
        <source>Decks of KPat or Aisleriot (*.svg *.svgz)</source>
        <translation>Kartenblätter von KPat oder Aisleriot (*.svg *.svgz)</translation>
    </message>
    <message>
        <source>Open a deck</source>
        <translation>Kartenblatt öffnen</translation>
    </message>
    <message>
        <source>Drawing the cards…</source>
        <translation>Die Karten werden gezeichnet…</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Gutmütig</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Kartenverteilung</translation>
    </message>
    <message>
        <source>Easy to read</source>
        <translation>Gut lesbar</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Assistance</source>
        <translation>Hilfen</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Bedienung</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>Hell oder dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Table colour</source>
        <translation>Tischfarbe</translation>
    </message>
    <message>
        <source>Card backs</source>
        <translation>Rückseiten</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>The cards fall as they may.</source>
        <translation>Die Karten fallen, wie der Zufall will.</translation>
    </message>
    <message>
        <source>There is a way to win, but it may be hard to find.</source>
        <translation>Es gibt einen Weg zum Sieg, aber er kann schwer zu finden sein.</translation>
    </message>
    <message>
        <source>These deals can be won, and forgive many slips.</source>
        <translation>Diese Spiele sind lösbar und verzeihen viele Fehler.</translation>
    </message>
    <message>
        <source>{game} has none with these rules, and gets winnable deals.</source>
        <translation>Für {game} gibt es mit diesen Regeln keine, daher werden lösbare gegeben.</translation>
    </message>
    <message>
        <source>With any of these, a win does not count as unaided:</source>
        <translation>Mit diesen zählt ein Sieg nicht als „ohne Hilfe“:</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>A colour for each suit</source>
        <translation>Vierfarbiges Blatt</translation>
    </message>
    <message>
        <source>Canfield: left-handed layout</source>
        <translation>Canfield: Anordnung für Linkshänder</translation>
    </message>
    <message>
        <source>Continue game</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Rules of {game}</source>
        <translation>Regeln der Patience {game}</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The folder of resources/rules that holds this language&apos;s pages.</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <source>These rules of thumb win more games. Study → Learn has a lesson and drills for each.</source>
        <translation>Mit diesen Faustregeln gewinnen Sie öfter. Unter Studium → Lernen gibt es zu jeder eine Lektion und Übungen.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Den Cursor bewegen</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Eingabe, Leertaste</translation>
    </message>
    <message>
        <source>Click where the cursor is</source>
        <translation>Am Cursor klicken</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>Pos1, Ende</translation>
    </message>
    <message>
        <source>Go to the start or the end of the row or pile</source>
        <translation>Zum Anfang oder Ende der Reihe gehen</translation>
    </message>
    <message>
        <source>Page Down, D</source>
        <translation>Bild ab, D</translation>
    </message>
    <message>
        <source>Go to the next lower card of the suit</source>
        <translation>Zur nächstniedrigeren Karte der Farbe gehen</translation>
    </message>
    <message>
        <source>Page Up, U</source>
        <translation>Bild auf, U</translation>
    </message>
    <message>
        <source>Go to the next higher card of the suit</source>
        <translation>Zur nächsthöheren Karte der Farbe gehen</translation>
    </message>
    <message>
        <source>Read the row or pile that the cursor is in</source>
        <translation>Die Reihe am Cursor vorlesen</translation>
    </message>
    <message>
        <source>List the moves</source>
        <translation>Die möglichen Züge nennen</translation>
    </message>
    <message>
        <source>Say what the gaps, or the piles and foundations, take</source>
        <translation>Sagen, was die Freiplätze oder die Reihen und Grundstapel nehmen</translation>
    </message>
    <message>
        <source>Say how the game stands</source>
        <translation>Den Spielstand nennen</translation>
    </message>
    <message>
        <source>Drop the selection, pause a solution, or leave the study table</source>
        <translation>Auswahl aufheben, Lösung anhalten oder den Studientisch verlassen</translation>
    </message>
    <message>
        <source>Every game</source>
        <translation>Jedes Spiel</translation>
    </message>
    <message>
        <source>Go to the banner&apos;s buttons</source>
        <translation>Zu den Knöpfen der Meldung gehen</translation>
    </message>
    <message>
        <source>About Pardon!</source>
        <translation>Über Pardon!</translation>
    </message>
    <message>
        <source>Dieter Stein made the patience Pardon! for the Atari ST in 1992. This is an independent remake, with {games} for company.</source>
        <translation>Dieter Stein schuf die Patience Pardon! 1992 für den Atari ST. Dies ist eine unabhängige Neufassung, mit {games} als Gesellschaft.</translation>
    </message>
    <message>
        <source>It is free software under the MIT licence, and sends nothing anywhere. It uses Qt {version} and PySide6 under the LGPL 3.</source>
        <translation>Sie ist freie Software unter der MIT-Lizenz und sendet keine Daten. Sie nutzt Qt {version} und PySide6 unter der LGPL 3. Die Übersetzung stammt von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>Choose each rule yourself.</source>
        <translation>Wählen Sie jede Regel selbst.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Patience</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Unaided</source>
        <translation>Ohne Hilfe</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Quote</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <translation>Spiele des Tages</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Won this month</source>
        <translation>In diesem Monat gewonnen</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>daily deals won in a row</source>
        <translation>Spiele des Tages in Folge</translation>
    </message>
    <message>
        <source>{won} of {days}</source>
        <translation>{won} von {days}</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>A late win mends no streak.</source>
        <translation>Ein später Sieg rettet keine Serie.</translation>
    </message>
    <message>
        <source>Play this deal</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Beste Serie</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Wenigste Züge</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Letzte Spiele</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Können</translation>
    </message>
    <message>
        <source>Cards placed</source>
        <translation>Karten am Ziel</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>All figures</source>
        <translation>Alle Zahlen</translation>
    </message>
    <message>
        <source>&amp;Take up</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation>&amp;Noch einmal spielen</translation>
    </message>
    <message>
        <source>no move left</source>
        <translation>kein Zug mehr</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>Als CSV &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>&amp;Zurücksetzen…</translation>
    </message>
    <message>
        <source>Export the statistics</source>
        <translation>Statistik exportieren</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Delete all statistics and past games? This cannot be undone.</source>
        <translation>Die ganze Statistik und alle früheren Spiele löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>won</source>
        <translation>gewonnen</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>verloren</translation>
    </message>
    <message>
        <source>in play</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Auslage</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>zählt nicht</translation>
    </message>
    <message>
        <source>Your wish</source>
        <translation>Ihr Wunsch</translation>
    </message>
    <message>
        <source>Type your wish, or just think it. It is never stored.</source>
        <translation>Schreiben Sie Ihren Wunsch auf, oder denken Sie ihn nur. Er wird nie gespeichert.</translation>
    </message>
    <message>
        <source>Let it fly</source>
        <translation>Fliegen lassen</translation>
    </message>
    <message>
        <source>It is on its way. May it come true!</source>
        <translation>Er ist unterwegs. Möge er in Erfüllung gehen!</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>{file} cannot be saved: {reason}</source>
        <translation>{file} lässt sich nicht speichern: {reason}</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Suchen in:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>Datei&amp;typ:</translation>
    </message>
    <message>
        <source>Games and layouts (*.pardon *.json *.txt)</source>
        <translation>Spiele und Auslagen (*.pardon *.json *.txt)</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Ein Spiel öffnen</translation>
    </message>
    <message>
        <source>Games (*.pardon)</source>
        <translation>Spiele (*.pardon)</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Das Spiel speichern</translation>
    </message>
    <message>
        <source>cannot open {reason}</source>
        <translation>Öffnen nicht möglich: {reason}</translation>
    </message>
    <message>
        <source>the game is saved as {file}</source>
        <translation>das Spiel ist als {file} gespeichert</translation>
    </message>
    <message>
        <source>the game is on the clipboard</source>
        <translation>das Spiel ist in der Zwischenablage</translation>
    </message>
    <message>
        <source>that text is no game: {reason}</source>
        <translation>dieser Text ist kein Spiel: {reason}</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Deal now</source>
        <translation>Jetzt geben</translation>
    </message>
    <message>
        <source>This is the way.</source>
        <translation>So geht es.</translation>
    </message>
    <message>
        <source>Right! That was the last one.</source>
        <translation>Richtig! Das war die letzte Aufgabe.</translation>
    </message>
    <message>
        <source>Well played.</source>
        <translation>Gut gespielt.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Not this way.</source>
        <translation>So nicht.</translation>
    </message>
    <message>
        <source>Well played. This is how it goes on.</source>
        <translation>Gut gespielt. So geht es weiter.</translation>
    </message>
    <message>
        <source>Play the lesson</source>
        <translation>Lektion spielen</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Übungen</translation>
    </message>
    <message numerus="yes">
        <source>This alone wins %n more game(s) in 100.</source>
        <translation>
            <numerusform>Das allein gewinnt %n Spiel mehr von 100.</numerusform>
            <numerusform>Das allein gewinnt %n Spiele mehr von 100.</numerusform>
        </translation>
    </message>
    <message>
        <source>{title} ({number} of {count})</source>
        <translation>{title} ({number} von {count})</translation>
    </message>
    <message>
        <source>Right! This lesson is done.</source>
        <translation>Richtig! Diese Lektion ist geschafft.</translation>
    </message>
    <message>
        <source>That is how this game is won.</source>
        <translation>So geht diese Patience auf.</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>Es gibt keinen Zug mehr.</translation>
    </message>
    <message>
        <source>No card can move. If these are real cards, reshuffle them and enter them here.</source>
        <translation>Keine Karte kann ziehen. Sind es echte Karten, so mischen Sie neu und geben Sie sie hier ein.</translation>
    </message>
    <message>
        <source>No card can move. To reshuffle, move the pointer out of the window, or press S.</source>
        <translation>Nichts geht mehr. Zum Mischen den Mauszeiger aus dem Fenster bewegen oder S drücken.</translation>
    </message>
    <message>
        <source>No card can move. To reshuffle, move the pointer out sideways, or press S.</source>
        <translation>Nichts geht mehr. Zum Mischen den Mauszeiger seitlich aus dem Fenster bewegen oder S drücken.</translation>
    </message>
    <message>
        <source>No card can move. Choose Reshuffle, or press S.</source>
        <translation>Nichts geht mehr. Wählen Sie „Mischen“ oder drücken Sie S.</translation>
    </message>
    <message>
        <source>Today&apos;s daily deal is waiting.</source>
        <translation>Das heutige Spiel des Tages wartet.</translation>
    </message>
    <message>
        <source>A move here gives up your game in progress, deal {number}.</source>
        <translation>Mit einem Zug hier geben Sie Ihr laufendes Spiel {number} auf.</translation>
    </message>
    <message>
        <source>A move here gives up your game in progress, a layout.</source>
        <translation>Mit einem Zug hier geben Sie Ihr laufendes Spiel auf, eine Auslage.</translation>
    </message>
    <message>
        <source>The solver made some of these moves, so this is no win.</source>
        <translation>Einige dieser Züge stammen vom Berater, darum ist das kein Sieg.</translation>
    </message>
    <message>
        <source>You may make a wish.</source>
        <translation>Sie dürfen sich etwas wünschen.</translation>
    </message>
    <message>
        <source>You have won!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>This game is lost.</source>
        <translation>Dieses Spiel ist verloren.</translation>
    </message>
    <message>
        <source>This game is lost. A gentle deal is easier to win.</source>
        <translation>Dieses Spiel ist verloren. Ein gutmütiges ist leichter zu gewinnen.</translation>
    </message>
    <message>
        <source>This game can no longer be won.</source>
        <translation>Dieses Spiel ist nicht mehr zu gewinnen.</translation>
    </message>
    <message>
        <source>This game is as good as won.</source>
        <translation>Dieses Spiel ist so gut wie gewonnen.</translation>
    </message>
    <message>
        <source>Chance with best play: {chance}</source>
        <translation>Chance bei bestem Spiel: {chance}</translation>
    </message>
    <message>
        <source>Move {number} of {count}</source>
        <translation>Zug {number} von {count}</translation>
    </message>
    <message>
        <source>The game&apos;s line</source>
        <translation>Spielverlauf</translation>
    </message>
    <message>
        <source>A solution</source>
        <translation>Eine Lösung</translation>
    </message>
    <message>
        <source>Your try</source>
        <translation>Ihr Versuch</translation>
    </message>
    <message>
        <source>With the solver&apos;s moves</source>
        <translation>Mit Zügen des Beraters</translation>
    </message>
    <message>
        <source>Daily deal of {day} (a newer one is waiting)</source>
        <translation>Spiel des Tages vom {day} (ein neueres wartet)</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>{count} of {all}</source>
        <translation>{count} von {all}</translation>
    </message>
    <message>
        <source>cards placed</source>
        <translation>Karten am Ziel</translation>
    </message>
    <message>
        <source>days in a row</source>
        <translation>Tage in Folge</translation>
    </message>
    <message>
        <source>wins in a row</source>
        <translation>Siege in Folge</translation>
    </message>
    <message>
        <source>It does not count in the statistics.</source>
        <translation>Es zählt nicht für die Statistik.</translation>
    </message>
    <message>
        <source>At the second go.</source>
        <translation>Im zweiten Anlauf.</translation>
    </message>
    <message>
        <source>With help.</source>
        <translation>Mit Hilfe.</translation>
    </message>
    <message>
        <source>Unaided.</source>
        <translation>Ohne Hilfe.</translation>
    </message>
    <message>
        <source>skill</source>
        <translation>Können</translation>
    </message>
    <message>
        <source>A new best time!</source>
        <translation>Neue Bestzeit!</translation>
    </message>
    <message>
        <source>Your fewest moves yet!</source>
        <translation>So wenige Züge wie noch nie!</translation>
    </message>
    <message>
        <source>Daily deal of {day}</source>
        <translation>Spiel des Tages vom {day}</translation>
    </message>
    <message>
        <source>Won.</source>
        <translation>Gewonnen.</translation>
    </message>
    <message>
        <source>Not won.</source>
        <translation>Nicht gewonnen.</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Spiel des Tages</translation>
    </message>
    <message>
        <source>Moves: {count}</source>
        <translation>Züge: {count}</translation>
    </message>
    <message>
        <source>Selected: {spot}</source>
        <translation>Ausgewählt: {spot}</translation>
    </message>
    <message>
        <source>{game}, deal {number}</source>
        <translation>{game}, Spiel {number}</translation>
    </message>
    <message>
        <source>Study table</source>
        <translation>Studientisch</translation>
    </message>
    <message>
        <source>The study table is closed</source>
        <translation>Der Studientisch ist geschlossen</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Wiedergabe läuft</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Angehalten</translation>
    </message>
    <message numerus="yes">
        <source>%n more move(s)</source>
        <translation>
            <numerusform>%n weiterer Zug</numerusform>
            <numerusform>%n weitere Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Now at move {number}</source>
        <translation>Jetzt bei Zug {number}</translation>
    </message>
    <message>
        <source>Taken back: {move}</source>
        <translation>Zurückgenommen: {move}</translation>
    </message>
    <message>
        <source>The Help menu lists the keys that read the table</source>
        <translation>Das Hilfemenü nennt die Tasten, die den Tisch vorlesen</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Kartentisch</translation>
    </message>
    <message>
        <source>Bring all cards to the four foundations at the top, suit by suit.</source>
        <translation>Bringen Sie alle Karten nach Farben auf die vier Grundstapel.</translation>
    </message>
    <message>
        <source>Type a line for each heap, top card last, like reserve: 7H 10S QD. The others are foundation, pile 1 to pile 4, stock and waste.</source>
        <translation>Tippen Sie eine Zeile je Stapel, die oberste Karte zuletzt, wie Reserve: 7H 10S DD. Die anderen heißen Grundstapel, Reihe 1 bis Reihe 4, Talon und Ablage. C ist Kreuz, H Herz, S Pik, D Karo.</translation>
    </message>
    <message>
        <source>Turn the stock</source>
        <translation>Vom Talon aufdecken</translation>
    </message>
    <message>
        <source>Take from the reserve, the waste or a pile</source>
        <translation>Von der Reserve, der Ablage oder einer Reihe nehmen</translation>
    </message>
    <message>
        <source>Then: put on a pile, or on the foundation</source>
        <translation>Dann: auf eine Reihe oder den Grundstapel legen</translation>
    </message>
    <message>
        <source>Read pile 1 to 4</source>
        <translation>Reihe 1 bis 4 vorlesen</translation>
    </message>
    <message>
        <source>Read the reserve, the waste and the stock</source>
        <translation>Reserve, Ablage und Talon vorlesen</translation>
    </message>
    <message>
        <source>Read the foundations</source>
        <translation>Die Grundstapel vorlesen</translation>
    </message>
    <message>
        <source>Turn one card at a time, move parts of piles, and choose what fills a space.</source>
        <translation>Karten einzeln aufdecken, Teile von Reihen bewegen und Freiplätze selbst füllen.</translation>
    </message>
    <message>
        <source>Turn three cards at a time, as often as you like. Piles move as a whole.</source>
        <translation>Je drei Karten aufdecken, so oft Sie mögen. Reihen ziehen nur als Ganzes.</translation>
    </message>
    <message>
        <source>As normal, but with only five passes through the stock.</source>
        <translation>Wie normal, aber mit nur fünf Durchgängen durch den Talon.</translation>
    </message>
    <message>
        <source>The rule of the books: as normal, but after the reserve you fill the spaces yourself.</source>
        <translation>Die Regel der Bücher: wie normal, aber nach der Reserve füllen Sie die Freiplätze selbst.</translation>
    </message>
    <message>
        <source>As classic, but one card at a time, and only once through the stock.</source>
        <translation>Wie klassisch, aber Karte für Karte und mit nur einem Durchgang durch den Talon.</translation>
    </message>
    <message>
        <source>Cards per turn:</source>
        <translation>Karten je Aufdecken:</translation>
    </message>
    <message>
        <source>Passes:</source>
        <translation>Durchgänge:</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>After the reserve, spaces:</source>
        <translation>Freiplätze nach der Reserve:</translation>
    </message>
    <message>
        <source>Fill by themselves</source>
        <translation>Füllen sich von selbst</translation>
    </message>
    <message>
        <source>Take the waste&apos;s card</source>
        <translation>Nehmen die Karte der Ablage</translation>
    </message>
    <message>
        <source>Also take part of a pile</source>
        <translation>Nehmen auch Teile einer Reihe</translation>
    </message>
    <message>
        <source>Piles move:</source>
        <translation>Reihen ziehen:</translation>
    </message>
    <message>
        <source>Also in part</source>
        <translation>Auch in Teilen</translation>
    </message>
    <message>
        <source>As a whole</source>
        <translation>Als Ganzes</translation>
    </message>
    <message>
        <source>Canfield: show the casino score</source>
        <translation>Canfield: Casino-Punkte zeigen</translation>
    </message>
    <message>
        <source>The deal costs 50, and each card on a foundation pays 5.</source>
        <translation>Das Geben kostet 50, jede Karte auf einem Grundstapel bringt 5.</translation>
    </message>
    <message>
        <source>Canfield: show the stock cards that I have seen</source>
        <translation>Canfield: die schon gesehenen Karten des Talons zeigen</translation>
    </message>
    <message>
        <source>They lie in a strip along the top, in their threes.</source>
        <translation>Sie liegen am oberen Rand, in ihren Dreiergruppen.</translation>
    </message>
    <message>
        <source>Reserve: {count}</source>
        <translation>Reserve: {count}</translation>
    </message>
    <message>
        <source>Stock: {count}</source>
        <translation>Talon: {count}</translation>
    </message>
    <message>
        <source>the {card} has nowhere to go</source>
        <translation>{card} passt nirgends</translation>
    </message>
    <message>
        <source>a card goes on a pile or a foundation only</source>
        <translation>eine Karte darf nur auf eine Reihe oder einen Grundstapel</translation>
    </message>
    <message>
        <source>first choose a card, with R, W or 1 to 4</source>
        <translation>wählen Sie zuerst eine Karte, mit R, W oder 1 bis 4</translation>
    </message>
    <message>
        <source>the {card} is covered</source>
        <translation>{card} ist verdeckt</translation>
    </message>
    <message numerus="yes">
        <source>stock, %n card(s)</source>
        <translation>
            <numerusform>Talon, %n Karte</numerusform>
            <numerusform>Talon, %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>foundation of {suit}</source>
        <translation>Grundstapel {suit}</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>The foundations take: {cards}</source>
        <translation>Die Grundstapel nehmen: {cards}</translation>
    </message>
    <message>
        <source>On the foundations: {count} of 52</source>
        <translation>Auf den Grundstapeln: {count} von 52</translation>
    </message>
    <message>
        <source>Pile {pile}: {cards}</source>
        <translation>Reihe {pile}: {cards}</translation>
    </message>
    <message>
        <source>Pile {pile} takes nothing</source>
        <translation>Reihe {pile} nimmt nichts</translation>
    </message>
    <message>
        <source>Pile {pile} takes the {one} or the {other}</source>
        <translation>Reihe {pile} nimmt {one} oder {other}</translation>
    </message>
    <message>
        <source>{place}, empty, takes the {card}</source>
        <translation>{place}, leer, nimmt {card}</translation>
    </message>
    <message>
        <source>{card}, {place}</source>
        <translation>{card}, {place}</translation>
    </message>
    <message>
        <source>Base rank</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>{place}, empty</source>
        <translation>{place}, leer</translation>
    </message>
    <message>
        <source>{card}, {place}, can move</source>
        <translation>{card}, {place}, kann ziehen</translation>
    </message>
    <message numerus="yes">
        <source>reserve, %n card(s)</source>
        <translation>
            <numerusform>Reserve, %n Karte</numerusform>
            <numerusform>Reserve, %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>waste, on {cards}</source>
        <translation>Ablage, auf {cards}</translation>
    </message>
    <message>
        <source>waste</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>pile {pile}</source>
        <translation>Reihe {pile}</translation>
    </message>
    <message>
        <source>pile {pile}, card {number} of {count}</source>
        <translation>Reihe {pile}, Karte {number} von {count}</translation>
    </message>
    <message>
        <source>Pass {number} of {count}</source>
        <translation>Durchgang {number} von {count}</translation>
    </message>
    <message>
        <source>turn the stock</source>
        <translation>vom Talon aufdecken</translation>
    </message>
    <message>
        <source>turn the waste over</source>
        <translation>die Ablage umdrehen</translation>
    </message>
    <message>
        <source>{card} to its foundation</source>
        <translation>{card} auf den Grundstapel</translation>
    </message>
    <message>
        <source>{card} to pile {pile}</source>
        <translation>{card} auf Reihe {pile}</translation>
    </message>
    <message>
        <source>turn the stock {count} times</source>
        <translation>{count}-mal vom Talon aufdecken</translation>
    </message>
    <message>
        <source>from pile {pile}</source>
        <translation>von Reihe {pile}</translation>
    </message>
    <message>
        <source>from the waste</source>
        <translation>von der Ablage</translation>
    </message>
    <message>
        <source>from the reserve</source>
        <translation>von der Reserve</translation>
    </message>
    <message>
        <source>{card} {source} to its foundation</source>
        <translation>{card} {source} auf den Grundstapel</translation>
    </message>
    <message>
        <source>{card} {source} to pile {pile}</source>
        <translation>{card} {source} auf Reihe {pile}</translation>
    </message>
    <message>
        <source>Pile {pile} ends with the {card}</source>
        <translation>Reihe {pile} endet mit {card}</translation>
    </message>
    <message>
        <source>Reserve: {card}</source>
        <translation>Reserve: {card}</translation>
    </message>
    <message>
        <source>Waste: {card}</source>
        <translation>Ablage: {card}</translation>
    </message>
    <message>
        <source>Stock, turn by turn: {cards}</source>
        <translation>Talon, in der Folge des Aufdeckens: {cards}</translation>
    </message>
    <message>
        <source>Waste, from the bottom: {cards}</source>
        <translation>Ablage, von unten: {cards}</translation>
    </message>
    <message>
        <source>Score: {score}</source>
        <translation>Punkte: {score}</translation>
    </message>
    <message>
        <source>Base rank: {rank}</source>
        <translation>Startwert: {rank}</translation>
    </message>
    <message>
        <source>first choose the card that should go there</source>
        <translation>wählen Sie zuerst die Karte, die dorthin soll</translation>
    </message>
    <message>
        <source>there is no card here</source>
        <translation>hier liegt keine Karte</translation>
    </message>
    <message>
        <source>Put each row in order, from its ace to its king.</source>
        <translation>Ordnen Sie jede Reihe vom Ass bis zum König.</translation>
    </message>
    <message>
        <source>Type four rows like 7H 10S . QD, with a dot for each gap. The aces may be left out.</source>
        <translation>Tippen Sie vier Reihen wie 7H 10S . DD, mit einem Punkt für jeden Freiplatz. Die Asse dürfen fehlen. C ist Kreuz, H Herz, S Pik, D Karo.</translation>
    </message>
    <message>
        <source>Fill the gap with that number</source>
        <translation>Den Freiplatz mit dieser Nummer füllen</translation>
    </message>
    <message>
        <source>Reshuffle when no card can move</source>
        <translation>Mischen, wenn nichts mehr geht</translation>
    </message>
    <message>
        <source>Read row 1 to 4</source>
        <translation>Reihe 1 bis 4 vorlesen</translation>
    </message>
    <message>
        <source>a first place takes a two</source>
        <translation>ein erster Platz nimmt eine Zwei</translation>
    </message>
    <message>
        <source>this two begins a run; to move it all the same, drag it or use the keys</source>
        <translation>mit dieser Zwei beginnt eine Folge; wenn sie trotzdem weg soll, ziehen Sie sie mit der Maus oder nehmen Sie die Tasten</translation>
    </message>
    <message>
        <source>Put each row in order, from any two to its king.
For Addiction, choose it under Options → Difficulty.</source>
        <translation>Ordnen Sie jede Reihe von einer beliebigen Zwei bis zum König.
Addiction wählen Sie unter Optionen → Schwierigkeit.</translation>
    </message>
    <message>
        <source>Type four rows like 7H 10S . QD, with a dot for each gap.</source>
        <translation>Tippen Sie vier Reihen wie 7H 10S . DD, mit einem Punkt für jeden Freiplatz. C ist Kreuz, H Herz, S Pik, D Karo.</translation>
    </message>
    <message>
        <source>Then, for a first place: the two of clubs, hearts, spades or diamonds</source>
        <translation>Dann, für einen ersten Platz: die Kreuz-, Herz-, Pik- oder Karo-Zwei</translation>
    </message>
    <message>
        <source>The deal and three reshuffles.</source>
        <translation>Geben und dreimal neu mischen.</translation>
    </message>
    <message>
        <source>The deal and two reshuffles.</source>
        <translation>Geben und zweimal neu mischen.</translation>
    </message>
    <message>
        <source>No reshuffle.</source>
        <translation>Kein neues Mischen.</translation>
    </message>
    <message>
        <source>Three reshuffles, which leave the gaps anywhere.</source>
        <translation>Dreimal neu mischen; die Freiplätze liegen danach irgendwo.</translation>
    </message>
    <message>
        <source>Gaps after a reshuffle:</source>
        <translation>Freiplätze nach dem Mischen:</translation>
    </message>
    <message>
        <source>Behind the runs</source>
        <translation>Hinter den Folgen</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Irgendwo</translation>
    </message>
    <message>
        <source>click a two, or press 1 for clubs, 2 for hearts, 3 for spades, 4 for diamonds</source>
        <translation>klicken Sie auf eine Zwei, oder drücken Sie 1 für Kreuz, 2 für Herz, 3 für Pik, 4 für Karo</translation>
    </message>
    <message>
        <source>The deal and two reshuffles, as in the original.</source>
        <translation>Geben und zweimal neu mischen, wie im Original.</translation>
    </message>
    <message>
        <source>The deal and one reshuffle.</source>
        <translation>Geben und einmal neu mischen.</translation>
    </message>
    <message>
        <source>No reshuffle. One deal in four can be won.</source>
        <translation>Kein neues Mischen. Jedes vierte Spiel ist zu gewinnen.</translation>
    </message>
    <message>
        <source>Shuffles, with the deal:</source>
        <translation>Mischen, samt Geben:</translation>
    </message>
    <message>
        <source>Shuffles left: {count}</source>
        <translation>Übrige Mischungen: {count}</translation>
    </message>
    <message>
        <source>Pardon!, Montana: marks for looking ahead</source>
        <translation>Pardon!, Montana: Markierungen zum Vorausplanen</translation>
    </message>
    <message>
        <source>Pardon!, Montana: reshuffle when the pointer leaves the window</source>
        <translation>Pardon!, Montana: mischen, wenn der Mauszeiger das Fenster verlässt</translation>
    </message>
    <message>
        <source>Pardon!, Montana: show the chance with best play</source>
        <translation>Pardon!, Montana: die Chance bei bestem Spiel anzeigen</translation>
    </message>
    <message>
        <source>a gap behind a gap takes nothing</source>
        <translation>ein Freiplatz hinter einem Freiplatz nimmt keine Karte</translation>
    </message>
    <message>
        <source>a gap behind a king takes nothing</source>
        <translation>ein Freiplatz hinter einem König nimmt keine Karte</translation>
    </message>
    <message>
        <source>a card goes into a gap only</source>
        <translation>eine Karte darf nur auf einen Freiplatz</translation>
    </message>
    <message>
        <source>this gap takes the {card}</source>
        <translation>dieser Freiplatz nimmt {card}</translation>
    </message>
    <message>
        <source>the suit ends with the {card}</source>
        <translation>die Farbe endet mit {card}</translation>
    </message>
    <message>
        <source>{card}, {place}, in order</source>
        <translation>{card}, {place}, geordnet</translation>
    </message>
    <message>
        <source>reshuffle</source>
        <translation>mischen</translation>
    </message>
    <message>
        <source>{card} after the {neighbour}</source>
        <translation>{card} hinter {neighbour}</translation>
    </message>
    <message>
        <source>{card} to {gap}, {place}</source>
        <translation>{card} auf {gap}, {place}</translation>
    </message>
    <message>
        <source>In order: {count} of {all}</source>
        <translation>Geordnet: {count} von {all}</translation>
    </message>
    <message>
        <source>in order up to the {card}</source>
        <translation>geordnet bis {card}</translation>
    </message>
    <message>
        <source>Row {row}: {cards}</source>
        <translation>Reihe {row}: {cards}</translation>
    </message>
    <message>
        <source>{gap}, {place}, takes nothing</source>
        <translation>{gap}, {place}, nimmt nichts</translation>
    </message>
    <message>
        <source>{gap}, {place}, takes the {card}</source>
        <translation>{gap}, {place}, nimmt {card}</translation>
    </message>
    <message>
        <source>gap {number}</source>
        <translation>Freiplatz {number}</translation>
    </message>
    <message>
        <source>row {row}, place {place}</source>
        <translation>Reihe {row}, Platz {place}</translation>
    </message>
    <message>
        <source>this is a gentle deal; for more of them, see Options</source>
        <translation>dies ist ein gutmütiges Spiel; mehr davon gibt es unter Optionen</translation>
    </message>
    <message>
        <source>with the solver&apos;s moves in it, this line cannot count as a win</source>
        <translation>mit Zügen des Beraters darin kann dieser Verlauf nicht als Sieg zählen</translation>
    </message>
    <message>
        <source>the game that you left was as good as won, so it is a win</source>
        <translation>das verlassene Spiel war so gut wie gewonnen und zählt als Sieg</translation>
    </message>
    <message>
        <source>you have left your layout; Undo brings it back</source>
        <translation>Sie haben Ihre Auslage verlassen; „Zurück“ holt sie wieder</translation>
    </message>
    <message>
        <source>you have left deal {number}; Undo brings it back</source>
        <translation>Sie haben Spiel {number} verlassen; „Zurück“ holt es wieder</translation>
    </message>
    <message>
        <source>the game that you left can be taken up again, under Statistics</source>
        <translation>das verlassene Spiel lässt sich unter Statistik fortsetzen</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>Ass</translation>
    </message>
    <message>
        <source>two</source>
        <translation>Zwei</translation>
    </message>
    <message>
        <source>three</source>
        <translation>Drei</translation>
    </message>
    <message>
        <source>four</source>
        <translation>Vier</translation>
    </message>
    <message>
        <source>five</source>
        <translation>Fünf</translation>
    </message>
    <message>
        <source>six</source>
        <translation>Sechs</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>Sieben</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>Acht</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>Neun</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>Zehn</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>Bube</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>König</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>Pik</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>Karo</translation>
    </message>
    <message>
        <source>Excellent</source>
        <translation>Ausgezeichnet</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Ordentlich</translation>
    </message>
    <message>
        <source>Shaky</source>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Addiction</source>
        <translation>Addiction</translation>
    </message>
    <message>
        <source>Casino</source>
        <translation>Casino</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{suit}-{rank}</translation>
    </message>
    <message>
        <source>MMMM d</source>
        <extracomment>How a day is written, with the letters of Qt&apos;s QLocale.toString.</extracomment>
        <translation>d. MMMM</translation>
    </message>
    <message>
        <source>A 2 3 4 5 6 7 8 9 10 J Q K</source>
        <extracomment>The letters on the cards, from ace to king.</extracomment>
        <translation>A 2 3 4 5 6 7 8 9 10 B D K</translation>
    </message>
    <message>
        <source>{game}, Layout</source>
        <translation>{game}, Auslage</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>the solver gave no answer</source>
        <translation>der Berater hat nicht geantwortet</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Lösbar</translation>
    </message>
    <message>
        <source>No longer winnable</source>
        <translation>Nicht mehr lösbar</translation>
    </message>
    <message>
        <source>Winnable? Unknown</source>
        <translation>Lösbar? Unbekannt</translation>
    </message>
    <message>
        <source>Winnable in this round</source>
        <translation>In dieser Runde lösbar</translation>
    </message>
    <message>
        <source>Not winnable in this round</source>
        <translation>In dieser Runde nicht lösbar</translation>
    </message>
    <message>
        <source>Winnable in this round? Unknown</source>
        <translation>In dieser Runde lösbar? Unbekannt</translation>
    </message>
    <message>
        <source>thinking…</source>
        <translation>einen Augenblick…</translation>
    </message>
    <message>
        <source>this is the last position from which a win was found in time</source>
        <translation>dies ist die letzte Stellung, aus der in der verfügbaren Zeit ein Weg zum Sieg gefunden wurde</translation>
    </message>
    <message>
        <source>Not winnable</source>
        <translation>Nicht lösbar</translation>
    </message>
    <message>
        <source>no move is left</source>
        <translation>es gibt keinen Zug mehr</translation>
    </message>
    <message>
        <source>best play wins from here, without knowing what is hidden or yet to come</source>
        <translation>bestes Spiel gewinnt von hier aus, ohne Verdecktes und Kommendes zu kennen</translation>
    </message>
    <message>
        <source>the hints lose from here, but one who sees all that is to come can win</source>
        <translation>die Tipps verlieren von hier aus, doch wer alles Kommende sieht, kann gewinnen</translation>
    </message>
    <message>
        <source>knowing all that is hidden or yet to come, one can win from here</source>
        <translation>wer alles Verdeckte und Kommende kennt, kann von hier aus gewinnen</translation>
    </message>
    <message>
        <source>the hints lose this game; this solution sees further, and may know hidden cards</source>
        <translation>die Tipps verlieren dieses Spiel; diese Lösung sieht weiter und kennt vielleicht verdeckte Karten</translation>
    </message>
    <message>
        <source>no win was found in this round; Show a solution tells how far the runs can get</source>
        <translation>in dieser Runde wurde kein Sieg gefunden; die Lösung zeigt, wie weit die Folgen kommen</translation>
    </message>
    <message>
        <source>this way wins</source>
        <translation>so gewinnen Sie</translation>
    </message>
    <message>
        <source>this way wins, but it takes foresight</source>
        <translation>so gewinnen Sie, aber das konnte man nicht wissen</translation>
    </message>
    <message>
        <source>this solution is best play, without foresight</source>
        <translation>diese Lösung ist bestes Spiel, ohne Vorwissen</translation>
    </message>
    <message>
        <source>this solution may know what is hidden or yet to come</source>
        <translation>diese Lösung nutzt vielleicht Wissen über Verdecktes und Kommendes</translation>
    </message>
    <message>
        <source>this deal could not be won, however you played</source>
        <translation>dieses Spiel war auf keine Weise zu gewinnen</translation>
    </message>
    <message>
        <source>no way to win was found in time</source>
        <translation>in der verfügbaren Zeit wurde kein Weg zum Sieg gefunden</translation>
    </message>
    <message>
        <source>no pile can need that card</source>
        <translation>keine Reihe kann diese Karte noch brauchen</translation>
    </message>
    <message>
        <source>this way the {card} leaves the reserve</source>
        <translation>so verlässt {card} die Reserve</translation>
    </message>
    <message>
        <source>{why}, on the way to the reserve&apos;s {card}</source>
        <translation>{why}; Ziel ist {card} aus der Reserve</translation>
    </message>
    <message>
        <source>you have seen enough cards: this way wins</source>
        <translation>Sie haben genug Karten gesehen: so gewinnen Sie</translation>
    </message>
    <message>
        <source>the stock&apos;s first card is to fill a space</source>
        <translation>die erste Karte des Talons soll einen Freiplatz füllen</translation>
    </message>
    <message>
        <source>the {card} is to come on top and fill a space</source>
        <translation>{card} soll nach oben kommen und einen Freiplatz füllen</translation>
    </message>
    <message>
        <source>the {card} is to come on top and go to its foundation</source>
        <translation>{card} soll nach oben kommen und auf den Grundstapel gehen</translation>
    </message>
    <message>
        <source>the {card} is to come on top and go on the {below}</source>
        <translation>{card} soll nach oben kommen und auf {below} gehen</translation>
    </message>
    <message>
        <source>a first look through it costs nothing</source>
        <translation>ihn erst einmal durchzusehen kostet nichts</translation>
    </message>
    <message>
        <source>this way you win in this round</source>
        <translation>so gewinnen Sie in dieser Runde</translation>
    </message>
    <message>
        <source>this way the round ends with a run up to the {card}</source>
        <translation>so endet die Runde mit einer Folge bis {card}</translation>
    </message>
    <message>
        <source>the daily deal is the same for everyone, so its difficulty is Normal</source>
        <translation>das Spiel des Tages ist für alle gleich und hat deshalb die Schwierigkeit Normal</translation>
    </message>
    <message>
        <source>{fault}. Our own cards stand in</source>
        <translation>{fault}. Stattdessen gelten die eingebauten Karten</translation>
    </message>
    <message>
        <source>hint: {move}</source>
        <translation>Tipp: {move}</translation>
    </message>
    <message>
        <source>hint: {move}; {reason}</source>
        <translation>Tipp: {move}; {reason}</translation>
    </message>
    <message>
        <source>This move lost the game: {move}. Ask for a hint to see one that wins.</source>
        <translation>Dieser Zug hat das Spiel verloren: {move}. Ein Tipp zeigt Ihnen einen, der gewinnt.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Watch the better way</source>
        <translation>Besseren Weg ansehen</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>So lief es</translation>
    </message>
    <message>
        <source>How it could have gone</source>
        <translation>So wäre es gegangen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Hard to see: {count}</source>
        <translation>Schwer zu sehen: {count}</translation>
    </message>
    <message>
        <source>You played: {went}. Better: {better}</source>
        <translation>Sie spielten: {went}. Besser: {better}</translation>
    </message>
    <message>
        <source>Luck was with you.</source>
        <translation>Sie hatten Glück.</translation>
    </message>
    <message>
        <source>Luck was against you.</source>
        <translation>Sie hatten Pech.</translation>
    </message>
    <message>
        <source>Luck was even.</source>
        <translation>Weder Glück noch Pech.</translation>
    </message>
    <message>
        <source>Skill: {word}, {skill} of 100.</source>
        <translation>Können: {word} ({skill}).</translation>
    </message>
    <message>
        <source>With all cards known, the deal could be won up to this move.</source>
        <translation>Wer alle Karten kennt, konnte bis zu diesem Zug gewinnen.</translation>
    </message>
    <message>
        <source>That does not make it a mistake.</source>
        <translation>Ein Fehler muss er deshalb nicht sein.</translation>
    </message>
    <message>
        <source>The last chance</source>
        <translation>Die letzte Chance</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} von {count}</translation>
    </message>
    <message>
        <source>{move},
then {cards}</source>
        <translation>{move},
dann {cards}</translation>
    </message>
    <message>
        <source>Slip {number} of {count}</source>
        <translation>Patzer {number} von {count}</translation>
    </message>
    <message>
        <source>This game had few real choices, so there is nothing to blame you for.</source>
        <translation>Dieses Spiel ließ Ihnen kaum eine Wahl. Sie haben sich nichts vorzuwerfen.</translation>
    </message>
    <message>
        <source>Little to choose</source>
        <translation>Kaum eine Wahl</translation>
    </message>
    <message>
        <source>None of your moves clearly went against a habit.</source>
        <translation>Keiner Ihrer Züge verstieß klar gegen eine Faustregel.</translation>
    </message>
    <message>
        <source>The missing points went to moves that cost little, or were hard to see.</source>
        <translation>Die fehlenden Punkte gingen an Züge, die wenig kosteten oder schwer zu sehen waren.</translation>
    </message>
    <message>
        <source>No slip</source>
        <translation>Kein Patzer</translation>
    </message>
    <message>
        <source>Another move was tempting, but you found a much better one: {move}.</source>
        <translation>Ein anderer Zug lag nahe, aber Sie fanden einen viel besseren: {move}.</translation>
    </message>
    <message>
        <source>A good move</source>
        <translation>Ein guter Zug</translation>
    </message>
    <message>
        <source>Well seen!</source>
        <translation>Gut gesehen!</translation>
    </message>
    <message>
        <source>It cost {points} points of your chance to win.</source>
        <translation>Das kostete {points} Punkte Ihrer Gewinnchance.</translation>
    </message>
    <message>
        <source>This is no slip: only looking far ahead finds the better move.</source>
        <translation>Das ist kein Patzer: Den besseren Zug findet nur, wer weit vorausdenkt.</translation>
    </message>
    <message>
        <source>Hard to see</source>
        <translation>Schwer zu sehen</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>Das Spiel wird durchgesehen…</translation>
    </message>
    <message>
        <source>no winnable deal of {game} was found with these rules, so any is dealt</source>
        <translation>mit diesen Regeln wurde kein lösbares Spiel {game} gefunden, daher wird irgendeines gegeben</translation>
    </message>
    <message>
        <source>the history has no game {number}</source>
        <translation>der Verlauf enthält kein Spiel {number}</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>Daily deal won</source>
        <translation>Spiel des Tages gewonnen</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studium</translation>
    </message>
    <message>
        <source>Your latest moves could not be saved, and are lost if you quit now.</source>
        <translation>Ihre letzten Züge konnten nicht gespeichert werden und gehen verloren, wenn Sie jetzt beenden.</translation>
    </message>
    <message>
        <source>Save as a game file…</source>
        <translation>Als Spieldatei speichern…</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>of 52</source>
        <translation>von 52</translation>
    </message>
    <message>
        <source>{number} played</source>
        <translation>{number} gespielt</translation>
    </message>
    <message>
        <source>{number} unaided</source>
        <translation>{number} ohne Hilfe</translation>
    </message>
    <message>
        <source>best: {number}</source>
        <translation>Rekord: {number}</translation>
    </message>
    <message>
        <source>fewest moves: {number}</source>
        <translation>wenigste Züge: {number}</translation>
    </message>
    <message>
        <source>won in a row</source>
        <translation>in Folge gewonnen</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation>Gewinnquote im Lauf der Zeit</translation>
    </message>
    <message>
        <source>How close the last losses were</source>
        <translation>Wie knapp Sie zuletzt verloren</translation>
    </message>
    <message>
        <source>Skill over time</source>
        <translation>Können im Lauf der Zeit</translation>
    </message>
    <message>
        <source>At best, {number} of {all} cards were in place.</source>
        <translation>Bis zu {number} von {all} Karten lagen richtig.</translation>
    </message>
    <message>
        <source>Your choices lately: {skill}.</source>
        <translation>Ihre Züge zuletzt: {skill}.</translation>
    </message>
    <message>
        <source>The line begins when a game has been reviewed.</source>
        <translation>Die Linie beginnt, wenn ein Spiel ausgewertet ist.</translation>
    </message>
    <message>
        <source>Lately you have won {share} of your games.</source>
        <translation>Zuletzt haben Sie {share} Ihrer Spiele gewonnen.</translation>
    </message>
    <message>
        <source>The line begins when you have won or left a game.</source>
        <translation>Die Linie beginnt, sobald Sie ein Spiel gewonnen oder aufgegeben haben.</translation>
    </message>
    <message>
        <source>A game counts as lost only when you leave it for another deal.</source>
        <translation>Ein Spiel zählt erst als verloren, wenn Sie es für ein anderes aufgeben.</translation>
    </message>
    <message>
        <source>Your figures will appear here</source>
        <translation>Hier erscheinen Ihre Zahlen</translation>
    </message>
    <message>
        <source>Play a game, and see how often you win and how close you come.</source>
        <translation>Nach dem ersten Spiel sehen Sie, wie oft Sie gewinnen und wie knapp es war.</translation>
    </message>
    <message>
        <source>still to come</source>
        <translation>kommt noch</translation>
    </message>
    <message>
        <source>waiting for you</source>
        <translation>wartet auf Sie</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>nicht gespielt</translation>
    </message>
    <message>
        <source>won in {time}</source>
        <translation>gewonnen in {time}</translation>
    </message>
    <message>
        <source>won later, in {time}</source>
        <translation>nachträglich gewonnen in {time}</translation>
    </message>
    <message>
        <source>MMM d</source>
        <extracomment>A day on a chart&apos;s axis, with the letters of Qt&apos;s QLocale.toString.</extracomment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>the deck {file} cannot be used: {reason}</source>
        <translation>das Kartenblatt {file} ist nicht verwendbar: {reason}</translation>
    </message>
    <message>
        <source>its picture cannot be drawn</source>
        <translation>sein Bild lässt sich nicht zeichnen</translation>
    </message>
    <message>
        <source>it has no cards in the manner of KPat or Aisleriot</source>
        <translation>es enthält keine Karten nach Art von KPat oder Aisleriot</translation>
    </message>
    <message>
        <source>it lacks a card: {card}</source>
        <translation>es fehlt eine Karte: {card}</translation>
    </message>
    <message>
        <source>it lacks the cards&apos; back</source>
        <translation>es fehlt die Rückseite der Karten</translation>
    </message>
    <message>
        <source>drawing it takes too much time or memory</source>
        <translation>das Zeichnen braucht zu viel Zeit oder Speicher</translation>
    </message>
    <message>
        <source>its cards are too narrow or too wide</source>
        <translation>seine Karten sind zu schmal oder zu breit</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>its packed data is damaged</source>
        <translation>die gepackten Daten sind beschädigt</translation>
    </message>
    <message>
        <source>it cannot be read</source>
        <translation>die Datei kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>it is over 50 MB when unpacked</source>
        <translation>die Datei ist entpackt größer als 50 MB</translation>
    </message>
    <message>
        <source>it is not an SVG file</source>
        <translation>es ist keine SVG-Datei</translation>
    </message>
    <message>
        <source>its line {line} is damaged</source>
        <translation>Zeile {line} ist beschädigt</translation>
    </message>
    <message>
        <source>its parts are nested too deeply</source>
        <translation>seine Teile sind zu tief verschachtelt</translation>
    </message>
    <message>
        <source>{library} is missing</source>
        <translation>{library} fehlt</translation>
    </message>
    <message>
        <source>no audio device was found</source>
        <translation>kein Audiogerät gefunden</translation>
    </message>
    <message>
        <source>there is no sound: {reason}</source>
        <translation>es gibt keinen Ton: {reason}</translation>
    </message>
    <message>
        <source>&amp;Sound ({reason})</source>
        <translation>&amp;Ton ({reason})</translation>
    </message>
    <message>
        <source>Win from here. Nothing is hidden, and no luck is needed.</source>
        <translation>Gewinnen Sie von hier aus. Nichts ist verdeckt, und Glück ist nicht nötig.</translation>
    </message>
    <message>
        <source>Puzzles, level {level}</source>
        <translation>Rätsel, Stufe {level}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Ihre Fehler</translation>
    </message>
    <message>
        <source>Here you went wrong. Find a better move.</source>
        <translation>Hier haben Sie einen Fehler gemacht. Finden Sie einen besseren Zug.</translation>
    </message>
    <message>
        <source>Here you moved the {card}. Find a better move.</source>
        <translation>Hier haben Sie {card} gezogen. Finden Sie einen besseren Zug.</translation>
    </message>
    <message>
        <source>{habit}: {text}</source>
        <translation>{habit}: {text}</translation>
    </message>
    <message>
        <source>The first card to move is the {card}.</source>
        <translation>Als erste Karte zieht {card}.</translation>
    </message>
    <message>
        <source>all cards are in their places</source>
        <translation>alle Karten liegen an ihrem Platz</translation>
    </message>
    <message>
        <source>the {card} leaves the reserve</source>
        <translation>{card} verlässt die Reserve</translation>
    </message>
    <message>
        <source>the {card} goes to its foundation</source>
        <translation>{card} kommt auf den Grundstapel</translation>
    </message>
    <message>
        <source>the {card} comes out of the stock</source>
        <translation>{card} kommt aus dem Talon</translation>
    </message>
    <message>
        <source>turning brings up the {card} with a place for it</source>
        <translation>{card} kommt beim Umdrehen nach oben und hat einen Platz</translation>
    </message>
    <message>
        <source>after your move, turning does not bring up the {card}</source>
        <translation>nach Ihrem Zug kommt {card} beim Umdrehen nicht nach oben</translation>
    </message>
    <message>
        <source>your move covers the {below}, where the {card} should go</source>
        <translation>Ihr Zug verdeckt {below}, wohin {card} gehört</translation>
    </message>
    <message>
        <source>your move passes over the {card}</source>
        <translation>Ihr Zug übergeht {card}</translation>
    </message>
    <message>
        <source>you turn the stock too soon</source>
        <translation>Sie decken zu früh auf</translation>
    </message>
    <message>
        <source>taking the {card} now changes which cards the stock turns up</source>
        <translation>wer {card} jetzt nimmt, ändert, welche Karten des Talons nach oben kommen</translation>
    </message>
    <message>
        <source>your move covers the {card}</source>
        <translation>Ihr Zug verdeckt {card}</translation>
    </message>
    <message>
        <source>your move uses up a space</source>
        <translation>Ihr Zug verbraucht einen Freiplatz</translation>
    </message>
    <message>
        <source>the {card} can no longer go on the {below}</source>
        <translation>{card} kann nicht mehr auf {below}</translation>
    </message>
    <message>
        <source>your move covers the {card}, which its foundation needs</source>
        <translation>Ihr Zug verdeckt {card} und versperrt so den Weg zum Grundstapel</translation>
    </message>
    <message>
        <source>no pile can build on the {card} any more</source>
        <translation>an {card} lässt sich in keiner Reihe mehr anlegen</translation>
    </message>
    <message>
        <source>the {card} joins its run</source>
        <translation>{card} kommt in die Folge</translation>
    </message>
    <message>
        <source>the {card} makes room for a run</source>
        <translation>{card} macht einer Folge Platz</translation>
    </message>
    <message>
        <source>the {card} gets to move</source>
        <translation>{card} kommt zum Zug</translation>
    </message>
    <message>
        <source>the {card} should wait until the {higher} has moved in behind it</source>
        <translation>{card} sollte warten, bis {higher} dahinter liegt</translation>
    </message>
    <message>
        <source>your move leaves a gap behind the {king}</source>
        <translation>Ihr Zug lässt einen Freiplatz hinter {king}</translation>
    </message>
    <message>
        <source>the {card} should wait until the {lower} has moved on</source>
        <translation>{card} sollte warten, bis {lower} weitergezogen ist</translation>
    </message>
    <message>
        <source>the {card} takes the first place of row {row}</source>
        <translation>{card} besetzt den ersten Platz von Reihe {row}</translation>
    </message>
    <message>
        <source>the {card} moves too soon</source>
        <translation>{card} zieht zu früh</translation>
    </message>
    <message>
        <source>from here the game can no longer be won</source>
        <translation>von hier aus ist das Spiel nicht mehr zu gewinnen</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>A minute each, played on the table.</source>
        <translation>Je eine Minute, gespielt auf dem Tisch.</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Faustregeln</translation>
    </message>
    <message>
        <source>Rules of thumb, each with its drills.</source>
        <translation>Jede mit einer Lektion und Übungen.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Win from here. Nothing is hidden.</source>
        <translation>Von hier aus gewinnen. Nichts ist verdeckt.</translation>
    </message>
    <message>
        <source>Level {level}: {solved} of {all}</source>
        <translation>Stufe {level}: {solved} von {all}</translation>
    </message>
    <message>
        <source>The slips of your last games.</source>
        <translation>Die Patzer Ihrer letzten Spiele.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>Back tomorrow: {number}</source>
        <translation>Morgen wieder: {number}</translation>
    </message>
    <message>
        <source>None is waiting.</source>
        <translation>Zurzeit keine.</translation>
    </message>
    <message>
        <source>{name}, done</source>
        <translation>{name}, erledigt</translation>
    </message>
    <message>
        <source>Both black fours fit on the red five. Play the reserve’s, as the waste’s comes round again.</source>
        <translation>Beide schwarzen Vieren passen auf die rote Fünf. Spielen Sie die der Reserve, denn die der Ablage kommt wieder.</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Pile</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>The ace and the eight can both be played. Take the eight first, and the ace still comes up in the next pass.</source>
        <translation>Ass und Acht sind beide spielbar. Nehmen Sie zuerst die Acht, dann kommt das Ass auch im nächsten Durchgang nach oben.</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Erste Gruppe</translation>
    </message>
    <message>
        <source>Second turn</source>
        <translation>Zweite Gruppe</translation>
    </message>
    <message>
        <source>Third turn</source>
        <translation>Dritte Gruppe</translation>
    </message>
    <message>
        <source>The nine and the eight lead from one pile to the other. With both in reach, the seven can follow, and its pile takes a card from the reserve.</source>
        <translation>Neun und Acht verbinden die zwei Reihen. Sind beide erreichbar, kann die Sieben folgen, und ihre Reihe nimmt eine Karte aus der Reserve.</translation>
    </message>
    <message>
        <source>In reach</source>
        <translation>Erreichbar</translation>
    </message>
    <message>
        <source>The nine of hearts could go home, but the black foundations are far behind. On its pile, it still takes the eight of spades.</source>
        <translation>Die Herz-Neun könnte auf ihren Grundstapel, aber die schwarzen liegen weit zurück. In der Reihe nimmt sie noch die Pik-Acht auf.</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Grundstapel</translation>
    </message>
    <message>
        <source>You win when all cards lie on the four foundations at the top, each suit counting up. Click the six of diamonds, then the five of diamonds.</source>
        <translation>Sie gewinnen, wenn alle Karten oben auf den vier Grundstapeln liegen, jede Farbe aufsteigend. Klicken Sie auf die Karo-Sechs, dann auf die Karo-Fünf.</translation>
    </message>
    <message>
        <source>The six follows the five. In this deal every foundation starts with a five: that is the base rank.</source>
        <translation>Die Sechs folgt der Fünf. In diesem Spiel beginnt jeder Grundstapel mit einer Fünf: Das ist der Startwert.</translation>
    </message>
    <message>
        <source>Here the foundations start with kings, and the ace follows the king. Put the king and the ace of clubs on their foundation.</source>
        <translation>Hier beginnen die Grundstapel mit Königen, und auf den König folgt das Ass. Legen Sie Kreuz-König und Kreuz-Ass auf ihren Grundstapel.</translation>
    </message>
    <message>
        <source>King, ace, two, and so on: this foundation will end with the queen.</source>
        <translation>König, Ass, Zwei und so weiter: Dieser Grundstapel endet mit der Dame.</translation>
    </message>
    <message>
        <source>The foundations</source>
        <translation>Die Grundstapel</translation>
    </message>
    <message>
        <source>The four piles count down, red and black by turns. Put the five of hearts on a pile.</source>
        <translation>Die vier Reihen zählen abwärts, abwechselnd rot und schwarz. Legen Sie die Herz-Fünf auf eine Reihe.</translation>
    </message>
    <message>
        <source>A red five goes on a black six. Cards wait on the piles until their foundation takes them.</source>
        <translation>Eine rote Fünf passt auf eine schwarze Sechs. In den Reihen warten Karten, bis ihr Grundstapel sie nimmt.</translation>
    </message>
    <message>
        <source>A pile moves onto another only as a whole. Move the pile that starts with the five of hearts.</source>
        <translation>Eine Reihe zieht nur als Ganzes auf eine andere. Ziehen Sie die Reihe, die mit der Herz-Fünf beginnt.</translation>
    </message>
    <message>
        <source>Both cards moved together, and the empty place was filled from the reserve at once.</source>
        <translation>Beide Karten zogen zusammen, und der Freiplatz wurde sofort aus der Reserve gefüllt.</translation>
    </message>
    <message>
        <source>The piles</source>
        <translation>Die Reihen</translation>
    </message>
    <message>
        <source>A click on the stock turns three cards onto the waste, where only the top one plays. Turn until the queen of clubs is on top, and put it on its foundation.</source>
        <translation>Ein Klick auf den Talon legt drei Karten auf die Ablage, wo nur die oberste spielbar ist. Decken Sie auf, bis die Kreuz-Dame oben liegt, und legen Sie sie auf ihren Grundstapel.</translation>
    </message>
    <message>
        <source>The queen has started her foundation. Turn the stock whenever nothing else moves.</source>
        <translation>Die Dame hat ihren Grundstapel begonnen. Decken Sie auf, wann immer sonst nichts zieht.</translation>
    </message>
    <message>
        <source>The stock is used up: click its empty place to go through it again. Find the ace of hearts, and put it on its foundation.</source>
        <translation>Der Talon ist aufgebraucht: Klicken Sie auf seinen leeren Platz, um ihn neu durchzugehen. Suchen Sie das Herz-Ass, und legen Sie es auf seinen Grundstapel.</translation>
    </message>
    <message>
        <source>Once through the stock is a pass. A normal game has as many passes as you like.</source>
        <translation>Einmal durch den Talon ist ein Durchgang. Das normale Spiel hat beliebig viele.</translation>
    </message>
    <message>
        <source>The stock</source>
        <translation>Der Talon</translation>
    </message>
    <message>
        <source>The reserve’s cards are the hardest to reach. Two black fours fit on the red five: choose the one that uncovers a card of the reserve.</source>
        <translation>An die Karten der Reserve kommt man am schwersten. Zwei schwarze Vieren passen auf die rote Fünf: Wählen Sie die, die eine Karte der Reserve aufdeckt.</translation>
    </message>
    <message>
        <source>The waste’s cards come round again. The reserve’s only come out one by one, so play them first.</source>
        <translation>Die Karten der Ablage kommen wieder. Die der Reserve kommen nur einzeln heraus, also spielen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>The four of clubs took the only place for the reserve’s four, which now blocks the cards under it.</source>
        <translation>Die Kreuz-Vier nahm den einzigen Platz für die Vier der Reserve, die nun die Karten darunter sperrt.</translation>
    </message>
    <message>
        <source>Each pile that you empty takes a card from the reserve. Bring the reserve down to ten cards; a king may go on an ace.</source>
        <translation>Jede Reihe, die Sie leeren, nimmt eine Karte aus der Reserve. Bringen Sie die Reserve auf zehn Karten; ein König darf auf ein Ass.</translation>
    </message>
    <message>
        <source>Three cards have left the reserve. Look for such moves before you turn the stock.</source>
        <translation>Drei Karten haben die Reserve verlassen. Suchen Sie solche Züge, bevor Sie aufdecken.</translation>
    </message>
    <message>
        <source>The ace of spades took the red two, which the pile with the ace of clubs needed.</source>
        <translation>Das Pik-Ass hat die rote Zwei belegt, die die Reihe mit dem Kreuz-Ass brauchte.</translation>
    </message>
    <message>
        <source>The reserve comes first</source>
        <translation>Die Reserve geht vor</translation>
    </message>
    <message>
        <source>The small cards at the top show the waste and the stock in their threes. The three of spades lies covered in the waste. Free it, and put it on its foundation.</source>
        <translation>Die kleinen Karten oben zeigen Ablage und Talon in ihren Dreiergruppen. Die Pik-Drei liegt verdeckt in der Ablage. Befreien Sie sie, und legen Sie sie auf ihren Grundstapel.</translation>
    </message>
    <message>
        <source>Taking the waste’s top card frees the one under it.</source>
        <translation>Wer die oberste Karte der Ablage nimmt, befreit die darunter.</translation>
    </message>
    <message>
        <source>That turn buried the three of spades, and it will not come on top again.</source>
        <translation>Das Aufdecken hat die Pik-Drei begraben, und sie kommt nicht wieder nach oben.</translation>
    </message>
    <message>
        <source>Each pass brings the same cards on top, and never the queen of hearts. Take a card from the waste, then turn until the queen can go to her foundation.</source>
        <translation>Jeder Durchgang bringt dieselben Karten nach oben, und nie die Herz-Dame. Nehmen Sie eine Karte von der Ablage, und decken Sie dann auf, bis die Dame auf ihren Grundstapel kann.</translation>
    </message>
    <message>
        <source>With the ace gone, the later cards moved up by one, and the queen became the top of a three.</source>
        <translation>Ohne das Ass rückten die späteren Karten um eins vor, und die Dame kam in ihrer Dreiergruppe nach oben.</translation>
    </message>
    <message>
        <source>The threes</source>
        <translation>Die Dreiergruppen</translation>
    </message>
    <message>
        <source>Two gaps take a card. The three of hearts is worth more, as it lengthens a run.</source>
        <translation>Zwei Freiplätze nehmen eine Karte. Die Herz-Drei ist mehr wert, denn sie verlängert eine Folge.</translation>
    </message>
    <message>
        <source>The queen goes to her gap, and the nine to the queen’s place. Then the run has room for the three of hearts.</source>
        <translation>Die Dame zieht auf ihren Freiplatz, die Neun auf den Platz der Dame. Dann hat die Folge Platz für die Herz-Drei.</translation>
    </message>
    <message>
        <source>Both cards can move. The nine leaves a gap for the seven of hearts, but the four leaves a dead one.</source>
        <translation>Beide Karten können ziehen. Die Neun hinterlässt einen Freiplatz für die Herz-Sieben, die Vier aber einen toten.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>The three of hearts has its gap, and the nine can leave the place after it. So this run grows by two cards.</source>
        <translation>Die Herz-Drei hat ihren Freiplatz, und die Neun kann den Platz dahinter räumen. So wächst diese Folge um zwei Karten.</translation>
    </message>
    <message>
        <source>Each row must run from ace to king in one suit. Click the king of clubs to close the last gap.</source>
        <translation>Jede Reihe soll in einer Farbe vom Ass bis zum König laufen. Klicken Sie auf den Kreuz-König, um den Freiplatz davor zu füllen.</translation>
    </message>
    <message>
        <source>All four rows are in order. That is how a game is won.</source>
        <translation>Alle vier Reihen sind geordnet. So gewinnt man ein Spiel.</translation>
    </message>
    <message>
        <source>Cards move one at a time, and only into a gap. Put the clubs in order, starting with the ten.</source>
        <translation>Karten ziehen einzeln, und nur auf einen Freiplatz. Ordnen Sie die Kreuz-Reihe, zuerst die Zehn.</translation>
    </message>
    <message>
        <source>Each card left a gap for the next one.</source>
        <translation>Jede Karte hat einen Freiplatz für die nächste hinterlassen.</translation>
    </message>
    <message>
        <source>Each row must run from two to king in one suit. Click the king of clubs to close the last gap.</source>
        <translation>Jede Reihe muss in einer Farbe von der Zwei bis zum König reichen. Klicken Sie auf den Kreuz-König, um den letzten Freiplatz zu füllen.</translation>
    </message>
    <message>
        <source>A gap takes the next higher card in the suit of the card on its left. Fill the gap behind the three of diamonds.</source>
        <translation>Ein Freiplatz nimmt die nächsthöhere Karte in der Farbe der Karte links von ihm. Füllen Sie den Freiplatz hinter der Karo-Drei.</translation>
    </message>
    <message>
        <source>Cards in order from a two in a row’s first place are a run, and lie on gold.</source>
        <translation>Eine Zwei auf dem ersten Platz und die Karten, die ihr geordnet folgen, sind eine Folge und liegen auf Gold.</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>The first place of row 2 is open, and takes any two. Click a two to begin a second run.</source>
        <translation>Der erste Platz von Reihe 2 ist frei und nimmt jede Zwei. Klicken Sie auf eine Zwei, um eine zweite Folge zu beginnen.</translation>
    </message>
    <message>
        <source>The two that you choose decides the suit of its row.</source>
        <translation>Die Zwei, die Sie wählen, bestimmt die Farbe ihrer Reihe.</translation>
    </message>
    <message>
        <source>Begin a second run. No first place is open, so the six of clubs must leave its own.</source>
        <translation>Beginnen Sie eine zweite Folge. Kein erster Platz ist frei, also muss die Kreuz-Sechs ihren räumen.</translation>
    </message>
    <message>
        <source>The eight made room for the six, and the six for a two. Plan backwards from the place that you want.</source>
        <translation>Die Acht hat der Sechs Platz gemacht, und die Sechs einer Zwei. Planen Sie rückwärts, von dem Platz aus, den Sie brauchen.</translation>
    </message>
    <message>
        <source>The twos</source>
        <translation>Die Zweien</translation>
    </message>
    <message>
        <source>A two may also move from one first place to another. Make a run of three cards in row 4.</source>
        <translation>Eine Zwei darf auch von einem ersten Platz auf einen anderen wechseln. Bilden Sie in Reihe 4 eine Folge aus drei Karten.</translation>
    </message>
    <message>
        <source>The three and the four were waiting for their two. Look at the second card of a row before you choose.</source>
        <translation>Die Drei und die Vier haben auf ihre Zwei gewartet. Sehen Sie sich die zweite Karte einer Reihe an, bevor Sie wählen.</translation>
    </message>
    <message>
        <source>The two of clubs took the last open first place, so no two can move any more.</source>
        <translation>Die Kreuz-Zwei hat den letzten freien ersten Platz genommen, also kann keine Zwei mehr ziehen.</translation>
    </message>
    <message>
        <source>Four spades lie in order in row 3, but behind the wrong two. Make them a run.</source>
        <translation>In Reihe 3 liegen vier Pik-Karten geordnet, aber hinter der falschen Zwei. Machen Sie daraus eine Folge.</translation>
    </message>
    <message>
        <source>The two of hearts made room. Twos can change rows only while a first place is open.</source>
        <translation>Die Herz-Zwei hat Platz gemacht. Zweien können die Reihe nur wechseln, solange ein erster Platz frei ist.</translation>
    </message>
    <message>
        <source>The two of spades took the last open first place, so no two can move any more.</source>
        <translation>Die Pik-Zwei hat den letzten freien ersten Platz genommen, also kann keine Zwei mehr ziehen.</translation>
    </message>
    <message>
        <source>Shifting a two</source>
        <translation>Eine Zwei versetzen</translation>
    </message>
    <message>
        <source>No card follows a king, so the gap behind the king of diamonds is dead. Bring it to life: move that king, and fill its place.</source>
        <translation>Auf einen König folgt keine Karte, also ist der Freiplatz hinter dem Karo-König tot. Beleben Sie ihn: Ziehen Sie diesen König weg und füllen Sie seinen Platz.</translation>
    </message>
    <message>
        <source>The gap now lies behind the three of clubs, and takes the four.</source>
        <translation>Der Freiplatz liegt jetzt hinter der Kreuz-Drei und nimmt die Vier.</translation>
    </message>
    <message>
        <source>Add the three of hearts to its run. Two cards can move: look at the gap that each would leave.</source>
        <translation>Bringen Sie die Herz-Drei in ihre Folge. Zwei Karten können ziehen: Achten Sie darauf, welchen Freiplatz jede hinterließe.</translation>
    </message>
    <message>
        <source>The eight left a live gap for the four. A card behind a king leaves a dead one, so let it wait.</source>
        <translation>Die Acht hat einen lebenden Freiplatz für die Vier hinterlassen. Eine Karte hinter einem König hinterlässt einen toten, also lassen Sie sie warten.</translation>
    </message>
    <message>
        <source>The seven of spades left a dead gap behind the king, and the eight of spades can no longer make room.</source>
        <translation>Die Pik-Sieben hat einen toten Freiplatz hinter dem König hinterlassen, und die Pik-Acht kann nicht mehr Platz machen.</translation>
    </message>
    <message>
        <source>A gap takes one card only: the next higher one in the suit of the card on its left. Fill the gap behind the four of spades.</source>
        <translation>Ein Freiplatz nimmt nur eine Karte: die nächsthöhere in der Farbe der Karte links von ihm. Füllen Sie den Freiplatz hinter der Pik-Vier.</translation>
    </message>
    <message>
        <source>The five follows the four. Cards in order from their ace are a run, and lie on gold.</source>
        <translation>Die Fünf folgt der Vier. Karten, die vom Ass an geordnet sind, bilden eine Folge und liegen auf Gold.</translation>
    </message>
    <message>
        <source>The run of hearts needs the four of hearts, but another card lies in its place. Move that card away, then bring the four.</source>
        <translation>Die Herz-Folge braucht die Herz-Vier, doch auf deren Platz liegt eine andere Karte. Ziehen Sie diese weg, und holen Sie dann die Vier.</translation>
    </message>
    <message>
        <source>The nine of spades left a gap just where you needed one.</source>
        <translation>Die Pik-Neun hat genau dort einen Freiplatz hinterlassen, wo Sie ihn brauchten.</translation>
    </message>
    <message>
        <source>Add the seven of clubs to its run. The jack that is in its way needs a gap first.</source>
        <translation>Bringen Sie die Kreuz-Sieben in ihre Folge. Der Bube, der im Weg liegt, braucht zuerst selbst einen Freiplatz.</translation>
    </message>
    <message>
        <source>The king made room for the jack, and the jack for the seven. Plan backwards from the card that you want.</source>
        <translation>Der König machte Platz für den Buben, der Bube für die Sieben. Planen Sie rückwärts, von der gewünschten Karte aus.</translation>
    </message>
    <message>
        <source>Filling gaps</source>
        <translation>Freiplätze füllen</translation>
    </message>
    <message>
        <source>No card follows a king, so the gap behind the king of hearts is dead. Bring it to life: move that king, and fill its place.</source>
        <translation>Auf einen König folgt keine Karte, also ist der Freiplatz hinter dem Herz-König tot. Beleben Sie ihn: Ziehen Sie den König, und füllen Sie seinen Platz.</translation>
    </message>
    <message>
        <source>The gap now lies behind the seven of hearts, and takes the eight.</source>
        <translation>Der Freiplatz liegt jetzt hinter der Herz-Sieben und nimmt die Acht.</translation>
    </message>
    <message>
        <source>Add the five of clubs to its run. Two cards can move: look at the gap that each would leave.</source>
        <translation>Bringen Sie die Kreuz-Fünf in ihre Folge. Zwei Karten können ziehen: Achten Sie darauf, welchen Freiplatz jede hinterließe.</translation>
    </message>
    <message>
        <source>The ten left a live gap for the queen. A card behind a king leaves a dead one, so let it wait.</source>
        <translation>Die Zehn hinterließ einen Freiplatz für die Dame. Eine Karte hinter einem König hinterlässt einen toten, also lassen Sie sie warten.</translation>
    </message>
    <message>
        <source>The jack of diamonds left a dead gap behind the king, and the queen of diamonds can no longer make room.</source>
        <translation>Der Karo-Bube hinterließ einen toten Freiplatz hinter dem König, und die Karo-Dame kann keinen Platz mehr machen.</translation>
    </message>
    <message>
        <source>Dead gaps</source>
        <translation>Tote Freiplätze</translation>
    </message>
    <message>
        <source>When a card moves, the gap behind it dies. Add the queen of clubs to its run.</source>
        <translation>Zieht eine Karte, stirbt der Freiplatz hinter ihr. Bringen Sie die Kreuz-Dame in ihre Folge.</translation>
    </message>
    <message>
        <source>The king used the gap behind the queen of hearts while she still lay there.</source>
        <translation>Der König nutzte den Freiplatz hinter der Herz-Dame, solange sie noch dort lag.</translation>
    </message>
    <message>
        <source>The queen of hearts moved too soon: her king has lost its gap, and stays in the way.</source>
        <translation>Die Herz-Dame zog zu früh: Ihr König hat seinen Freiplatz verloren und bleibt im Weg.</translation>
    </message>
    <message>
        <source>Add the eight of clubs to its run. It takes three moves, and the first one decides.</source>
        <translation>Bringen Sie die Kreuz-Acht in ihre Folge. Das braucht drei Züge, und der erste entscheidet.</translation>
    </message>
    <message>
        <source>The queen went before her jack could leave, and that made room for the king of diamonds.</source>
        <translation>Die Dame zog, bevor ihr Bube fort war, und machte so Platz für den Karo-König.</translation>
    </message>
    <message>
        <source>The jack of spades moved too soon: its queen has lost her gap, so the king of diamonds stays in the way.</source>
        <translation>Der Pik-Bube zog zu früh: Seine Dame hat ihren Freiplatz verloren, also bleibt der Karo-König im Weg.</translation>
    </message>
    <message>
        <source>Which card first?</source>
        <translation>Welche Karte zuerst?</translation>
    </message>
    <message>
        <source>All four gaps are dead, so this round is over. Reshuffle (key S), and watch the cards on gold.</source>
        <translation>Alle vier Freiplätze sind tot, die Runde ist also zu Ende. Mischen Sie (Taste S), und achten Sie auf die Karten auf Gold.</translation>
    </message>
    <message>
        <source>The runs stayed, each with a gap behind it. A normal game has two reshuffles, so make the runs long first.</source>
        <translation>Die Folgen sind geblieben, jede mit einem Freiplatz dahinter. Im normalen Spiel wird zweimal neu gemischt, also verlängern Sie vorher die Folgen.</translation>
    </message>
    <message>
        <source>That was the last reshuffle. Now win the game.</source>
        <translation>Das war das letzte Mischen. Gewinnen Sie jetzt das Spiel.</translation>
    </message>
    <message>
        <source>Long runs left few cards to shuffle, and that made the last round easy.</source>
        <translation>Lange Folgen ließen wenige Karten zum Mischen übrig, und das machte die letzte Runde leicht.</translation>
    </message>
    <message>
        <source>The reshuffle</source>
        <translation>Das Mischen</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>After that move, the goal is out of reach.</source>
        <translation>Nach diesem Zug ist das Ziel nicht mehr zu erreichen.</translation>
    </message>
    <message>
        <source>{gain}. {habit}</source>
        <translation>{gain}. {habit}</translation>
    </message>
    <message>
        <source>that takes more than {count} card moves</source>
        <translation>das braucht mehr als {count} Kartenzüge</translation>
    </message>
    <message>
        <source>Your goal, within {count} card moves: {gain}.</source>
        <translation>Ihr Ziel, in höchstens {count} Kartenzügen: {gain}.</translation>
    </message>
    <message>
        <source>{goal} Begin with that card.</source>
        <translation>{goal} Beginnen Sie mit dieser Karte.</translation>
    </message>
    <message>
        <source>{goal} The first card to move is the {card}.</source>
        <translation>{goal} Als erste Karte zieht {card}.</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Talon</translation>
    </message>
    <message>
        <source>that costs nothing. Go on until you find a card to play</source>
        <translation>das kostet nichts. Machen Sie weiter, bis Sie eine Karte zum Spielen finden</translation>
    </message>
    <message>
        <source>that does no harm, but the choice is still to come</source>
        <translation>das schadet nicht, aber die Entscheidung kommt noch</translation>
    </message>
    <message>
        <source>hard to see</source>
        <translation>schwer zu sehen</translation>
    </message>
    <message>
        <source>{why}: {harm}</source>
        <translation>{why}: {harm}</translation>
    </message>
    <message>
        <source>a pile of several cards needs a line of its own, like &apos;pile 1:&apos;</source>
        <translation>eine Reihe aus mehreren Karten braucht eine eigene Zeile, etwa „pile 1:“</translation>
    </message>
    <message>
        <source>the table needs 4 piles, not {count}</source>
        <translation>die Auslage braucht 4 Reihen, nicht {count}</translation>
    </message>
    <message>
        <source>no foundation has a card, and the first one gives the base rank</source>
        <translation>auf keinem Grundstapel liegt eine Karte, und die erste bestimmt den Startwert</translation>
    </message>
    <message>
        <source>there is no foundation &apos;{name}&apos;; there are C, H, S, D</source>
        <translation>es gibt keinen Grundstapel „{name}“, nur C, H, S, D</translation>
    </message>
    <message>
        <source>the {card} cannot lie on foundation {name}</source>
        <translation>{card} kann nicht auf Grundstapel {name} liegen</translation>
    </message>
    <message>
        <source>the {card} lies on its foundation where the {wanted} belongs</source>
        <translation>{card} liegt auf dem Grundstapel, wo {wanted} hingehört</translation>
    </message>
    <message>
        <source>pile {number} is impossible: {reason}</source>
        <translation>Reihe {number} ist unmöglich: {reason}</translation>
    </message>
    <message>
        <source>&apos;{key}&apos; must be a list, in square brackets</source>
        <translation>„{key}“ muss eine Liste in eckigen Klammern sein</translation>
    </message>
    <message>
        <source>&apos;{key}&apos; holds far more than a deck</source>
        <translation>„{key}“ enthält weit mehr als ein Kartenspiel</translation>
    </message>
    <message>
        <source>{place}: {reason}</source>
        <translation>{place}: {reason}</translation>
    </message>
    <message>
        <source>&apos;{word}&apos; is no card; write the rank, then C for clubs, H for hearts, S for spades or D for diamonds, like 7H</source>
        <translation>„{word}“ ist keine Karte; schreiben Sie den Wert, dann C für Kreuz, H für Herz, S für Pik oder D für Karo, wie 7H</translation>
    </message>
    <message>
        <source>&apos;{key}&apos; must be a whole number from {least} to {most}, not &apos;{value}&apos;</source>
        <translation>„{key}“ muss eine ganze Zahl von {least} bis {most} sein, nicht „{value}“</translation>
    </message>
    <message>
        <source>the {card} is there twice</source>
        <translation>{card} ist doppelt da</translation>
    </message>
    <message>
        <source>some cards are there too often ({cards})</source>
        <translation>manche Karten sind zu oft da ({cards})</translation>
    </message>
    <message>
        <source>the {card} is missing</source>
        <translation>{card} fehlt</translation>
    </message>
    <message>
        <source>{count} cards are missing ({cards})</source>
        <translation>{count} Karten fehlen ({cards})</translation>
    </message>
    <message>
        <source>{one}, and {other}</source>
        <translation>{one}, und {other}</translation>
    </message>
    <message>
        <source>the table needs 4 rows, not {count}</source>
        <translation>die Auslage braucht 4 Reihen, nicht {count}</translation>
    </message>
    <message>
        <source>row {row} is short, with {count} of {needed} places</source>
        <translation>Reihe {row} ist zu kurz, mit {count} von {needed} Plätzen</translation>
    </message>
    <message>
        <source>row {row} is too long, with {count} places for {needed}</source>
        <translation>Reihe {row} ist zu lang, mit {count} statt {needed} Plätzen</translation>
    </message>
    <message>
        <source>&apos;layout&apos; must be names with values, in curly brackets</source>
        <translation>„layout“ muss aus Namen mit Werten in geschweiften Klammern bestehen</translation>
    </message>
    <message>
        <source>a layout of {game} has no &apos;{key}&apos;; it has {known}</source>
        <translation>eine Auslage von {game} kennt „{key}“ nicht, nur {known}</translation>
    </message>
    <message>
        <source>it has no line of cards; cards are written like 7H, 10S or QD</source>
        <translation>es enthält keine Zeile mit Karten; Karten schreibt man wie 7H, 10S oder DD</translation>
    </message>
    <message>
        <source>&apos;{word}&apos; is no part of a table of {game}</source>
        <translation>„{word}“ gehört nicht zu einer Auslage von {game}</translation>
    </message>
    <message>
        <source>in {game}, a line begins with its heap, like &apos;reserve: 7H&apos;</source>
        <translation>bei {game} beginnt eine Zeile mit ihrem Stapel, wie „Reserve: 7H“</translation>
    </message>
    <message>
        <source>the rules are chosen apart from the cards</source>
        <translation>die Regeln werden getrennt von den Karten gewählt</translation>
    </message>
    <message>
        <source>&apos;{words}&apos; could change the answer; leave it out, or give the count a line of its own, like &apos;shuffles left: 1&apos; or &apos;pass 2 of 5&apos;</source>
        <translation>„{words}“ könnte die Antwort ändern; lassen Sie es weg, oder schreiben Sie die Zahl in eine eigene Zeile, wie „Übrige Mischungen: 1“ oder „Durchgang 2 von 5“</translation>
    </message>
    <message>
        <source>it is far too long for a table of cards</source>
        <translation>es ist viel zu lang für eine Auslage</translation>
    </message>
    <message>
        <source>no heap is called &apos;{word}&apos;; the names are like row 1, reserve or pile 1</source>
        <translation>kein Stapel heißt „{word}“; die Namen lauten etwa Reihe 1, Reserve oder Talon</translation>
    </message>
    <message>
        <source>line {number}: {reason}</source>
        <translation>Zeile {number}: {reason}</translation>
    </message>
    <message>
        <source>The typed cards</source>
        <translation>Die getippten Karten</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Das ist ein Ordner</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Keine Berechtigung</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Der Datenträger ist voll</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Der Datenträger ist schreibgeschützt</translation>
    </message>
    <message>
        <source>database is locked</source>
        <translation>der Verlauf ist gesperrt</translation>
    </message>
    <message>
        <source>database or disk is full</source>
        <translation>der Datenträger ist voll</translation>
    </message>
    <message>
        <source>attempt to write a readonly database</source>
        <translation>der Verlauf ist schreibgeschützt</translation>
    </message>
    <message>
        <source>unable to open database file</source>
        <translation>der Verlauf lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>disk I/O error</source>
        <translation>Fehler beim Lesen oder Schreiben</translation>
    </message>
    <message>
        <source>Free the reserve</source>
        <translation>Reserve abbauen</translation>
    </message>
    <message>
        <source>Before all else, play the reserve&apos;s card or empty a pile for it.</source>
        <translation>Spielen Sie vor allem die Karte der Reserve, oder leeren Sie eine Reihe für sie.</translation>
    </message>
    <message>
        <source>Take from the back</source>
        <translation>Von hinten nehmen</translation>
    </message>
    <message>
        <source>Look through the stock first, and save its earliest playable card for last.</source>
        <translation>Sehen Sie erst den Talon durch, und heben Sie seine früheste spielbare Karte bis zuletzt auf.</translation>
    </message>
    <message>
        <source>Keep useful cards in reach</source>
        <translation>Nützliches in Reichweite halten</translation>
    </message>
    <message>
        <source>Keep at hand the cards that go home next, or that lead from one pile to another.</source>
        <translation>Halten Sie die Karten bereit, die als Nächstes auf einen Grundstapel kommen oder zwei Reihen verbinden.</translation>
    </message>
    <message>
        <source>Build level</source>
        <translation>Gleichmäßig aufbauen</translation>
    </message>
    <message>
        <source>Send a card home, unless its foundation runs far ahead of the other colour.</source>
        <translation>Legen Sie eine Karte ab, außer ihr Grundstapel eilt der anderen Farbe weit voraus.</translation>
    </message>
    <message>
        <source>advice is by {known}, not by &apos;{name}&apos;</source>
        <translation>Rat gibt es von {known}, nicht von „{name}“</translation>
    </message>
    <message>
        <source>this one takes calculation</source>
        <translation>hier muss man rechnen</translation>
    </message>
    <message>
        <source>{first}; {second}</source>
        <translation>{first}; {second}</translation>
    </message>
    <message>
        <source>Lengthen a run</source>
        <translation>Eine Folge verlängern</translation>
    </message>
    <message>
        <source>Prefer the moves that bring a card into its run.</source>
        <translation>Ziehen Sie Züge vor, die eine Karte in ihre Folge bringen.</translation>
    </message>
    <message>
        <source>Clear the way</source>
        <translation>Den Weg freimachen</translation>
    </message>
    <message>
        <source>Prefer the moves that soonest make room for a run&apos;s next card.</source>
        <translation>Bevorzugen Sie Züge, die am schnellsten Platz für die nächste Karte einer Folge schaffen.</translation>
    </message>
    <message>
        <source>Move so that the gaps can go on taking cards, and leave none behind a stuck king.</source>
        <translation>Ziehen Sie so, dass die Freiplätze weiter Karten aufnehmen und keiner hinter einem blockierten König liegt.</translation>
    </message>
    <message>
        <source>Prefer a run where you can make room for its next two cards.</source>
        <translation>Bevorzugen Sie eine Folge, bei der Sie Platz für die nächsten zwei Karten schaffen können.</translation>
    </message>
    <message>
        <source>Keep the gaps alive</source>
        <translation>Freiplätze am Leben halten</translation>
    </message>
    <message>
        <source>Think of the next place</source>
        <translation>An den nächsten Platz denken</translation>
    </message>
    <message>
        <source>habit “{name}”</source>
        <translation>Faustregel „{name}“</translation>
    </message>
    <message>
        <source>&apos;{name}&apos; is none of the habits: {known}</source>
        <translation>„{name}“ ist keine der Faustregeln: {known}</translation>
    </message>
    <message>
        <source>played better, {gain}; {instead}</source>
        <translation>besser gespielt: {gain}; {instead}</translation>
    </message>
    <message>
        <source>in your round that did not happen</source>
        <translation>in Ihrer Runde geschah das nicht</translation>
    </message>
    <message>
        <source>in your game that took {count} card moves</source>
        <translation>in Ihrem Spiel dauerte das {count} Kartenzüge</translation>
    </message>
    <message>
        <source>in your game that did not happen</source>
        <translation>in Ihrem Spiel geschah das nicht</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Gewinnchance</translation>
    </message>
    <message>
        <source>&amp;Practise it</source>
        <translation>Jetzt ü&amp;ben</translation>
    </message>
    <message>
        <source>Your weak habit: {habit}</source>
        <translation>Ihre schwache Stelle: {habit}</translation>
    </message>
    <message>
        <source>Games that broke it: {some} of your last {all}.</source>
        <translation>Spiele mit einem Verstoß: {some} der letzten {all}.</translation>
    </message>
    <message>
        <source>a two goes into an open first place</source>
        <translation>eine Zwei kommt auf einen freien ersten Platz</translation>
    </message>
    <message>
        <source>the first place of row {row} is not open</source>
        <translation>der erste Platz von Reihe {row} ist nicht frei</translation>
    </message>
    <message>
        <source>{card} to row {row}</source>
        <translation>{card} in Reihe {row}</translation>
    </message>
    <message>
        <source>{gap}, {place}, takes any two</source>
        <translation>{gap}, {place}, nimmt jede Zwei</translation>
    </message>
    <message>
        <source>Pardon!: sort four rows from ace to king.</source>
        <translation>Pardon!: vier Reihen von Ass bis König ordnen.</translation>
    </message>
    <message>
        <source>Canfield: build up four foundations in suit.</source>
        <translation>Canfield: vier Grundstapel nach Farben aufbauen.</translation>
    </message>
    <message>
        <source>Montana (Addiction): sort rows from any two.</source>
        <translation>Montana (Addiction): Reihen ab einer Zwei ordnen.</translation>
    </message>
    <message>
        <source>row {row} must begin with the {card}, unless each row begins with its ace</source>
        <translation>Reihe {row} muss mit {card} beginnen, wenn nicht jede Reihe mit ihrem Ass beginnt</translation>
    </message>
    <message>
        <source>No win found in this round</source>
        <translation>In dieser Runde kein Sieg gefunden</translation>
    </message>
    <message>
        <source>{verdict}; the runs reach at most {count} of {all} cards</source>
        <translation>{verdict}; die Folgen erreichen höchstens {count} von {all} Karten</translation>
    </message>
    <message>
        <source>{verdict}; the runs reach at least {count} of {all} cards</source>
        <translation>{verdict}; die Folgen erreichen mindestens {count} von {all} Karten</translation>
    </message>
</context>
</TS>
