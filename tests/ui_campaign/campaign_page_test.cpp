#include "core/campaign/correction.h"
#include "core/journal/journal.h"
#include "core/language/language.h"
#include "core/player/campaign_keeper.h"
#include "core/player/player.h"
#include "core/wording/rule_texts.h"
#include "tests/campaign/stories.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "tests/ui_campaign/driver.h"
#include "ui/campaign/battle_model.h"
#include "ui/campaign/campaign_page.h"
#include "ui/common/navigator.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>
#include <QTextEdit>

#include <QMenu>
#include <algorithm>

namespace skylog {

using namespace driver;

class CampaignPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Player> player_;
    std::unique_ptr<Navigator> navigator_;
    std::unique_ptr<CampaignPage> page_;

    Journal& journal() { return player_->journal(); }
    QString latestId() { return journal().campaigns().constFirst().bookmark.id; }
    Campaign stored() { return CampaignKeeper{journal(), latestId()}.campaign(); }

    template <typename... Parts>
    void load(const Parts&... parts)
    {
        const QString text = QString::fromStdString(stories::textOf(parts...));
        navigator_->showCampaign(journal().startCampaign("Ours", text).bookmark.id);
        settle();
    }

    void trigger(const char* action)
    {
        page_->findChild<QAction*>(action)->trigger();
        settle();
    }

    bool says(const QString& text)
    {
        settle();
        return std::ranges::any_of(page_->findChildren<QLabel*>(),
                                   [&](const QLabel* label) { return label->text().contains(text); });
    }

    void changeOpenGame(const std::function<void(Game&)>& change)
    {
        auto open = journal().openGame(player_->openGameId());
        change(open->game);
        journal().saveGame(open->bookmark, open->game);
        page_->hide();
        page_->show();
    }

    void beginGame()
    {
        load("open 1", "carry rio battle-for-the-sky moss");
        click(*page_, "setUp");
        click(*page_, "start");
    }

private slots:
    void init()
    {
        player_ = std::make_unique<Player>();
        navigator_ = std::make_unique<Navigator>();
        page_ = std::make_unique<CampaignPage>(*player_, *navigator_);
        page_->resize(1366, 690);
        page_->show();
    }

    void cleanup()
    {
        page_.reset();
        player_.reset();
    }

    void opensOnlyWhatWasPicked()
    {
        startCampaign(*page_, "<b>Żółć</b> & co");
        QCOMPARE(journal().campaigns().constFirst().name, "<b>Żółć</b> & co");
        QCOMPARE(player_->spoilers(), Spoilers{});
        click(*page_, "openChapter");
        click(*page_, "draw");
        const std::vector<Pile> piles = stored().battles().back().drawn;
        QVERIFY(!says(wording::ruleText(piles[0].scenario)) && !says(wording::ruleText(piles[1].scenario)));
        click(*page_, "pick-" + QString::fromStdString(piles[1].city));
        QVERIFY(says(wording::ruleText(piles[1].scenario)));
        QVERIFY(!player_->spoilers().shows(piles[0].scenario));
        for (int step = 0; step < 3; ++step) {
            click(*page_, "takeBack");
        }
        QCOMPARE(stored(), Campaign{});
        QVERIFY(player_->spoilers().shows(piles[1].scenario));
    }

