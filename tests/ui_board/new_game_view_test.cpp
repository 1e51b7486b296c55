#include "core/campaign/difficulty.h"
#include "core/player/player.h"
#include "core/wording/names.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "tests/ui_board/gestures.h"
#include "ui/board/board_view.h"
#include "ui/setup/new_game_view.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QSet>
#include <QSignalSpy>
#include <QTest>

namespace skylog {
namespace {

Setup setupAfter(NewGameView& view, const QString& button)
{
    const QSignalSpy started{&view,
                             button == u"join" ? &NewGameView::joinRequested : &NewGameView::startRequested};
    pressButton(view, button);
    return started.at(0).first().value<Setup>();
}

} // namespace

class NewGameViewTest : public QObject {
    Q_OBJECT

private slots:
    void init() { theme::apply(ThemeChoice::Dark); }

    void aFirstTimerGetsRoswellAtThreatZeroInOneClick()
    {
        Player player;
        NewGameView view{player};
        showAt(view);
        keepPicture(view, QStringLiteral("setup-first"));
        QVERIFY(setupAfter(view, "start") == *builtInCatalogue().setupFor("roswell"));
        const QSignalSpy learn{&view, &NewGameView::learnRequested};
        pressButton(view, "learn");
        QCOMPARE(learn.size(), 1);
    }

    void enterStartsTheGame()
    {
        Player player;
        NewGameView view{player};
        showAt(view);
        const QSignalSpy started{&view, &NewGameView::startRequested};
        view.setFocus();
        QTest::keyClick(view.focusWidget(), Qt::Key_Return);
        QCOMPARE(started.size(), 1);
    }

    void everyChoiceReachesTheSetupAndThePicture()
    {
        Player player;
        NewGameView view{player};
        showAt(view);
        pickItem(view, "city", "New York");
        pressButton(view, "Damaged side");
        pickItem(view, "skyTile3", "3b");
        pressButton(view, "rolls1");
        pressButton(view, "sweep-drop-points");
        const Setup setup = setupAfter(view, "join");
        QCOMPARE(setup.city.id, "new-york");
        QCOMPARE(setup.top.id, "C");
        QVERIFY(setup.damaged);
        QCOMPARE(wording::skyLine(setup), "1a 2a 3b 4a");
        QCOMPARE(setup.rolls, Rolls::Unlogged);
        QVERIFY(setup.house == HouseRules{HouseRule::SweepDropPoints});
        QVERIFY(shown<BoardView>(view).rules()->setup() == setup);
    }

    void eachClickOnALevelDrawsTheHarderTilesAfresh()
    {
        Player player;
        NewGameView view{player};
        showAt(view);
        QSet<QString> skies;
        for (int click = 0; click < 30 && skies.size() < 2; ++click) {
            pressButton(shown<QWidget>(view, "threat"), "2");
            QCOMPARE(view.setup().threat(), 2);
            skies.insert(wording::skyLine(view.setup()));
        }
        QCOMPARE(skies.size(), 2);
    }

    void aReturningPlayerStartsFromTheLastGame()
    {
        Player player;
        Record last = play("city washington", "sky 1b 2a 3a 4a").record();
        last.setup.rolls = Rolls::ByApp;
        player.startGame(last);
        const NewGameView view{player};
        QCOMPARE(view.setup().city.id, "washington");
        QCOMPARE(view.setup().threat(), 1);
        QCOMPARE(view.setup().rolls, Rolls::ByApp);
    }

    void onlyWhatIsOpenedIsOffered()
    {
        Player player;
        NewGameView view{player};
        showAt(view);
        const QAbstractItemModelTester tester{shown<QComboBox>(view, "city").model()};
        QCOMPARE(itemsOf(view, "city").size(), 3);
        QCOMPARE(view.findChild<QComboBox*>("scenario")->count(), 0);
        Spoilers firstBattle;
        firstBattle.reveal(Ability::Satellites);
        player.reveal(firstBattle);
        QCOMPARE(itemsOf(view, "city").size(), 7);
        QCOMPARE(itemsOf(view, "scenario"), (QStringList{"No scenario", "Satellites"}));
        QCOMPARE(itemsOf(view, "seat1").size(), 5);
        QCOMPARE(itemsOf(view, "skyTile4").size(), 2);
    }

