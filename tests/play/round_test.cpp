#include "core/content/catalogue.h"
#include "core/teach/reminder.h"
#include "tests/play/sitting.h"
#include "tests/play/typist.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QSignalSpy>
#include <QTest>

#include <algorithm>

namespace skylog {

/// A whole round, as the dice lie.
class RoundTest : public QObject {
    Q_OBJECT

    static QString diceOf(const State& state) { return QString::fromStdString(keysOfLayout({}, state)); }

    static void answerFirst(Sitting& table)
    {
        while (table.play.round() != nullptr && table.play.round()->stage() == RoundStage::Asking) {
            table.play.send(PickedOption{0});
        }
    }

    /// The ship from column b turns into column a, before or after that column's die.
    static constexpr auto orderMatters = "r4222111111";

private slots:
    void logsARoundAsOneStepAndClosesItWithOneEnter()
    {
        Sitting table{"city roswell"};
        table.type("r2142335262");
        answerFirst(table);
        QCOMPARE(diceOf(table.play.state()), "2142335262");
        QCOMPARE(table.moment().enter, EnterAction::AcceptRound);
        QCOMPARE(table.prompt().picks.size(), 3U);
        const QString ahead = sentencesOf(table.play.preview().text.lines);
        QVERIFY2(ahead.contains("Research +2") && ahead.contains("Mothership: down 1 row"),
                 qPrintable(ahead));
        table.type("\n");
        QCOMPARE(table.lastLines(4), "use b2; use d2; dig; end");
        QVERIFY(table.moves().contains("Research: up 2") && !table.moves().contains("Take back"));
        table.type("<<");
        QCOMPARE(table.play.game().cursor(), 0U);
    }

    void takesClicksInEitherOrderAndTheRestOfABegunRound()
    {
        Sitting table{"city roswell; roll 3 5 1 / 2 6; place g5 d2; place w6 e2"};
        table.press("wholeRound");
        table.play.send(Spot{spaceAt(Column::C, 3)});
        table.play.send(Die{DieColour::Unknown, Pips{3}});
        QCOMPARE(diceOf(table.moment().state), "00335262");
        table.play.send(Die{DieColour::Unknown, Pips{4}});
        table.play.send(Spot{spaceAt(Column::B, 2)});
        table.type("21");
        answerFirst(table);
        QCOMPARE(diceOf(table.play.state()), "2142335262");
    }

    void theSettingOpensEachRoundAndEscapeLeavesIt()
    {
        Sitting table{"city roswell"};
        table.play.setOptions({.rounds = RoundEntry::Whole});
        QCOMPARE(table.prompt().question, "How do your dice lie?");
        table.type("\x1b"
                   "351265d2");
        QCOMPARE(table.lastLines(2), "roll 3 5 1 / 2 6; place g5 d2");
    }

    void asksWhatTheTableShowsAndMarksEachAnswer()
    {
        Sitting table{"city roswell"};
        table.type(orderMatters);
        QCOMPARE(table.play.game().cursor(), 0U);
        QVERIFY2(table.prompt().question.startsWith("Is your ship on"), qPrintable(table.prompt().question));
        const Alternative second = table.moment().alternatives.at(1);
        QVERIFY(!table.moment().state.ships.occupies(std::get<Cell>(second.spot)));
        table.play.send(second.spot);
        answerFirst(table);
        QVERIFY(table.play.state().ships.occupies(std::get<Cell>(second.spot)));
    }

