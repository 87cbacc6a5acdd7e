<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en_US">
<context>
    <name>Lookout</name>
    <message numerus="yes">
        <source>No points for %n turn(s)</source>
        <translation>
            <numerusform>No points for %n turn</numerusform>
            <numerusform>No points for %n turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message numerus="yes">
        <source>For a tour of %n bank(s)</source>
        <translation>
            <numerusform>For a tour of %n bank</numerusform>
            <numerusform>For a tour of %n banks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more bank(s), then home</source>
        <translation>
            <numerusform>%n more bank, then home</numerusform>
            <numerusform>%n more banks, then home</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bank, last visited %n turn(s) ago</source>
        <translation>
            <numerusform>Bank, last visited %n turn ago</numerusform>
            <numerusform>Bank, last visited %n turns ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>for %n turn(s)</source>
        <translation>
            <numerusform>for %n turn</numerusform>
            <numerusform>for %n turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beetledeck::drills::ui::RobotsView</name>
    <message numerus="yes">
        <source>%n robot(s) on %1x%2; period %L3 s</source>
        <translation>
            <numerusform>%n robot on %1x%2; period %L3 s</numerusform>
            <numerusform>%n robots on %1x%2; period %L3 s</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beetledeck::heist::ui::View</name>
    <message numerus="yes">
        <source>Click or Enter: raid the bank at %1, %2, in %n turn(s)</source>
        <translation>
            <numerusform>Click or Enter: raid the bank at %1, %2, in %n turn</numerusform>
            <numerusform>Click or Enter: raid the bank at %1, %2, in %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Click or Enter: go to %1, %2, in %n turn(s)</source>
        <translation>
            <numerusform>Click or Enter: go to %1, %2, in %n turn</numerusform>
            <numerusform>Click or Enter: go to %1, %2, in %n turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beetledeck::roundup::ui::View</name>
    <message numerus="yes">
        <source>Your cage for %n turn(s): hand back</source>
        <translation>
            <numerusform>Your cage for %n turn: hand back</numerusform>
            <numerusform>Your cage for %n turns: hand back</numerusform>
        </translation>
    </message>
</context>
</TS>
