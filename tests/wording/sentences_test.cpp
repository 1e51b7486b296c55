#include "core/language/language.h"
#include "core/wording/errors.h"
#include "core/wording/labels.h"
#include "core/wording/landmarks.h"
#include "core/wording/log_lines.h"
#include "core/wording/names.h"
#include "core/wording/preview.h"
#include "core/wording/table_moves.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {
namespace {

constexpr auto firstPlacements = "city roswell; roll 3 5 1 / 2 6; place g5 d2; place w6 e2; roll 4 2 / 3; "
                                 "place g4 b2; place g2 a1; place w3 c3";

QString told(const wording::Lines& lines)
{
    QStringList texts;
    for (const wording::Line& line : lines) {
        texts << line.text;
    }
    return texts.join(" | ");
}

wording::Lines lastMoves(const Game& game)
{
    return wording::tableMoves(game, game.cursor() - 1);
}

QString whyNot(const Game& game, std::string_view line)
{
    const Verdict refusal = game.rules().check(game.state(), eventFrom(line));
    return refusal ? wording::explain(*refusal, game.rules(), game.state(), eventFrom(line)) : "legal";
}

} // namespace

class SentencesTest : public QObject {
    Q_OBJECT

private slots:
    void aDescentNamesWhereItStops()
    {
        const Game game = play("city roswell", "roll 3 5 1 / 2 6", "place g5 d2");
        QCOMPARE(told(lastMoves(game)), "Ship in column d: down 5, onto explosion 4.");
        QCOMPARE(lastMoves(game).front().cause, Cause(Rule::ShipsDescend));
        const ScopedLanguage polish(Language::Polish);
        QCOMPARE(told(lastMoves(game)), "Statek w kolumnie d schodzi o 5, na eksplozję 4.");
    }

    void aBlankSpaceGoesByItsNeighbour()
    {
        const Game game = play("city roswell", "roll 3 5 1 / 2 6", "place w6 e2");
        QCOMPARE(told(lastMoves(game)),
                 "Ship in column e: down 6 (1 row above explosion 2). | Reroll 4 dice.");
    }

    void aDescentAndItsArrowShareALine()
    {
        const wording::Lines moves = lastMoves(play("city roswell", "roll 3 5 1 / 2 6", "place g3 b1"));
        QCOMPARE(told(moves), "Ship in column b: down 2, then left along the arrow.");
        QVERIFY(moves.front().detail.startsWith("The gun slows it by 1."));
    }

    void aBlockedArrowSaysThatTheShipStays()
    {
        const Game game = play("city roswell", "fix ship a2 white", "roll 3 5 1 / 2 6", "place g3 b1");
        QCOMPARE(told(lastMoves(game)), "Ship in column b: down 2 (left arrow), and it stays there.");
    }

    void shipsOfOneColumnAreToldApartLowestFirst()
    {
        const wording::Lines moves =
            lastMoves(play("city roswell", "fix ship a15 white", "roll 4 5 1 / 2 6", "place g4 a2"));
        QCOMPARE(told(moves), "Bottom ship in column a: hits the city. Put it on the mothership. | Damage: "
                              "+1, making 1 of 7. | Top ship in column a: down 4, onto explosion 2.");
        QVERIFY(moves[0].warning && moves[1].warning && !moves[2].warning);
    }

    void aMothershipIconWarnsThatTheRowActionIsSkipped()
    {
        const wording::Lines moves = lastMoves(play("city roswell", "roll 3 5 1 / 2 6", "place g3 a2"));
        QCOMPARE(told(moves), "Ship in column a: down 3, onto the mothership icon. | Mothership: down 1 row, "
                              "with the ships on its drop points.");
        QCOMPARE(moves.back().detail, "That row's action does not apply.");
        QVERIFY(moves.back().warning);
    }

    void aHouseRuleIsMarkedWhereItActs()
    {
        const wording::Lines moves =
            lastMoves(play("city roswell", "house sweep-drop-points", "roll 3 5 1 / 2 6", "place g3 a2"));
        QVERIFY(!moves.front().isHouseRule());
        QVERIFY(moves.back().isHouseRule());
        QCOMPARE(moves.back().text,
                 "Ships on the drop points of columns b, c, d, e: put them on the mothership.");
    }

