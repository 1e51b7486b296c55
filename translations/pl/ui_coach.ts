<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>CoachText</name>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>The coach&apos;s chance of winning this battle: %1</source>
        <translation>Szansa trenera na wygranie tej bitwy: %1</translation>
    </message>
</context>
<context>
    <name>skylog::FormCard</name>
    <message>
        <source>Error rate</source>
        <translation>Wskaźnik błędów</translation>
    </message>
    <message>
        <source>Suggested threat level: %1</source>
        <translation>Proponowany poziom zagrożenia: %1</translation>
    </message>
    <message numerus="yes">
        <source>The coach suggests a threat level after %n more review(s).</source>
        <translation>
            <numerusform>Trener zaproponuje poziom zagrożenia po jeszcze %n analizie.</numerusform>
            <numerusform>Trener zaproponuje poziom zagrożenia po jeszcze %n analizach.</numerusform>
            <numerusform>Trener zaproponuje poziom zagrożenia po jeszcze %n analizach.</numerusform>
        </translation>
    </message>
    <message>
        <source>Points of the chance of winning lost in ten decisions; lower is better. Games with hints, or without logged rolls, do not count.</source>
        <translation>Punkty szansy na wygraną tracone w dziesięciu decyzjach; im mniej, tym lepiej. Nie liczą się partie z podpowiedziami ani bez zapisanych rzutów.</translation>
    </message>
    <message>
        <source>Reviewing games</source>
        <translation>Analiza partii</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Przerwij</translation>
    </message>
    <message numerus="yes">
        <source>Review %n game(s)</source>
        <translation>
            <numerusform>Przeanalizuj %n partię</numerusform>
            <numerusform>Przeanalizuj %n partie</numerusform>
            <numerusform>Przeanalizuj %n partii</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>skylog::HintCard</name>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Go on (H)</source>
        <translation>Dalej (H)</translation>
    </message>
    <message>
        <source>Show moves (H)</source>
        <translation>Pokaż ruchy (H)</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Trener myśli…</translation>
    </message>
    <message>
        <source>Which dice do you hold? There are three grey and two white at most.</source>
        <translation>Jakie masz kości? Szare mogą być najwyżej trzy, a białe dwie.</translation>
    </message>
    <message>
        <source>Die %1</source>
        <translation>Kość %1</translation>
    </message>
    <message>
        <source>Against move %1:</source>
        <translation>W porównaniu z ruchem %1:</translation>
    </message>
</context>
<context>
    <name>skylog::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>The coach is going through the game…</source>
        <translation>Trener przegląda partię…</translation>
    </message>
    <message>
        <source>Chance of winning, by round</source>
        <translation>Szansa na wygraną w kolejnych rundach</translation>
    </message>
    <message>
        <source>Position in the game</source>
        <translation>Pozycja w partii</translation>
    </message>
    <message>
        <source>Costliest decisions</source>
        <translation>Najkosztowniejsze decyzje</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Szansa na wygraną</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Szczęście</translation>
    </message>
    <message>
        <source>points of chance from the dice</source>
        <translation>punkty szansy wniesione przez kości</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Umiejętności</translation>
    </message>
    <message numerus="yes">
        <source>points in %n decision(s), against the coach</source>
        <translation>
            <numerusform>punkty w %n decyzji, względem trenera</numerusform>
            <numerusform>punkty w %n decyzjach, względem trenera</numerusform>
            <numerusform>punkty w %n decyzjach, względem trenera</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach found no mistake worth showing.</source>
        <translation>Trener nie znalazł błędu wartego pokazania.</translation>
    </message>
    <message>
        <source>In hand: %1</source>
        <translation>W ręce: %1</translation>
    </message>
    <message>
        <source>Yours was the best: %1</source>
        <translation>Twój ruch był najlepszy: %1</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Lepiej: %1</translation>
    </message>
    <message>
        <source>Played: %1</source>
        <translation>Zagrano: %1</translation>
    </message>
</context>
</TS>
