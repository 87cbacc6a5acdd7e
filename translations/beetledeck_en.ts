<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en_US">
<context>
    <name>AlertMonitor</name>
    <message numerus="yes">
        <source>No points for %n turn(s)</source>
        <translation>
            <numerusform>No points for %n turn</numerusform>
            <numerusform>No points for %n turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BotReview</name>
    <message numerus="yes">
        <source>That was so in %L1 of %Ln turn(s), which earned %L2 a turn against %L3 in the others.</source>
        <translation>
            <numerusform>That was so in %L1 of %Ln turn, which earned %L2 a turn against %L3 in the others.</numerusform>
            <numerusform>That was so in %L1 of %Ln turns, which earned %L2 a turn against %L3 in the others.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your bot gave %Ln order(s), such as “%1”.</source>
        <translation>
            <numerusform>Your bot gave %Ln order, such as “%1”.</numerusform>
            <numerusform>Your bot gave %Ln orders, such as “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From turn %L1 the pilot expected %L2 in %Ln turn(s) of “%4”, and your bot earned %L3.</source>
        <translation>
            <numerusform>From turn %L1 the pilot expected %L2 in %Ln turn of “%4”, and your bot earned %L3.</numerusform>
            <numerusform>From turn %L1 the pilot expected %L2 in %Ln turns of “%4”, and your bot earned %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your bot crashed, and did not play for %Ln turn(s).</source>
        <translation>
            <numerusform>Your bot crashed, and did not play for %Ln turn.</numerusform>
            <numerusform>Your bot crashed, and did not play for %Ln turns.</numerusform>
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
        <source>for %n turn(s)</source>
        <translation>
            <numerusform>for %n turn</numerusform>
            <numerusform>for %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>found %n bank(s), took %L1</source>
        <translation>
            <numerusform>found %n bank, took %L1</numerusform>
            <numerusform>found %n banks, took %L1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, then %n more stop(s)</source>
        <translation>
            <numerusform>%1, then %n more stop</numerusform>
            <numerusform>%1, then %n more stops</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Team %1: tour %n bank(s)</source>
        <translation>
            <numerusform>Team %1: tour %n bank</numerusform>
            <numerusform>Team %1: tour %n banks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A team for %n bank(s): dexterity %1, capacity %2</source>
        <translation>
            <numerusform>A team for %n bank: dexterity %1, capacity %2</numerusform>
            <numerusform>A team for %n banks: dexterity %1, capacity %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send %n scout(s) over %1, %2 to %3, %4</source>
        <translation>
            <numerusform>Send %n scout over %1, %2 to %3, %4</numerusform>
            <numerusform>Send %n scouts over %1, %2 to %3, %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n tile(s) off the table</source>
        <translation>
            <numerusform>Take %n tile off the table</numerusform>
            <numerusform>Take %n tiles off the table</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lay %n tile(s) on the table</source>
        <translation>
            <numerusform>Lay %n tile on the table</numerusform>
            <numerusform>Lay %n tiles on the table</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n tile(s) on the board at %1</source>
        <translation>
            <numerusform>Drop %n tile on the board at %1</numerusform>
            <numerusform>Drop %n tiles on the board at %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>caught %1 in %n turn(s)</source>
        <translation>
            <numerusform>caught %1 in %n turn</numerusform>
            <numerusform>caught %1 in %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bank, last tried %n turn(s) ago</source>
        <translation>
            <numerusform>Bank, last tried %n turn ago</numerusform>
            <numerusform>Bank, last tried %n turns ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bank, found %n turn(s) ago</source>
        <translation>
            <numerusform>Bank, found %n turn ago</numerusform>
            <numerusform>Bank, found %n turns ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In a fragment of %n tile(s)</source>
        <translation>
            <numerusform>In a fragment of %n tile</numerusform>
            <numerusform>In a fragment of %n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the field, %1 failed %n time(s)</source>
        <translation>
            <numerusform>In the field, %1 failed %n time</numerusform>
            <numerusform>In the field, %1 failed %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) a turn</source>
        <translation>
            <numerusform>%n call a turn</numerusform>
            <numerusform>%n calls a turn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: the journal lacks %n of its entries</source>
        <translation>
            <numerusform>%1: the journal lacks %n of its entries</numerusform>
            <numerusform>%1: the journal lacks %n of its entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep robbing %n bank(s)</source>
        <translation>
            <numerusform>Keep robbing %n bank</numerusform>
            <numerusform>Keep robbing %n banks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>waits for %n more hand(s)</source>
        <translation>
            <numerusform>waits for %n more hand</numerusform>
            <numerusform>waits for %n more hands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rob %n bank(s)</source>
        <translation>
            <numerusform>Rob %n bank</numerusform>
            <numerusform>Rob %n banks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scout out to %n step(s)</source>
        <translation>
            <numerusform>Scout out to %n step</numerusform>
            <numerusform>Scout out to %n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n bank(s) to find</source>
        <translation>
            <numerusform>about %n bank to find</numerusform>
            <numerusform>about %n banks to find</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unexplored within that distance: %n cell(s)</source>
        <translation>
            <numerusform>Unexplored within that distance: %n cell</numerusform>
            <numerusform>Unexplored within that distance: %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dexterity %1 should open %L2 of %n bank(s)</source>
        <translation>
            <numerusform>Dexterity %1 should open %L2 of %n bank</numerusform>
            <numerusform>Dexterity %1 should open %L2 of %n banks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Never opened, so partly a guess that the visit will settle: %n bank(s)</source>
        <translation>
            <numerusform>Never opened, so partly a guess that the visit will settle: %n bank</numerusform>
            <numerusform>Never opened, so partly a guess that the visit will settle: %n banks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Guess your %Ln pin(s)</source>
        <translation>
            <numerusform>Guess your %Ln pin</numerusform>
            <numerusform>Guess your %Ln pins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place %Ln chosen tile(s)</source>
        <translation>
            <numerusform>Place %Ln chosen tile</numerusform>
            <numerusform>Place %Ln chosen tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try %Ln unsure tile(s)</source>
        <translation>
            <numerusform>Try %Ln unsure tile</numerusform>
            <numerusform>Try %Ln unsure tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place %Ln tile(s), %1</source>
        <translation>
            <numerusform>Place %Ln tile, %1</numerusform>
            <numerusform>Place %Ln tiles, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The solver is sure of %L1 of its %Ln tile(s)</source>
        <translation>
            <numerusform>The solver is sure of %L1 of its %Ln tile</numerusform>
            <numerusform>The solver is sure of %L1 of its %Ln tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Surer tiles and earlier plans take the next %Ln guess(es)</source>
        <translation>
            <numerusform>Surer tiles and earlier plans take the next %Ln guess</numerusform>
            <numerusform>Surer tiles and earlier plans take the next %Ln guesses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hunt for %n turn(s)</source>
        <translation>
            <numerusform>Hunt for %n turn</numerusform>
            <numerusform>Hunt for %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n team</numerusform>
            <numerusform>%n teams</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %L1 coors in %n turn(s) with closures</source>
        <translation>
            <numerusform>about %L1 coors in %n turn with closures</numerusform>
            <numerusform>about %L1 coors in %n turns with closures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then hunt for %n turn(s)</source>
        <translation>
            <numerusform>Then hunt for %n turn</numerusform>
            <numerusform>Then hunt for %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Test %n bank(s)</source>
        <translation>
            <numerusform>Test %n bank</numerusform>
            <numerusform>Test %n banks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n step(s) %2</source>
        <translation>
            <numerusform>%1, %n step %2</numerusform>
            <numerusform>%1, %n steps %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scout(s)</source>
        <translation>
            <numerusform>%n scout</numerusform>
            <numerusform>%n scouts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search lasts %n turn(s)</source>
        <translation>
            <numerusform>The search lasts %n turn</numerusform>
            <numerusform>The search lasts %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The trip lasts %n turn(s), at %L1 coins a turn. Tours that leave together are ranked by this</source>
        <translation>
            <numerusform>The trip lasts %n turn, at %L1 coins a turn. Tours that leave together are ranked by this</numerusform>
            <numerusform>The trip lasts %n turns, at %L1 coins a turn. Tours that leave together are ranked by this</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>due in %Ln turn(s)</source>
        <translation>
            <numerusform>due in %Ln turn</numerusform>
            <numerusform>due in %Ln turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rob %Ln coin(s)</source>
        <translation>
            <numerusform>Rob %Ln coin</numerusform>
            <numerusform>Rob %Ln coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Takes %Ln turn(s)</source>
        <translation>
            <numerusform>Takes %Ln turn</numerusform>
            <numerusform>Takes %Ln turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cave %1: +%L2 in %n turn(s)</source>
        <translation>
            <numerusform>Cave %1: +%L2 in %n turn</numerusform>
            <numerusform>Cave %1: +%L2 in %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) behind</source>
        <translation>
            <numerusform>%n turn behind</numerusform>
            <numerusform>%n turns behind</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beetledeck::ContestHost</name>
    <message numerus="yes">
        <source>%n turn(s) not saved</source>
        <translation>
            <numerusform>%n turn not saved</numerusform>
            <numerusform>%n turns not saved</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beetledeck::MomentList</name>
    <message numerus="yes">
        <source>−%Ln point(s)</source>
        <translation>
            <numerusform>−%Ln point</numerusform>
            <numerusform>−%Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beetledeck::NewWorldDialog</name>
    <message numerus="yes">
        <source>%Ln turn(s), then a debrief</source>
        <translation>
            <numerusform>%Ln turn, then a debrief</numerusform>
            <numerusform>%Ln turns, then a debrief</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beetledeck::PlanList</name>
    <message numerus="yes">
        <source>Accept %n plan(s)</source>
        <translation>
            <numerusform>Accept %n plan</numerusform>
            <numerusform>Accept %n plans</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beetledeck::PracticeBar</name>
    <message numerus="yes">
        <source>%Ln left</source>
        <comment>turns</comment>
        <translation>
            <numerusform>%Ln left</numerusform>
            <numerusform>%Ln left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beetledeck::Scoreboard</name>
    <message numerus="yes">
        <source>The map appears after %n turn(s)</source>
        <translation>
            <numerusform>The map appears after %n turn</numerusform>
            <numerusform>The map appears after %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) behind</source>
        <translation>
            <numerusform>%n turn behind</numerusform>
            <numerusform>%n turns behind</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beetledeck::TeamTable</name>
    <message numerus="yes">
        <source>● %n call(s)</source>
        <translation>
            <numerusform>● %n call</numerusform>
            <numerusform>● %n calls</numerusform>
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
    <name>beetledeck::heist::ui::TeamCard</name>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n team</numerusform>
            <numerusform>%n teams</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1. %2, in %n turn(s)</source>
        <translation>
            <numerusform>%1. %2, in %n turn</numerusform>
            <numerusform>%1. %2, in %n turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beetledeck::heist::ui::View</name>
    <message numerus="yes">
        <source>Click or Enter: raid %1, %2, in %n turn(s). %3. Shift+click or Q queues it.</source>
        <translation>
            <numerusform>Click or Enter: raid %1, %2, in %n turn. %3. Shift+click or Q queues it.</numerusform>
            <numerusform>Click or Enter: raid %1, %2, in %n turns. %3. Shift+click or Q queues it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Click or Enter: go to %1, %2, in %n turn(s). Shift+click or Q queues it.</source>
        <translation>
            <numerusform>Click or Enter: go to %1, %2, in %n turn. Shift+click or Q queues it.</numerusform>
            <numerusform>Click or Enter: go to %1, %2, in %n turns. Shift+click or Q queues it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beetledeck::heist::ui::WaitingCard</name>
    <message numerus="yes">
        <source>%n job(s) waiting</source>
        <translation>
            <numerusform>%n job waiting</numerusform>
            <numerusform>%n jobs waiting</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next needs %n more recruit(s)</source>
        <translation>
            <numerusform>The next needs %n more recruit</numerusform>
            <numerusform>The next needs %n more recruits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beetledeck::jigsaw::ui::BoardEditModel</name>
    <message numerus="yes">
        <source>No room on the board: %n tile(s) left on the table.</source>
        <translation>
            <numerusform>No room on the board: %n tile left on the table.</numerusform>
            <numerusform>No room on the board: %n tiles left on the table.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unpinned, and back in the tray: %n tile(s).</source>
        <translation>
            <numerusform>Unpinned, and back in the tray: %n tile.</numerusform>
            <numerusform>Unpinned, and back in the tray: %n tiles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beetledeck::roundup::ui::CavePanel</name>
    <message numerus="yes">
        <source>The pilot leaves your cage for %n turn(s)</source>
        <translation>
            <numerusform>The pilot leaves your cage for %n turn</numerusform>
            <numerusform>The pilot leaves your cage for %n turns</numerusform>
        </translation>
    </message>
</context>
</TS>
