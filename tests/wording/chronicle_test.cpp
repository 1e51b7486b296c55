#include "core/chronicle/chronicle.h"
#include "core/language/language.h"
#include "core/record/chance.h"
#include "core/wording/names.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "tests/wording/finished_text.h"

#include <QSet>
#include <QTest>

namespace skylog {
namespace {

Campaign campaignWithOneLostCity()
{
    const CampaignEvents events{
        ChapterOpened{1},
        PilesDrawn{{Pile{"havana", Ability::Satellites, Ability::Moss},
                    Pile{"rio", Ability::Evacuation, Ability::Harper}}},
        CityPicked{"havana"},
        BattleResult{.won = false, .threat = 2},
        BattleResult{.won = false, .threat = 1},
        PilesDrawn{{Pile{"montreal", Ability::Reinforcements, Ability::Legrand},
                    Pile{"mexico-city", Ability::BattleForTheSky, Ability::Ortego}}},
        CityPicked{"mexico-city"},
        GameBegun{"abc"},
        BattleResult{.won = true, .threat = 1, .game = "abc"},
    };
    return Campaign(events);
}

/// Played to its end, with each game won or lost as `wins` says.
Campaign campaignOfResults(Random& random, const std::function<bool(const Battle&)>& wins)
{
    Campaign campaign;
    while (!campaign.isOver()) {
        const Stock stock = campaign.stock();
        std::vector<Ability> team = campaign.promotable();
        random.shuffle(team);
        team.resize(std::min(team.size(), static_cast<std::size_t>(campaign.promotedNeeded())));
        CampaignEvent step = ChapterOpened{campaign.chapter() + 1};
        switch (campaign.step()) {
        case CampaignStep::DrawPiles:
            step = PileCarried{
                {random.pick(stock.cities), random.pick(stock.scenarios), random.pick(stock.characters)}};
            break;
        case CampaignStep::PickFinalCity: step = CityPicked{campaign.savedCities().front()}; break;
        case CampaignStep::ChooseTeam: step = TeamChosen{team}; break;
        case CampaignStep::SetUp:
            step = BattleResult{wins(campaign.battles().back()), random.between(0, 4)};
            break;
        default: break;
        }
        if (campaign.play(step)) {
            throw std::runtime_error("The campaign refused a step");
        }
    }
    return campaign;
}

QStringList paragraphsOf(const Game& game)
{
    return chronicle::storyOf(chronicle::courseOf(game)).paragraphs();
}

QString storyOf(const Game& game)
{
    return paragraphsOf(game).join('\n');
}

/// Each game's first words, up to where a city could be named.
QStringList openingsOf(const Campaign& campaign)
{
    QStringList openings;
    for (const chronicle::ChapterStory& chapter : chronicle::storyOf(campaign, {}).chapters) {
        for (const chronicle::Attempt& attempt : chapter.attempts) {
            const City city =
                chronicle::cityCalled(campaign.battles()[attempt.battle].pile.value_or(Pile{}).city);
            openings << attempt.story.opening.section(". ", 0, 0)
                            .remove(wording::inCity(city))
                            .remove(wording::overCity(city))
                            .remove('.');
        }
    }
    return openings;
}

} // namespace

class ChronicleTest : public QObject {
    Q_OBJECT

private slots:
    void aWinIsToldWithItsRoundAndItsCity()
    {
        const Game game(loadCase("won-new-york"));
        QVERIFY(paragraphsOf(game).size() >= 3);
        QVERIFY(storyOf(game).contains(QString("round %1").arg(game.state().round), Qt::CaseInsensitive));
        const ScopedLanguage polish(Language::Polish);
        QVERIFY(storyOf(game).contains(QRegularExpression("w Nowym Jorku|nad Nowym Jorkiem")));
        QVERIFY(!storyOf(game).contains("Nowy Jork"));
    }

