#include "core/campaign/correction.h"
#include "tests/campaign/stories.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

using namespace stories;

class CorrectionTest : public QObject {
    Q_OBJECT

    static Correction corrected(std::size_t battle, const std::vector<BattleResult>& results)
    {
        return correctBattle(whole(), battle, results).value_or(Correction{});
    }

private slots:
    void anotherThreatChangesOnlyTheScore()
    {
        const Correction correction = corrected(0, {{true, 4}});
        QVERIFY(correction.dropped.empty());
        QCOMPARE(correction.campaign.score(), 6);
        QCOMPARE(correction.campaign.step(), CampaignStep::Won);
    }

    void aCityThatFellCannotHostTheFinalBattle()
    {
        const Correction correction = corrected(2, {{false, 3}, {false, 1}});
        QCOMPARE(correction.dropped, std::vector{whole().battles()[6]});
        QCOMPARE(correction.campaign.step(), CampaignStep::Won);
        QCOMPARE(correction.campaign.score(), 4 - 2 + 1);
    }

    void anUndecidedBattleDropsAllThatFollows()
    {
        const Correction correction = corrected(3, {{false, 1}});
        QCOMPARE(correction.dropped.size(), 4U);
        QCOMPARE(correction.campaign.chapter(), 2);
        QCOMPARE(correction.campaign.step(), CampaignStep::SetUp);
    }

    void anEarlierFinalWinEndsTheCampaign()
    {
        const Correction correction = corrected(6, {{true, 2}});
        QCOMPARE(correction.dropped, std::vector{whole().battles()[7]});
        QCOMPARE(correction.campaign.step(), CampaignStep::Won);
    }

    void keepsAnOpenedChapterAndAGameUnderWay()
    {
        const auto opened = correctBattle(after(chapterOne, "open 2"), 0, {{true, 0}});
        QCOMPARE(opened.value_or(Correction{}).campaign.chapter(), 2);
        const Campaign playing = after("open 1", "carry rio satellites moss", "lost threat 1", "begin two");
        QCOMPARE(followedGame(correctBattle(playing, 0, {{false, 3}}).value_or(Correction{}).campaign),
                 "two");
    }

    void refusesResultsThatNoBattleHas()
    {
        QVERIFY(!correctBattle(whole(), 0, {{true, 1}, {true, 1}}));
        QVERIFY(!correctBattle(whole(), 6, {{false, 1}, {true, 1}}));
        QVERIFY(!correctBattle(whole(), 8, {{true, 1}}));
    }

    void followsItsGameIntoAndOutOfTheEnd()
    {
        const Campaign playing = after("open 1", "carry rio satellites moss", "begin one");
        Campaign campaign = playing;
        QVERIFY(!followGame(campaign, {}));
        QVERIFY(followGame(campaign, BattleResult{true, 2, "one"}));
        QVERIFY(!followGame(campaign, BattleResult{true, 2, "one"}));
        QCOMPARE(campaign.score(), 2);
        QVERIFY(followGame(campaign, BattleResult{false, 2, "one"}));
        QCOMPARE(campaign.score(), -1);
        QVERIFY(followGame(campaign, {}));
        QCOMPARE(campaign, playing);
    }

    void anotherGameStandsInOnlyForOneUnderWay()
    {
        const auto* begun = "open 1\ncarry rio satellites moss\nbegin ";
        Campaign campaign = after(std::string{begun} + "one");
        QVERIFY(finishAs(campaign, {true, 2, "copy"}));
        QCOMPARE(campaign, after(std::string{begun} + "copy", "won threat 2 game copy"));
        QVERIFY(!finishAs(campaign, {false, 2, "one"}));
    }

    void leavesAResultThatIsNotTheLatestStepOrWasSetByHand()
    {
        const auto* won = "open 1\ncarry rio satellites moss\nbegin one\nwon threat 1 game one";
        Campaign goneOn = after(won, "carry havana evacuation harper");
        QVERIFY(!followGame(goneOn, {}));
        Campaign byHand = after(std::string{won} + " by-hand");
        QVERIFY(!followGame(byHand, {}));
    }
};

SKYLOG_TEST(CorrectionTest)

} // namespace skylog

#include "correction_test.moc"