    void enterTakesTheObviousStepButPicksNoPile()
    {
        load("");
        page_->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(page_.get()));
        page_->setFocus();
        for (int press = 0; press < 4; ++press) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
            settle();
        }
        QCOMPARE(stored().step(), CampaignStep::PickPile);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        QVERIFY(QApplication::focusWidget()->objectName().startsWith("pick-"));
    }

    void aTeamIsChosenByKeysAlone_data()
    {
        QTest::addColumn<bool>("one");
        QTest::newRow("one of two") << true;
        QTest::newRow("two of four") << false;
    }

    void aTeamIsChosenByKeysAlone()
    {
        QFETCH(const bool, one);
        load(stories::chapterOne, one ? "" : stories::chapterTwo,
             one ? "open 2\ncarry paris ? aumann" : "open 3\ncarry seoul ? wang");
        page_->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(page_.get()));
        page_->setFocus();
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Tab, Qt::Key_Space, Qt::Key_Return}) {
            QTest::keyClick(QApplication::focusWidget(), key);
            settle();
        }
        const auto team = one ? std::vector{Ability::Legrand} : std::vector{Ability::Moss, Ability::Legrand};
        QCOMPARE(stored().battles().back().promoted, team);
    }

    void carriesOverFromPaper()
    {
        startCampaign(*page_, "Paper");
        click(*page_, "carry");
        QVERIFY(!visible(*page_, "accept")->isEnabled());
        click(*page_, "game1Won");
        click(*page_, "game1Threat3");
        click(*page_, "more");
        click(*page_, "game1Lost");
        click(*page_, "game2Lost");
        click(*page_, "more");
        QVERIFY(!player_->spoilers().showsChapter(2));
        click(*page_, "carry");
        choose(*page_, "paperCity", "Cairo");
        choose(*page_, "paperScenario", "Reactor Leak");
        choose(*page_, "promoted1", "Clinton Harper");
        click(*page_, "game1Lost");
        QVERIFY(!visible(*page_, "more")->isEnabled());
        click(*page_, "accept");
        QCOMPARE(textOf(*page_, "stepTitle"), "Try again on the damaged side");
        QCOMPARE(textOf(*page_, "score"), "0");
        QCOMPARE(player_->spoilers().text(), "1 chapter 2 reactor-leak");
        QCOMPARE(journal().countGames(), 4);
        QVERIFY(!journal().games().constFirst().date.isValid());
    }

    void warnsWhenALossWouldEndTheCampaign()
    {
        const auto warns = [this] {
            return std::ranges::any_of(page_->findChildren<QLabel*>(), [](const QLabel* label) {
                return label->isVisible() && label->text().startsWith("This is your last city");
            });
        };
        const std::string team = "team moss legrand wang\n";
        const std::string lost = team + "lost threat 0\n";
        load(stories::chapterOne, stories::chapterTwo, stories::chapterThree, "open 4",
             "pick havana\n" + lost, "pick paris\n" + lost, "pick seoul\n" + team);
        QVERIFY(!warns());
        load(stories::chapterOne, stories::chapterTwo, stories::chapterThree, "open 4",
             "pick havana\n" + lost, "pick paris\n" + lost, "pick seoul\n" + lost, "pick tokyo\n" + team);
        QTRY_VERIFY(warns());
    }

    void aResultAloneIsAGameOfTheJournalUntilTakenBack()
    {
        load(stories::chapterOne, "open 2", "carry paris reactor-leak aumann", "team moss", "lost threat 1");
        enterResult(*page_, true, 4);
        const GameSummary game = journal().games().constFirst();
        QCOMPARE(game.city, "paris");
        QVERIFY(game.damaged);
        QCOMPARE(game.threat, 4);
        QCOMPARE(game.team, (QStringList{"aumann", "moss+"}));
        QCOMPARE(game.date, QDate::currentDate());
        QCOMPARE(game.campaignId, latestId());

        std::function<void()> restore;
        connect(
            navigator_.get(), &Navigator::announced, page_.get(),
            [&restore](const QString&, const QString&, const std::function<void()>& act) { restore = act; });
        click(*page_, "takeBack");
        QCOMPARE(journal().countGames(), 0);
        restore();
        QCOMPARE(textOf(*page_, "score"), "3");
        QCOMPARE(journal().games().constFirst(), game);
    }

    void saysWhatACorrectionChangesBeforeMakingIt()
    {
        load(stories::chapterOne, stories::chapterTwo, stories::chapterThree, stories::chapterFour);
        clickBattle(*page_, 4);
        QVERIFY(!visible(*page_, "accept")->isEnabled());
        click(*page_, "game1Lost");
        click(*page_, "game2Lost");
        QCOMPARE(textOf(*page_, "remark"), "The city will be destroyed.\n"
                                           "The score goes from 4 to −5.\n"
                                           "This will be taken back: Chapter 4, try 2 (Seoul).\n"
                                           "The campaign will stand at: Pick the city for the final battle.\n"
                                           "Logged games stay in the journal.");
        QCOMPARE(stored(), stories::whole());
        click(*page_, "accept");
        QCOMPARE(textOf(*page_, "score"), "−5");
        QCOMPARE(journal().campaigns().size(), 1);
    }

    void followsItsGameThroughUndo()
    {
        beginGame();
        changeOpenGame([](Game& game) { playOn(game, "fix research 17"); });
        QCOMPARE(textOf(*page_, "saved"), "1");
        changeOpenGame([](Game& game) { game.undo(); });
        QCOMPARE(textOf(*page_, "stepTitle"), "Finish the game");
        changeOpenGame([](Game& game) { game.redo(); });
        click(*page_, "draw");
        changeOpenGame([](Game& game) { game.undo(); });
        QCOMPARE(textOf(*page_, "saved"), "1");
    }

    void followsTheCopyThatASecondWindowFinishes()
    {
        beginGame();
        const QString original = player_->openGameId();
        auto second = journal().openGame(original);
        changeOpenGame([](Game& game) { playOn(game, "fix energy 1"); });
        for (const char* line : {"fix energy 3", "fix research 17"}) {
            playOn(second->game, line);
            journal().saveGame(second->bookmark, second->game);
        }
        settle();
        QVERIFY(second->bookmark.id != original);
        QCOMPARE(stored().savedCities(), std::vector<std::string>{"rio"});
        QCOMPARE(QString::fromStdString(followedGame(stored())), second->bookmark.id);
        QCOMPARE(journal().summary(original).value_or(GameSummary{.campaignId = "?"}).campaignId, "");
    }

    void aCorrectedResultOverridesItsGame()
    {
        beginGame();
        changeOpenGame([](Game& game) { playOn(game, "fix research 17"); });
        clickBattle(*page_, 0);
        click(*page_, "game1Lost");
        click(*page_, "accept");
        QCOMPARE(textOf(*page_, "score"), "−1");
        click(*page_, "takeBack");
        QCOMPARE(stored().step(), CampaignStep::SetUp);
        QCOMPARE(journal().games().constFirst().campaignId, "");
    }

    void aDeletedGameTrapsNobody()
    {
        beginGame();
        journal().setGameDeleted(player_->openGameId(), true);
        journal().purgeDeleted();
        page_->hide();
        page_->show();
        QCOMPARE(visible(*page_, "continueGame"), nullptr);
        enterResult(*page_, true, 2);
        QCOMPARE(textOf(*page_, "score"), "2");
    }

    void campaignsRunSideBySide()
    {
        load(stories::chapterOne, stories::chapterTwo);
        trigger("newCampaign");
        click(*page_, "accept");
        QCOMPARE(textOf(*page_, "stepTitle"), "Open chapter 1");
        choose(*page_, "campaigns", "Ours");
        QCOMPARE(textOf(*page_, "stepTitle"), "Open chapter 3");
        trigger("renameCampaign");
        type(*page_, "name", "Theirs");
        click(*page_, "accept");
        choose(*page_, "campaigns", "Theirs");
        trigger("deleteCampaign");
        QCOMPARE(journal().campaigns().size(), 1);
        QCOMPARE(textOf(*page_, "stepTitle"), "Open chapter 1");
    }

    void leavesAnUnreadableCampaignUntouched()
    {
        const QString text = "skylog-campaign 2\nsomething new\n";
        navigator_->showCampaign(journal().startCampaign("Later", text).bookmark.id);
        QVERIFY(says("A newer Skylog"));
        QVERIFY(!CampaignKeeper(journal(), latestId()).play({ChapterOpened{1}}));
        QCOMPARE(journal().campaigns().constFirst().text, text);
    }

    void aVeteranOpensEverything()
    {
        click(*page_, "veteran");
        QVERIFY(!player_->spoilers().showsEverything());
        auto* question = page_->findChild<QMessageBox*>();
        QCOMPARE(question->buttonRole(question->defaultButton()), QMessageBox::RejectRole);
        for (QAbstractButton* button : question->buttons()) {
            if (question->buttonRole(button) == QMessageBox::AcceptRole) {
                button->click();
            }
        }
        QVERIFY(player_->spoilers().showsEverything());
    }

    void invitesALineAboutTheBattleJustFought()
    {
        load("open 1", "carry havana satellites moss");
        const QString id = player_->journal().campaigns().constFirst().bookmark.id;
        auto* line = page_->findChild<QLineEdit*>("battleLine");
        QVERIFY(!line->isVisible());
        QVERIFY(CampaignKeeper(player_->journal(), id).play({BattleResult{.won = true, .threat = 1}}));
        QTRY_VERIFY(line->isVisible());
        QTest::keyClicks(line, "By a hair");
        QVERIFY(line->isVisible());
        QTest::keyClick(line, Qt::Key_Return);
        QVERIFY(!line->isVisible());
        QCOMPARE(player_->journal().games().constFirst().note, "By a hair");

        page_->findChild<QPushButton*>("write")->click();
        QTest::keyClicks(page_->findChild<QTextEdit*>("entryText"), "So far so good");
        QVERIFY(player_->journal().entries(id) ==
                (QList<WrittenEntry>{{1, Language::English, {}, "So far so good"}}));
    }

    void savesItsDocument()
    {
        load(stories::chapterOne);
        const QTemporaryDir folder;
        auto* formats = page_->findChild<QMenu*>("exportCampaign");
        emit formats->aboutToShow();
        const QList<QAction*> items = formats->actions();
        const auto markdown = std::ranges::find(items, "Markdown text…", &QAction::text);
        QVERIFY(markdown != items.end());
        (*markdown)->trigger();
        page_->findChild<QPushButton*>("saveExport")->click();
        emit page_->findChild<QFileDialog*>()->fileSelected(folder.filePath("ours.md"));
        QFile file(folder.filePath("ours.md"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(file.readAll().contains("Havana"));
    }

    void switchesLanguageLive()
    {
        load(stories::chapterOne, "open 2", "carry paris reactor-leak aumann");
        const ScopedLanguage polish{Language::Polish};
        QCOMPARE(textOf(*page_, "stepTitle"), "Wybierz 1 postać po awansie");
    }

    void theModelListsBattlesPastAndToCome()
    {
        BattleModel model;
        const QAbstractItemModelTester tester(&model);
        model.setCampaign(stories::after(stories::chapterOne));
        QCOMPARE(model.rowCount(), 7);
        QCOMPARE(model.index(0).data(Qt::AccessibleTextRole),
                 "Chapter 1\nHavana\nSatellites · Jackson Moss\nWon at threat 2\nCity saved");
        QVERIFY(model.isNext(2));
        QCOMPARE(model.index(6).data(), "Sealed");
        model.setCampaign(stories::whole());
        QCOMPARE(model.rowCount(), 8);
    }
};

SKYLOG_TEST(CampaignPageTest)

} // namespace skylog

#include "campaign_page_test.moc"
