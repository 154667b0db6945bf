<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
    <name></name>
    <message>
        <source>{file}: {reason}</source>
        <translation>{file}: {reason}</translation>
    </message>
    <message>
        <source>moves are written like {examples}</source>
        <translation>le mosse si scrivono come {examples}</translation>
    </message>
    <message>
        <source>{game} has no such move; its moves are written like {examples}</source>
        <translation>{game} non ha questa mossa; le sue mosse si scrivono come {examples}</translation>
    </message>
    <message>
        <source>{game} has no difficulty &apos;{name}&apos;; it has {known}</source>
        <translation>{game} non ha la difficoltà «{name}»; ha {known}</translation>
    </message>
    <message>
        <source>{game} has no rule &apos;{name}&apos;; it has {known}</source>
        <translation>{game} non ha la regola «{name}»; ha {known}</translation>
    </message>
    <message>
        <source>the rule &apos;{name}&apos; cannot be &apos;{value}&apos;; it can be {known}</source>
        <translation>la regola «{name}» non può essere «{value}»; può essere {known}</translation>
    </message>
    <message>
        <source>pass {number}</source>
        <translation>giro {number}</translation>
    </message>
    <message>
        <source>pass {number} of {count}</source>
        <translation>giro {number} di {count}</translation>
    </message>
    <message>
        <source>Canfield has no such move</source>
        <translation>in Canfield questa mossa non esiste</translation>
    </message>
    <message>
        <source>the {card} is not free to move</source>
        <translation>{card:il} non è liber{card:o}</translation>
    </message>
    <message>
        <source>only the top card of a pile goes to a foundation</source>
        <translation>solo la carta in cima a una pila va alla raccolta finale</translation>
    </message>
    <message>
        <source>its foundation needs the {card} next</source>
        <translation>alla sua raccolta finale serve ora {card:il}</translation>
    </message>
    <message>
        <source>no card is left to turn</source>
        <translation>non ci sono più carte da girare</translation>
    </message>
    <message>
        <source>that was the last pass</source>
        <translation>quello era l’ultimo giro</translation>
    </message>
    <message>
        <source>the card lies on that pile already</source>
        <translation>la carta è già su quella pila</translation>
    </message>
    <message>
        <source>a card of the base rank goes to its foundation only</source>
        <translation>una carta del valore di base va solo alla sua raccolta finale</translation>
    </message>
    <message>
        <source>only a whole pile moves to another pile</source>
        <translation>solo una pila intera si sposta su un’altra pila</translation>
    </message>
    <message>
        <source>the {card} does not go on the {below}</source>
        <translation>{card:il} non va {below:sul}</translation>
    </message>
    <message>
        <source>a whole pile never moves to a space</source>
        <translation>una pila intera non va mai in uno spazio</translation>
    </message>
    <message>
        <source>a space takes only the top card of the waste</source>
        <translation>uno spazio accetta solo la prima carta degli scarti</translation>
    </message>
    <message>
        <source>there is no game &apos;{name}&apos;; there are {known}</source>
        <translation>il gioco «{name}» non esiste; ci sono {known}</translation>
    </message>
    <message>
        <source>the deal must be a whole number from 1 to {last}, not &apos;{value}&apos;</source>
        <translation>il numero della partita deve essere un intero da 1 a {last}, non «{value}»</translation>
    </message>
    <message>
        <source>move {number}, {move}: {reason}</source>
        <translation>mossa {number}, {move}: {reason}</translation>
    </message>
    <message>
        <source>it is a pipe or a device, not a file</source>
        <translation>è una pipe o un dispositivo, non un file</translation>
    </message>
    <message>
        <source>a game file has no &apos;{key}&apos;; it has {known}</source>
        <translation>un file di partita non ha «{key}»; ha {known}</translation>
    </message>
    <message>
        <source>&apos;{key}&apos; is missing</source>
        <translation>manca «{key}»</translation>
    </message>
    <message>
        <source>&apos;rules&apos; must be names with values, in curly brackets</source>
        <translation>«rules» deve contenere nomi e valori, tra parentesi graffe</translation>
    </message>
    <message>
        <source>&apos;moves&apos; must be a list, in square brackets</source>
        <translation>«moves» deve essere un elenco, tra parentesi quadre</translation>
    </message>
    <message>
        <source>it has over 100,000 moves</source>
        <translation>ha più di 100.000 mosse</translation>
    </message>
    <message>
        <source>it is a game of {game}, not of {asked}</source>
        <translation>è una partita di {game}, non di {asked}</translation>
    </message>
    <message>
        <source>it names its own rules, so no others can be chosen</source>
        <translation>indica già le sue regole, quindi non se ne possono scegliere altre</translation>
    </message>
    <message>
        <source>the table needs the rule &apos;{name}&apos; to be {needed}, not {value}</source>
        <translation>per questa disposizione la regola «{name}» deve essere {needed}, non {value}</translation>
    </message>
    <message>
        <source>the cards in &apos;{key}&apos; disagree with its deal and moves; without &apos;deal&apos; and &apos;layout&apos;, they are read as they lie</source>
        <translation>le carte in «{key}» non corrispondono alla partita e alle mosse; senza «deal» e «layout» sono lette così come stanno</translation>
    </message>
    <message>
        <source>it is larger than 2 MiB, too large for a game file</source>
        <translation>supera i 2 MiB, troppi per un file di partita</translation>
    </message>
    <message>
        <source>it is not text in UTF-8 or UTF-16</source>
        <translation>non è testo in UTF-8 o UTF-16</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>è vuoto</translation>
    </message>
    <message>
        <source>it is nested deeper than a game file is</source>
        <translation>ha più livelli di un file di partita</translation>
    </message>
    <message>
        <source>it is not JSON: line {line}, column {column}: {reason}</source>
        <translation>non è JSON: riga {line}, colonna {column}: {reason}</translation>
    </message>
    <message>
        <source>it is a list, but a game file holds one game</source>
        <translation>è un elenco, ma un file di partita contiene una sola partita</translation>
    </message>
    <message>
        <source>it is JSON, but no game file: that has names and values in curly brackets</source>
        <translation>è JSON, ma non un file di partita, che ha nomi e valori tra parentesi graffe</translation>
    </message>
    <message>
        <source>&apos;{key}&apos; is given twice</source>
        <translation>«{key}» compare due volte</translation>
    </message>
    <message>
        <source>the format must be a whole number, not &apos;{value}&apos;</source>
        <translation>il formato deve essere un numero intero, non «{value}»</translation>
    </message>
    <message>
        <source>its format, {value}, is newer than this program: please update</source>
        <translation>il formato {value} è più recente di questo programma: aggiornalo</translation>
    </message>
    <message>
        <source>round {number} of {count}</source>
        <translation>giro {number} di {count}</translation>
    </message>
    <message>
        <source>a card can still move, so the round is not over</source>
        <translation>una carta può ancora muoversi, quindi il giro non è finito</translation>
    </message>
    <message>
        <source>the game is over</source>
        <translation>la partita è finita</translation>
    </message>
    <message>
        <source>{game} has no such move</source>
        <translation>in {game} questa mossa non esiste</translation>
    </message>
    <message>
        <source>aces never move</source>
        <translation>gli assi non si muovono mai</translation>
    </message>
    <message>
        <source>there is no gap behind the {card}</source>
        <translation>non c’è uno spazio dopo {card:il}</translation>
    </message>
    <message>
        <source>something went wrong, but you can play on. The details are in {file}</source>
        <translation>qualcosa è andato storto, ma puoi continuare. I dettagli sono in {file}</translation>
    </message>
    <message>
        <source>the statistics were not reset: {reason}</source>
        <translation>le statistiche non sono state azzerate: {reason}</translation>
    </message>
    <message>
        <source>the history cannot be used: {reason}</source>
        <translation>la cronologia non è utilizzabile: {reason}</translation>
    </message>
    <message>
        <source>games are not saved at the moment: {reason}</source>
        <translation>al momento le partite non vengono salvate: {reason}</translation>
    </message>
    <message>
        <source>the history was damaged, and some games or moves may be missing. The old file is {file}</source>
        <translation>la cronologia era danneggiata e potrebbero mancare partite o mosse. Il vecchio file è {file}</translation>
    </message>
    <message>
        <source>{file} was moved or deleted, and has been written anew</source>
        <translation>{file} è stato spostato o eliminato, ed è stato riscritto</translation>
    </message>
    <message>
        <source>another file took the place of {file}. Your games have been written anew, and the other file is kept as {kept}. To use that one, quit first, and then put it back</source>
        <translation>un altro file ha preso il posto di {file}. Le tue partite sono state riscritte e l’altro file è conservato come {kept}. Per usarlo, chiudi prima il programma e poi rimettilo al suo posto</translation>
    </message>
    <message>
        <source>the history was damaged, and has been mended. Games that could not be carried over: {count}. The old file is {file}</source>
        <translation>la cronologia era danneggiata ed è stata riparata. Partite che non è stato possibile recuperare: {count}. Il vecchio file è {file}</translation>
    </message>
    <message>
        <source>{file} cannot be written</source>
        <translation>impossibile scrivere {file}</translation>
    </message>
    <message>
        <source>options are not saved this time: {reason}</source>
        <translation>questa volta le opzioni non vengono salvate: {reason}</translation>
    </message>
    <message>
        <source>it is too large</source>
        <translation>il file è troppo grande</translation>
    </message>
    <message>
        <source>settings.ini had a fault, and a default is used: {reason}. The old file is {file}</source>
        <translation>settings.ini aveva un errore, vale il valore predefinito: {reason}. Il vecchio file è {file}</translation>
    </message>
    <message>
        <source>{file} is from a newer version of this program</source>
        <translation>{file} proviene da una versione più recente di questo programma</translation>
    </message>
    <message>
        <source>a line is not of the form name=value</source>
        <translation>una riga non ha la forma nome=valore</translation>
    </message>
    <message>
        <source>a saved game cannot be read: {reason}</source>
        <translation>una partita salvata non è leggibile: {reason}</translation>
    </message>
    <message>
        <source>Large window</source>
        <translation>Finestra grande</translation>
    </message>
    <message>
        <source>Show or hide</source>
        <translation>Mostra o nascondi</translation>
    </message>
    <message>
        <source>on Wayland, only your desktop can keep this table on top</source>
        <translation>su Wayland solo il desktop può tenere questo tavolo in primo piano</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nuova partita</translation>
    </message>
    <message>
        <source>Re&amp;start</source>
        <translation>&amp;Ricomincia</translation>
    </message>
    <message>
        <source>Dail&amp;y deal</source>
        <translation>Partita del &amp;giorno</translation>
    </message>
    <message>
        <source>Ca&amp;lendar…</source>
        <translation>Ca&amp;lendario…</translation>
    </message>
    <message>
        <source>Copy r&amp;esult</source>
        <translation>Copia il ris&amp;ultato</translation>
    </message>
    <message>
        <source>&amp;Deal number…</source>
        <translation>Numero di &amp;partita…</translation>
    </message>
    <message>
        <source>&amp;Real cards…</source>
        <translation>Carte &amp;vere…</translation>
    </message>
    <message>
        <source>Enter the next round…</source>
        <translation>Inserisci il prossimo giro…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Apri…</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>&amp;Salva con nome…</translation>
    </message>
    <message>
        <source>&amp;Copy game</source>
        <translation>&amp;Copia la partita</translation>
    </message>
    <message>
        <source>&amp;Paste game</source>
        <translation>&amp;Incolla la partita</translation>
    </message>
    <message>
        <source>Stat&amp;istics</source>
        <translation>S&amp;tatistiche</translation>
    </message>
    <message>
        <source>Op&amp;tions</source>
        <translation>&amp;Opzioni</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>&amp;Concludi</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Esci</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annulla</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ripeti</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>S&amp;uggerimento</translation>
    </message>
    <message>
        <source>&amp;Back to the last winnable position</source>
        <translation>&amp;Torna all’ultima posizione vincibile</translation>
    </message>
    <message>
        <source>Show a &amp;solution</source>
        <translation>Mostra una &amp;soluzione</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>Ana&amp;lisi</translation>
    </message>
    <message>
        <source>Play or &amp;pause</source>
        <translation>Riproduci o metti in &amp;pausa</translation>
    </message>
    <message>
        <source>Back to the game&apos;s &amp;line</source>
        <translation>Torna alla &amp;linea della partita</translation>
    </message>
    <message>
        <source>Play &amp;on from here</source>
        <translation>&amp;Continua da qui</translation>
    </message>
    <message>
        <source>Back to my &amp;game</source>
        <translation>Torna alla &amp;mia partita</translation>
    </message>
    <message>
        <source>L&amp;earn…</source>
        <translation>&amp;Impara…</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Torna all’analisi</translation>
    </message>
    <message>
        <source>A nudge</source>
        <translation>Un aiutino</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrami</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Salta</translation>
    </message>
    <message>
        <source>Reshuffle</source>
        <translation>Rimescola</translation>
    </message>
    <message>
        <source>Make a wish…</source>
        <translation>Esprimi un desiderio…</translation>
    </message>
    <message>
        <source>Gentle deal</source>
        <translation>Partita indulgente</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Schermo &amp;intero</translation>
    </message>
    <message>
        <source>&amp;Desk accessory</source>
        <translation>&amp;Accessorio da scrivania</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Suoni</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regole</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasti</translation>
    </message>
    <message>
        <source>&amp;About Pardon!</source>
        <translation>&amp;Informazioni su Pardon!</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gioco</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Mossa</translation>
    </message>
    <message>
        <source>S&amp;tudy</source>
        <translation>&amp;Studio</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visualizza</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aiuto</translation>
    </message>
    <message>
        <source>the result is on the clipboard</source>
        <translation>il risultato è negli appunti</translation>
    </message>
    <message>
        <source>To open a file, close this and drop the file on the table.</source>
        <translation>Per aprire un file, chiudi qui e trascina il file sul tavolo.</translation>
    </message>
    <message>
        <source>Real cards</source>
        <translation>Carte vere</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>Le tue carte</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Svuota</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>&amp;Play these cards</source>
        <translation>&amp;Gioca queste carte</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Numero di partita</translation>
    </message>
    <message>
        <source>&amp;Number:</source>
        <translation>&amp;Numero:</translation>
    </message>
    <message>
        <source>That text is far too long for a table of cards.</source>
        <translation>Questo testo è troppo lungo per una disposizione di carte.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opzioni</translation>
    </message>
    <message>
        <source>The new rules apply from the next deal.</source>
        <translation>Le nuove regole valgono dalla prossima partita.</translation>
    </message>
    <message>
        <source>Mark the cards that can move</source>
        <translation>Evidenzia le carte che possono muoversi</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Mostra l’orologio</translation>
    </message>
    <message>
        <source>Canfield: one click plays the obvious move</source>
        <translation>Canfield: un clic gioca la mossa ovvia</translation>
    </message>
    <message>
        <source>Canfield: cards that no pile needs go home by themselves</source>
        <translation>Canfield: raccogli da sé le carte che non servono più</translation>
    </message>
    <message>
        <source>Never from a waste turned in threes. This can cost a rare win.</source>
        <translation>Mai dagli scarti girati a tre a tre. Di rado può costare una vittoria.</translation>
    </message>
    <message>
        <source>Tell me if I can still win</source>
        <translation>Dimmi se posso ancora vincere</translation>
    </message>
    <message>
        <source>It knows the hidden cards. While a reshuffle is left, it judges only this round.</source>
        <translation>Conosce le carte coperte. Finché resta una rimescolata, giudica solo questo giro.</translation>
    </message>
    <message>
        <source>It does not know the coming shuffles.</source>
        <translation>Non conosce le prossime rimescolate.</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blu</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rosso</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classico</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>A caratteri grandi</translation>
    </message>
    <message>
        <source>Open a deck…</source>
        <translation>Apri un mazzo…</translation>
    </message>
    <message>
        <source>Decks of KPat or Aisleriot (*.svg *.svgz)</source>
        <translation>Mazzi di KPat o Aisleriot (*.svg *.svgz)</translation>
    </message>
    <message>
        <source>Open a deck</source>
        <translation>Apri un mazzo</translation>
    </message>
    <message>
        <source>Drawing the cards…</source>
        <translation>Disegno delle carte in corso…</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Qualsiasi</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Indulgente</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Distribuzione</translation>
    </message>
    <message>
        <source>Easy to read</source>
        <translation>Leggibilità</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tavolo</translation>
    </message>
    <message>
        <source>Assistance</source>
        <translation>Aiuti</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Comandi</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>Ripristina</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Dimensione del testo</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>Chiaro o scuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>Table colour</source>
        <translation>Colore del tavolo</translation>
    </message>
    <message>
        <source>Card backs</source>
        <translation>Dorso delle carte</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animazione</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Suoni</translation>
    </message>
    <message>
        <source>The cards fall as they may.</source>
        <translation>Le carte escono come capita.</translation>
    </message>
    <message>
        <source>There is a way to win, but it may be hard to find.</source>
        <translation>Un modo per vincere c’è, ma può essere difficile da trovare.</translation>
    </message>
    <message>
        <source>These deals can be won, and forgive many slips.</source>
        <translation>Queste partite si possono vincere e perdonano molte sviste.</translation>
    </message>
    <message>
        <source>{game} has none with these rules, and gets winnable deals.</source>
        <translation>Per {game} non ce ne sono con queste regole, quindi vengono date partite vincibili.</translation>
    </message>
    <message>
        <source>With any of these, a win does not count as unaided:</source>
        <translation>Con questi, una vittoria non conta come «senza aiuti»:</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grigio</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Spenta</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Veloce</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>A colour for each suit</source>
        <translation>Un colore per ogni seme</translation>
    </message>
    <message>
        <source>Canfield: left-handed layout</source>
        <translation>Canfield: disposizione per mancini</translation>
    </message>
    <message>
        <source>Continue game</source>
        <translation>Continua gioco</translation>
    </message>
    <message>
        <source>Rules of {game}</source>
        <translation>Regole di {game}</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The folder of resources/rules that holds this language&apos;s pages.</extracomment>
        <translation>it</translation>
    </message>
    <message>
        <source>These rules of thumb win more games. Study → Learn has a lesson and drills for each.</source>
        <translation>Con queste regole pratiche si vince più spesso. In Studio → Impara ognuna ha una lezione e degli esercizi.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasti</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Frecce</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Sposta il cursore</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Invio, Spazio</translation>
    </message>
    <message>
        <source>Click where the cursor is</source>
        <translation>Fai clic dove si trova il cursore</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>Home, Fine</translation>
    </message>
    <message>
        <source>Go to the start or the end of the row or pile</source>
        <translation>Vai all’inizio o alla fine della fila o della pila</translation>
    </message>
    <message>
        <source>Page Down, D</source>
        <translation>Pag giù, D</translation>
    </message>
    <message>
        <source>Go to the next lower card of the suit</source>
        <translation>Vai alla carta precedente dello stesso seme</translation>
    </message>
    <message>
        <source>Page Up, U</source>
        <translation>Pag su, U</translation>
    </message>
    <message>
        <source>Go to the next higher card of the suit</source>
        <translation>Vai alla carta successiva dello stesso seme</translation>
    </message>
    <message>
        <source>Read the row or pile that the cursor is in</source>
        <translation>Leggi la fila o la pila in cui è il cursore</translation>
    </message>
    <message>
        <source>List the moves</source>
        <translation>Elenca le mosse</translation>
    </message>
    <message>
        <source>Say what the gaps, or the piles and foundations, take</source>
        <translation>Di’ che cosa accettano gli spazi, o le pile e le raccolte finali</translation>
    </message>
    <message>
        <source>Say how the game stands</source>
        <translation>Di’ a che punto è la partita</translation>
    </message>
    <message>
        <source>Drop the selection, pause a solution, or leave the study table</source>
        <translation>Annulla la selezione, mette in pausa una soluzione o lascia il tavolo di studio</translation>
    </message>
    <message>
        <source>Every game</source>
        <translation>Ogni gioco</translation>
    </message>
    <message>
        <source>Go to the banner&apos;s buttons</source>
        <translation>Vai ai pulsanti dell’avviso</translation>
    </message>
    <message>
        <source>About Pardon!</source>
        <translation>Informazioni su Pardon!</translation>
    </message>
    <message>
        <source>Dieter Stein made the patience Pardon! for the Atari ST in 1992. This is an independent remake, with {games} for company.</source>
        <translation>Dieter Stein creò il solitario Pardon! per l’Atari ST nel 1992. Questo è un rifacimento indipendente, in compagnia di {games}.</translation>
    </message>
    <message>
        <source>It is free software under the MIT licence, and sends nothing anywhere. It uses Qt {version} and PySide6 under the LGPL 3.</source>
        <translation>È software libero con licenza MIT e non invia alcun dato. Usa Qt {version} e PySide6 con licenza LGPL 3. La traduzione è opera di un modello linguistico.</translation>
    </message>
    <message>
        <source>Choose each rule yourself.</source>
        <translation>Scegli tu ogni regola.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiche</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gioco</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficoltà</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Giocate</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vinte</translation>
    </message>
    <message>
        <source>Unaided</source>
        <translation>Senza aiuti</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>% vinte</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <translation>Partite del giorno</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Won this month</source>
        <translation>Vinte in questo mese</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mese precedente</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mese successivo</translation>
    </message>
    <message>
        <source>daily deals won in a row</source>
        <translation>partite del giorno vinte di fila</translation>
    </message>
    <message>
        <source>{won} of {days}</source>
        <translation>{won} su {days}</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Oggi</translation>
    </message>
    <message>
        <source>A late win mends no streak.</source>
        <translation>Vincerla ora non salva la serie.</translation>
    </message>
    <message>
        <source>Play this deal</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostra</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Serie record</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Tempo record</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Meno mosse</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Partite recenti</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Partita</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Esito</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Abilità</translation>
    </message>
    <message>
        <source>Cards placed</source>
        <translation>Carte a posto</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Mosse</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>All figures</source>
        <translation>Tutti i dati</translation>
    </message>
    <message>
        <source>&amp;Take up</source>
        <translation>&amp;Riprendi</translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation>Gioca di &amp;nuovo</translation>
    </message>
    <message>
        <source>no move left</source>
        <translation>senza mosse</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>&amp;Esporta in CSV…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>&amp;Azzera…</translation>
    </message>
    <message>
        <source>Export the statistics</source>
        <translation>Esporta le statistiche</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Delete all statistics and past games? This cannot be undone.</source>
        <translation>Eliminare tutte le statistiche e le partite passate? Non si può annullare.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>won</source>
        <translation>vinta</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>persa</translation>
    </message>
    <message>
        <source>in play</source>
        <translation>in corso</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposizione</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>non conta</translation>
    </message>
    <message>
        <source>Your wish</source>
        <translation>Il tuo desiderio</translation>
    </message>
    <message>
        <source>Type your wish, or just think it. It is never stored.</source>
        <translation>Scrivi il tuo desiderio, o pensalo soltanto. Non viene mai salvato.</translation>
    </message>
    <message>
        <source>Let it fly</source>
        <translation>Fallo volare</translation>
    </message>
    <message>
        <source>It is on its way. May it come true!</source>
        <translation>È in viaggio. Che si avveri!</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>{file} cannot be saved: {reason}</source>
        <translation>impossibile salvare {file}: {reason}</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tutti i file (*)</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Cerca in:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Tipo di file:</translation>
    </message>
    <message>
        <source>Games and layouts (*.pardon *.json *.txt)</source>
        <translation>Partite e disposizioni (*.pardon *.json *.txt)</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Apri una partita</translation>
    </message>
    <message>
        <source>Games (*.pardon)</source>
        <translation>Partite (*.pardon)</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Salva la partita</translation>
    </message>
    <message>
        <source>cannot open {reason}</source>
        <translation>impossibile aprire {reason}</translation>
    </message>
    <message>
        <source>the game is saved as {file}</source>
        <translation>la partita è salvata come {file}</translation>
    </message>
    <message>
        <source>the game is on the clipboard</source>
        <translation>la partita è negli appunti</translation>
    </message>
    <message>
        <source>that text is no game: {reason}</source>
        <translation>quel testo non è una partita: {reason}</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Deal now</source>
        <translation>Distribuisci ora</translation>
    </message>
    <message>
        <source>This is the way.</source>
        <translation>Si fa così.</translation>
    </message>
    <message>
        <source>Right! That was the last one.</source>
        <translation>Giusto! Era l’ultimo esercizio.</translation>
    </message>
    <message>
        <source>Well played.</source>
        <translation>Ben giocato.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Giusto!</translation>
    </message>
    <message>
        <source>Not this way.</source>
        <translation>Non così.</translation>
    </message>
    <message>
        <source>Well played. This is how it goes on.</source>
        <translation>Ben giocato. Ecco come si continua.</translation>
    </message>
    <message>
        <source>Play the lesson</source>
        <translation>Gioca la lezione</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Esercizi</translation>
    </message>
    <message numerus="yes">
        <source>This alone wins %n more game(s) in 100.</source>
        <translation>
            <numerusform>Da sola fa vincere %n partita in più su 100.</numerusform>
            <numerusform>Da sola fa vincere %n partite in più su 100.</numerusform>
        </translation>
    </message>
    <message>
        <source>{title} ({number} of {count})</source>
        <translation>{title} ({number} di {count})</translation>
    </message>
    <message>
        <source>Right! This lesson is done.</source>
        <translation>Giusto! Questa lezione è finita.</translation>
    </message>
    <message>
        <source>That is how this game is won.</source>
        <translation>Ecco come si vince questa partita.</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>Non resta nessuna mossa.</translation>
    </message>
    <message>
        <source>No card can move. If these are real cards, reshuffle them and enter them here.</source>
        <translation>Nessuna carta può muoversi. Se sono carte vere, rimescolale e inseriscile qui.</translation>
    </message>
    <message>
        <source>No card can move. To reshuffle, move the pointer out of the window, or press S.</source>
        <translation>Nessuna carta può muoversi. Per rimescolare, porta il puntatore fuori dalla finestra o premi S.</translation>
    </message>
    <message>
        <source>No card can move. To reshuffle, move the pointer out sideways, or press S.</source>
        <translation>Nessuna carta può muoversi. Per rimescolare, porta il puntatore fuori da un lato della finestra o premi S.</translation>
    </message>
    <message>
        <source>No card can move. Choose Reshuffle, or press S.</source>
        <translation>Nessuna carta può muoversi. Scegli «Rimescola» o premi S.</translation>
    </message>
    <message>
        <source>Today&apos;s daily deal is waiting.</source>
        <translation>La partita di oggi ti aspetta.</translation>
    </message>
    <message>
        <source>A move here gives up your game in progress, deal {number}.</source>
        <translation>Una mossa qui abbandona la tua partita in corso, la {number}.</translation>
    </message>
    <message>
        <source>A move here gives up your game in progress, a layout.</source>
        <translation>Una mossa qui abbandona la tua partita in corso, una disposizione.</translation>
    </message>
    <message>
        <source>The solver made some of these moves, so this is no win.</source>
        <translation>Alcune di queste mosse sono del risolutore, quindi non è una vittoria.</translation>
    </message>
    <message>
        <source>You may make a wish.</source>
        <translation>Puoi esprimere un desiderio.</translation>
    </message>
    <message>
        <source>You have won!</source>
        <translation>Hai vinto!</translation>
    </message>
    <message>
        <source>This game is lost.</source>
        <translation>Questa partita è persa.</translation>
    </message>
    <message>
        <source>This game is lost. A gentle deal is easier to win.</source>
        <translation>Questa partita è persa. Una indulgente è più facile da vincere.</translation>
    </message>
    <message>
        <source>This game can no longer be won.</source>
        <translation>Questa partita non si può più vincere.</translation>
    </message>
    <message>
        <source>This game is as good as won.</source>
        <translation>Questa partita è ormai vinta.</translation>
    </message>
    <message>
        <source>Chance with best play: {chance}</source>
        <translation>Probabilità giocando al meglio: {chance}</translation>
    </message>
    <message>
        <source>Move {number} of {count}</source>
        <translation>Mossa {number} di {count}</translation>
    </message>
    <message>
        <source>The game&apos;s line</source>
        <translation>Linea della partita</translation>
    </message>
    <message>
        <source>A solution</source>
        <translation>Una soluzione</translation>
    </message>
    <message>
        <source>Your try</source>
        <translation>Il tuo tentativo</translation>
    </message>
    <message>
        <source>With the solver&apos;s moves</source>
        <translation>Con mosse del risolutore</translation>
    </message>
    <message>
        <source>Daily deal of {day} (a newer one is waiting)</source>
        <translation>Partita del {day} (ce n’è una più recente)</translation>
    </message>
    <message>
        <source>time</source>
        <translation>tempo</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>mosse</translation>
    </message>
    <message>
        <source>{count} of {all}</source>
        <translation>{count} su {all}</translation>
    </message>
    <message>
        <source>cards placed</source>
        <translation>carte al loro posto</translation>
    </message>
    <message>
        <source>days in a row</source>
        <translation>giorni di fila</translation>
    </message>
    <message>
        <source>wins in a row</source>
        <translation>vittorie di fila</translation>
    </message>
    <message>
        <source>It does not count in the statistics.</source>
        <translation>Non conta nelle statistiche.</translation>
    </message>
    <message>
        <source>At the second go.</source>
        <translation>Al secondo tentativo.</translation>
    </message>
    <message>
        <source>With help.</source>
        <translation>Con aiuti.</translation>
    </message>
    <message>
        <source>Unaided.</source>
        <translation>Senza aiuti.</translation>
    </message>
    <message>
        <source>skill</source>
        <translation>abilità</translation>
    </message>
    <message>
        <source>A new best time!</source>
        <translation>Nuovo record di tempo!</translation>
    </message>
    <message>
        <source>Your fewest moves yet!</source>
        <translation>Mai così poche mosse!</translation>
    </message>
    <message>
        <source>Daily deal of {day}</source>
        <translation>Partita del {day}</translation>
    </message>
    <message>
        <source>Won.</source>
        <translation>Vinta.</translation>
    </message>
    <message>
        <source>Not won.</source>
        <translation>Non vinta.</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Partita del giorno</translation>
    </message>
    <message>
        <source>Moves: {count}</source>
        <translation>Mosse: {count}</translation>
    </message>
    <message>
        <source>Selected: {spot}</source>
        <translation>Selezione: {spot}</translation>
    </message>
    <message>
        <source>{game}, deal {number}</source>
        <translation>{game}, partita {number}</translation>
    </message>
    <message>
        <source>Study table</source>
        <translation>Tavolo di studio</translation>
    </message>
    <message>
        <source>The study table is closed</source>
        <translation>Il tavolo di studio è chiuso</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>In riproduzione</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
    </message>
    <message numerus="yes">
        <source>%n more move(s)</source>
        <translation>
            <numerusform>ancora %n mossa</numerusform>
            <numerusform>altre %n mosse</numerusform>
        </translation>
    </message>
    <message>
        <source>Now at move {number}</source>
        <translation>Ora alla mossa {number}</translation>
    </message>
    <message>
        <source>Taken back: {move}</source>
        <translation>Mossa annullata: {move}</translation>
    </message>
    <message>
        <source>The Help menu lists the keys that read the table</source>
        <translation>Il menu Aiuto elenca i tasti che leggono il tavolo</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Tavolo da gioco</translation>
    </message>
    <message>
        <source>Bring all cards to the four foundations at the top, suit by suit.</source>
        <translation>Porta tutte le carte, seme per seme, alla raccolta finale in alto.</translation>
    </message>
    <message>
        <source>Type a line for each heap, top card last, like reserve: 7H 10S QD. The others are foundation, pile 1 to pile 4, stock and waste.</source>
        <translation>Scrivi una riga per ogni mazzetto, con la carta in cima per ultima, come Riserva: 7H 10S QD. Gli altri sono Raccolta finale, da Pila 1 a Pila 4, Mazzo e Scarti. C è fiori, H cuori, S picche, D quadri.</translation>
    </message>
    <message>
        <source>Turn the stock</source>
        <translation>Gira il mazzo</translation>
    </message>
    <message>
        <source>Take from the reserve, the waste or a pile</source>
        <translation>Prendi dalla riserva, dagli scarti o da una pila di costruzione</translation>
    </message>
    <message>
        <source>Then: put on a pile, or on the foundation</source>
        <translation>Poi: metti su una pila o sulla raccolta finale</translation>
    </message>
    <message>
        <source>Read pile 1 to 4</source>
        <translation>Leggi la pila da 1 a 4</translation>
    </message>
    <message>
        <source>Read the reserve, the waste and the stock</source>
        <translation>Leggi la riserva, gli scarti e il mazzo</translation>
    </message>
    <message>
        <source>Read the foundations</source>
        <translation>Leggi le raccolte finali</translation>
    </message>
    <message>
        <source>Turn one card at a time, move parts of piles, and choose what fills a space.</source>
        <translation>Gira una carta alla volta, sposta parti di pile e scegli cosa mettere negli spazi.</translation>
    </message>
    <message>
        <source>Turn three cards at a time, as often as you like. Piles move as a whole.</source>
        <translation>Gira tre carte alla volta, quante volte vuoi. Le pile si spostano intere.</translation>
    </message>
    <message>
        <source>As normal, but with only five passes through the stock.</source>
        <translation>Come normale, ma con soli cinque giri del mazzo.</translation>
    </message>
    <message>
        <source>The rule of the books: as normal, but after the reserve you fill the spaces yourself.</source>
        <translation>La regola dei libri: come normale, ma finita la riserva riempi tu gli spazi.</translation>
    </message>
    <message>
        <source>As classic, but one card at a time, and only once through the stock.</source>
        <translation>Come classico, ma una carta alla volta e con un solo giro del mazzo.</translation>
    </message>
    <message>
        <source>Cards per turn:</source>
        <translation>Carte per volta:</translation>
    </message>
    <message>
        <source>Passes:</source>
        <translation>Giri:</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Senza limite</translation>
    </message>
    <message>
        <source>After the reserve, spaces:</source>
        <translation>Finita la riserva, gli spazi:</translation>
    </message>
    <message>
        <source>Fill by themselves</source>
        <translation>Si riempiono da sé</translation>
    </message>
    <message>
        <source>Take the waste&apos;s card</source>
        <translation>Accettano la carta degli scarti</translation>
    </message>
    <message>
        <source>Also take part of a pile</source>
        <translation>Accettano anche parte di una pila</translation>
    </message>
    <message>
        <source>Piles move:</source>
        <translation>Le pile si spostano:</translation>
    </message>
    <message>
        <source>Also in part</source>
        <translation>Anche in parte</translation>
    </message>
    <message>
        <source>As a whole</source>
        <translation>Intere</translation>
    </message>
    <message>
        <source>Canfield: show the casino score</source>
        <translation>Canfield: mostra il punteggio da casinò</translation>
    </message>
    <message>
        <source>The deal costs 50, and each card on a foundation pays 5.</source>
        <translation>La partita costa 50 e ogni carta nelle raccolte finali rende 5.</translation>
    </message>
    <message>
        <source>Canfield: show the stock cards that I have seen</source>
        <translation>Canfield: mostra le carte del mazzo già viste</translation>
    </message>
    <message>
        <source>They lie in a strip along the top, in their threes.</source>
        <translation>Stanno in una striscia in alto, a gruppi di tre.</translation>
    </message>
    <message>
        <source>Reserve: {count}</source>
        <translation>Riserva: {count}</translation>
    </message>
    <message>
        <source>Stock: {count}</source>
        <translation>Mazzo: {count}</translation>
    </message>
    <message>
        <source>the {card} has nowhere to go</source>
        <translation>{card:il} non ha dove andare</translation>
    </message>
    <message>
        <source>a card goes on a pile or a foundation only</source>
        <translation>una carta va solo su una pila o sulla raccolta finale</translation>
    </message>
    <message>
        <source>first choose a card, with R, W or 1 to 4</source>
        <translation>scegli prima una carta, con R, W o da 1 a 4</translation>
    </message>
    <message>
        <source>the {card} is covered</source>
        <translation>{card:il} è copert{card:o}</translation>
    </message>
    <message numerus="yes">
        <source>stock, %n card(s)</source>
        <translation>
            <numerusform>mazzo, %n carta</numerusform>
            <numerusform>mazzo, %n carte</numerusform>
        </translation>
    </message>
    <message>
        <source>foundation of {suit}</source>
        <translation>raccolta finale di {suit}</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>nessuna carta</translation>
    </message>
    <message>
        <source>The foundations take: {cards}</source>
        <translation>Le raccolte finali accettano: {cards}</translation>
    </message>
    <message>
        <source>On the foundations: {count} of 52</source>
        <translation>Nelle raccolte finali: {count} su 52</translation>
    </message>
    <message>
        <source>Pile {pile}: {cards}</source>
        <translation>Pila {pile}: {cards}</translation>
    </message>
    <message>
        <source>Pile {pile} takes nothing</source>
        <translation>La pila {pile} non accetta nulla</translation>
    </message>
    <message>
        <source>Pile {pile} takes the {one} or the {other}</source>
        <translation>La pila {pile} accetta {one:il} o {other:il}</translation>
    </message>
    <message>
        <source>{place}, empty, takes the {card}</source>
        <translation>{place}, vuota, carta fantasma {card}</translation>
    </message>
    <message>
        <source>{card}, {place}</source>
        <translation>{card}, {place}</translation>
    </message>
    <message>
        <source>Base rank</source>
        <translation>Valore di base</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>{place}, empty</source>
        <translation>{place}, senza carte</translation>
    </message>
    <message>
        <source>{card}, {place}, can move</source>
        <translation>{card}, {place}, può muoversi</translation>
    </message>
    <message numerus="yes">
        <source>reserve, %n card(s)</source>
        <translation>
            <numerusform>riserva, %n carta</numerusform>
            <numerusform>riserva, %n carte</numerusform>
        </translation>
    </message>
    <message>
        <source>waste, on {cards}</source>
        <translation>scarti, sopra {cards}</translation>
    </message>
    <message>
        <source>waste</source>
        <translation>scarti</translation>
    </message>
    <message>
        <source>pile {pile}</source>
        <translation>pila {pile}</translation>
    </message>
    <message>
        <source>pile {pile}, card {number} of {count}</source>
        <translation>pila {pile}, carta {number} di {count}</translation>
    </message>
    <message>
        <source>Pass {number} of {count}</source>
        <translation>Giro {number} di {count}</translation>
    </message>
    <message>
        <source>turn the stock</source>
        <translation>gira il mazzo</translation>
    </message>
    <message>
        <source>turn the waste over</source>
        <translation>rigira gli scarti</translation>
    </message>
    <message>
        <source>{card} to its foundation</source>
        <translation>{card} alla raccolta finale</translation>
    </message>
    <message>
        <source>{card} to pile {pile}</source>
        <translation>{card} sulla pila {pile}</translation>
    </message>
    <message>
        <source>turn the stock {count} times</source>
        <translation>gira il mazzo {count} volte</translation>
    </message>
    <message>
        <source>from pile {pile}</source>
        <translation>dalla pila {pile}</translation>
    </message>
    <message>
        <source>from the waste</source>
        <translation>dagli scarti</translation>
    </message>
    <message>
        <source>from the reserve</source>
        <translation>dalla riserva</translation>
    </message>
    <message>
        <source>{card} {source} to its foundation</source>
        <translation>{card} {source} alla raccolta finale</translation>
    </message>
    <message>
        <source>{card} {source} to pile {pile}</source>
        <translation>{card} {source} sulla pila {pile}</translation>
    </message>
    <message>
        <source>Pile {pile} ends with the {card}</source>
        <translation>La pila {pile} finisce con {card:il}</translation>
    </message>
    <message>
        <source>Reserve: {card}</source>
        <translation>Riserva: {card}</translation>
    </message>
    <message>
        <source>Waste: {card}</source>
        <translation>Scarti: {card}</translation>
    </message>
    <message>
        <source>Stock, turn by turn: {cards}</source>
        <translation>Mazzo, una girata alla volta: {cards}</translation>
    </message>
    <message>
        <source>Waste, from the bottom: {cards}</source>
        <translation>Scarti, dal fondo: {cards}</translation>
    </message>
    <message>
        <source>Score: {score}</source>
        <translation>Punti: {score}</translation>
    </message>
    <message>
        <source>Base rank: {rank}</source>
        <translation>Valore di base: {rank}</translation>
    </message>
    <message>
        <source>first choose the card that should go there</source>
        <translation>scegli prima la carta che deve andarci</translation>
    </message>
    <message>
        <source>there is no card here</source>
        <translation>qui non c’è nessuna carta</translation>
    </message>
    <message>
        <source>Put each row in order, from its ace to its king.</source>
        <translation>Metti in ordine ogni fila, dall’asso al re.</translation>
    </message>
    <message>
        <source>Type four rows like 7H 10S . QD, with a dot for each gap. The aces may be left out.</source>
        <translation>Scrivi quattro file come 7H 10S . QD, con un punto per ogni spazio. Gli assi si possono omettere. C è fiori, H cuori, S picche, D quadri.</translation>
    </message>
    <message>
        <source>Fill the gap with that number</source>
        <translation>Riempi lo spazio con quel numero</translation>
    </message>
    <message>
        <source>Reshuffle when no card can move</source>
        <translation>Rimescola quando nessuna carta può muoversi</translation>
    </message>
    <message>
        <source>Read row 1 to 4</source>
        <translation>Leggi la fila da 1 a 4</translation>
    </message>
    <message>
        <source>a first place takes a two</source>
        <translation>un primo posto accetta un due</translation>
    </message>
    <message>
        <source>this two begins a run; to move it all the same, drag it or use the keys</source>
        <translation>questo due inizia una scala; per spostarlo comunque, trascinalo o usa i tasti</translation>
    </message>
    <message>
        <source>Put each row in order, from any two to its king.
