#include "core/coach/review/review.h"
#include "core/player/player.h"
#include "core/player/rated_games.h"
#include "core/player/reviews.h"
#include "core/player/study_log.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {
namespace {

constexpr int appraisalPatience = 60'000;

bool comesToRate(const Reviews& reviews, int games)
{
    return QTest::qWaitFor([&] { return reviews.gamesWaiting() == 0 && reviews.estimate().games == games; },
                           appraisalPatience);
}

} // namespace

class ReviewsTest : public QObject {
    Q_OBJECT

private slots:
    void aFinishedGameIsRatedUnaskedAsTheCommandLineRatesIt()
    {
        Player player;
        player.reviews().keepUp();
        QCOMPARE(player.reviews().rating().points(), Rating::usual);
        player.startGame(loadCase("first-round"));
        const QString id = player.startGame(loadCase("lost-damage"));
        QVERIFY(comesToRate(player.reviews(), 1));
        const double expected = estimateRating(latestPerformances(player.journal())).rating.points();
        QCOMPARE(player.reviews().rating().points(), expected);
        QVERIFY(expected != Rating::usual);

        Reviews afterARestart{player.journal()};
        afterARestart.keepUp();
        QCOMPARE(afterARestart.gamesWaiting(), 0);
        QVERIFY(std::abs(afterARestart.rating().points() - expected) < 0.5);

        player.journal().setGameDeleted(id, true);
        QVERIFY(comesToRate(player.reviews(), 0));
    }

    void hintedMovesDoNotCount()
    {
        const auto decisionsWith = [](const EventIndexes& hinted, bool hintsUsed) {
            Player player;
            OpenGame open = player.journal().startGame(loadCase("lost-damage"));
            player.journal().saveGame(open.bookmark, open.game,
                                      QString::fromStdString(writeMargins({.hinted = hinted})));
            if (hintsUsed) {
                player.journal().markHintsUsed(open.bookmark.id);
            }
            player.reviews().keepUp();
            static_cast<void>(
                QTest::qWaitFor([&] { return player.reviews().gamesWaiting() == 0; }, appraisalPatience));
            const QString line =
                player.journal().review(open.bookmark.id).value().payload.section('\n', 0, 0);
            return readAppraisal(line.toStdString()).value().performance.decisions;
        };
        const int all = decisionsWith({}, false);
        QCOMPARE(decisionsWith({1}, true), all - 1);
        QCOMPARE(decisionsWith({}, true), 0);
    }

    void aCorrectedGameIsRatedAgain()
    {
        Player player;
        OpenGame open = player.journal().startGame(loadCase("lost-damage"));
        player.reviews().keepUp();
        QVERIFY(comesToRate(player.reviews(), 1));
        const double before = player.reviews().rating().points();

        open.game.seek(3);
        playOn(open.game, "fix damage " + std::to_string(open.game.rules().board().damageLimit()));
        player.journal().saveGame(open.bookmark, open.game);
        QTRY_VERIFY_WITH_TIMEOUT(player.reviews().gamesWaiting() == 0 &&
                                     player.reviews().rating().points() != before,
                                 appraisalPatience);
    }

    void theFirstReleasesCostlyMovesOutliveTheAppraisal()
    {
        Player player;
        const Record record = loadCase("lost-damage");
        const QString id = player.startGame(record);
        player.journal().storeReview(id, record, {1, "1 250000 500000\n1\n1 7 guns place g1 a1\n"});
        player.reviews().keepUp();
        QVERIFY(comesToRate(player.reviews(), 1));
        QCOMPARE(player.journal().review(id).value().coachVersion, 2);
        QCOMPARE(StudyLog{player.journal()}.costlyMoves().at(0).move.played, "place g1 a1");
    }

    void theReviewOfAnUnfinishedGameIsAHint()
    {
        Player player;
        const Record record = loadCase("first-round");
        const QString id = player.startGame(record);
        player.reviews().noteShown(id, record, Review{});
        QVERIFY(player.journal().summary(id).value().hintsUsed);
        QVERIFY(!player.journal().review(id));
    }
};

SKYLOG_TEST(ReviewsTest)

} // namespace skylog

#include "reviews_test.moc"