    void oneDigitTooManyAnswersNothing()
    {
        Sitting table{"city roswell"};
        table.play.setRepeatGuard(60'000);
        table.type(orderMatters + std::string{"1"});
        QCOMPARE(table.play.round()->round().answersGiven(), 0);
    }

    void noneOfTheseShowsTheRightMovesAndOffersTheTable()
    {
        Sitting table{"city roswell"};
        const QSignalSpy left{&table.play, &Play::sequelChosen};
        table.type(orderMatters + std::string{"0"});
        QCOMPARE(table.moment().moves.text.lines.size(), 5U);
        table.type("3");
        QCOMPARE(diceOf(table.moment().state), orderMatters + 1);
        table.type("\n02");
        QCOMPARE(table.play.state().phase(), Phase::Rooms);
        QCOMPARE(left.size(), 1);
    }

    void keepsTheRestOfAnIllegalLayoutForMending()
    {
        Sitting table{"city roswell"};
        table.type("r2142135262");
        QVERIFY2(table.prompt().advice.text.contains("The 1 on c3 cannot lie there. That is 2 spaces ahead"),
                 qPrintable(table.prompt().advice.text));
        table.type("3");
        QVERIFY(table.prompt().advice.warning);
        table.type("3");
        answerFirst(table);
        QCOMPARE(diceOf(table.play.state()), "2142335262");
    }

    void backspaceAndCorrectReopenIt()
    {
        Sitting table{"city roswell"};
        table.type("r2142335262");
        answerFirst(table);
        table.type("\b1");
        answerFirst(table);
        QCOMPARE(diceOf(table.play.state()), "2142335261");
        table.play.beginMending(0, Mending::Replace);
        table.type("5b2");
        answerFirst(table);
        QCOMPARE(diceOf(table.play.state()), "2152335261");
    }

    void aQuestionRepeatsNoMoveThatWasAskedForBeforeIt()
    {
        Sitting table{"city johannesburg"};
        table.type("r3242432161");
        answerFirst(table);
        table.type("\n");
        QVERIFY2(table.prompt().question.contains("robot"), qPrintable(table.prompt().question));
        for (const char* answer : {"b2", "abcde"}) {
            const wording::Lines made = table.moment().moves.text.lines;
            const std::size_t logged = table.play.game().cursor();
            table.type(answer);
            QVERIFY2(table.play.game().cursor() > logged, qPrintable(table.prompt().question));
            for (const wording::Line& line : made) {
                QVERIFY2(!table.moves().contains(line.text), qPrintable(line.text));
            }
        }
    }

    void aRoundThatIsCutOffCountsAsOneLine()
    {
        Sitting table{"city roswell"};
        table.type("r2142335262");
        answerFirst(table);
        table.type("<35126");
        QCOMPARE(table.play.log().forks(), (std::vector<Fork>{{0, 1}}));
    }

    void remindsNobodyToMoveShipsBeforeTheNextDie()
    {
        Sitting table{"city roswell"};
        table.type("r2142335262");
        answerFirst(table);
        QCOMPARE(table.play.state().phase(), Phase::Rooms);
        for (std::size_t index = 0; index < table.play.game().cursor(); ++index) {
            const auto due = teach::remindersAfter(table.play.game(), index);
            QCOMPARE(std::ranges::count(due, "ships-move-at-once", &teach::Reminder::id), 0);
        }
    }

    void worksInEverySetUp_data()
    {
        QTest::addColumn<QString>("position");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("logged");
        QTest::newRow("four dice") << "city roswell; scenario reinforcements" << "r210335262" << "token";
        QTest::newRow("two in a column") << "city johannesburg" << "r2141051613e2" << "place 3 e2";
        QTest::newRow("a copied die") << "city beijing" << "r2122335262" << "place c2";
        QTest::newRow("an ability") << "city roswell; team moss" << "ru2142335262" << "with moss";
        QTest::newRow("one of two") << "city roswell; team moss harper+" << "r2142u2335262" << "with harper";
        QTest::newRow("on a robot") << "city roswell; fix robot b2 3 ready" << "r2142335262\n" << "scrap b2";
        QTest::newRow("lost on the way")
            << "city roswell; fix damage 6; fix ship a0 to a15" << "r62n" << "place 6 a2";
    }

    void worksInEverySetUp()
    {
        QFETCH(QString, position);
        QFETCH(QString, keys);
        QFETCH(QString, logged);
        Sitting table{position.toStdString()};
        table.type(keys.toStdString());
        answerFirst(table);
        QVERIFY2(table.play.state().step >= Step::Rooms, qPrintable(table.prompt().advice.text));
        QVERIFY2(table.lastLines(12).contains(logged), qPrintable(table.lastLines(12)));
    }

    void winsEachCaseInFewKeys()
    {
        std::vector<std::size_t> keys;
        for (const char* name : {"won-roswell", "won-roswell-threat-4", "won-new-york", "won-washington"}) {
            const Record record = loadCase(name);
            Sitting table{Record{record.setup}};
            for (const RoundCost& round : typeWholeRounds(table.play, record)) {
                keys.push_back(round.keys.size());
            }
            QCOMPARE(Play{table.player}.state().result, Result::Won);
        }
        std::ranges::sort(keys);
        QVERIFY(keys[keys.size() / 2] <= 15);
    }

    void anyKeysLeaveAGameThatReplays()
    {
        Random random{3};
        const std::string_view keys = "1111222233445560abcdeurn\n\n\n\b\x1b<>";
        std::ptrdiff_t rounds = 0;
        for (int games = 0; games < 12; ++games) {
            Sitting table{Record{drawAnySetup(builtInCatalogue(), random)}};
            table.play.setOptions({.terse = games % 2 == 0, .rounds = RoundEntry::Whole});
            for (int turn = 0; turn < 150; ++turn) {
                if (random.below(8) == 0) {
                    table.type("\x1b\x1br");
                    for (int die = 0; die < workerCount; ++die) {
                        table.type(std::to_string((random.between(1, maxPips) * 10) + random.between(1, 2)));
                    }
                }
                table.type(std::string(1, random.pick(keys)));
                QVERIFY(!table.prompt().question.isEmpty());
            }
            const Record& record = table.play.game().record();
            QCOMPARE(Play{table.player}.state(), table.play.state());
            rounds += std::ranges::count(record.events, Event{WholeRound{}});
        }
        QVERIFY(rounds > 10);
    }
};

SKYLOG_TEST(RoundTest)

} // namespace skylog

#include "round_test.moc"
