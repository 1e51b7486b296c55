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
        <source>Your chance of winning this battle is %1, and the coach&apos;s own is %2.</source>
        <translation>Twoja szansa na wygranie tej bitwy to %1, a szansa trenera to %2.</translation>
    </message>
    <message>
        <source>This threat level gives you the most even game.</source>
        <translation>Ten poziom zagrożenia daje ci najbardziej wyrównaną partię.</translation>
    </message>
    <message>
        <source>Threat %1 would give you the most even game, at %2.</source>
        <translation>Najbardziej wyrównaną partię da ci zagrożenie %1 (%2).</translation>
    </message>
</context>
<context>
    <name>LessonButtonText</name>
    <message>
        <source>Lesson</source>
        <translation>Lekcja</translation>
    </message>
</context>
<context>
    <name>skylog::DecisionsView</name>
    <message>
        <source>Position in the game</source>
        <translation>Pozycja w partii</translation>
    </message>
    <message>
        <source>Your chance, by round</source>
        <translation>Twoja szansa w kolejnych rundach</translation>
    </message>
    <message>
        <source>The coach&apos;s own</source>
        <translation>Szansa trenera</translation>
    </message>
    <message>
        <source>Luck %1</source>
        <translation>Szczęście %1</translation>
    </message>
    <message>
        <source>points of your chance, from the dice</source>
        <translation>tyle punktów szansy przyniosły ci rzuty</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Gra %1</translation>
    </message>
    <message>
        <source>points from your decisions, against usual play at a rating of %1</source>
        <translation>tyle przyniosły twoje decyzje na tle zwykłej gry przy rankingu %1</translation>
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
<context>
    <name>skylog::HabitsView</name>
    <message>
        <source>No habit cost you much in this game.</source>
        <translation>W tej partii żaden nawyk nie kosztował cię wiele.</translation>
    </message>
    <message>
        <source>Show round %1 on the board</source>
        <translation>Pokaż rundę %1 na planszy</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runda</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Ty</translation>
    </message>
    <message>
        <source>Games that are won</source>
        <translation>Wygrane partie</translation>
    </message>
    <message>
        <source>Spaces dug</source>
        <translation>Wydrążone pola</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>Badania</translation>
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
        <source>These are your chances. The coach&apos;s own: %1.</source>
        <translation>To twoje szanse. Trener miałby: %1.</translation>
    </message>
</context>
<context>
    <name>skylog::RatingCard</name>
    <message>
        <source>Your play</source>
        <translation>Twoja gra</translation>
    </message>
    <message>
        <source>In Roswell, threat %1 gives you the most even game: you win %2.</source>
        <translation>W Roswell najbardziej wyrównaną partię da ci zagrożenie %1: wygrasz w %2 przypadków.</translation>
    </message>
    <message numerus="yes">
        <source>The coach is still going through %n game(s).</source>
        <translation>
            <numerusform>Trener przegląda jeszcze %n partię.</numerusform>
            <numerusform>Trener przegląda jeszcze %n partie.</numerusform>
            <numerusform>Trener przegląda jeszcze %n partii.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rating comes from the dice that you place from logged rolls, without hints.</source>
        <translation>Ranking zależy od tego, jak bez podpowiedzi kładziesz kości z zapisanych rzutów.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>Its uncertainty</source>
        <translation>Jego niepewność</translation>
    </message>
    <message>
        <source>Work on this next: %1</source>
        <translation>Popracuj teraz nad tym: %1</translation>
    </message>
    <message numerus="yes">
        <source>It shows in %1 of your last %n game(s).</source>
        <translation>
            <numerusform>Widać to w %1 z %n ostatniej partii.</numerusform>
            <numerusform>Widać to w %1 z %n ostatnich partii.</numerusform>
            <numerusform>Widać to w %1 z %n ostatnich partii.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fading: %1</source>
        <translation>Ten nawyk zanika: %1</translation>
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
        <source>Habits and pace</source>
        <translation>Nawyki i tempo</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Decyzje</translation>
    </message>
</context>
</TS>
