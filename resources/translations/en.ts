<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name></name>
    <message numerus="yes">
        <source>stock, %n card(s)</source>
        <translation>
            <numerusform>stock, %n card</numerusform>
            <numerusform>stock, %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>reserve, %n card(s)</source>
        <translation>
            <numerusform>reserve, %n card</numerusform>
            <numerusform>reserve, %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more move(s)</source>
        <translation>
            <numerusform>%n more move</numerusform>
            <numerusform>%n more moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n mistake</numerusform>
            <numerusform>%n mistakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This alone wins %n more game(s) in 100.</source>
        <translation>
            <numerusform>This alone wins %n more game in 100.</numerusform>
            <numerusform>This alone wins %n more games in 100.</numerusform>
        </translation>
    </message>
</context>
</TS>
