#include "core/campaign/battle_setup.h"
#include "core/campaign/campaign_text.h"
#include "tests/campaign/stories.h"
#include "tests/support/runner.h"

#include <QTest>

#include <set>

namespace skylog {

using namespace stories;

class FlowTest : public QObject {
    Q_OBJECT

    using Cities = std::vector<std::string>;
    using Characters = std::vector<Ability>;

    static Setup nextSetup(const Campaign& campaign)
    {
        return setupOf(campaign.battles().back(), builtInCatalogue()).value_or(Setup{});
    }

    static std::string skyOf(const Campaign& campaign)
    {
        std::string ids;
        for (const SkyTile& tile : nextSetup(campaign).sky) {
            ids += tile.id + ' ';
        }
        return ids;
    }

    static CampaignEvent anyStep(const Campaign& campaign, Random& random)
    {
        switch (campaign.step()) {
        case CampaignStep::OpenChapter: return ChapterOpened{campaign.chapter() + 1};
        case CampaignStep::DrawPiles: {
            const PilesDrawn drawn = drawPiles(campaign, random);
            return random.below(4) == 0 ? CampaignEvent{PileCarried{drawn.piles[0]}} : drawn;
        }
        case CampaignStep::PickPile: return CityPicked{random.pick(campaign.battles().back().drawn).city};
        case CampaignStep::PickFinalCity: return CityPicked{random.pick(campaign.savedCities())};
        case CampaignStep::ChooseTeam: {
            Characters team = campaign.promotable();
            random.shuffle(team);
            team.resize(static_cast<std::size_t>(campaign.promotedNeeded()));
            return TeamChosen{team};
        }
        case CampaignStep::SetUp: return GameBegun{"game-" + std::to_string(campaign.events().size())};
        default:
            return BattleResult{random.below(3) == 0, random.between(0, 4),
                                campaign.battles().back().gameUnderWay, "2026-02-28"};
        }
    }

private slots:
    void aFinalBattleCannotForgetItsTeam()
    {
        const Campaign picked = after(chapterOne, chapterTwo, chapterThree, "open 4", "pick seoul");
        QCOMPARE(picked.check(BattleResult{true, 1}), CampaignFault::WrongStep);
    }

    void knowsEachNextStep()
    {
        Campaign campaign;
        QCOMPARE(campaign.step(), CampaignStep::OpenChapter);
        QVERIFY(!campaign.play(ChapterOpened{1}));
        QCOMPARE(campaign.step(), CampaignStep::DrawPiles);
        QVERIFY(!campaign.play(PilesDrawn{{Pile{"rio", Ability::Satellites, Ability::Moss},
                                           Pile{"havana", Ability::Evacuation, Ability::Harper}}}));
        QCOMPARE(campaign.step(), CampaignStep::PickPile);
        QCOMPARE(campaign.play(CityPicked{"montreal"}), CampaignFault::CityUnavailable);
        QVERIFY(!campaign.play(CityPicked{"havana"}));
        QCOMPARE(campaign.step(), CampaignStep::SetUp);
        QVERIFY(!campaign.play(GameBegun{"one"}));
        QCOMPARE(campaign.step(), CampaignStep::Play);
        QCOMPARE(campaign.play(BattleResult{true, 1, "other"}), CampaignFault::WrongGame);
        QCOMPARE(campaign.play(BattleResult{true, 5, "one"}), CampaignFault::BadThreat);
        QVERIFY(!campaign.play(BattleResult{false, 1, "one"}));
        QCOMPARE(campaign.play(GameBegun{"one"}), CampaignFault::WrongGame);
        QCOMPARE(campaign.play(ChapterOpened{2}), CampaignFault::WrongStep);
    }

    void bothPilesLeaveTheStock()
    {
        const Campaign campaign = after("open 1", "draw havana satellites moss / rio evacuation harper",
                                        "pick rio", "won threat 0");
        QCOMPARE(campaign.stock().cities, (Cities{"montreal", "mexico-city"}));
        QCOMPARE(campaign.stock().characters, (Characters{Ability::Legrand, Ability::Ortego}));
        QCOMPARE(campaign.characters(), Characters{Ability::Harper});
        const Pile sound{"montreal", Ability::Reinforcements, Ability::Legrand};
        const auto faultBeside = [&](const Pile& pile) { return campaign.check(PilesDrawn{{sound, pile}}); };
        QCOMPARE(faultBeside({"havana", Ability::BattleForTheSky, Ability::Ortego}),
                 CampaignFault::CityUnavailable);
        QCOMPARE(faultBeside({"mexico-city", Ability::Storm, Ability::Ortego}),
                 CampaignFault::ScenarioUnavailable);
        QCOMPARE(faultBeside({"mexico-city", Ability::BattleForTheSky, Ability::Legrand}),
                 CampaignFault::CharacterUnavailable);
    }

    void aLossIsReplayedOnTheDamagedSide()
    {
        Campaign campaign = after(chapterOne, "open 2", "carry paris reactor-leak aumann", "team moss");
        QVERIFY(!nextSetup(campaign).damaged);
        campaign.play(BattleResult{false, 2});
        const Setup again = nextSetup(campaign);
        QVERIFY(again.damaged);
        QCOMPARE(again.city.id, "paris");
        QCOMPARE(again.scenario, Ability::ReactorLeak);
        QCOMPARE(again.team, (std::vector<TeamMember>{{Ability::Aumann, false}, {Ability::Moss, true}}));
    }

