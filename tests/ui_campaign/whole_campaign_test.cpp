#include "core/journal/journal.h"
#include "core/play/play.h"
#include "core/player/campaign_keeper.h"
#include "core/player/player.h"
#include "core/record/notation.h"
#include "tests/support/runner.h"
#include "tests/ui_campaign/driver.h"
#include "ui/common/navigator.h"
#include "ui/shell/main_window.h"
#include "ui/table/surface/play_surface.h"
#include "ui/table/table_page.h"

#include <QAbstractButton>
#include <QDialog>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTest>

namespace skylog {

using namespace driver;

class WholeCampaignTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    std::unique_ptr<MainWindow> window_;

    void restart()
    {
        window_.reset();
        window_ = std::make_unique<MainWindow>(folder_.filePath("journal.sqlite"));
        window_->resize(1366, 768);
        window_->show();
        settle();
    }

    void showCampaign() { window_->navigator().showPage(PageId::Campaign); }
    TablePage& table() { return dynamic_cast<TablePage&>(window_->currentPage()); }
    const Setup& setup() { return table().play().rules().setup(); }

    Campaign stored()
    {
        Journal& journal = window_->player().journal();
        return CampaignKeeper{journal, journal.campaigns().constFirst().bookmark.id}.campaign();
    }

    void promote(const QStringList& characters)
    {
        for (const QString& character : characters) {
            click(*window_, "promote-" + character);
        }
        click(*window_, "confirmTeam");
    }

    void startGame(int threat)
    {
        click(*window_, "setUp");
        QTest::mouseClick(visible(*window_, "threat")->findChildren<QAbstractButton*>().at(threat),
                          Qt::LeftButton);
        click(*window_, "rolls" + QString::number(indexOf(Rolls::Unlogged)));
        click(*window_, "start");
        table().surface().play().setRepeatGuard(0);
    }

    /// Through "My table differs", by moving a marker to the end of its track.
    void finishGame(bool won)
    {
        click(*window_, "fix");
        auto* marker = table().findChild<QDialog*>()->findChild<QWidget*>(won ? "research" : "damage");
        marker->findChild<QSpinBox*>()->stepBy(maxSkyRows + 1);
        click(*window_, "applyFixes");
    }

    void playGame(bool won, int threat)
    {
        startGame(threat);
        finishGame(won);
        click(*window_, "backToCampaign");
    }

    /// The keys of a reckless player, who places only sixes.
    std::string recklessKeys()
    {
        for (const Event& event : table().play().rules().legalEvents(table().play().state())) {
            if (const auto* place = std::get_if<Place>(&event);
                place != nullptr && place->die.pips == maxPips) {
                return '6' + spell(place->space);
            }
            if (const auto* spawn = std::get_if<Spawn>(&event)) {
                std::string keys;
                for (const ShipColour colour : shipColours) {
                    for (const Column column : spawn->of(colour)) {
                        keys += spell(column);
                    }
                }
                return keys;
            }
        }
        return "\r";
    }

    void playChapterOne()
    {
        click(*window_, "openChapter");
        drawAndPick(*window_, "havana", "Satellites", "Jackson Moss");
        startGame(1);
        for (int move = 0; move < 200 && !table().play().state().isOver(); ++move) {
            QTest::keyClicks(&table().surface(), QString::fromStdString(recklessKeys()));
        }
        QVERIFY(table().play().state().isOver());
        click(*window_, "backToCampaign");
        QCOMPARE(textOf(*window_, "stepTitle"), "Try again on the damaged side");
        startGame(0);
        QVERIFY(setup().damaged);
        QCOMPARE(setup().scenario, Ability::Satellites);
        finishGame(false);
        click(*window_, "backToCampaign");
        QCOMPARE(textOf(*window_, "destroyed"), "1");

        click(*window_, "draw");
        const Pile pile = stored().battles().back().drawn.back();
        click(*window_, "pick-" + QString::fromStdString(pile.city));
        enterResult(*window_, true, 2);
        QCOMPARE(textOf(*window_, "score"), "0");
    }

