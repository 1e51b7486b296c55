#include "core/coach/battles.h"
#include "core/coach/players/named_players.h"
#include "core/coach/review/appraisal.h"
#include "core/coach/review/habit_finder.h"
#include "core/coach/review/pace.h"
#include "core/coach/review/rounds.h"
#include "core/coach/words/review_words.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QLocale>
#include <QTest>

namespace skylog {
namespace {

/// It feeds the same rooms in every round. In the third it places a dig die, and spends the energy elsewhere.
constexpr auto neverDigs = "city roswell; roll 4 5 6 / 3 3; place g4 b2; place g5 d2; place g6 e2; place w3 "
                           "a1; roll / 3; place w3 c1; "
                           "use b2; use d2; end; fix phase roll; roll 6 2 1 / 5 5; place g6 b2; place g2 d2; "
                           "place g1 e2; place w5 a2; "
                           "roll / 6; place w6 c1; use b2; use a2; end; fix phase roll; fix energy 2; roll 6 "
                           "1 1 / 1 6; place g6 b2; place g1 d1; "
                           "place g1 e1; place w1 c1; roll / 6; place w6 a4; use b2; end";

std::vector<Appraisal> gamesWeighing(std::initializer_list<std::pair<double, double>> diggingAndIcons)
{
    std::vector<Appraisal> games;
    for (const auto& [digging, icons] : diggingAndIcons) {
        Appraisal& game = games.emplace_back();
        game.habitWeights[indexOf(Habit::DigsLate)] = digging;
        game.habitWeights[indexOf(Habit::HitsIcons)] = icons;
    }
    return games;
}

} // namespace

class HabitsTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheCauseWithItsRounds()
    {
        // Windows takes no locale from the environment, and American English has one more comma.
        QLocale::setDefault({QLocale::English, QLocale::UnitedKingdom});
        const std::vector<HabitShown> habits = worthNaming(habitsOf(play(neverDigs)));
        QCOMPARE(habits.at(0).habit, Habit::DigsLate);
        QCOMPARE(habits.at(0).rounds, (std::vector{1, 2, 3}));
        QString text;
        for (const HabitShown& shown : habits) {
            text += wording::evidenceOf(shown);
        }
        QCOMPARE(text.count("You kept no energy for the dig once."), 1);
        QVERIFY(text.contains("See rounds 1, 2 and 3."));
    }

    void aPlantedHabitIsNamedFirst_data()
    {
        QTest::addColumn<QString>("id");
        for (const char* id :
             {"digs-late", "starves-energy", "hits-icons", "ignores-ships", "leaves-rooms"}) {
            QTest::newRow(id) << id;
        }
    }

    void aPlantedHabitIsNamedFirst()
    {
        QFETCH(QString, id);
        int found = 0;
        for (std::size_t index = 0; index < 5; ++index) {
            Random random = randomForGame(7, index);
            const Game game{playGame(drawBaseGame(0, random), styleNamed(id.toStdString()).value(), random)};
            const std::vector<HabitShown> habits = worthNaming(habitsOf(game));
            found += !habits.empty() && idOf(habits.front().habit) == id.toStdString() ? 1 : 0;
        }
        QVERIFY2(found >= 3, qPrintable(QString::number(found)));
    }

    void aRoundsDeedsAreThePlayersOwn()
    {
        // The mothership takes back two spaces of the dig.
        const Game game =
            play("city roswell; fix mothership 1; roll 3 5 1 / 2 6; place g5 d2; place w6 e2",
                 "roll 4 2 / 3; place g4 b2; place g2 a1; place w3 c3; use d2; use b2; dig; end");
        const Deeds deeds = roundsOf(game).front().deeds;
        QCOMPARE(deeds.dug, 2);
        QCOMPARE(deeds.researched, 2);
        QCOMPARE(deeds.energyGained, 5);
        QCOMPARE(deeds.energyLost, 3);
        QCOMPARE(deeds.dicePlaced, 5);
    }

    void thePaceIsThatOfWonGames()
    {
        const Game won{loadCase("won-roswell")};
        const Board& board = won.rules().board();
        QCOMPARE(headwayOf(won).size(), static_cast<std::size_t>(won.state().round) + 1);
        QCOMPARE(headwayOf(won).back().research, board.researchTop());

        const Pace pace = paceOf(won.record().setup).value();
        QVERIFY(pace.rounds.front() == Headway{});
        QCOMPARE(pace.rounds.back().research, board.researchTop());
        // The last space costs 11, and the first room that can pay for it ends on d4.
        QVERIFY(pace.rounds.back().dug > stepsBetween(board.excavatorStart(), spaceAt(Column::D, 4)));
        QVERIFY(std::ssize(pace.rounds) <= board.skullRow() + 1);
    }

    void aSetUpThatCannotBeWonHasNoPace()
    {
        Setup setup = play("city roswell").record().setup;
        setup.sky[0].rows[0].researchCost = 30;
        QVERIFY(!paceOf(setup));
    }

    void tellsWhatFadesAndWhatIsNext()
    {
        const HabitTrends trends = trendsOf(gamesWeighing({{4, 1}, {5, 2}, {4, 2}, {2, 3}, {1, 0}, {0, 3}}));
        QCOMPARE(trends.next, Habit::HitsIcons);
        QCOMPARE(trends.fading, std::vector{Habit::DigsLate});
        QCOMPARE(trends.games, 3);
        QCOMPARE(trends.gamesShowingNext, 2);

        const HabitTrends young = trendsOf(gamesWeighing({{9, 0}, {0, 0}, {0, 0}}));
        QCOMPARE(young.next, Habit::DigsLate);
        QVERIFY(young.fading.empty());
        QVERIFY(!trendsOf(gamesWeighing({{0.1, 0.2}})).next);
        QVERIFY(!trendsOf({}).next);
    }

    void anAppraisalSurvivesWritingAndReading()
    {
        const std::string text = writeAppraisal(appraise(play(neverDigs).record(), {}));
        const Appraisal read = readAppraisal(text).value();
        QVERIFY(read.weightOf(Habit::DigsLate) > 0 && read.performance.decisions > 0);
        QCOMPARE(writeAppraisal(read), text);
        const std::string start = writePerformance({}) + ';';
        for (const std::string& bad :
             {std::string{}, std::string{"1 250000 500000"}, start + " snores 5", start + " digs-late",
              start + " digs-late -5", start + " digs-late 99999999999"}) {
            QVERIFY2(!readAppraisal(bad), bad.c_str());
        }
    }
};

SKYLOG_TEST(HabitsTest)

} // namespace skylog

#include "habits_test.moc"
