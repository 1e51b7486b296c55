<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>skylog::Guide</name>
    <message>
        <source>Your first game</source>
        <translation>Twoja pierwsza partia</translation>
    </message>
    <message>
        <source>Stop guiding</source>
        <translation>Wyłącz przewodnika</translation>
    </message>
    <message>
        <source>Predict it</source>
        <translation>Przewidź wynik</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>Zgadza się: %1.</translation>
    </message>
    <message>
        <source>It is %1, not %2.</source>
        <translation>Wynik to %1, a nie %2.</translation>
    </message>
    <message>
        <source>That die was white, so roll the rest again, and enter what they show.</source>
        <translation>To była biała kość, więc przerzuć pozostałe i podaj ich wyniki.</translation>
    </message>
    <message>
        <source>Roll all five real dice, and enter what they show, **grey first**.</source>
        <translation>Rzuć wszystkimi pięcioma prawdziwymi kośćmi i podaj wyniki, **najpierw szare**.</translation>
    </message>
    <message>
        <source>Move the pieces as “On your table” says, then place the next die, there and here.</source>
        <translation>Przesuń elementy według ramki „Na twoim stole”, a potem połóż następną kość, na stole i tutaj.</translation>
    </message>
    <message>
        <source>Put a die in your base, then do the same here. Each round, try to gain **energy**, do **research** and **dig**.</source>
        <translation>Połóż kość w swojej bazie, a potem zrób to samo tutaj. Co rundę staraj się zdobywać **energię**, prowadzić **badania** i **drążyć**.</translation>
    </message>
    <message>
        <source>**Click each room** that you want to use, or type its space, and move the real markers as you go. End the round last.</source>
        <translation>**Kliknij każde pomieszczenie**, którego chcesz użyć, albo wpisz jego pole, i przesuwaj prawdziwe znaczniki. Dopiero potem zakończ rundę.</translation>
    </message>
    <message>
        <source>The columns tie, so you choose. Send ships where you will not need a high die.</source>
        <translation>Kolumny remisują, więc wybór należy do ciebie. Poślij statki tam, gdzie nie będziesz potrzebować wysokiej kości.</translation>
    </message>
    <message>
        <source>**Your first win!** Next, try threat level 1, or the robots of another city.</source>
        <translation>**Twoje pierwsze zwycięstwo!** Teraz spróbuj poziomu zagrożenia 1 albo robotów w innym mieście.</translation>
    </message>
    <message>
        <source>A loss teaches too. Take the lesson “Playing to win”, then try again on the city’s **damaged** side.</source>
        <translation>Porażka też uczy. Przejdź lekcję „Jak wygrywać” i spróbuj ponownie na **uszkodzonej** stronie miasta.</translation>
    </message>
    <message>
        <source>How many rows do the ships in that column drop?</source>
        <translation>O ile rzędów zejdą statki w tej kolumnie?</translation>
    </message>
    <message>
        <source>How much energy will you have after this room?</source>
        <translation>Ile energii będziesz mieć po tym pomieszczeniu?</translation>
    </message>
    <message>
        <source>How many spaces does research advance?</source>
        <translation>O ile pól przesuną się badania?</translation>
    </message>
    <message>
        <source>How many ships are shot down?</source>
        <translation>Ile statków zostanie zestrzelonych?</translation>
    </message>
    <message>
        <source>How much energy does this dig cost?</source>
        <translation>Ile energii kosztuje to drążenie?</translation>
    </message>
    <message>
        <source>Ships drop by the die’s value, whatever the room.</source>
        <translation>Statki schodzą o wartość kości, bez względu na pomieszczenie.</translation>
    </message>
    <message>
        <source>A gun takes one row off the die’s value.</source>
        <translation>Artyleria odejmuje jeden rząd od wartości kości.</translation>
    </message>
    <message>
        <source>Add the dice and the modifier, up to the end of the track.</source>
        <translation>Dodaj kości i modyfikator, najwyżej do końca toru.</translation>
    </message>
    <message>
        <source>The room’s value pays the costs of the next spaces.</source>
        <translation>Wartość laboratorium opłaca koszty kolejnych pól.</translation>
    </message>
    <message>
        <source>Fighters hit every ship on an explosion up to the room’s value.</source>
        <translation>Myśliwce trafiają każdy statek na eksplozji nie wyższej niż wartość hangaru.</translation>
    </message>
    <message>
        <source>The distance makes no difference.</source>
        <translation>Odległość nie ma znaczenia.</translation>
    </message>
</context>
<context>
    <name>skylog::Tutor</name>
    <message>
        <source>This move would lower your chance of winning from %1 to %2.</source>
        <translation>Ten ruch zmniejszy twoją szansę na wygraną z %1 do %2.</translation>
    </message>
    <message>
        <source>The coach sees a much better move.</source>
        <translation>Trener widzi znacznie lepszy ruch.</translation>
    </message>
    <message>
        <source>Tutor</source>
        <translation>Opiekun</translation>
    </message>
    <message>
        <source>Think again (Esc)</source>
        <translation>Pomyślę jeszcze (Esc)</translation>
    </message>
    <message>
        <source>Hint (H)</source>
        <translation>Podpowiedź (H)</translation>
    </message>
    <message>
        <source>Play anyway (P)</source>
        <translation>Zagraj mimo to (P)</translation>
    </message>
</context>
</TS>
