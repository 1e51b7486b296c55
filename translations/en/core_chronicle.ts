<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Tale</name>
    <message numerus="yes">
        <source>The war drags on, and has already cost %n cities. Each one that is saved now may be needed at the end.</source>
        <translation>
            <numerusform>The war drags on, and has already cost one city. Each one that is saved now may be needed at the end.</numerusform>
            <numerusform>The war drags on, and has already cost %n cities. Each one that is saved now may be needed at the end.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gets more out of the crew than they knew they had: the dice gain %n pips.</source>
        <translation>
            <numerusform>%1 gets more out of the crew than they knew they had: the dice gain one pip.</numerusform>
            <numerusform>%1 gets more out of the crew than they knew they had: the dice gain %n pips.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 spurs the crew on, which is worth %n more pips on the dice.</source>
        <translation>
            <numerusform>%1 spurs the crew on, which is worth one more pip on the dice.</numerusform>
            <numerusform>%1 spurs the crew on, which is worth %n more pips on the dice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 shoots down a ship %n rows above the city.</source>
        <translation>
            <numerusform>%1 shoots down a ship just above the city.</numerusform>
            <numerusform>%1 shoots down a ship %n rows above the city.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs a single shot for a ship that is %n rows from the rooftops.</source>
        <translation>
            <numerusform>%1 needs a single shot for a ship that is one row from the rooftops.</numerusform>
            <numerusform>%1 needs a single shot for a ship that is %n rows from the rooftops.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes aim, and a ship bursts into flames %n rows above the streets.</source>
        <translation>
            <numerusform>%1 takes aim, and a ship bursts into flames one row above the streets.</numerusform>
            <numerusform>%1 takes aim, and a ship bursts into flames %n rows above the streets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has a flash of insight, and the research moves %n spaces with no laboratory at all.</source>
        <translation>
            <numerusform>%1 has a flash of insight, and the research moves one space with no laboratory at all.</numerusform>
            <numerusform>%1 has a flash of insight, and the research moves %n spaces with no laboratory at all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 spots what everyone has missed, and gains %n spaces of research.</source>
        <translation>
            <numerusform>%1 spots what everyone has missed, and gains a space of research.</numerusform>
            <numerusform>%1 spots what everyone has missed, and gains %n spaces of research.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 works through the night, and by morning the research is %n spaces further on.</source>
        <translation>
            <numerusform>%1 works through the night, and by morning the research is a space further on.</numerusform>
            <numerusform>%1 works through the night, and by morning the research is %n spaces further on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gets %n exhausted robots back to work.</source>
        <translation>
            <numerusform>%1 gets an exhausted robot back to work.</numerusform>
            <numerusform>%1 gets %n exhausted robots back to work.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 coaxes one more shift out of %n robots.</source>
        <translation>
            <numerusform>%1 coaxes one more shift out of a robot.</numerusform>
            <numerusform>%1 coaxes one more shift out of %n robots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tinkers with the robots, and adds %n pips to their strength.</source>
        <translation>
            <numerusform>%1 tinkers with the robots, and adds a pip to their strength.</numerusform>
            <numerusform>%1 tinkers with the robots, and adds %n pips to their strength.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 opens the toolbox, and the robots come out %n pips better.</source>
        <translation>
            <numerusform>%1 opens the toolbox, and the robots come out one pip better.</numerusform>
            <numerusform>%1 opens the toolbox, and the robots come out %n pips better.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leaves nothing to chance, and sets %n dice to just what is needed.</source>
        <translation>
            <numerusform>%1 leaves nothing to chance, and sets a die to just what is needed.</numerusform>
            <numerusform>%1 leaves nothing to chance, and sets %n dice to just what is needed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rewrites the day’s orders, and picks the value of %n dice.</source>
        <translation>
            <numerusform>%1 rewrites the day’s orders, and picks the value of one die.</numerusform>
            <numerusform>%1 rewrites the day’s orders, and picks the value of %n dice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 moves %n dice to where the need is greater.</source>
        <translation>
            <numerusform>%1 moves a die to where the need is greater.</numerusform>
            <numerusform>%1 moves %n dice to where the need is greater.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 reshuffles the crew at the last moment, and %n dice change places.</source>
        <translation>
            <numerusform>%1 reshuffles the crew at the last moment, and one die changes its place.</numerusform>
            <numerusform>%1 reshuffles the crew at the last moment, and %n dice change places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tunes the machines, and %n rooms work better than they were built to.</source>
        <translation>
            <numerusform>%1 tunes the machines, and one room works better than it was built to.</numerusform>
            <numerusform>%1 tunes the machines, and %n rooms work better than they were built to.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pushes the equipment past its limits in %n rooms.</source>
        <translation>
            <numerusform>%1 pushes the equipment past its limits in one room.</numerusform>
            <numerusform>%1 pushes the equipment past its limits in %n rooms.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 finds spare power, and drives the excavator %n spaces for nothing.</source>
        <translation>
            <numerusform>%1 finds spare power, and drives the excavator one space for nothing.</numerusform>
            <numerusform>%1 finds spare power, and drives the excavator %n spaces for nothing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes the controls of the excavator, and clears %n spaces of rock.</source>
        <translation>
            <numerusform>%1 takes the controls of the excavator, and clears a space of rock.</numerusform>
            <numerusform>%1 takes the controls of the excavator, and clears %n spaces of rock.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 scrapes together %n energy that nobody knew of.</source>
        <translation>
            <numerusform>%1 scrapes together %n energy that nobody knew of.</numerusform>
            <numerusform>%1 scrapes together %n energy that nobody knew of.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rewires half the base to gain %n energy.</source>
        <translation>
            <numerusform>%1 rewires half the base to gain %n energy.</numerusform>
            <numerusform>%1 rewires half the base to gain %n energy.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes the wreckage from the dogfight straight to the laboratory, as a die worth %n.</source>
        <translation>
            <numerusform>%1 takes the wreckage from the dogfight straight to the laboratory, as a die worth %n.</numerusform>
            <numerusform>%1 takes the wreckage from the dogfight straight to the laboratory, as a die worth %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lands, and hands the scientists what the fighters have learned: a die worth %n.</source>
        <translation>
            <numerusform>%1 lands, and hands the scientists what the fighters have learned: a die worth %n.</numerusform>
            <numerusform>%1 lands, and hands the scientists what the fighters have learned: a die worth %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 knocks %n ships off their course.</source>
        <translation>
            <numerusform>%1 knocks a ship off its course.</numerusform>
            <numerusform>%1 knocks %n ships off their course.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lures %n ships a space out of line.</source>
        <translation>
            <numerusform>%1 lures one ship a space out of line.</numerusform>
            <numerusform>%1 lures %n ships a space out of line.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The mothership still had %n rows to go.</source>
        <translation>
            <numerusform>The mothership still had one row to go.</numerusform>
            <numerusform>The mothership still had %n rows to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is done with %n rounds to spare.</source>
        <translation>
            <numerusform>It is done with a round to spare.</numerusform>
            <numerusform>It is done with %n rounds to spare.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is a bitter loss, with the research only %n spaces from the top.</source>
        <translation>
            <numerusform>It is a bitter loss, with the research only one space from the top.</numerusform>
            <numerusform>It is a bitter loss, with the research only %n spaces from the top.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The weapon was so near: only %n spaces of research remained.</source>
        <translation>
            <numerusform>The weapon was so near: only one space of research remained.</numerusform>
            <numerusform>The weapon was so near: only %n spaces of research remained.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scientists needed only %n spaces more.</source>
        <translation>
            <numerusform>The scientists needed only one space more.</numerusform>
            <numerusform>The scientists needed only %n spaces more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The weapon is still %n spaces of research away.</source>
        <translation>
            <numerusform>The weapon is still one space of research away.</numerusform>
            <numerusform>The weapon is still %n spaces of research away.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The battle goes on. In round %1 the research stands at %2 of %3, the damage at %4 of %5, and the mothership is %n rows from the skull.</source>
        <translation>
            <numerusform>The battle goes on. In round %1 the research stands at %2 of %3, the damage at %4 of %5, and the mothership is one row from the skull.</numerusform>
            <numerusform>The battle goes on. In round %1 the research stands at %2 of %3, the damage at %4 of %5, and the mothership is %n rows from the skull.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In all, the defenders have shot down %n ships.</source>
        <translation>
            <numerusform>In all, the defenders have shot down one ship.</numerusform>
            <numerusform>In all, the defenders have shot down %n ships.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The wrecks of %n ships lie around the city.</source>
        <translation>
            <numerusform>The wreck of one ship lies around the city.</numerusform>
            <numerusform>The wrecks of %n ships lie around the city.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The battle has cost the aliens %n ships.</source>
        <translation>
            <numerusform>The battle has cost the aliens one ship.</numerusform>
            <numerusform>The battle has cost the aliens %n ships.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The battle turns in round %1, when the research leaps %n spaces.</source>
        <translation>
            <numerusform>The battle turns in round %1, when the research leaps one space.</numerusform>
            <numerusform>The battle turns in round %1, when the research leaps %n spaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round %1 brings the breakthrough: %n spaces of research at a stroke.</source>
        <translation>
            <numerusform>Round %1 brings the breakthrough: one space of research at a stroke.</numerusform>
            <numerusform>Round %1 brings the breakthrough: %n spaces of research at a stroke.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In round %1 the laboratories gain %n spaces, and the scales tip towards the defenders.</source>
        <translation>
            <numerusform>In round %1 the laboratories gain one space, and the scales tip towards the defenders.</numerusform>
            <numerusform>In round %1 the laboratories gain %n spaces, and the scales tip towards the defenders.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everything falls into place in round %1: the scientists advance %n spaces, and the weapon begins to look possible.</source>
        <translation>
            <numerusform>Everything falls into place in round %1: the scientists advance one space, and the weapon begins to look possible.</numerusform>
            <numerusform>Everything falls into place in round %1: the scientists advance %n spaces, and the weapon begins to look possible.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is round %1 that decides it, with the research %n spaces further on by nightfall.</source>
        <translation>
            <numerusform>It is round %1 that decides it, with the research one space further on by nightfall.</numerusform>
            <numerusform>It is round %1 that decides it, with the research %n spaces further on by nightfall.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A cheer goes up in the laboratories in round %1, as the research jumps %n spaces.</source>
        <translation>
            <numerusform>A cheer goes up in the laboratories in round %1, as the research jumps one space.</numerusform>
            <numerusform>A cheer goes up in the laboratories in round %1, as the research jumps %n spaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It starts to slip away in round %1, which costs the base %n damage.</source>
        <translation>
            <numerusform>It starts to slip away in round %1, which costs the base %n damage.</numerusform>
            <numerusform>It starts to slip away in round %1, which costs the base %n damage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round %1 is where it turns: the base takes %n damage, and never recovers.</source>
        <translation>
            <numerusform>Round %1 is where it turns: the base takes %n damage, and never recovers.</numerusform>
            <numerusform>Round %1 is where it turns: the base takes %n damage, and never recovers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The walls begin to crack in round %1, under %n more damage.</source>
        <translation>
            <numerusform>The walls begin to crack in round %1, under %n more damage.</numerusform>
            <numerusform>The walls begin to crack in round %1, under %n more damage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It starts to slip away in round %1, when the mothership comes down %n rows.</source>
        <translation>
            <numerusform>It starts to slip away in round %1, when the mothership comes down one row.</numerusform>
            <numerusform>It starts to slip away in round %1, when the mothership comes down %n rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round %1 is where it turns: the mothership gains %n rows, and time runs short.</source>
        <translation>
            <numerusform>Round %1 is where it turns: the mothership gains one row, and time runs short.</numerusform>
            <numerusform>Round %1 is where it turns: the mothership gains %n rows, and time runs short.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Time that will be sorely missed is lost in round %1, as the mothership drops %n rows.</source>
        <translation>
            <numerusform>Time that will be sorely missed is lost in round %1, as the mothership drops one row.</numerusform>
            <numerusform>Time that will be sorely missed is lost in round %1, as the mothership drops %n rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The heaviest raid comes in round %1, when %n ships hit the city.</source>
        <translation>
            <numerusform>The heaviest raid comes in round %1, when one ship hits the city.</numerusform>
            <numerusform>The heaviest raid comes in round %1, when %n ships hit the city.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In round %1 the defences give way, and %n ships crash into the city.</source>
        <translation>
            <numerusform>In round %1 the defences give way, and a ship crashes into the city.</numerusform>
            <numerusform>In round %1 the defences give way, and %n ships crash into the city.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whole districts burn in round %1, after %n hits in a row.</source>
        <translation>
            <numerusform>Whole districts burn in round %1, after one hit in a row.</numerusform>
            <numerusform>Whole districts burn in round %1, after %n hits in a row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next round brings a heavy raid, and %n ships reach the city.</source>
        <translation>
            <numerusform>The next round brings a heavy raid, and one ship reaches the city.</numerusform>
            <numerusform>The next round brings a heavy raid, and %n ships reach the city.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The hardest blow falls in round %1, and does %n damage.</source>
        <translation>
            <numerusform>The hardest blow falls in round %1, and does %n damage.</numerusform>
            <numerusform>The hardest blow falls in round %1, and does %n damage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round %1 shakes the base to its foundations, with %n damage.</source>
        <translation>
            <numerusform>Round %1 shakes the base to its foundations, with %n damage.</numerusform>
            <numerusform>Round %1 shakes the base to its foundations, with %n damage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The base pays for it with %n damage.</source>
        <translation>
            <numerusform>The base pays for it with %n damage.</numerusform>
            <numerusform>The base pays for it with %n damage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round %1 belongs to the pilots, with %n ships shot down.</source>
        <translation>
            <numerusform>Round %1 belongs to the pilots, with one ship shot down.</numerusform>
            <numerusform>Round %1 belongs to the pilots, with %n ships shot down.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In round %1 the sky lights up, and %n ships go down in flames.</source>
        <translation>
            <numerusform>In round %1 the sky lights up, and a ship goes down in flames.</numerusform>
            <numerusform>In round %1 the sky lights up, and %n ships go down in flames.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best hunting is in round %1, which costs the aliens %n ships.</source>
        <translation>
            <numerusform>The best hunting is in round %1, which costs the aliens one ship.</numerusform>
            <numerusform>The best hunting is in round %1, which costs the aliens %n ships.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Overhead, %n ships go down in flames.</source>
        <translation>
            <numerusform>Overhead, a ship goes down in flames.</numerusform>
            <numerusform>Overhead, %n ships go down in flames.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A round later the fighters take off, and bring down %n ships.</source>
        <translation>
            <numerusform>A round later the fighters take off, and bring down one ship.</numerusform>
            <numerusform>A round later the fighters take off, and bring down %n ships.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scientists have their best day in round %1, and gain %n spaces.</source>
        <translation>
            <numerusform>The scientists have their best day in round %1, and gain one space.</numerusform>
            <numerusform>The scientists have their best day in round %1, and gain %n spaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In round %1 the lights burn all night in the laboratories, and the research moves %n spaces.</source>
        <translation>
            <numerusform>In round %1 the lights burn all night in the laboratories, and the research moves one space.</numerusform>
            <numerusform>In round %1 the lights burn all night in the laboratories, and the research moves %n spaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Good news comes from the laboratories in round %1: %n spaces of progress.</source>
        <translation>
            <numerusform>Good news comes from the laboratories in round %1: one space of progress.</numerusform>
            <numerusform>Good news comes from the laboratories in round %1: %n spaces of progress.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Meanwhile the scientists gain %n spaces.</source>
        <translation>
            <numerusform>Meanwhile the scientists gain one space.</numerusform>
            <numerusform>Meanwhile the scientists gain %n spaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the next round the research surges ahead by %n spaces.</source>
        <translation>
            <numerusform>In the next round the research surges ahead by one space.</numerusform>
            <numerusform>In the next round the research surges ahead by %n spaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From round %1 the research makes no headway for %n rounds.</source>
        <translation>
            <numerusform>From round %1 the research makes no headway for a round.</numerusform>
            <numerusform>From round %1 the research makes no headway for %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round %1 begins a lean spell in the laboratories: %n rounds with nothing to show.</source>
        <translation>
            <numerusform>Round %1 begins a lean spell in the laboratories: a round with nothing to show.</numerusform>
            <numerusform>Round %1 begins a lean spell in the laboratories: %n rounds with nothing to show.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The research, though, stalls for %n rounds.</source>
        <translation>
            <numerusform>The research, though, stalls for a round.</numerusform>
            <numerusform>The research, though, stalls for %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then the laboratories fall silent for %n rounds.</source>
        <translation>
            <numerusform>Then the laboratories fall silent for a round.</numerusform>
            <numerusform>Then the laboratories fall silent for %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The excavator tears through %n spaces of rock in round %1.</source>
        <translation>
            <numerusform>The excavator tears through one space of rock in round %1.</numerusform>
            <numerusform>The excavator tears through %n spaces of rock in round %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The base grows by %n spaces in round %1, its longest dig.</source>
        <translation>
            <numerusform>The base grows by one space in round %1, its longest dig.</numerusform>
            <numerusform>The base grows by %n spaces in round %1, its longest dig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In round %1 the ground trembles, as the diggers open up %n new spaces.</source>
        <translation>
            <numerusform>In round %1 the ground trembles, as the diggers open up one new space.</numerusform>
            <numerusform>In round %1 the ground trembles, as the diggers open up %n new spaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deep below, the excavator clears %n spaces of rock.</source>
        <translation>
            <numerusform>Deep below, the excavator clears one space of rock.</numerusform>
            <numerusform>Deep below, the excavator clears %n spaces of rock.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A round later the excavator bites %n spaces deeper.</source>
        <translation>
            <numerusform>A round later the excavator bites one space deeper.</numerusform>
            <numerusform>A round later the excavator bites %n spaces deeper.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In round %1 the mothership comes down %n extra rows.</source>
        <translation>
            <numerusform>In round %1 the mothership comes down an extra row.</numerusform>
            <numerusform>In round %1 the mothership comes down %n extra rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The mothership steals %n rows in round %1, and the defenders have that much less time.</source>
        <translation>
            <numerusform>The mothership steals a row in round %1, and the defenders have that much less time.</numerusform>
            <numerusform>The mothership steals %n rows in round %1, and the defenders have that much less time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All the while the mothership creeps closer, by %n extra rows.</source>
        <translation>
            <numerusform>All the while the mothership creeps closer, by an extra row.</numerusform>
            <numerusform>All the while the mothership creeps closer, by %n extra rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Soon afterwards the mothership sinks %n rows ahead of its time.</source>
        <translation>
            <numerusform>Soon afterwards the mothership sinks a row ahead of its time.</numerusform>
            <numerusform>Soon afterwards the mothership sinks %n rows ahead of its time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In round %1 the aliens wipe out %n spaces of research.</source>
        <translation>
            <numerusform>In round %1 the aliens wipe out a space of research.</numerusform>
            <numerusform>In round %1 the aliens wipe out %n spaces of research.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scientists lose %n spaces of hard-won ground in round %1.</source>
        <translation>
            <numerusform>The scientists lose a space of hard-won ground in round %1.</numerusform>
            <numerusform>The scientists lose %n spaces of hard-won ground in round %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Before the round is out, the aliens undo %n spaces of research.</source>
        <translation>
            <numerusform>Before the round is out, the aliens undo a space of research.</numerusform>
            <numerusform>Before the round is out, the aliens undo %n spaces of research.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next round sets the research back by %n spaces.</source>
        <translation>
            <numerusform>The next round sets the research back by a space.</numerusform>
            <numerusform>The next round sets the research back by %n spaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The satellites begin to fall in round %1, and take %n spaces of research with them.</source>
        <translation>
            <numerusform>A satellite falls in round %1, and takes a space of research with it.</numerusform>
            <numerusform>The satellites begin to fall in round %1, and take %n spaces of research with them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In round %1 a ship comes down among the evacuees; the evacuation will cost %n extra damage in all.</source>
        <translation>
            <numerusform>In round %1 a ship comes down among the evacuees; the evacuation will cost %n extra damage in all.</numerusform>
            <numerusform>In round %1 a ship comes down among the evacuees; the evacuation will cost %n extra damage in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An experiment gets out of hand in round %1; haste will cost the base %n damage in all.</source>
        <translation>
            <numerusform>An experiment gets out of hand in round %1; haste will cost the base %n damage in all.</numerusform>
            <numerusform>An experiment gets out of hand in round %1; haste will cost the base %n damage in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The repair crews set to work in round %1, and will patch up %n damage in all.</source>
        <translation>
            <numerusform>The repair crews set to work in round %1, and will patch up %n damage in all.</numerusform>
            <numerusform>The repair crews set to work in round %1, and will patch up %n damage in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In round %1 somebody has to enter a contaminated room; such work will cost %n damage in all.</source>
        <translation>
            <numerusform>In round %1 somebody has to enter a contaminated room; such work will cost %n damage in all.</numerusform>
            <numerusform>In round %1 somebody has to enter a contaminated room; such work will cost %n damage in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The kamikaze ship finds its mark in round %1, and will do %n damage in all.</source>
        <translation>
            <numerusform>The kamikaze ship finds its mark in round %1, and will do %n damage in all.</numerusform>
            <numerusform>The kamikaze ship finds its mark in round %1, and will do %n damage in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everything now rests on a single victory, and there are %n cities left in which to fight for it.</source>
        <translation>
            <numerusform>Everything now rests on a single victory. One city is left in which to fight for it.</numerusform>
            <numerusform>Everything now rests on a single victory, and there are %n cities left in which to fight for it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Still standing are %n cities: %1.</source>
        <translation>
            <numerusform>One city still stands: %1.</numerusform>
            <numerusform>Still standing are %n cities: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In ruins lie %n cities: %1.</source>
        <translation>
            <numerusform>One city lies in ruins: %1.</numerusform>
            <numerusform>In ruins lie %n cities: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 adds %n pips to the dice, just when they are needed.</source>
        <translation>
            <numerusform>%1 adds a pip to a die, just when it is needed.</numerusform>
            <numerusform>%1 adds %n pips to the dice, just when they are needed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The base could have taken %n more hits, but nobody is keen to try.</source>
        <translation>
            <numerusform>The base could have taken one more hit, but nobody is keen to try.</numerusform>
            <numerusform>The base could have taken %n more hits, but nobody is keen to try.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up above, %n ships slam into the city.</source>
        <translation>
            <numerusform>Up above, a ship slams into the city.</numerusform>
            <numerusform>Up above, %n ships slam into the city.</numerusform>
        </translation>
    </message>
</context>
</TS>