    void anOrderOfRoomsMovesEachMarkerOnce()
    {
        const Game game = play(firstPlacements);
        const Events order{eventFrom("use d2"), eventFrom("use b2"), eventFrom("dig")};
        const QString moves = told(wording::tableMoves(game.rules(), game.state(), order));
        QCOMPARE(moves.count("Energy"), 1);
        QCOMPARE(moves.count("Take back"), 1);
        QVERIFY(moves.contains("Take back the 4 used dice."));
        QVERIFY2(moves.contains("Energy: up to 4.") && moves.contains("Research: up 2 spaces, onto the 1."),
                 qPrintable(moves));
        QCOMPARE(told(wording::outcomeOf(game.rules(), game.state(), order)),
                 "Research +2, to 2 of 16. | Digs 2 spaces. | Energy 2 → 4.");
    }

    void aPreviewShowsTheRoomsValueAndCost()
    {
        const Game game = play("city roswell", "roll 4 5 1 / 2 6");
        const wording::Preview preview =
            wording::preview(game.rules(), game.state(), eventFrom("place g4 a2"));
        QCOMPARE(preview.title, "If you place the grey 4 on a2");
        QCOMPARE(told(preview.lines),
                 "Fighter room: value 3, for 1 energy. | Ship in column a: down 4, onto explosion 2.");
        QCOMPARE(preview.lines.front().detail, "Value 3: dice 4, room −1.");
        QCOMPARE(wording::valueParts({5, -2, 1, 3, -1}),
                 "Value 6: dice 5, room −2, city +1, character +3, scenario −1.");
    }

    void theLogIsShort()
    {
        const Game game = play(firstPlacements, "use d2; use b2; dig; fix energy 3; end");
        QStringList log;
        for (std::size_t index = 6; index < game.reach(); ++index) {
            log << wording::logLine(game, index);
        }
        QCOMPARE(log, (QStringList{"White 3 on c3 to dig, ship down 3", "Energy 2 → 7 (3 lost)",
                                   "Research +2, energy 7 → 5", "Dug 2 spaces, energy 5 → 4", "Fix: energy 3",
                                   "Mothership: +1 white ship"}));
    }

    void theLogTellsWhatAScenarioAdds()
    {
        const auto lastLine = [](const Game& game) { return wording::logLine(game, game.reach() - 1); };
        QCOMPARE(lastLine(play("city roswell; scenario reinforcements; token 3; roll 1 1 / 1 1",
                               "place g1 a1; place g1 b1; place w1 c1; roll / 2; place w2 d2")),
                 "White 2 on d2, ship down 2, column e down 3");
        QCOMPARE(lastLine(play("city roswell; scenario evacuation; deal 1; roll 1 1 1 / 1 1; place g1 a1")),
                 "Grey 1 on a1, token 1 off");
    }

    void aSatelliteIsCountedUpFromTheCity()
    {
        const Game game = play("city roswell; scenario satellites; deal 3 1 2 4 5");
        QVERIFY(told(wording::rebuildList(game.rules(), game.state()))
                    .contains("Token 3: column a, 3 rows above the city."));
    }

    void theCommandShipsDiveIsToldAfterEveryShipDrops()
    {
        const Game game = play("city roswell; sky 5a 6a 3a 4a; scenario command-ship; deal a",
                               "fix ship a0 to a11; fix phase rooms; end");
        const QString moves = told(lastMoves(game));
        QVERIFY2(moves.contains("Every ship: down 2. | Orange ship: down 2"), qPrintable(moves));
    }

    void aPilotIsReturnedFromTheHand()
    {
        const Game game = play("city roswell; team wang; fix phase rooms; fix worker a2 g3",
                               "use a2; transfer a2 b2 with wang");
        QCOMPARE(lastMoves(game).front().text,
                 "Grey 3, just taken back: return it to the base (research room, row 2, column b).");
    }