    void aCloseCallIsToldOnlyWhenThereWasOne()
    {
        const QRegularExpression oneHit("one more hit would|single hit");
        QVERIFY(storyOf(play("city roswell; fix damage 6; fix research 16")).contains(oneHit));
        QVERIFY(!storyOf(play("city roswell; fix damage 5; fix research 16")).contains(oneHit));
        QVERIFY(storyOf(play("city roswell; fix research 14; fix damage 7")).contains("only 2 spaces"));
    }

    void aGameInProgressKeepsItsOpening()
    {
        Game game(loadCase("won-roswell"));
        const QString opening = paragraphsOf(game).first();
        game.seek(game.reach() / 2);
        QVERIFY(storyOf(game).startsWith(opening));
        QVERIFY(paragraphsOf(game).last().contains("The battle goes on."));
    }

    void gamesOpenInDifferentWords()
    {
        QSet<QString> openings;
        for (const char die : std::string("123456")) {
            openings << storyOf(play("city roswell", std::string("roll 1 1 1 / 1 ") + die)).left(20);
        }
        QVERIFY(openings.size() > 1);
    }

    void aCharacterIsToldWithWhatTheAbilityChanged()
    {
        Game game = play("city roswell; team aumann; roll 1 2 3 / 4 5");
        QVERIFY(!game.play(Act{Ability::Aumann, Verb::Set, Die{DieColour::Grey, Pips{1}}, {}, 6}));
        QVERIFY2(storyOf(game).contains(QRegularExpression("Shanti Aumann [^.]* 1 [a-z ]+ 6[.]")),
                 qPrintable(storyOf(game)));
        QVERIFY(storyOf(play("city roswell; team aumann; fix research 16"))
                    .contains(QRegularExpression("Shanti Aumann (waits in reserve|is never|only watches)")));
    }

    void aResultThatThePlayerStatesEndsTheStory()
    {
        Game game(loadCase("won-roswell"));
        game.seek(game.reach() / 2);
        chronicle::Course course = chronicle::courseOf(game);
        course.result = PlayResult::Lost;
        const chronicle::GameStory story = chronicle::storyOf(course);
        QVERIFY2(story.ending.startsWith("The log breaks off in round"), qPrintable(story.ending));
        QVERIFY(!story.turn);
    }

    void aCampaignNamesOnlyWhatWasPicked()
    {
        const Campaign campaign = campaignWithOneLostCity();
        const auto games = [](const std::string& /*id*/) {
            return chronicle::courseOf(play("city mexico-city; fix damage 5; fix research 17"));
        };
        const QString story = chronicle::storyOf(campaign, games).inBrief().join(' ');
        QVERIFY2(isFinishedText(story), qPrintable(story));
        for (const auto* told :
             {"Jackson Moss", "five satellites", " hit", "One city lies in ruins: Havana."}) {
            QVERIFY2(story.contains(told), told);
        }
        QVERIFY(!story.contains(QRegularExpression("Rio|evacuated|Harper|Montreal|reinforcements|Legrand")));
        const ScopedLanguage polish(Language::Polish);
        QVERIFY(chronicle::storyOf(campaign, games).standing.contains("Ocalało jedno miasto: Meksyk."));
    }

    void noOpeningComesTwiceInACampaign()
    {
        for (const Language language : allLanguages) {
            const ScopedLanguage spoken(language);
            for (std::uint64_t seed = 0; seed < 30; ++seed) {
                Random random(seed);
                // The first is as long as a campaign can be.
                const Campaign campaign = campaignOfResults(random, [&](const Battle& battle) {
                    return seed == 0 ? battle.results.size() == 1 : random.below(2) == 0;
                });
                QStringList openings = openingsOf(campaign);
                QVERIFY(seed > 0 || openings.size() == 18);
                QCOMPARE(openings.removeDuplicates(), 0);
                const QString story = chronicle::storyOf(campaign, {}).inBrief().join(' ');
                QVERIFY2(isFinishedText(story), qPrintable(story));
                QVERIFY(!story.contains("only testing"));
            }
        }
    }
};

SKYLOG_TEST(ChronicleTest)

} // namespace skylog

#include "chronicle_test.moc"