For Addiction, choose it under Options → Difficulty.</source>
        <translation>Metti in ordine ogni fila, da un due qualsiasi al re.
Per Addiction, sceglilo in Opzioni → Difficoltà.</translation>
    </message>
    <message>
        <source>Type four rows like 7H 10S . QD, with a dot for each gap.</source>
        <translation>Scrivi quattro file come 7H 10S . QD, con un punto per ogni spazio. C è fiori, H cuori, S picche, D quadri.</translation>
    </message>
    <message>
        <source>Then, for a first place: the two of clubs, hearts, spades or diamonds</source>
        <translation>Poi, per un primo posto: il due di fiori, cuori, picche o quadri</translation>
    </message>
    <message>
        <source>The deal and three reshuffles.</source>
        <translation>La distribuzione e tre rimescolate.</translation>
    </message>
    <message>
        <source>The deal and two reshuffles.</source>
        <translation>La distribuzione e due rimescolate.</translation>
    </message>
    <message>
        <source>No reshuffle.</source>
        <translation>Nessuna rimescolata.</translation>
    </message>
    <message>
        <source>Three reshuffles, which leave the gaps anywhere.</source>
        <translation>Tre rimescolate, che lasciano gli spazi dove capita.</translation>
    </message>
    <message>
        <source>Gaps after a reshuffle:</source>
        <translation>Spazi dopo una rimescolata:</translation>
    </message>
    <message>
        <source>Behind the runs</source>
        <translation>Dopo le scale</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Dove capita</translation>
    </message>
    <message>
        <source>click a two, or press 1 for clubs, 2 for hearts, 3 for spades, 4 for diamonds</source>
        <translation>fai clic su un due, o premi 1 per fiori, 2 per cuori, 3 per picche, 4 per quadri</translation>
    </message>
    <message>
        <source>The deal and two reshuffles, as in the original.</source>
        <translation>La distribuzione e due rimescolate, come nell’originale.</translation>
    </message>
    <message>
        <source>The deal and one reshuffle.</source>
        <translation>La distribuzione e una rimescolata.</translation>
    </message>
    <message>
        <source>No reshuffle. One deal in four can be won.</source>
        <translation>Nessuna rimescolata. Si può vincere una partita su quattro.</translation>
    </message>
    <message>
        <source>Shuffles, with the deal:</source>
        <translation>Mescolate, compresa la prima:</translation>
    </message>
    <message>
        <source>Shuffles left: {count}</source>
        <translation>Rimescolate rimaste: {count}</translation>
    </message>
    <message>
        <source>Pardon!, Montana: marks for looking ahead</source>
        <translation>Pardon!, Montana: segni per guardare avanti</translation>
    </message>
    <message>
        <source>Pardon!, Montana: reshuffle when the pointer leaves the window</source>
        <translation>Pardon!, Montana: rimescola quando il puntatore esce dalla finestra</translation>
    </message>
    <message>
        <source>Pardon!, Montana: show the chance with best play</source>
        <translation>Pardon!, Montana: mostra la probabilità con il gioco migliore</translation>
    </message>
    <message>
        <source>a gap behind a gap takes nothing</source>
        <translation>uno spazio dopo uno spazio non accetta nulla</translation>
    </message>
    <message>
        <source>a gap behind a king takes nothing</source>
        <translation>uno spazio dopo un re non accetta nulla</translation>
    </message>
    <message>
        <source>a card goes into a gap only</source>
        <translation>una carta va solo in uno spazio</translation>
    </message>
    <message>
        <source>this gap takes the {card}</source>
        <translation>questo spazio accetta {card:il}</translation>
    </message>
    <message>
        <source>the suit ends with the {card}</source>
        <translation>il seme finisce con {card:il}</translation>
    </message>
    <message>
        <source>{card}, {place}, in order</source>
        <translation>{card}, {place}, in ordine</translation>
    </message>
    <message>
        <source>reshuffle</source>
        <translation>rimescola</translation>
    </message>
    <message>
        <source>{card} after the {neighbour}</source>
        <translation>{card} dopo {neighbour:il}</translation>
    </message>
    <message>
        <source>{card} to {gap}, {place}</source>
        <translation>{card} nello {gap}, {place}</translation>
    </message>
    <message>
        <source>In order: {count} of {all}</source>
        <translation>In ordine: {count} su {all}</translation>
    </message>
    <message>
        <source>in order up to the {card}</source>
        <translation>in ordine fino {card:al}</translation>
    </message>
    <message>
        <source>Row {row}: {cards}</source>
        <translation>Fila {row}: {cards}</translation>
    </message>
    <message>
        <source>{gap}, {place}, takes nothing</source>
        <translation>{gap}, {place}, non accetta nulla</translation>
    </message>
    <message>
        <source>{gap}, {place}, takes the {card}</source>
        <translation>{gap}, {place}, accetta {card:il}</translation>
    </message>
    <message>
        <source>gap {number}</source>
        <translation>spazio {number}</translation>
    </message>
    <message>
        <source>row {row}, place {place}</source>
        <translation>fila {row}, posto {place}</translation>
    </message>
    <message>
        <source>this is a gentle deal; for more of them, see Options</source>
        <translation>questa è una partita indulgente; per averne altre, vedi Opzioni</translation>
    </message>
    <message>
        <source>with the solver&apos;s moves in it, this line cannot count as a win</source>
        <translation>con le mosse del risolutore, questa linea non può contare come vittoria</translation>
    </message>
    <message>
        <source>the game that you left was as good as won, so it is a win</source>
        <translation>la partita che hai lasciato era praticamente vinta, quindi è una vittoria</translation>
    </message>
    <message>
        <source>you have left your layout; Undo brings it back</source>
        <translation>hai lasciato la tua disposizione; «Annulla» la riporta</translation>
    </message>
    <message>
        <source>you have left deal {number}; Undo brings it back</source>
        <translation>hai lasciato la partita {number}; «Annulla» la riporta</translation>
    </message>
    <message>
        <source>the game that you left can be taken up again, under Statistics</source>
        <translation>la partita lasciata si può riprendere da Statistiche</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>asso</translation>
    </message>
    <message>
        <source>two</source>
        <translation>due</translation>
    </message>
    <message>
        <source>three</source>
        <translation>tre</translation>
    </message>
    <message>
        <source>four</source>
        <translation>quattro</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinque</translation>
    </message>
    <message>
        <source>six</source>
        <translation>sei</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>sette</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>otto</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>nove</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>dieci</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>fante</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>donna</translation>
    </message>
    <message>
        <source>king</source>
        <translation>re</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>fiori</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>cuori</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>picche</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>quadri</translation>
    </message>
    <message>
        <source>Excellent</source>
        <translation>Ottima</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Buona</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Discreta</translation>
    </message>
    <message>
        <source>Shaky</source>
        <translation>Incerta</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Esperto</translation>
    </message>
    <message>
        <source>Addiction</source>
        <translation>Addiction</translation>
    </message>
    <message>
        <source>Casino</source>
        <translation>Casinò</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizzata</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{rank} di {suit}</translation>
    </message>
    <message>
        <source>MMMM d</source>
        <extracomment>How a day is written, with the letters of Qt&apos;s QLocale.toString.</extracomment>
        <translation>d MMMM</translation>
    </message>
    <message>
        <source>A 2 3 4 5 6 7 8 9 10 J Q K</source>
        <extracomment>The letters on the cards, from ace to king.</extracomment>
        <translation>A 2 3 4 5 6 7 8 9 10 J Q K</translation>
    </message>
    <message>
        <source>{game}, Layout</source>
        <translation>{game}, disposizione</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>the solver gave no answer</source>
        <translation>il risolutore non ha risposto</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Vincibile</translation>
    </message>
    <message>
        <source>No longer winnable</source>
        <translation>Non più vincibile</translation>
    </message>
    <message>
        <source>Winnable? Unknown</source>
        <translation>Vincibile? Non si sa</translation>
    </message>
    <message>
        <source>Winnable in this round</source>
        <translation>Vincibile in questo giro</translation>
    </message>
    <message>
        <source>Not winnable in this round</source>
        <translation>Non vincibile in questo giro</translation>
    </message>
    <message>
        <source>Winnable in this round? Unknown</source>
        <translation>Vincibile in questo giro? Non si sa</translation>
    </message>
    <message>
        <source>thinking…</source>
        <translation>un momento…</translation>
    </message>
    <message>
        <source>this is the last position from which a win was found in time</source>
        <translation>questa è l’ultima posizione da cui è stato trovato in tempo un modo per vincere</translation>
    </message>
    <message>
        <source>Not winnable</source>
        <translation>Non vincibile</translation>
    </message>
    <message>
        <source>no move is left</source>
        <translation>non resta nessuna mossa</translation>
    </message>
    <message>
        <source>best play wins from here, without knowing what is hidden or yet to come</source>
        <translation>da qui il gioco migliore vince, senza conoscere ciò che è coperto o deve venire</translation>
    </message>
    <message>
        <source>the hints lose from here, but one who sees all that is to come can win</source>
        <translation>da qui i suggerimenti perdono, ma chi vede tutto ciò che verrà può vincere</translation>
    </message>
    <message>
        <source>knowing all that is hidden or yet to come, one can win from here</source>
        <translation>conoscendo tutto ciò che è coperto o deve venire, da qui si può vincere</translation>
    </message>
    <message>
        <source>the hints lose this game; this solution sees further, and may know hidden cards</source>
        <translation>i suggerimenti perdono questa partita; questa soluzione vede più lontano e forse conosce carte nascoste</translation>
    </message>
    <message>
        <source>no win was found in this round; Show a solution tells how far the runs can get</source>
        <translation>in questo giro non è stata trovata una vittoria; la soluzione mostra fin dove arrivano le scale</translation>
    </message>
    <message>
        <source>this way wins</source>
        <translation>così vinci</translation>
    </message>
    <message>
        <source>this way wins, but it takes foresight</source>
        <translation>così vinci, ma non lo si poteva sapere</translation>
    </message>
    <message>
        <source>this solution is best play, without foresight</source>
        <translation>questa soluzione è il gioco migliore, senza sapere nulla in anticipo</translation>
    </message>
    <message>
        <source>this solution may know what is hidden or yet to come</source>
        <translation>questa soluzione potrebbe conoscere ciò che è coperto o deve venire</translation>
    </message>
    <message>
        <source>this deal could not be won, however you played</source>
        <translation>questa partita non si poteva vincere in nessun modo</translation>
    </message>
    <message>
        <source>no way to win was found in time</source>
        <translation>non è stato trovato in tempo un modo per vincere</translation>
    </message>
    <message>
        <source>no pile can need that card</source>
        <translation>nessuna pila può più aver bisogno di quella carta</translation>
    </message>
    <message>
        <source>this way the {card} leaves the reserve</source>
        <translation>così {card:il} lascia la riserva</translation>
    </message>
    <message>
        <source>{why}, on the way to the reserve&apos;s {card}</source>
        <translation>{why}, per arrivare {card:al} della riserva</translation>
    </message>
    <message>
        <source>you have seen enough cards: this way wins</source>
        <translation>hai visto abbastanza carte: così si vince</translation>
    </message>
    <message>
        <source>the stock&apos;s first card is to fill a space</source>
        <translation>la prima carta del mazzo deve riempire uno spazio</translation>
    </message>
    <message>
        <source>the {card} is to come on top and fill a space</source>
        <translation>{card:il} deve venire in cima e riempire uno spazio</translation>
    </message>
    <message>
        <source>the {card} is to come on top and go to its foundation</source>
        <translation>{card:il} deve venire in cima e andare sulla sua raccolta finale</translation>
    </message>
    <message>
        <source>the {card} is to come on top and go on the {below}</source>
        <translation>{card:il} deve venire in cima e andare {below:sul}</translation>
    </message>
    <message>
        <source>a first look through it costs nothing</source>
        <translation>scorrerlo tutto una prima volta non costa nulla</translation>
    </message>
    <message>
        <source>this way you win in this round</source>
        <translation>così vinci in questo giro</translation>
    </message>
    <message>
        <source>this way the round ends with a run up to the {card}</source>
        <translation>così il giro finisce con una scala fino {card:al}</translation>
    </message>
    <message>
        <source>the daily deal is the same for everyone, so its difficulty is Normal</source>
        <translation>la partita del giorno è uguale per tutti, quindi la sua difficoltà è Normale</translation>
    </message>
    <message>
        <source>{fault}. Our own cards stand in</source>
        <translation>{fault}. Al suo posto si usano le carte del programma</translation>
    </message>
    <message>
        <source>hint: {move}</source>
        <translation>suggerimento: {move}</translation>
    </message>
    <message>
        <source>hint: {move}; {reason}</source>
        <translation>suggerimento: {move}; {reason}</translation>
    </message>
    <message>
        <source>This move lost the game: {move}. Ask for a hint to see one that wins.</source>
        <translation>Questa mossa ha perso la partita: {move}. Chiedi un suggerimento per vederne una vincente.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>Watch the better way</source>
        <translation>Guarda la via migliore</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Com’è andata</translation>
    </message>
    <message>
        <source>How it could have gone</source>
        <translation>Come poteva andare</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Hard to see: {count}</source>
        <translation>Difficili da vedere: {count}</translation>
    </message>
    <message>
        <source>You played: {went}. Better: {better}</source>
        <translation>Hai giocato: {went}. Meglio: {better}</translation>
    </message>
    <message>
        <source>Luck was with you.</source>
        <translation>Hai avuto fortuna.</translation>
    </message>
    <message>
        <source>Luck was against you.</source>
        <translation>Hai avuto sfortuna.</translation>
    </message>
    <message>
        <source>Luck was even.</source>
        <translation>Né fortuna né sfortuna.</translation>
    </message>
    <message>
        <source>Skill: {word}, {skill} of 100.</source>
        <translation>Abilità: {word}, {skill} su 100.</translation>
    </message>
    <message>
        <source>With all cards known, the deal could be won up to this move.</source>
        <translation>Conoscendo tutte le carte, si poteva vincere fino a questa mossa.</translation>
    </message>
    <message>
        <source>That does not make it a mistake.</source>
        <translation>Non per questo è un errore.</translation>
    </message>
    <message>
        <source>The last chance</source>
        <translation>L’ultima occasione</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} di {count}</translation>
    </message>
    <message>
        <source>{move},