    void aRefusalHasTheRealNumbers()
    {
        const Game game = play("city roswell", "roll 3 5 1 / 2 6");
        QCOMPARE(whyNot(game, "place g3 a3"),
                 "That is 4 spaces ahead of the excavator, and a 3 reaches only 3.");
        QCOMPARE(whyNot(game, "place w4 a1"),
                 "White 4: no such die is in your hand. You hold: grey 1, grey 3, grey 5, white 2, white 6.");
        QCOMPARE(whyNot(play(firstPlacements, "fix energy 1"), "use b2"),
                 "That costs 2 energy, and you have 1.");
        QCOMPARE(whyNot(play("city roswell"), "roll 3 5 / 2 6"),
                 "Dice to roll: 3 grey, 2 white. Entered: 2 grey, 2 white.");
    }

    void aRefusalNamesNoSealedCity()
    {
        const Game game = play(firstPlacements);
        for (const auto* line : {"use b2 also c5", "use b2 and d2"}) {
            QCOMPARE(whyNot(game, line), "Nothing in this game allows that.");
        }
    }

    void likePlacesAreToldApart()
    {
        const Game game = play("city roswell");
        QCOMPARE(wording::landmark(game.rules(), game.state(), {Column::E, 4}),
                 "column e, explosion 4, the upper one");
        QCOMPARE(wording::landmark(game.rules(), game.state(), {Column::E, 14}),
                 "column e, explosion 4, the lower one");
        QCOMPARE(wording::landmark(game.rules(), *game.rules().board().roomAt(spaceAt(Column::B, 2))),
                 "research room, row 2");
        QCOMPARE(wording::landmark(game.rules(), *game.rules().board().roomAt(spaceAt(Column::A, 4))),
                 "research room, row 4, column a");
    }

    void aLandmarkNamesOnePlace()
    {
        const Game first = play("city roswell");
        // Column e has two explosions 4, and this cell is a row above one of them.
        QVERIFY(
            !wording::landmarkInColumn(first.rules(), first.state(), {Column::E, 3}).contains("explosion 4"));
        for (const auto* sky : {"sky 1a 2a 3a 4a", "sky 1b 2b 3b 4b", "sky 5a 6a 7a 8a", "sky 5b 6b 7b 8b"}) {
            const Game game = play("city roswell", sky);
            QStringList names;
            for (const Column column : allColumns) {
                for (int row = 0; row <= game.rules().board().skyHeight(); ++row) {
                    names << wording::landmark(game.rules(), game.state(), {column, row});
                }
            }
            QCOMPARE(names.removeDuplicates(), 0);
        }
    }

    void theRebuildListHasEveryPiece()
    {
        const Game game = play(firstPlacements, "use d2; use b2");
        const QString list = told(wording::rebuildList(game.rules(), game.state()));
        for (const auto* line :
             {"Research: 2 spaces from the start, on the 1.", "Energy: 5.",
              "Excavator: tunnel, row 3, column e.", "Purple ship: column d, explosion 4",
              "White 3: fighter room, row 3, column c.", "White ships in the supply: 4."}) {
            QVERIFY2(list.contains(line), line);
        }
        QCOMPARE(list.count("Purple ship:"), 5);
    }

    void polishPluralsAreRight()
    {
        const ScopedLanguage polish(Language::Polish);
        QStringList counted;
        for (const int ships : {1, 2, 5, 12, 22}) {
            counted << wording::nameOf(RowAction{ActionKind::White, ships});
        }
        QCOMPARE(counted, (QStringList{"1 biały statek", "2 białe statki", "5 białych statków",
                                       "12 białych statków", "22 białe statki"}));
        QCOMPARE(whyNot(play("city roswell", "roll 3 5 1 / 2 6"), "end"),
                 "Faza kości jeszcze trwa: do położenia zostało 5 kości.");
    }

    void polishCitiesAreDeclined()
    {
        const ScopedLanguage polish(Language::Polish);
        City city = *builtInCatalogue().city("new-york");
        QCOMPARE(wording::inCity(city), "w Nowym Jorku");
        QCOMPARE(wording::overCity(city), "nad Nowym Jorkiem");
        QCOMPARE(wording::battleFor(*builtInCatalogue().city("havana")), "Bitwa o Hawanę");
        city.namePl = "Łódź %1";
        QCOMPARE(wording::inCity(city), "w mieście Łódź %1");
    }
};

SKYLOG_TEST(SentencesTest)

} // namespace skylog

#include "sentences_test.moc"
