#include "core/coach/battles.h"
#include "core/coach/players/named_players.h"
#include "core/coach/rating/even_game.h"
#include "core/coach/rating/performance.h"
#include "tests/coach/positions.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

#include <algorithm>
#include <cmath>

namespace skylog {
namespace {

Setup firstGame()
{
    return play("city roswell").record().setup;
}

std::vector<Record> firstGamesOf(const char* player, std::size_t count)
{
    Random random{7};
    std::vector<Record> records;
    while (records.size() < count) {
        records.push_back(playGame(firstGame(), styleNamed(player).value_or(Style{}), random));
    }
    return records;
}

RatingEstimate ratingFrom(const std::vector<Record>& records)
{
    std::vector<Performance> games(records.size());
    std::ranges::transform(records, games.begin(),
                           [](const Record& record) { return performanceOf(record); });
    return estimateRating(games);
}

} // namespace

class YourChanceTest : public QObject {
    Q_OBJECT

private slots:
    void theUsualPlayerWinsHalfOfFirstGames()
    {
        const ThreatChances chances = chancesByThreat(firstGame(), Rating{});
        QVERIFY2(std::abs(chances[0] - 0.5) < 0.06, qPrintable(QString::number(chances[0])));
        QCOMPARE(evenThreat(chances), 0);
    }

    void chancesFallWithTheThreatAndRiseWithTheRating()
    {
        Random random{4};
        for (const Setup& setup : {firstGame(), drawBaseGame(3, random), drawCampaignBattle(1, random)}) {
            ThreatChances weaker{};
            for (int points = 800; points <= 1600; points += 400) {
                const ThreatChances chances = chancesByThreat(setup, Rating{static_cast<double>(points)});
                QVERIFY(std::ranges::is_sorted(chances, std::greater{}));
                QVERIFY(std::ranges::equal(chances, weaker, std::greater{}));
                weaker = chances;
            }
        }
    }

    void aPlayerAsStrongAsTheCoachHasItsChance()
    {
        const Game game = play("city roswell; fix damage 5; roll 4 3 2 / 1 4");
        Coach coach{game.record().setup, Rating::ofTheCoach()};
        QCOMPARE(coach.yourChance(game.state()), coach.chance(game.state()));
        for (const RatedMove& move : coach.advise(game.state()).moves) {
            QCOMPARE(move.yours, move.win);
        }
    }

    /// The coach wins either way. A person who wastes a six does not.
    void anEarlyChoiceShowsAGapThatTheCoachsOwnChanceHides()
    {
        const Game game = play("city roswell; roll 6 2 1 / 3 3");
        const Advice advice = Coach{game.record().setup, Rating{}}.advise(game.state());
        const RatedMove* digs = advice.find(eventFrom("place g6 a4"));
        const RatedMove* wastes = advice.find(eventFrom("place g6 a2"));
        QVERIFY(digs != nullptr && wastes != nullptr);
        QVERIFY(digs->win - wastes->win < 0.01);
        QVERIFY(digs->yours - wastes->yours > 0.1);
        QVERIFY(std::ranges::is_sorted(advice.moves, std::greater{}, &RatedMove::yours));
    }

    void theRatingLeavesTheCoachsOwnFigureAlone()
    {
        const Game game = play("city new-york; fix damage 4; roll 6 2 1 / 3 3");
        const Advice forAPlayer = Coach{game.record().setup, Rating{800}}.advise(game.state());
        for (const RatedMove& move : Coach{game.record().setup}.advise(game.state()).moves) {
            QCOMPARE(forAPlayer.find(move.event)->win, move.win);
        }
    }

    void aWinInTheRoomsIsCertainForAnyone()
    {
        Game game = play(winInHand);
        Coach coach{game.record().setup, Rating{Rating::lowest}};
        while (game.state().phase() != Phase::Rooms) {
            Random random{1};
            QVERIFY(!game.play(awaitsChance(game.state()) ? drawChance(game.rules(), game.state(), random)
                                                          : coach.advise(game.state()).moves.front().event));
        }
        QCOMPARE(coach.advise(game.state()).moves.front().yours, 1.0);
        QCOMPARE(coach.yourChance(game.state()), 1.0);
    }