then {cards}</source>
        <translation>{move},
poi {cards}</translation>
    </message>
    <message>
        <source>Slip {number} of {count}</source>
        <translation>Svista {number} di {count}</translation>
    </message>
    <message>
        <source>This game had few real choices, so there is nothing to blame you for.</source>
        <translation>Questa partita offriva poche vere scelte: non hai nulla da rimproverarti.</translation>
    </message>
    <message>
        <source>Little to choose</source>
        <translation>Poco da scegliere</translation>
    </message>
    <message>
        <source>None of your moves clearly went against a habit.</source>
        <translation>Nessuna mossa è andata chiaramente contro una regola pratica.</translation>
    </message>
    <message>
        <source>The missing points went to moves that cost little, or were hard to see.</source>
        <translation>I punti mancanti sono andati in mosse che costavano poco o erano difficili da vedere.</translation>
    </message>
    <message>
        <source>No slip</source>
        <translation>Nessuna svista</translation>
    </message>
    <message>
        <source>Another move was tempting, but you found a much better one: {move}.</source>
        <translation>Un’altra mossa era invitante, ma ne hai trovata una molto migliore: {move}.</translation>
    </message>
    <message>
        <source>A good move</source>
        <translation>Una buona mossa</translation>
    </message>
    <message>
        <source>Well seen!</source>
        <translation>Ben visto!</translation>
    </message>
    <message>
        <source>It cost {points} points of your chance to win.</source>
        <translation>È costata {points} punti di probabilità di vincere.</translation>
    </message>
    <message>
        <source>This is no slip: only looking far ahead finds the better move.</source>
        <translation>Non è una svista: la mossa migliore si trova solo guardando lontano.</translation>
    </message>
    <message>
        <source>Hard to see</source>
        <translation>Difficile da vedere</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>Analisi della partita…</translation>
    </message>
    <message>
        <source>no winnable deal of {game} was found with these rules, so any is dealt</source>
        <translation>con queste regole non è stata trovata una partita vincibile di {game}, quindi ne viene data una qualsiasi</translation>
    </message>
    <message>
        <source>the history has no game {number}</source>
        <translation>la cronologia non ha la partita {number}</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Scegli un gioco</translation>
    </message>
    <message>
        <source>Daily deal won</source>
        <translation>Partita del giorno vinta</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Your latest moves could not be saved, and are lost if you quit now.</source>
        <translation>Le tue ultime mosse non sono state salvate, e andranno perse se esci ora.</translation>
    </message>
    <message>
        <source>Save as a game file…</source>
        <translation>Salva in un file di partita…</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Esci comunque</translation>
    </message>
    <message>
        <source>of 52</source>
        <translation>su 52</translation>
    </message>
    <message>
        <source>{number} played</source>
        <translation>giocate: {number}</translation>
    </message>
    <message>
        <source>{number} unaided</source>
        <translation>{number} senza aiuti</translation>
    </message>
    <message>
        <source>best: {number}</source>
        <translation>record: {number}</translation>
    </message>
    <message>
        <source>fewest moves: {number}</source>
        <translation>meno mosse: {number}</translation>
    </message>
    <message>
        <source>won in a row</source>
        <translation>vinte di fila</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation>Vittorie nel tempo</translation>
    </message>
    <message>
        <source>How close the last losses were</source>
        <translation>Le ultime sconfitte</translation>
    </message>
    <message>
        <source>Skill over time</source>
        <translation>Abilità nel tempo</translation>
    </message>
    <message>
        <source>At best, {number} of {all} cards were in place.</source>
        <translation>Al massimo, carte a posto: {number} su {all}.</translation>
    </message>
    <message>
        <source>Your choices lately: {skill}.</source>
        <translation>Le tue scelte di recente: {skill}.</translation>
    </message>
    <message>
        <source>The line begins when a game has been reviewed.</source>
        <translation>La linea inizia quando una partita è stata analizzata.</translation>
    </message>
    <message>
        <source>Lately you have won {share} of your games.</source>
        <translation>Percentuale di vittorie recente: {share}.</translation>
    </message>
    <message>
        <source>The line begins when you have won or left a game.</source>
        <translation>La linea comincia quando vinci o abbandoni una partita.</translation>
    </message>
    <message>
        <source>A game counts as lost only when you leave it for another deal.</source>
        <translation>Una partita conta come persa solo quando la lasci per un’altra.</translation>
    </message>
    <message>
        <source>Your figures will appear here</source>
        <translation>Qui compariranno i tuoi dati</translation>
    </message>
    <message>
        <source>Play a game, and see how often you win and how close you come.</source>
        <translation>Gioca una partita: vedrai quanto spesso vinci e quanto ci vai vicino.</translation>
    </message>
    <message>
        <source>still to come</source>
        <translation>deve ancora arrivare</translation>
    </message>
    <message>
        <source>waiting for you</source>
        <translation>ti aspetta</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>non giocata</translation>
    </message>
    <message>
        <source>won in {time}</source>
        <translation>vinta in {time}</translation>
    </message>
    <message>
        <source>won later, in {time}</source>
        <translation>vinta più tardi, in {time}</translation>
    </message>
    <message>
        <source>MMM d</source>
        <extracomment>A day on a chart&apos;s axis, with the letters of Qt&apos;s QLocale.toString.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>the deck {file} cannot be used: {reason}</source>
        <translation>il mazzo {file} non può essere usato: {reason}</translation>
    </message>
    <message>
        <source>its picture cannot be drawn</source>
        <translation>la sua immagine non può essere disegnata</translation>
    </message>
    <message>
        <source>it has no cards in the manner of KPat or Aisleriot</source>
        <translation>non contiene carte nel formato di KPat o Aisleriot</translation>
    </message>
    <message>
        <source>it lacks a card: {card}</source>
        <translation>manca una carta: {card}</translation>
    </message>
    <message>
        <source>it lacks the cards&apos; back</source>
        <translation>manca il dorso delle carte</translation>
    </message>
    <message>
        <source>drawing it takes too much time or memory</source>
        <translation>disegnarlo richiede troppo tempo o troppa memoria</translation>
    </message>
    <message>
        <source>its cards are too narrow or too wide</source>
        <translation>le sue carte sono troppo strette o troppo larghe</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>il file non esiste</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>non è un file normale</translation>
    </message>
    <message>
        <source>its packed data is damaged</source>
        <translation>i dati compressi sono danneggiati</translation>
    </message>
    <message>
        <source>it cannot be read</source>
        <translation>il file non può essere letto</translation>
    </message>
    <message>
        <source>it is over 50 MB when unpacked</source>
        <translation>una volta decompresso supera i 50 MB</translation>
    </message>
    <message>
        <source>it is not an SVG file</source>
        <translation>non è un file SVG</translation>
    </message>
    <message>
        <source>its line {line} is damaged</source>
        <translation>la riga {line} è danneggiata</translation>
    </message>
    <message>
        <source>its parts are nested too deeply</source>
        <translation>le sue parti sono troppo annidate</translation>
    </message>
    <message>
        <source>{library} is missing</source>
        <translation>manca {library}</translation>
    </message>
    <message>
        <source>no audio device was found</source>
        <translation>nessun dispositivo audio trovato</translation>
    </message>
    <message>
        <source>there is no sound: {reason}</source>
        <translation>i suoni non sono disponibili: {reason}</translation>
    </message>
    <message>
        <source>&amp;Sound ({reason})</source>
        <translation>&amp;Suoni ({reason})</translation>
    </message>
    <message>
        <source>Win from here. Nothing is hidden, and no luck is needed.</source>
        <translation>Vinci da qui. Nulla è nascosto, e non serve fortuna.</translation>
    </message>
    <message>
        <source>Puzzles, level {level}</source>
        <translation>Rompicapi, livello {level}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>I tuoi errori</translation>
    </message>
    <message>
        <source>Here you went wrong. Find a better move.</source>
        <translation>Qui hai sbagliato. Trova una mossa migliore.</translation>
    </message>
    <message>
        <source>Here you moved the {card}. Find a better move.</source>
        <translation>Qui hai mosso {card:il}. Trova una mossa migliore.</translation>
    </message>
    <message>
        <source>{habit}: {text}</source>
        <translation>{habit}: {text}</translation>
    </message>
    <message>
        <source>The first card to move is the {card}.</source>
        <translation>La prima carta da muovere è {card:il}.</translation>
    </message>
    <message>
        <source>all cards are in their places</source>
        <translation>tutte le carte sono al loro posto</translation>
    </message>
    <message>
        <source>the {card} leaves the reserve</source>
        <translation>{card:il} lascia la riserva</translation>
    </message>
    <message>
        <source>the {card} goes to its foundation</source>
        <translation>{card:il} va sulla sua raccolta finale</translation>
    </message>
    <message>
        <source>the {card} comes out of the stock</source>
        <translation>{card:il} esce dal mazzo</translation>
    </message>
    <message>
        <source>turning brings up the {card} with a place for it</source>
        <translation>girando compare {card:il}, e ha un posto</translation>
    </message>
    <message>
        <source>after your move, turning does not bring up the {card}</source>
        <translation>dopo la tua mossa, girando non compare {card:il}</translation>
    </message>
    <message>
        <source>your move covers the {below}, where the {card} should go</source>
        <translation>la tua mossa copre {below:il}, dove dovrebbe andare {card:il}</translation>
    </message>
    <message>
        <source>your move passes over the {card}</source>
        <translation>la tua mossa salta {card:il}</translation>
    </message>
    <message>
        <source>you turn the stock too soon</source>
        <translation>giri il mazzo troppo presto</translation>
    </message>
    <message>
        <source>taking the {card} now changes which cards the stock turns up</source>
        <translation>prendere ora {card:il} cambia le carte che il mazzo scopre</translation>
    </message>
    <message>
        <source>your move covers the {card}</source>
        <translation>la tua mossa copre {card:il}</translation>
    </message>
    <message>
        <source>your move uses up a space</source>
        <translation>la tua mossa occupa uno spazio</translation>
    </message>
    <message>
        <source>the {card} can no longer go on the {below}</source>
        <translation>{card:il} non può più andare {below:sul}</translation>
    </message>
    <message>
        <source>your move covers the {card}, which its foundation needs</source>
        <translation>la tua mossa copre {card:il}, che serve alla raccolta finale</translation>
    </message>
    <message>
        <source>no pile can build on the {card} any more</source>
        <translation>nessuna pila può più proseguire {card:sul}</translation>
    </message>
    <message>
        <source>the {card} joins its run</source>
        <translation>{card:il} entra nella sua scala</translation>
    </message>
    <message>
        <source>the {card} makes room for a run</source>
        <translation>{card:il} fa posto a una scala</translation>
    </message>
    <message>
        <source>the {card} gets to move</source>
        <translation>{card:il} riesce a muoversi</translation>
    </message>
    <message>
        <source>the {card} should wait until the {higher} has moved in behind it</source>
        <translation>{card:il} dovrebbe aspettare che dietro arrivi {higher:il}</translation>
    </message>
    <message>
        <source>your move leaves a gap behind the {king}</source>
        <translation>la tua mossa lascia uno spazio dietro {king:il}</translation>
    </message>
    <message>
        <source>the {card} should wait until the {lower} has moved on</source>
        <translation>{card:il} dovrebbe aspettare che si sposti {lower:il}</translation>
    </message>
    <message>
        <source>the {card} takes the first place of row {row}</source>
        <translation>{card:il} occupa il primo posto della fila {row}</translation>
    </message>
    <message>
        <source>the {card} moves too soon</source>
        <translation>{card:il} si muove troppo presto</translation>
    </message>
    <message>
        <source>from here the game can no longer be won</source>
        <translation>da qui la partita non si può più vincere</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Impara</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lezioni</translation>
    </message>
    <message>
        <source>A minute each, played on the table.</source>
        <translation>Un minuto ciascuna, giocate sul tavolo.</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Regole pratiche</translation>
    </message>
    <message>
        <source>Rules of thumb, each with its drills.</source>
        <translation>Ognuna con una lezione e i suoi esercizi.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rompicapi</translation>
    </message>
    <message>
        <source>Win from here. Nothing is hidden.</source>
        <translation>Vinci da qui. Nulla è nascosto.</translation>
    </message>
    <message>
        <source>Level {level}: {solved} of {all}</source>
        <translation>Livello {level}: {solved} su {all}</translation>
    </message>
    <message>
        <source>The slips of your last games.</source>
        <translation>Le sviste delle tue ultime partite.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n errore</numerusform>
            <numerusform>%n errori</numerusform>
        </translation>
    </message>
    <message>
        <source>Back tomorrow: {number}</source>
        <translation>Tornano domani: {number}</translation>
    </message>
    <message>
        <source>None is waiting.</source>
        <translation>Al momento nessuno.</translation>
    </message>
    <message>
        <source>{name}, done</source>
        <translation>{name}, fatto</translation>
    </message>
    <message>
        <source>Both black fours fit on the red five. Play the reserve’s, as the waste’s comes round again.</source>
        <translation>Entrambi i quattro neri vanno sul cinque rosso. Gioca quello della riserva, perché quello degli scarti ritorna.</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Riserva</translation>
    </message>
    <message>
        <source>Pile</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>The ace and the eight can both be played. Take the eight first, and the ace still comes up in the next pass.</source>
        <translation>Si possono giocare sia l’asso sia l’otto. Prendi prima l’otto, e l’asso ricompare al giro dopo.</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Primo gruppo</translation>
    </message>
    <message>
        <source>Second turn</source>
        <translation>Secondo gruppo</translation>
    </message>
    <message>
        <source>Third turn</source>
        <translation>Terzo gruppo</translation>
    </message>
    <message>
        <source>The nine and the eight lead from one pile to the other. With both in reach, the seven can follow, and its pile takes a card from the reserve.</source>
        <translation>Il nove e l’otto collegano le due pile. Se sono entrambi a portata, il sette può seguirli, e la sua pila prende una carta dalla riserva.</translation>
    </message>
    <message>
        <source>In reach</source>
        <translation>A portata</translation>
    </message>
    <message>
        <source>The nine of hearts could go home, but the black foundations are far behind. On its pile, it still takes the eight of spades.</source>
        <translation>Il nove di cuori potrebbe andare alla raccolta finale, ma quelle nere sono molto indietro. Sulla sua pila accoglie ancora l’otto di picche.</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Raccolte finali</translation>
    </message>
    <message>
        <source>You win when all cards lie on the four foundations at the top, each suit counting up. Click the six of diamonds, then the five of diamonds.</source>
        <translation>Vinci quando tutte le carte sono nella raccolta finale in alto, ogni seme in ordine crescente. Fai clic sul sei di quadri, poi sul cinque di quadri.</translation>
    </message>
    <message>
        <source>The six follows the five. In this deal every foundation starts with a five: that is the base rank.</source>
        <translation>Il sei segue il cinque. In questa partita ogni seme parte dal cinque: è il valore di base.</translation>
    </message>
    <message>
        <source>Here the foundations start with kings, and the ace follows the king. Put the king and the ace of clubs on their foundation.</source>
        <translation>Qui la raccolta finale parte dai re, e dopo il re viene l’asso. Porta lì il re e l’asso di fiori.</translation>
    </message>
    <message>
        <source>King, ace, two, and so on: this foundation will end with the queen.</source>
        <translation>Re, asso, due e così via: questo seme finirà con la donna.</translation>
    </message>
    <message>
        <source>The foundations</source>
        <translation>La raccolta finale</translation>
    </message>
    <message>
        <source>The four piles count down, red and black by turns. Put the five of hearts on a pile.</source>
        <translation>Le quattro pile scendono a colori alterni. Metti il cinque di cuori su una pila.</translation>
    </message>
    <message>
        <source>A red five goes on a black six. Cards wait on the piles until their foundation takes them.</source>
        <translation>Un cinque rosso va su un sei nero. Le carte aspettano sulle pile finché la raccolta finale non le accetta.</translation>
    </message>
    <message>
        <source>A pile moves onto another only as a whole. Move the pile that starts with the five of hearts.</source>
        <translation>Una pila si sposta su un’altra solo per intero. Sposta la pila che comincia con il cinque di cuori.</translation>
    </message>
    <message>
        <source>Both cards moved together, and the empty place was filled from the reserve at once.</source>
        <translation>Le due carte si sono mosse insieme, e lo spazio è stato subito riempito dalla riserva.</translation>
    </message>
    <message>
        <source>The piles</source>
        <translation>Le pile</translation>
    </message>
    <message>
        <source>A click on the stock turns three cards onto the waste, where only the top one plays. Turn until the queen of clubs is on top, and put it on its foundation.</source>
        <translation>Un clic sul mazzo gira tre carte sugli scarti, dove si gioca solo la prima. Gira finché la donna di fiori è in cima, e portala alla raccolta finale.</translation>
    </message>
    <message>
        <source>The queen has started her foundation. Turn the stock whenever nothing else moves.</source>
        <translation>La donna ha aperto la raccolta del suo seme. Gira il mazzo quando non c’è altro da muovere.</translation>
    </message>
    <message>
        <source>The stock is used up: click its empty place to go through it again. Find the ace of hearts, and put it on its foundation.</source>
        <translation>Il mazzo è finito: fai clic sul suo posto vuoto per ricominciare. Trova l’asso di cuori, e portalo alla raccolta finale.</translation>
    </message>
    <message>
        <source>Once through the stock is a pass. A normal game has as many passes as you like.</source>
        <translation>Scorrere tutto il mazzo è un giro. Nel gioco normale puoi farne quanti vuoi.</translation>
    </message>
    <message>
        <source>The stock</source>
        <translation>Il mazzo</translation>
    </message>
    <message>
        <source>The reserve’s cards are the hardest to reach. Two black fours fit on the red five: choose the one that uncovers a card of the reserve.</source>
        <translation>Le carte della riserva sono le più difficili da raggiungere. Due quattro neri vanno sul cinque rosso: scegli quello che scopre una carta della riserva.</translation>
    </message>
    <message>
        <source>The waste’s cards come round again. The reserve’s only come out one by one, so play them first.</source>
        <translation>Le carte degli scarti ritornano. Quelle della riserva escono solo una alla volta, quindi giocale per prime.</translation>
    </message>
    <message>
        <source>The four of clubs took the only place for the reserve’s four, which now blocks the cards under it.</source>
        <translation>Il quattro di fiori ha preso l’unico posto per il quattro della riserva, che ora blocca le carte sotto di sé.</translation>
    </message>
    <message>
        <source>Each pile that you empty takes a card from the reserve. Bring the reserve down to ten cards; a king may go on an ace.</source>
        <translation>Ogni pila che svuoti prende una carta dalla riserva. Riduci la riserva a dieci carte; un re può andare su un asso.</translation>
    </message>
    <message>
        <source>Three cards have left the reserve. Look for such moves before you turn the stock.</source>
        <translation>Tre carte hanno lasciato la riserva. Cerca queste mosse prima di girare il mazzo.</translation>
    </message>
    <message>
        <source>The ace of spades took the red two, which the pile with the ace of clubs needed.</source>
        <translation>L’asso di picche ha occupato il due rosso, che serviva alla pila con l’asso di fiori.</translation>
    </message>
    <message>
        <source>The reserve comes first</source>
        <translation>Prima la riserva</translation>
    </message>
    <message>
        <source>The small cards at the top show the waste and the stock in their threes. The three of spades lies covered in the waste. Free it, and put it on its foundation.</source>
        <translation>Le carte piccole in alto mostrano gli scarti e il mazzo a gruppi di tre. Il tre di picche è coperto negli scarti. Liberalo, e portalo alla raccolta finale.</translation>
    </message>
    <message>
        <source>Taking the waste’s top card frees the one under it.</source>
        <translation>Prendere la prima carta degli scarti libera quella sotto.</translation>
    </message>
    <message>
        <source>That turn buried the three of spades, and it will not come on top again.</source>
        <translation>Girando hai sepolto il tre di picche, che non tornerà più in cima.</translation>
    </message>
    <message>
        <source>Each pass brings the same cards on top, and never the queen of hearts. Take a card from the waste, then turn until the queen can go to her foundation.</source>
        <translation>Ogni giro porta in cima le stesse carte, e mai la donna di cuori. Prendi una carta dagli scarti, poi gira finché la donna può andare alla raccolta finale.</translation>
    </message>
    <message>
        <source>With the ace gone, the later cards moved up by one, and the queen became the top of a three.</source>
        <translation>Tolto l’asso, le carte successive sono avanzate di un posto, e la donna è finita in cima al suo gruppo.</translation>
    </message>
    <message>
        <source>The threes</source>
        <translation>I gruppi di tre</translation>
    </message>
    <message>
        <source>Two gaps take a card. The three of hearts is worth more, as it lengthens a run.</source>
        <translation>Due spazi accettano una carta. Il tre di cuori vale di più, perché allunga una scala.</translation>
    </message>
    <message>
        <source>The queen goes to her gap, and the nine to the queen’s place. Then the run has room for the three of hearts.</source>
        <translation>La donna va nel suo spazio, e il nove al posto della donna. Così la scala ha posto per il tre di cuori.</translation>
    </message>
    <message>
        <source>Both cards can move. The nine leaves a gap for the seven of hearts, but the four leaves a dead one.</source>
        <translation>Entrambe le carte possono muoversi. Il nove lascia uno spazio per il sette di cuori, il quattro invece uno spazio morto.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Prima</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Dopo</translation>
    </message>
    <message>
        <source>The three of hearts has its gap, and the nine can leave the place after it. So this run grows by two cards.</source>
        <translation>Il tre di cuori ha il suo spazio, e il nove può liberare il posto dopo. Così questa scala cresce di due carte.</translation>
    </message>
    <message>
        <source>Each row must run from ace to king in one suit. Click the king of clubs to close the last gap.</source>
        <translation>Ogni fila deve andare dall’asso al re in un solo seme. Fai clic sul re di fiori per chiudere l’ultimo spazio.</translation>
    </message>
    <message>
        <source>All four rows are in order. That is how a game is won.</source>
        <translation>Le quattro file sono in ordine. È così che si vince.</translation>
    </message>
    <message>
        <source>Cards move one at a time, and only into a gap. Put the clubs in order, starting with the ten.</source>
        <translation>Le carte si muovono una alla volta, e solo in uno spazio. Ordina i fiori, cominciando dal dieci.</translation>
    </message>
    <message>
        <source>Each card left a gap for the next one.</source>
        <translation>Ogni carta ha lasciato uno spazio per la successiva.</translation>
    </message>
    <message>
        <source>Each row must run from two to king in one suit. Click the king of clubs to close the last gap.</source>
        <translation>Ogni fila deve andare dal due al re in un solo seme. Fai clic sul re di fiori per chiudere l’ultimo spazio.</translation>
    </message>
    <message>
        <source>A gap takes the next higher card in the suit of the card on its left. Fill the gap behind the three of diamonds.</source>
        <translation>Uno spazio accetta la carta che segue, nello stesso seme, quella alla sua sinistra. Riempi lo spazio dopo il tre di quadri.</translation>
    </message>
    <message>
        <source>Cards in order from a two in a row’s first place are a run, and lie on gold.</source>
        <translation>Le carte in ordine a partire da un due al primo posto formano una scala, e poggiano sull’oro.</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>L’obiettivo</translation>
    </message>
    <message>
        <source>The first place of row 2 is open, and takes any two. Click a two to begin a second run.</source>
        <translation>Il primo posto della fila 2 è libero e accetta qualsiasi due. Fai clic su un due per iniziare una seconda scala.</translation>
    </message>
    <message>
        <source>The two that you choose decides the suit of its row.</source>
        <translation>Il due che scegli decide il seme della sua fila.</translation>
    </message>
    <message>
        <source>Begin a second run. No first place is open, so the six of clubs must leave its own.</source>
        <translation>Inizia una seconda scala. Nessun primo posto è libero, quindi il sei di fiori deve lasciare il suo.</translation>
    </message>
    <message>
        <source>The eight made room for the six, and the six for a two. Plan backwards from the place that you want.</source>
        <translation>L’otto ha fatto posto al sei, e il sei a un due. Pianifica a ritroso, dal posto che ti serve.</translation>
    </message>
    <message>
        <source>The twos</source>
        <translation>I due</translation>
    </message>
    <message>
        <source>A two may also move from one first place to another. Make a run of three cards in row 4.</source>
        <translation>Un due può anche passare da un primo posto a un altro. Forma una scala di tre carte nella fila 4.</translation>
    </message>
    <message>
        <source>The three and the four were waiting for their two. Look at the second card of a row before you choose.</source>
        <translation>Il tre e il quattro aspettavano il loro due. Guarda la seconda carta di una fila prima di scegliere.</translation>
    </message>
    <message>
        <source>The two of clubs took the last open first place, so no two can move any more.</source>
        <translation>Il due di fiori ha preso l’ultimo primo posto libero, quindi nessun due può più muoversi.</translation>
    </message>
    <message>
        <source>Four spades lie in order in row 3, but behind the wrong two. Make them a run.</source>
        <translation>Nella fila 3 ci sono quattro carte di picche in ordine, ma dopo il due sbagliato. Fanne una scala.</translation>
    </message>
    <message>
        <source>The two of hearts made room. Twos can change rows only while a first place is open.</source>
        <translation>Il due di cuori ha fatto posto. I due possono cambiare fila solo finché un primo posto è libero.</translation>
    </message>
    <message>
        <source>The two of spades took the last open first place, so no two can move any more.</source>
        <translation>Il due di picche ha preso l’ultimo primo posto libero, quindi nessun due può più muoversi.</translation>
    </message>
    <message>
        <source>Shifting a two</source>
        <translation>Spostare un due</translation>
    </message>
    <message>
        <source>No card follows a king, so the gap behind the king of diamonds is dead. Bring it to life: move that king, and fill its place.</source>
        <translation>Nessuna carta segue un re, quindi lo spazio dopo il re di quadri è morto. Riportalo in vita: sposta quel re e riempi il suo posto.</translation>
    </message>
    <message>
        <source>The gap now lies behind the three of clubs, and takes the four.</source>
        <translation>Ora lo spazio sta dopo il tre di fiori, e accetta il quattro.</translation>
    </message>
    <message>
        <source>Add the three of hearts to its run. Two cards can move: look at the gap that each would leave.</source>
        <translation>Aggiungi il tre di cuori alla sua scala. Due carte possono muoversi: guarda lo spazio che lascerebbe ciascuna.</translation>
    </message>
    <message>
        <source>The eight left a live gap for the four. A card behind a king leaves a dead one, so let it wait.</source>
        <translation>L’otto ha lasciato uno spazio vivo per il quattro. Una carta dopo un re ne lascia uno morto, quindi falla aspettare.</translation>
    </message>
    <message>
        <source>The seven of spades left a dead gap behind the king, and the eight of spades can no longer make room.</source>
        <translation>Il sette di picche ha lasciato uno spazio morto dopo il re, e l’otto di picche non può più fare posto.</translation>
    </message>
    <message>
        <source>A gap takes one card only: the next higher one in the suit of the card on its left. Fill the gap behind the four of spades.</source>
        <translation>Uno spazio accetta una sola carta: quella che segue, nello stesso seme, la carta alla sua sinistra. Riempi lo spazio dopo il quattro di picche.</translation>
    </message>
    <message>
        <source>The five follows the four. Cards in order from their ace are a run, and lie on gold.</source>
        <translation>Il cinque segue il quattro. Le carte in ordine dall’asso formano una scala, e poggiano sull’oro.</translation>
    </message>
    <message>
        <source>The run of hearts needs the four of hearts, but another card lies in its place. Move that card away, then bring the four.</source>
        <translation>Alla scala di cuori serve il quattro di cuori, ma al suo posto c’è un’altra carta. Spostala, poi porta lì il quattro.</translation>
    </message>
    <message>
        <source>The nine of spades left a gap just where you needed one.</source>
        <translation>Il nove di picche ha lasciato uno spazio proprio dove ti serviva.</translation>
    </message>
    <message>
        <source>Add the seven of clubs to its run. The jack that is in its way needs a gap first.</source>
        <translation>Aggiungi il sette di fiori alla sua scala. Al fante che gli toglie il posto serve prima uno spazio.</translation>
    </message>
    <message>
        <source>The king made room for the jack, and the jack for the seven. Plan backwards from the card that you want.</source>
        <translation>Il re ha fatto posto al fante, e il fante al sette. Ragiona a ritroso dalla carta che vuoi.</translation>
    </message>
    <message>
        <source>Filling gaps</source>
        <translation>Riempire gli spazi</translation>
    </message>
    <message>
        <source>No card follows a king, so the gap behind the king of hearts is dead. Bring it to life: move that king, and fill its place.</source>
        <translation>Nessuna carta segue un re, quindi lo spazio dopo il re di cuori è morto. Fallo rivivere: sposta quel re, e riempi il suo posto.</translation>
    </message>
    <message>
        <source>The gap now lies behind the seven of hearts, and takes the eight.</source>
        <translation>Ora lo spazio è dopo il sette di cuori, e accetta l’otto.</translation>
    </message>
    <message>
        <source>Add the five of clubs to its run. Two cards can move: look at the gap that each would leave.</source>
        <translation>Aggiungi il cinque di fiori alla sua scala. Due carte possono muoversi: guarda lo spazio che lascerebbe ciascuna.</translation>
    </message>
    <message>
        <source>The ten left a live gap for the queen. A card behind a king leaves a dead one, so let it wait.</source>
        <translation>Il dieci ha lasciato uno spazio vivo per la donna. Una carta dopo un re ne lascia uno morto, quindi falla aspettare.</translation>
    </message>
    <message>
        <source>The jack of diamonds left a dead gap behind the king, and the queen of diamonds can no longer make room.</source>
        <translation>Il fante di quadri ha lasciato uno spazio morto dopo il re, e la donna di quadri non può più fare posto.</translation>
    </message>
    <message>
        <source>Dead gaps</source>
        <translation>Gli spazi morti</translation>
    </message>
    <message>
        <source>When a card moves, the gap behind it dies. Add the queen of clubs to its run.</source>
        <translation>Quando una carta si muove, lo spazio dopo di essa muore. Aggiungi la donna di fiori alla sua scala.</translation>
    </message>
    <message>
        <source>The king used the gap behind the queen of hearts while she still lay there.</source>
        <translation>Il re ha usato lo spazio dopo la donna di cuori finché lei era ancora lì.</translation>
    </message>
    <message>
        <source>The queen of hearts moved too soon: her king has lost its gap, and stays in the way.</source>
        <translation>La donna di cuori si è mossa troppo presto: il suo re ha perso lo spazio, e resta di intralcio.</translation>
    </message>
    <message>
        <source>Add the eight of clubs to its run. It takes three moves, and the first one decides.</source>
        <translation>Aggiungi l’otto di fiori alla sua scala. Servono tre mosse, e la prima è decisiva.</translation>
    </message>
    <message>
        <source>The queen went before her jack could leave, and that made room for the king of diamonds.</source>
        <translation>La donna si è mossa prima del suo fante, e così ha fatto posto al re di quadri.</translation>
    </message>
    <message>
        <source>The jack of spades moved too soon: its queen has lost her gap, so the king of diamonds stays in the way.</source>
        <translation>Il fante di picche si è mosso troppo presto: la sua donna ha perso lo spazio, e il re di quadri resta di intralcio.</translation>
    </message>
    <message>
        <source>Which card first?</source>
        <translation>Quale carta per prima?</translation>
    </message>
    <message>
        <source>All four gaps are dead, so this round is over. Reshuffle (key S), and watch the cards on gold.</source>
        <translation>I quattro spazi sono morti, quindi il giro è finito. Rimescola (tasto S), e osserva le carte sull’oro.</translation>
    </message>
    <message>
        <source>The runs stayed, each with a gap behind it. A normal game has two reshuffles, so make the runs long first.</source>
        <translation>Le scale sono rimaste, ognuna seguita da uno spazio. Nel gioco normale si rimescola due volte, quindi prima allunga le scale.</translation>
    </message>
    <message>
        <source>That was the last reshuffle. Now win the game.</source>
        <translation>Era l’ultimo rimescolamento. Ora vinci la partita.</translation>
    </message>
    <message>
        <source>Long runs left few cards to shuffle, and that made the last round easy.</source>
        <translation>Le scale lunghe hanno lasciato poche carte da mescolare, e così l’ultimo giro è stato facile.</translation>
    </message>
    <message>
        <source>The reshuffle</source>
        <translation>Rimescolare</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>After that move, the goal is out of reach.</source>
        <translation>Dopo questa mossa l’obiettivo non è più raggiungibile.</translation>
    </message>
    <message>
        <source>{gain}. {habit}</source>
        <translation>{gain}. {habit}</translation>
    </message>
    <message>
        <source>that takes more than {count} card moves</source>
        <translation>così servono più di {count} mosse di carte</translation>
    </message>
    <message>
        <source>Your goal, within {count} card moves: {gain}.</source>
        <translation>Il tuo obiettivo, entro {count} mosse di carte: {gain}.</translation>
    </message>
    <message>
        <source>{goal} Begin with that card.</source>
        <translation>{goal} Comincia da questa carta.</translation>
    </message>
    <message>
        <source>{goal} The first card to move is the {card}.</source>
        <translation>{goal} La prima carta da muovere è {card:il}.</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Scarti</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Mazzo</translation>
    </message>
    <message>
        <source>that costs nothing. Go on until you find a card to play</source>
        <translation>questo non costa nulla. Continua finché trovi una carta da giocare</translation>
    </message>
    <message>
        <source>that does no harm, but the choice is still to come</source>
        <translation>non fa danni, ma la scelta deve ancora arrivare</translation>
    </message>
    <message>
        <source>hard to see</source>
        <translation>difficile da vedere</translation>
    </message>
    <message>
        <source>{why}: {harm}</source>
        <translation>{why}: {harm}</translation>
    </message>
    <message>
        <source>a pile of several cards needs a line of its own, like &apos;pile 1:&apos;</source>
        <translation>una pila di più carte richiede una riga a sé, come «pile 1:»</translation>
    </message>
    <message>
        <source>the table needs 4 piles, not {count}</source>
        <translation>servono 4 pile, non {count}</translation>
    </message>
    <message>
        <source>no foundation has a card, and the first one gives the base rank</source>
        <translation>nessuna raccolta finale ha una carta, e la prima dà il valore di base</translation>
    </message>
    <message>
        <source>there is no foundation &apos;{name}&apos;; there are C, H, S, D</source>
        <translation>non c’è una raccolta finale «{name}»; ci sono C, H, S, D</translation>
    </message>
    <message>
        <source>the {card} cannot lie on foundation {name}</source>
        <translation>{card:il} non può stare sulla raccolta finale {name}</translation>
    </message>
    <message>
        <source>the {card} lies on its foundation where the {wanted} belongs</source>
        <translation>nella raccolta finale {card:il} sta al posto {wanted:del}</translation>
    </message>
    <message>
        <source>pile {number} is impossible: {reason}</source>
        <translation>la pila {number} è impossibile: {reason}</translation>
    </message>
    <message>
        <source>&apos;{key}&apos; must be a list, in square brackets</source>
        <translation>«{key}» deve essere un elenco tra parentesi quadre</translation>
    </message>
    <message>
        <source>&apos;{key}&apos; holds far more than a deck</source>
        <translation>«{key}» contiene molto più di un mazzo</translation>
    </message>
    <message>
        <source>{place}: {reason}</source>
        <translation>{place}: {reason}</translation>
    </message>
    <message>
        <source>&apos;{word}&apos; is no card; write the rank, then C for clubs, H for hearts, S for spades or D for diamonds, like 7H</source>
        <translation>«{word}» non è una carta; scrivi il valore, poi C per fiori, H per cuori, S per picche o D per quadri, come 7H</translation>
    </message>
    <message>
        <source>&apos;{key}&apos; must be a whole number from {least} to {most}, not &apos;{value}&apos;</source>
        <translation>«{key}» deve essere un numero intero da {least} a {most}, non «{value}»</translation>
    </message>
    <message>
        <source>the {card} is there twice</source>
        <translation>{card:il} c’è due volte</translation>
    </message>
    <message>
        <source>some cards are there too often ({cards})</source>
        <translation>alcune carte ci sono troppe volte ({cards})</translation>
    </message>
    <message>
        <source>the {card} is missing</source>
        <translation>manca {card:il}</translation>
    </message>
    <message>
        <source>{count} cards are missing ({cards})</source>
        <translation>mancano {count} carte ({cards})</translation>
    </message>
    <message>
        <source>{one}, and {other}</source>
        <translation>{one}, e {other}</translation>
    </message>
    <message>
        <source>the table needs 4 rows, not {count}</source>
        <translation>servono 4 file, non {count}</translation>
    </message>
    <message>
        <source>row {row} is short, with {count} of {needed} places</source>
        <translation>la fila {row} è corta, con {count} su {needed} posti</translation>
    </message>
    <message>
        <source>row {row} is too long, with {count} places for {needed}</source>
        <translation>la fila {row} è troppo lunga, con {count} posti invece di {needed}</translation>
    </message>
    <message>
        <source>&apos;layout&apos; must be names with values, in curly brackets</source>
        <translation>«layout» deve contenere nomi con valori, tra parentesi graffe</translation>
    </message>
    <message>
        <source>a layout of {game} has no &apos;{key}&apos;; it has {known}</source>
        <translation>una disposizione di {game} non ha «{key}»; ha {known}</translation>
    </message>
    <message>
        <source>it has no line of cards; cards are written like 7H, 10S or QD</source>
        <translation>non contiene righe di carte; le carte si scrivono come 7H, 10S o QD</translation>
    </message>
    <message>
        <source>&apos;{word}&apos; is no part of a table of {game}</source>
        <translation>«{word}» non fa parte di una disposizione di {game}</translation>
    </message>
    <message>
        <source>in {game}, a line begins with its heap, like &apos;reserve: 7H&apos;</source>
        <translation>in {game} una riga comincia con il suo mazzetto, come «Riserva: 7H»</translation>
    </message>
    <message>
        <source>the rules are chosen apart from the cards</source>
        <translation>le regole si scelgono separatamente dalle carte</translation>
    </message>
    <message>
        <source>&apos;{words}&apos; could change the answer; leave it out, or give the count a line of its own, like &apos;shuffles left: 1&apos; or &apos;pass 2 of 5&apos;</source>
        <translation>«{words}» potrebbe cambiare la risposta; toglilo, oppure scrivi il numero su una riga a sé, come «Rimescolate rimaste: 1» o «Giro 2 di 5»</translation>
    </message>
    <message>
        <source>it is far too long for a table of cards</source>
        <translation>è davvero troppo lungo per una disposizione di carte</translation>
    </message>
    <message>
        <source>no heap is called &apos;{word}&apos;; the names are like row 1, reserve or pile 1</source>
        <translation>nessun mazzetto si chiama «{word}»; i nomi sono come Fila 1, Riserva o Pila 1</translation>
    </message>
    <message>
        <source>line {number}: {reason}</source>
        <translation>riga {number}: {reason}</translation>
    </message>
    <message>
        <source>The typed cards</source>
        <translation>Le carte scritte</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>File o cartella inesistente</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>È una cartella</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Permesso negato</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Il disco è pieno</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Il disco è di sola lettura</translation>
    </message>
    <message>
        <source>database is locked</source>
        <translation>la cronologia è bloccata</translation>
    </message>
    <message>
        <source>database or disk is full</source>
        <translation>il disco è pieno</translation>
    </message>
    <message>
        <source>attempt to write a readonly database</source>
        <translation>la cronologia è di sola lettura</translation>
    </message>
    <message>
        <source>unable to open database file</source>
        <translation>impossibile aprire la cronologia</translation>
    </message>
    <message>
        <source>disk I/O error</source>
        <translation>errore di lettura o scrittura</translation>
    </message>
    <message>
        <source>Free the reserve</source>
        <translation>Libera la riserva</translation>
    </message>
    <message>
        <source>Before all else, play the reserve&apos;s card or empty a pile for it.</source>
        <translation>Prima di tutto gioca la carta della riserva, o svuota una pila per lei.</translation>
    </message>
    <message>
        <source>Take from the back</source>
        <translation>Prendi dal fondo</translation>
    </message>
    <message>
        <source>Look through the stock first, and save its earliest playable card for last.</source>
        <translation>Scorri prima il mazzo, e tieni per ultima la sua prima carta giocabile.</translation>
    </message>
    <message>
        <source>Keep useful cards in reach</source>
        <translation>Tieni a portata le carte utili</translation>
    </message>
    <message>
        <source>Keep at hand the cards that go home next, or that lead from one pile to another.</source>
        <translation>Tieni a portata le prossime carte per le raccolte finali, e quelle che collegano due pile.</translation>
    </message>
    <message>
        <source>Build level</source>
        <translation>Costruisci alla pari</translation>
    </message>
    <message>
        <source>Send a card home, unless its foundation runs far ahead of the other colour.</source>
        <translation>Manda una carta alla raccolta finale, a meno che questa sia molto più avanti dell’altro colore.</translation>
    </message>
    <message>
        <source>advice is by {known}, not by &apos;{name}&apos;</source>
        <translation>il consiglio è di {known}, non di «{name}»</translation>
    </message>
    <message>
        <source>this one takes calculation</source>
        <translation>qui serve il calcolo</translation>
    </message>
    <message>
        <source>{first}; {second}</source>
        <translation>{first}; {second}</translation>
    </message>
    <message>
        <source>Lengthen a run</source>
        <translation>Allunga una scala</translation>
    </message>
    <message>
        <source>Prefer the moves that bring a card into its run.</source>
        <translation>Preferisci le mosse che portano una carta nella sua scala.</translation>
    </message>
    <message>
        <source>Clear the way</source>
        <translation>Libera la strada</translation>
    </message>
    <message>
        <source>Prefer the moves that soonest make room for a run&apos;s next card.</source>
        <translation>Preferisci le mosse che fanno posto prima alla prossima carta di una scala.</translation>
    </message>
    <message>
        <source>Move so that the gaps can go on taking cards, and leave none behind a stuck king.</source>
        <translation>Muovi in modo che gli spazi accolgano altre carte, e non lasciarne dietro un re bloccato.</translation>
    </message>
    <message>
        <source>Prefer a run where you can make room for its next two cards.</source>
        <translation>Preferisci una scala in cui puoi fare posto alle prossime due carte.</translation>
    </message>
    <message>
        <source>Keep the gaps alive</source>
        <translation>Tieni vivi gli spazi</translation>
    </message>
    <message>
        <source>Think of the next place</source>
        <translation>Pensa al posto successivo</translation>
    </message>
    <message>
        <source>habit “{name}”</source>
        <translation>regola pratica «{name}»</translation>
    </message>
    <message>
        <source>&apos;{name}&apos; is none of the habits: {known}</source>
        <translation>«{name}» non è una delle regole pratiche: {known}</translation>
    </message>
    <message>
        <source>played better, {gain}; {instead}</source>
        <translation>giocando meglio, {gain}; {instead}</translation>
    </message>
    <message>
        <source>in your round that did not happen</source>
        <translation>nel tuo giro non è successo</translation>
    </message>
    <message>
        <source>in your game that took {count} card moves</source>
        <translation>nella tua partita sono servite {count} mosse di carte</translation>
    </message>
    <message>
        <source>in your game that did not happen</source>
        <translation>nella tua partita non è successo</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Probabilità di vincere</translation>
    </message>
    <message>
        <source>&amp;Practise it</source>
        <translation>Esercita&amp;ti</translation>
    </message>
    <message>
        <source>Your weak habit: {habit}</source>
        <translation>Il tuo punto debole: {habit}</translation>
    </message>
    <message>
        <source>Games that broke it: {some} of your last {all}.</source>
        <translation>Partite in cui non l&apos;hai seguita: {some} delle ultime {all}.</translation>
    </message>
    <message>
        <source>a two goes into an open first place</source>
        <translation>un due va in un primo posto libero</translation>
    </message>
    <message>
        <source>the first place of row {row} is not open</source>
        <translation>il primo posto della fila {row} non è libero</translation>
    </message>
    <message>
        <source>{card} to row {row}</source>
        <translation>{card} nella fila {row}</translation>
    </message>
    <message>
        <source>{gap}, {place}, takes any two</source>
        <translation>{gap}, {place}, accetta qualsiasi due</translation>
    </message>
    <message>
        <source>Pardon!: sort four rows from ace to king.</source>
        <translation>Pardon!: ordina quattro file dall’asso al re.</translation>
    </message>
    <message>
        <source>Canfield: build up four foundations in suit.</source>
        <translation>Canfield: completa quattro raccolte per seme.</translation>
    </message>
    <message>
        <source>Montana (Addiction): sort rows from any two.</source>
        <translation>Montana (Addiction): ordina le file dal due al re.</translation>
    </message>
    <message>
        <source>row {row} must begin with the {card}, unless each row begins with its ace</source>
        <translation>la fila {row} deve iniziare con {card:il}, a meno che ogni fila inizi con il suo asso</translation>
    </message>
    <message>
        <source>No win found in this round</source>
        <translation>Nessuna vittoria trovata in questo giro</translation>
    </message>
    <message>
        <source>{verdict}; the runs reach at most {count} of {all} cards</source>
        <translation>{verdict}; le scale arrivano al massimo a {count} carte su {all}</translation>
    </message>
    <message>
        <source>{verdict}; the runs reach at least {count} of {all} cards</source>
        <translation>{verdict}; le scale arrivano almeno a {count} carte su {all}</translation>
    </message>
</context>
</TS>
