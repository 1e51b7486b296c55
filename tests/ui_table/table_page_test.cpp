#include "core/journal/journal.h"
#include "core/language/language.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "tests/ui_table/seated_player.h"
#include "ui/board/board_view.h"
#include "ui/table/dice_tray.h"
#include "ui/table/move_gate.h"
#include "ui/table/play_surface.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>

namespace skylog {
namespace {

constexpr auto rolledGame = "city roswell; roll 3 5 1 / 5 6";
constexpr auto roomsGame = "city roswell; roll 3 5 1 / 2 6; place g5 d2; place w6 e2; roll 4 2 / 3; place g4 "
                           "b2; place g2 a1; place w3 c3";

class ThinkingGate : public MoveGate {
public:
    bool holds(const Game& /*game*/, const Events& /*move*/) override { return true; }
};

} // namespace

class TablePageTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        Settings settings;
        settings.set(Switch::Previews, true);
        settings.set(Switch::Proposals, true);
        settings.set(Switch::FarView, false);
    }

    void backspaceReopensARollAndNothingElse()
    {
        SeatedPlayer player{play("city roswell").record()};
        player.type("35126\b");
        QCOMPARE(player.state().phase(), Phase::Roll);
        QCOMPARE(player.find<DiceTray>("hand").dice().at(3).die, (Die{DieColour::White, Pips{2}}));
        player.type("\b44");
        QCOMPARE(player.lastLines(2), "roll 3 5 1 / 4 4");
        player.type("5D2\b\b");
        QCOMPARE(player.lastLines(), "place g5 d2");
    }

    void showsWhichOfTwoEqualDiceIsTaken()
    {
        SeatedPlayer player{play(rolledGame).record()};
        player.type("5");
        QVERIFY(player.text("advice").contains("w5"));
        QVERIFY(player.find<DiceTray>("hand").dice().at(2).picked);
        QVERIFY(!player.find<DiceTray>("hand").dice().at(3).picked);
    }

    void showsADieThatHasNothingToCopyYet()
    {
        SeatedPlayer player{play("city beijing").record()};
        player.type("1234");
        const DiceModel& dice = player.find<DiceTray>("hand").dice();
        QCOMPARE(player.state().phase(), Phase::Dice);
        QCOMPARE(dice.rowCount(), 5);
        QVERIFY(!dice.at(4).available);
    }

    void marksLegalSpacesAndPreviewsOneUnlessSwitchedOff()
    {
        SeatedPlayer player{play(rolledGame).record()};
        const BoardView& board = player.page.surface().board();
        player.type("3");
        QCOMPARE(board.overlay().marked.size(), 13U); // Two rows, and three steps of digging.
        player.pointAt(spaceAt(Column::B, 2));
        QVERIFY(!board.overlay().preview.empty());
        QVERIFY(player.text("preview").contains("3"));
        player.session.settings().set(Switch::Previews, false);
        QVERIFY(board.overlay().preview.empty());
        QCOMPARE(player.text("preview"), "");
    }

    void explainsARefusalAndLeadsToItsRule()
    {
        SeatedPlayer player{play(rolledGame).record()};
        std::vector<Rule> asked;
        connect(&player.session, &Session::ruleRequested, this,
                [&](const Cause& cause) { asked.push_back(cause.rule); });
        player.type("3a3");
        QCOMPARE(player.controller().game().cursor(), 1U);
        QVERIFY(player.text("advice").contains("4"));
        player.click("whyRefused");
        QTest::keyClick(&player.page.surface(), Qt::Key_F1);
        QCOMPARE(asked, (std::vector{Rule::DigDie, Rule::DigDie}));
    }

    void takesADoubledOrHeldEnterOnce()
    {
        SeatedPlayer player{play(roomsGame).record()};
        player.page.surface().setRepeatGuard(60'000);
        player.type("\n\nn");
        QCOMPARE(player.lastLines(), "dig");
        player.page.surface().setRepeatGuard(0);
        QKeyEvent held{QEvent::KeyPress, Qt::Key_Return, {}, {}, true};
        QCoreApplication::sendEvent(&player.page.surface(), &held);
        QTest::mouseDClick(&player.find("enter"), Qt::LeftButton);
        QCOMPARE(player.lastLines(), "dig");
        player.type("\n");
        QCOMPARE(player.lastLines(), "end");
    }

    void keepsTheInstructionsThroughARollAndTellsWhatAnUndoTakesBack()
    {
        SeatedPlayer player{play(rolledGame).record()};
        const QSignalSpy spoken{&player.page.surface(), &PlaySurface::announced};
        player.type("6a1");
        const QString instructions = player.text("tableMoves");
        QVERIFY(instructions.contains("Reroll"));
        player.type("1234");
        QVERIFY(player.text("tableMoves").contains("down 5"));
        QVERIFY(!player.text("tableMoves").contains("Reroll"));
        QCOMPARE(spoken.count(), 1);
        player.click("undo");
        player.click("undo");
        QVERIFY(player.find("tableMoves").accessibleName().startsWith("Undone"));
        QVERIFY(player.text("tableMoves").contains("down 5"));
    }

    void asksBeforeWastingARoomWithProposalsOff()
    {
        SeatedPlayer player{play(roomsGame).record()};
        player.session.settings().set(Switch::Proposals, false);
        player.type("\n\n");
        QVERIFY(!player.find("enter").isVisible());
        player.click("endRound");
        QCOMPARE(player.state().phase(), Phase::Rooms);
        QVERIFY(player.text("advice").contains("b2"));
        player.click("enter");
        QCOMPARE(player.lastLines(2), "place w3 c3; end");
    }

    void showsAnEarlierPositionWithoutChangingTheGame()
    {
        SeatedPlayer player{play(roomsGame).record()};
        const Game& game = player.controller().game();
        player.clickRow("log", 2);
        QVERIFY(player.page.surface().board().state() == game.stateAt(2));
        player.click(spaceAt(Column::A, 1));
        player.type("\n");
        QCOMPARE(game.cursor(), 7U);
        QVERIFY(player.page.surface().board().state() == game.state());
    }

    void retypesALineAndStopsAtTheFirstConflict()
    {
        SeatedPlayer player{play(roomsGame).record()};
        auto& log = player.find<QAbstractItemView>("log");
        const QAbstractItemModelTester tester{log.model()};
        const auto retype = [&](int row, const char* line) {
            player.clickRow("log", row);
            player.click("retypeLine");
            auto* editor = qobject_cast<QLineEdit*>(player.page.focusWidget());
            QVERIFY(editor != nullptr);
            editor->clear();
            QTest::keyClicks(editor, line);
            QTest::keyClick(editor, Qt::Key_Return);
            QCoreApplication::processEvents();
        };
        retype(2, "5d1");
        QCOMPARE(player.lastLines(7).split("; ").at(1), "place g5 d1");
        retype(2, "place g4 d1");
        QVERIFY(!player.text("logError").isEmpty());
        retype(2, "place g5 a2");
        QCOMPARE(player.lastLines(), "place g4 b2");
        QCOMPARE(player.controller().game().record().events.size(), 7U);
        QVERIFY(player.text("standingNote").contains("no longer fits"));

        player.click("correctLine");
        player.clickDie("hand", {DieColour::Grey, Pips{2}});
        player.click(spaceAt(Column::D, 1));
        QCOMPARE(player.lastLines(2), "place g2 d1; place w3 c3");
    }

    void keepsKeysTypedWhileAMoveIsHeld()
    {
        ThinkingGate gate;
        SeatedPlayer player{play(rolledGame).record()};
        player.controller().addGate(&gate);
        player.type("5d23a11b1");
        player.controller().resumeHeldMove();
        player.controller().resumeHeldMove();
        player.controller().dropHeldMove();
        QCOMPARE(player.lastLines(2), "place g5 d2; place g3 a1");
    }

    void marksAHouseRuleInRed()
    {
        Record record = loadCase("house-robot-die-value");
        SeatedPlayer player{record};
        const QAbstractItemModel* log = player.find<QAbstractItemView>("log").model();
        const QModelIndexList red = log->match(log->index(0, 0), Qt::ForegroundRole,
                                               theme::colour(Colour::Damage), -1, Qt::MatchExactly);
        QCOMPARE(red.size(), 1);
        player.clickRow("log", red.first().row());
        QVERIFY(player.text("tableMoves").contains("House rule"));
    }

    void offersTheDamagedSideAfterALossOrElseTheCampaign()
    {
        SeatedPlayer player{loadCase("lost-damage")};
        bool damaged = false;
        connect(&player.session, &Session::proposalMade, this,
                [&](const Setup& proposal) { damaged = proposal.damaged; });
        player.click("tryAgain");
        QVERIFY(damaged);
        player.click("undo");
        QVERIFY(!player.find("tryAgain").isVisible());

        const QString campaign = player.session.journal().startCampaign("Winter", "").bookmark.id;
        player.session.startGame(loadCase("lost-damage"), campaign);
        const QSignalSpy shown{&player.session, &Session::campaignRequested};
        QVERIFY(!player.find("tryAgain").isVisible());
        player.type("\n");
        QCOMPARE(shown.size(), 1);
        QCOMPARE(shown.first().first().toString(), campaign);
    }

    void reopensWhereItWasLeft()
    {
        SeatedPlayer player{play(rolledGame).record()};
        player.type("5d23a1");
        player.click("undo");
        const TablePage again{player.session};
        QVERIFY(again.controller().state() == player.state());
        QVERIFY(again.controller().canRedo());
    }

    void storesANoteAsItIsTyped()
    {
        SeatedPlayer player{play(rolledGame).record()};
        player.click("note");
        QTest::keyClicks(player.page.findChild<QPlainTextEdit*>(), "<b>5d2");
        QCOMPARE(player.session.journal().notes(player.controller().gameId()), (QList<Note>{{1, "<b>5d2"}}));
        QCOMPARE(player.controller().game().cursor(), 1U);
    }

    void playsOnInTheFarViewAndInAnotherLanguage()
    {
        SeatedPlayer player{play(rolledGame).record()};
        player.session.settings().set(Switch::FarView, true);
        player.type("5d23");
        const QString english = player.text("tableMoves");
        const ScopedLanguage polish{Language::Polish};
        QCoreApplication::processEvents();
        QVERIFY(!player.page.surface().board().isVisible());
        QVERIFY(player.text("tableMoves") != english);
        QCOMPARE(player.find<QPushButton>("undo").text(), "Cofnij");
        player.type("a1");
        QCOMPARE(player.lastLines(), "place g3 a1");
    }

    void clipsNoButtonInPolish_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("laptop") << QSize{1366, 690};
        QTest::newRow("portrait") << QSize{768, 1280};
    }

    void clipsNoButtonInPolish()
    {
        QFETCH(QSize, size);
        theme::apply(ThemeChoice::Dark);
        const ScopedLanguage polish{Language::Polish};
        SeatedPlayer player{
            play("city roswell; team moss+ ruzicka+ legrand; rolls unlogged; fix robot a2 3 ready",
                 "place 5 d2; place 6 e2; place 4 b2; place 2 a1; place 3 c3")
                .record()};
        player.page.resize(size);
        QCoreApplication::processEvents();
        QCOMPARE(player.page.size(), size);
        for (const QPushButton* button : player.page.findChildren<QPushButton*>()) {
            QVERIFY2(!button->isVisible() || (button->width() >= button->sizeHint().width() &&
                                              button->visibleRegion().boundingRect() == button->rect()),
                     qPrintable(button->text()));
        }
    }
};

SKYLOG_TEST(TablePageTest)

} // namespace skylog

#include "table_page_test.moc"