    void fiveGamesRankThePlayers()
    {
        Rating weaker{Rating::lowest};
        for (const char* player : {"beginner", "casual", "expert"}) {
            const RatingEstimate estimate = ratingFrom(firstGamesOf(player, 5));
            QCOMPARE(estimate.games, 5);
            QVERIFY2(estimate.rating.points() > weaker.points() + 100, player);
            weaker = estimate.rating;
        }
    }

    void theRatingForetellsTheWinRate()
    {
        const std::vector<Record> records = firstGamesOf("distracted", 80);
        const auto won = std::ranges::count(records, Result::Won,
                                            [](const Record& record) { return Game{record}.state().result; });
        const double foretold = chancesByThreat(firstGame(), ratingFrom(records).rating)[0];
        QVERIFY(std::abs(foretold - (static_cast<double>(won) / 80)) < 0.2);
    }

    void hintedMovesDoNotCount()
    {
        const Record record = firstGamesOf("casual", 1).front();
        std::set<std::size_t> hinted;
        const int decisions = performanceOf(record).decisions;
        QVERIFY(decisions > 20);
        for (std::size_t index = 0; index < record.events.size(); ++index) {
            hinted.insert(index);
            if (index == 20) {
                QVERIFY(performanceOf(record, hinted).decisions < decisions - 5);
            }
        }
        QCOMPARE(performanceOf(record, hinted), Performance{});
    }

    void gamesThatCannotBeJudgedDoNotCount()
    {
        Record withHouseRule = firstGamesOf("casual", 1).front();
        withHouseRule.setup.house.add(HouseRule::RobotDieValue);
        Setup unlogged = firstGame();
        unlogged.rolls = Rolls::Unlogged;
        const RatingEstimate estimate = ratingFrom({withHouseRule, randomGame(unlogged, 1, 60)});
        QCOMPARE(estimate.games, 0);
        QCOMPARE(estimate.rating, Rating{});
    }

    void theMarginNarrowsAndOldGamesFade()
    {
        std::vector<Performance> games(40, {-1, 45});
        games.insert(games.end(), 40, {2, 45});
        const std::vector<RatingEstimate> history = ratingHistory(games);
        QVERIFY(history[0].margin > history[4].margin && history[4].margin > history[39].margin);
        QVERIFY(std::abs(history[39].rating.points() - 900) < 5);
        QVERIFY(std::abs(history.back().rating.points() - 1200) < 15);
    }

    void gradesBeginWhereTheySay()
    {
        for (const Grade grade : {Grade::Cadet, Grade::Captain, Grade::General}) {
            QCOMPARE(gradeOf(leastRatingOf(grade)), grade);
            QCOMPARE(indexOf(gradeOf(Rating{leastRatingOf(grade).points() - 1})), indexOf(grade) - 1);
        }
        QCOMPARE(gradeOf(Rating{-5}), Grade::Recruit);
    }

    void aPerformanceSurvivesWritingAndReading()
    {
        QCOMPARE(readPerformance(writePerformance({-1.25, 41})), (Performance{-1.25, 41}));
        for (const char* text : {"", "1 5", "0 5 5", "x y z"}) {
            QVERIFY2(!readPerformance(text), text);
        }
    }

    void everyNamedPlayerFinishesLegalGames()
    {
        Random random{9};
        for (const NamedPlayer& player : namedPlayers()) {
            for (int draw = 0; draw < 3; ++draw) {
                const Game game{playGame(drawAnySetup(builtInCatalogue(), random), player.style, random)};
                QVERIFY2(!game.conflict() && game.state().isOver(), std::string{player.name}.c_str());
            }
        }
    }
};

SKYLOG_TEST(YourChanceTest)

} // namespace skylog

#include "your_chance_test.moc"