    void playChapterTwo()
    {
        click(*window_, "openChapter");
        drawAndPick(*window_, "paris", "Reactor Leak", "Shanti Aumann");
        promote({"moss"});
        startGame(3);
        QCOMPARE(setup().team, (std::vector<TeamMember>{{Ability::Aumann, false}, {Ability::Moss, true}}));

        restart();
        showCampaign();
        click(*window_, "continueGame");
        finishGame(true);
        click(*window_, "undo");
        QCOMPARE(stored().step(), CampaignStep::Play);
        click(*window_, "redo");
        QCOMPARE(stored().score(), 3);

        restart();
        showCampaign();
        drawAndPick(*window_, "cairo", "Command Ship", "Jaroslav Růžička");
        promote({});
        playGame(true, 1);
        QCOMPARE(textOf(*window_, "score"), "4");
    }

    void playChapterThree()
    {
        click(*window_, "openChapter");
        drawAndPick(*window_, "seoul", "Saboteur", "Wang Lin");
        promote({"moss", "aumann"});
        playGame(false, 4);
        playGame(true, 2);
        drawAndPick(*window_, "sydney", "Kamikaze Ships", "Archie Bell");
        promote({});
        playGame(true, 0);
        QCOMPARE(textOf(*window_, "saved"), "5");
    }

    void playFinalBattle()
    {
        click(*window_, "openChapter");
        QCOMPARE(visible(*window_, "pick-havana"), nullptr);
        click(*window_, "pick-paris");
        promote({"moss", "wang", "bell"});
        playGame(false, 2);
        QCOMPARE(visible(*window_, "pick-paris"), nullptr);
        click(*window_, "pick-seoul");
        promote({"wang", "ruzicka"});
        startGame(4);
        QVERIFY(setup().damaged);
        QCOMPARE(table().play().rules().board().skyHeight(), 18);
        QCOMPARE(setup().team.front(), (TeamMember{Ability::Moss, true}));
        finishGame(true);
        click(*window_, "backToCampaign");
    }

private slots:
    void cleanup() { window_.reset(); }

    void isPlayedFromItsNameToItsScore()
    {
        restart();
        showCampaign();
        startCampaign(*window_, "Winter");
        playChapterOne();
        playChapterTwo();
        playChapterThree();
        playFinalBattle();

        restart();
        showCampaign();
        QCOMPARE(textOf(*window_, "stepTitle"), "The campaign is won");
        QCOMPARE(textOf(*window_, "score"), "8"); // -1 -1 +2, +3 +1, -1 +2 +0, -1 +4
        QCOMPARE(textOf(*window_, "destroyed"), "2");
        QCOMPARE(window_->player().journal().countGames(), 10);
        QCOMPARE(window_->player().journal().campaigns().size(), 1);
    }

    void takesInAGameThatEndedAsTheAppWasKilled()
    {
        restart();
        Journal& journal = window_->player().journal();
        const QString id = CampaignKeeper::start(journal, "Cut short");
        OpenGame open = journal.startGame({builtInCatalogue().setupFor("rio").value_or(Setup{})}, id);
        CampaignKeeper{journal, id}.play({ChapterOpened{1},
                                          PileCarried{{"rio", Ability::Evacuation, Ability::Moss}},
                                          GameBegun{open.bookmark.id.toStdString()}});
        open.game.play(Fix{FixTrack{Track::Mothership, open.game.rules().board().skullRow()}});
        journal.saveGame(open.bookmark, open.game);
        QCOMPARE(CampaignKeeper(journal, id).campaign().score(), -1);
        restart();
        QCOMPARE(CampaignKeeper(window_->player().journal(), id).campaign().score(), -1);
    }
};

SKYLOG_TEST(WholeCampaignTest)

} // namespace skylog

#include "whole_campaign_test.moc"
