#include "core/campaign/campaign.h"
#include "core/language/language.h"
#include "core/wording/chronicle.h"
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

QString storyOf(const Game& game)
{
    return wording::chronicleOf(game).join('\n');
}

} // namespace

class ChronicleTest : public QObject {
    Q_OBJECT

private slots:
    void aWinIsToldWithItsRoundAndItsCity()
    {
        const Game game(loadCase("won-new-york"));
        QVERIFY(wording::chronicleOf(game).size() >= 3);
        QVERIFY(storyOf(game).contains(QString("round %1").arg(game.state().round)));
        const ScopedLanguage polish(Language::Polish);
        QVERIFY(storyOf(game).contains(QRegularExpression("w Nowym Jorku|nad Nowym Jorkiem")));
        QVERIFY(!storyOf(game).contains("Nowy Jork"));
    }

    void aCloseCallIsToldOnlyWhenThereWasOne()
    {
        const QRegularExpression oneHit("one more hit|single hit");
        QVERIFY(storyOf(play("city roswell; fix damage 6; fix research 16")).contains(oneHit));
        QVERIFY(!storyOf(play("city roswell; fix damage 5; fix research 16")).contains(oneHit));
        QVERIFY(storyOf(play("city roswell; fix research 14; fix damage 7"))
                    .contains("only 2 spaces from the top"));
    }

    void aGameInProgressKeepsItsOpening()
    {
        Game game(loadCase("won-roswell"));
        const QString opening = wording::chronicleOf(game).first();
        game.seek(game.reach() / 2);
        QCOMPARE(wording::chronicleOf(game).first(), opening);
        QVERIFY(wording::chronicleOf(game).last().contains("The battle goes on."));
    }

    void gamesOpenInDifferentWords()
    {
        QSet<QString> openings;
        for (const char die : std::string("123456")) {
            openings
                << wording::chronicleOf(play("city roswell", std::string("roll 1 1 1 / 1 ") + die)).first();
        }
        QVERIFY(openings.size() > 1);
    }

    void aCampaignNamesOnlyWhatWasPicked()
    {
        const Campaign campaign = campaignWithOneLostCity();
        QCOMPARE(campaign.battles().size(), 2U);
        const auto games = [](const std::string& /*id*/) {
            return std::optional(play("city mexico-city; fix damage 5; fix research 17"));
        };
        const QString story = wording::chronicleOf(campaign, games).join(' ');
        QVERIFY2(isFinishedText(story), qPrintable(story));
        for (const auto* told : {"Jackson Moss joins the team.", "the city is destroyed",
                                 "One more hit would have finished the base.",
                                 "1 city lies in ruins: Havana.", "The score so far is −1."}) {
            QVERIFY2(story.contains(told), told);
        }
        QVERIFY(!story.contains(QRegularExpression("Rio|Evacuation|Harper|Montreal|Reinforcements|Legrand")));
        const ScopedLanguage polish(Language::Polish);
        QVERIFY(wording::chronicleOf(campaign).last().contains("Ocalało 1 miasto: Meksyk."));
    }
};

SKYLOG_TEST(ChronicleTest)

} // namespace skylog

#include "chronicle_test.moc"
