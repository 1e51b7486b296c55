#include "core/campaign/spoilers.h"
#include "core/journal/journal.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "ui/reports/statistics.h"

#include <QTest>

namespace skylog {

class StatisticsTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        using enum PlayResult;
        journal_ = Journal::inMemory();
        for (const PlayResult result : {Won, Won, Won, LostDamage}) {
            journal_->addResult(
                {.city = "roswell", .threat = 0, .result = result, .rounds = 9, .secondsPlayed = 600});
        }
        journal_->addResult({.city = "roswell", .threat = 1, .result = LostMothership, .rounds = 5});
        journal_->addResult(
            {.city = "havana", .threat = 1, .scenario = "satellites", .team = {"moss"}, .result = Lost});
        journal_->addResult({.date = QDate(2026, 3, 4),
                             .city = "paris",
                             .threat = 3,
                             .scenario = "reactor-leak",
                             .team = {"aumann", "moss+"},
                             .result = Won,
                             .rounds = 8});
    }

    void eachRateHasItsNumberOfGames()
    {
        QStringList described;
        for (const BarPlot& plot : Statistics(*journal_, {}, Spoilers::everything()).plots()) {
            described << describePlot(plot);
        }
        QCOMPARE(described.join('\n'),
                 "Games won, by threat level: Threat 0 – 75% (3 of 4); Threat 1 – 0% (0 of 2); Threat 3 – "
                 "100% (1 of 1)\n"
                 "Games won, by city: Roswell – 60% (3 of 5); Havana – 0% (0 of 1); Paris – 100% (1 of 1)\n"
                 "Games won, by chapter: Base game – 60% (3 of 5); Chapter one – 0% (0 of 1); Chapter two – "
                 "100% (1 of 1)\n"
                 "Games won, by scenario: Reactor Leak – 100% (1 of 1); Satellites – 0% (0 of 1)\n"
                 "Games won, by character: Jackson Moss – 50% (1 of 2); Shanti Aumann – 100% (1 of 1)\n"
                 "How games were lost: Damage – 33% (1 of 3); Mothership – 33% (1 of 3); Not recorded – 33% "
                 "(1 of 3)");
    }

    void whatIsSealedGoesUnnamed()
    {
        const Statistics statistics(*journal_, {}, {});
        QVERIFY(describePlot(statistics.byCity).endsWith("Sealed chapters – 50% (1 of 2)"));
        QCOMPARE(statistics.byChapter.bars.size() + statistics.byScenario.bars.size() +
                     statistics.byCharacter.bars.size(),
                 0);
        QCOMPARE(statistics.records.first().game, "Sealed chapter · 4 Mar 2026");
    }

    void anUnknownResultCountsTowardsPlaysAndTime()
    {
        journal_->addResult({.city = "roswell", .secondsPlayed = 60});
        journal_->startGame(play("city roswell").record());
        const Statistics statistics(*journal_, {}, {});
        QCOMPARE(statistics.total.plays(), 8);
        QCOMPARE(statistics.total.games(), 7);
        QCOMPARE(statistics.total.secondsPlayed, 2460);
        QCOMPARE(statistics.leftOut,
                 "One game has no known result, and counts only towards the games played and the time. The "
                 "time leaves out 3 games that were not timed. One game in progress is left out.");
    }

    void recordsAreWinsThatTheLogBearsOut()
    {
        journal_->startGame(play("city roswell; fix round 10; fix damage 4; fix research 16").record());
        const QString close =
            journal_->startGame(play("city roswell; fix round 11; fix damage 6; fix research 16").record())
                .bookmark.id;
        journal_->stateResult(journal_->startGame(play("city roswell; fix damage 6").record()).bookmark.id,
                              StatedResult::Won);
        const QList<PersonalBest> records = Statistics(*journal_, {}, Spoilers::everything()).records;
        QStringList figures;
        for (const PersonalBest& record : records) {
            figures << record.name + ": " + record.figure;
        }
        QCOMPARE(figures, QStringList({"Fastest win: 8 rounds", "Closest call: one hit from defeat",
                                       "Hardest win: threat 3"}));
        QCOMPARE(records[1].gameId, close);
        QVERIFY(Statistics(*journal_, {.results = {PlayResult::Lost}}, {}).records.isEmpty());
    }

    void roundingNeverHidesALoss() { QCOMPARE(percentOf(999, 1000), 99); }

private:
    std::unique_ptr<Journal> journal_;
};

SKYLOG_TEST(StatisticsTest)

} // namespace skylog

#include "statistics_test.moc"