    void eachChapterHasItsSky()
    {
        QCOMPARE(skyOf(after("open 1", "carry rio satellites moss")), "1a 2a 3a 4a ");
        QCOMPARE(skyOf(after(chapterOne, chapterTwo)), "1a 2a 3a 8a ");
        QCOMPARE(skyOf(after(chapterOne, chapterTwo, chapterThree)), "5a 6a 3a 4a ");
        const Campaign last = after(chapterOne, chapterTwo, chapterThree, "open 4", "pick tokyo");
        QCOMPARE(skyOf(last), "satellite 5a 6a 7a 4a ");
        QVERIFY(nextSetup(last).damaged);
    }

    void aPromotedCharacterServesOnceAChapter()
    {
        const Campaign campaign = after(chapterOne, chapterTwo, "open 3", "carry seoul storm wang",
                                        "team moss aumann", "won threat 1", "carry tokyo saboteur jang");
        QCOMPARE(campaign.promotable(), (Characters{Ability::Legrand, Ability::Ruzicka}));
        QCOMPARE(campaign.check(TeamChosen{{Ability::Legrand}}), CampaignFault::WrongTeamSize);
        for (const Ability barred : {Ability::Moss, Ability::Wang, Ability::Harper, Ability::Legrand}) {
            QCOMPARE(campaign.check(TeamChosen{{Ability::Legrand, barred}}),
                     CampaignFault::CharacterUnavailable);
        }
    }

    void theFinalBattleIsFoughtFromASavedCity()
    {
        const Campaign campaign = after(chapterOne, chapterTwo, chapterThree, "open 4", "pick paris",
                                        "team moss wang jang", "lost threat 2");
        QCOMPARE(campaign.step(), CampaignStep::PickFinalCity);
        QCOMPARE(campaign.savedCities(), (Cities{"havana", "seoul", "tokyo"}));
        QCOMPARE(campaign.destroyedCities(), (Cities{"montreal", "cairo", "paris"}));
        QCOMPARE(campaign.check(CityPicked{"paris"}), CampaignFault::CityUnavailable);
        QCOMPARE(campaign.promotable().size(), 6U);
    }

    void scoresWinsByThreatAndLossesByOne()
    {
        QCOMPARE(after(chapterOne).score(), 0);
        QCOMPARE(after(chapterOne, chapterTwo).score(), -2);
        QCOMPARE(whole().score(), 4);
        QCOMPARE(whole().step(), CampaignStep::Won);
    }

    void isLostWithNoCityLeft()
    {
        Campaign campaign = after(chapterOne, chapterTwo, chapterThree, "open 4");
        for (const char* city : {"havana", "paris", "seoul", "tokyo"}) {
            QVERIFY(!campaign.isOver());
            QVERIFY(!campaign.play(CityPicked{city}));
            QVERIFY(!campaign.play(TeamChosen{{Ability::Moss, Ability::Wang, Ability::Jang}}));
            QVERIFY(!campaign.play(BattleResult{false, 0}));
        }
        QCOMPARE(campaign.step(), CampaignStep::Lost);
        QCOMPARE(campaign.score(), 2 - 4);
    }

    void aBattleFromPaperMayForgetItsScenarioAndTeam()
    {
        const Campaign campaign = after(chapterOne, "open 2", "carry paris ? aumann", "won threat 1");
        QCOMPARE(campaign.stock().cities.size(), 4U);
        QCOMPARE(campaign.stock().scenarios.size(), 4U);
        QCOMPARE(campaign.promotable(), (Characters{Ability::Moss, Ability::Legrand}));
        QCOMPARE(after("open 1", "carry rio ? moss").check(GameBegun{"one"}),
                 CampaignFault::ScenarioUnavailable);
        QCOMPARE(after(chapterOne, "open 2", "carry paris reactor-leak aumann", "lost threat 1").step(),
                 CampaignStep::ChooseTeam);
    }

    void takesBackAResultWithItsGame()
    {
        const Campaign before = after("open 1", "carry rio satellites moss");
        Campaign campaign =
            after("open 1", "carry rio satellites moss", "begin one", "won threat 1 game one");
        QVERIFY(campaign.takeBack());
        QCOMPARE(campaign, before);
        QVERIFY(campaign.takeBack() && campaign.takeBack() && !campaign.takeBack());
        QCOMPARE(campaign, Campaign{});
    }

    void randomCampaignsEndAndSurviveTheirText()
    {
        std::set<CampaignStep> endings;
        for (std::uint64_t seed = 1; seed <= 150; ++seed) {
            Random random{seed};
            Campaign campaign;
            while (!campaign.isOver()) {
                QVERIFY(!campaign.play(anyStep(campaign, random)));
            }
            endings.insert(campaign.step());
            QCOMPARE(campaign.characters().size(), 6U);
            QCOMPARE(campaign.savedCities().size() + campaign.destroyedCities().size(), 6U);
            QCOMPARE(std::get<Campaign>(parseCampaign(writeCampaign(campaign))), campaign);
        }
        QCOMPARE(endings.size(), 2U);
    }
};

SKYLOG_TEST(FlowTest)

} // namespace skylog

#include "flow_test.moc"