    void aCustomBattleShowsItsStars()
    {
        Player player;
        player.reveal(Spoilers::everything());
        NewGameView view{player};
        showAt(view);
        pickItem(view, "scenario", "Satellites");
        pickItem(view, "skyTile1", "5b");
        pickItem(view, "seat1", "Jackson Moss (promoted)");
        QVERIFY(itemsOf(view, "seat2").filter("Moss").isEmpty());
        pickItem(view, "seat2", "Archie Bell");
        QCOMPARE(shown<QLabel>(view, "difficulty").text(), "Difficulty: 1½ ★");
        QVERIFY(
            (view.setup().team == std::vector<TeamMember>{{Ability::Moss, true}, {Ability::Bell, false}}));
        QCOMPARE(shown<BoardView>(view).state().tokensAt(TokenSpot::Sky).size(), 5);
        keepPicture(view, QStringLiteral("setup-custom"));
        pressButton(view, "ownDraw");
        QVERIFY(view.setup().deal.empty());
    }

    void aSurpriseHasTheChosenDifficulty()
    {
        Player player;
        player.reveal(Spoilers::everything());
        NewGameView view{player};
        showAt(view);
        pressButton(view, "rolls2");
        pickItem(view, "surpriseLevel", "4½");
        pressButton(view, "surprise");
        QCOMPARE(difficultyOf(view.setup()).halves, 9);
        QCOMPARE(view.setup().rolls, Rolls::ByApp);
    }

    void aCampaignsBattleLeavesOnlyTheSidesOfItsSkyFree()
    {
        Player player;
        player.reveal(Spoilers::everything());
        NewGameView view{player};
        const Setup battle = play("rules 2", "city paris damaged", "sky 1a 2a 3a 8a", "scenario reactor-leak",
                                  "team almasi moss+")
                                 .record()
                                 .setup;
        view.fixBattle(battle);
        showAt(view);
        QVERIFY(!view.findChild<QComboBox*>("city")->isVisible());
        QVERIFY(!view.findChild<QComboBox*>("seat1")->isVisible());
        QCOMPARE(itemsOf(view, "skyTile4").size(), 2);
        pressButton(shown<QWidget>(view, "threat"), "4");
        keepPicture(view, QStringLiteral("setup-fixed"));
        Setup chosen = setupAfter(view, "start");
        QCOMPARE(wording::skyLine(chosen), "1b 2b 3b 8b");
        chosen.sky = battle.sky;
        QVERIFY(chosen == battle);
    }

    void aCorrectedTileIsUsedAtOnce()
    {
        Player player;
        const NewGameView view{player};
        Catalogue corrected{.sky = {*builtInCatalogue().skyTile("1a")}};
        corrected.sky[0].rows[0].researchCost = 9;
        player.setOwnTiles(corrected);
        QCOMPARE(view.setup().sky[0].rows[0].researchCost, 9);
    }

    void theFormFitsALaptopWithoutScrolling()
    {
        for (const Language language : {Language::English, Language::Polish}) {
            const ScopedLanguage scoped{language};
            Player player;
            NewGameView view{player};
            view.propose(play("city washington damaged").record().setup);
            showAt(view, {1366, 690});
            const auto fits = [&](const char* name) {
                QCOMPARE(clippedIn(view), QStringList{});
                keepPicture(view, QStringLiteral("setup-%1-%2").arg(name).arg(indexOf(language)));
                for (const QScrollArea* area : view.findChildren<QScrollArea*>()) {
                    QVERIFY2(area->verticalScrollBar()->maximum() == 0, name);
                }
            };
            fits("base");
            player.reveal(Spoilers::everything());
            fits("opened");
            view.fixBattle(
                play("city cairo", "scenario kamikaze-ships", "team wang+ jang bell").record().setup);
            fits("battle");
        }
    }

    void nothingIsClippedInPolish()
    {
        Player player;
        player.reveal(Spoilers::everything());
        NewGameView view{player};
        view.setCancellable(true);
        view.propose(play("city cairo", "scenario kamikaze-ships", "team wang+ jang bell").record().setup);
        const ScopedLanguage polish{Language::Polish};
        for (const QSize size : {QSize{1366, 690}, QSize{768, 1280}}) {
            showAt(view, size);
            keepPicture(view, QStringLiteral("setup-pl-%1").arg(size.width()));
            QCOMPARE(clippedIn(view), QStringList{});
            QCOMPARE(view.size(), size);
        }
    }
};

SKYLOG_TEST(NewGameViewTest)

} // namespace skylog

#include "new_game_view_test.moc"
