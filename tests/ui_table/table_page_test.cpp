#include "core/journal/journal.h"
#include "core/language/language.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "tests/ui_table/seated_player.h"
#include "ui/board/board_view.h"
#include "ui/common/settings.h"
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
        Settings& settings = preferences();
        settings.set(Switch::Previews, true);
        settings.set(Switch::Proposals, true);
        settings.set(Switch::FarView, false);
    }

    void backspaceReopensARollAndNothingElse()
    {
        SeatedPlayer seat{play("city roswell").record()};
        seat.type("35126\b");
        QCOMPARE(seat.state().phase(), Phase::Roll);
        QCOMPARE(seat.find<DiceTray>("hand").dice().at(3).die, (Die{DieColour::White, Pips{2}}));
        seat.type("\b44");
        QCOMPARE(seat.lastLines(2), "roll 3 5 1 / 4 4");
        seat.type("5D2\b\b");
        QCOMPARE(seat.lastLines(), "place g5 d2");
    }

    void showsWhichOfTwoEqualDiceIsTaken()
    {
        SeatedPlayer seat{play(rolledGame).record()};
        seat.type("5");
        QVERIFY(seat.text("advice").contains("w5"));
        QVERIFY(seat.find<DiceTray>("hand").dice().at(2).picked);
        QVERIFY(!seat.find<DiceTray>("hand").dice().at(3).picked);
    }

    void showsADieThatHasNothingToCopyYet()
    {
        SeatedPlayer seat{play("city beijing").record()};
        seat.type("1234");
        const DiceModel& dice = seat.find<DiceTray>("hand").dice();
        QCOMPARE(seat.state().phase(), Phase::Dice);
        QCOMPARE(dice.rowCount(), 5);
        QVERIFY(!dice.at(4).available);
    }

    void marksLegalSpacesAndPreviewsOneUnlessSwitchedOff()
    {
        SeatedPlayer seat{play(rolledGame).record()};
        const BoardView& board = seat.page.surface().board();
        seat.type("3");
        QCOMPARE(board.overlay().marked.size(), 13U); // Two rows, and three steps of digging.
        seat.pointAt(spaceAt(Column::B, 2));
        QVERIFY(!board.overlay().preview.empty());
        QVERIFY(seat.text("preview").contains("3"));
        preferences().set(Switch::Previews, false);
        QVERIFY(board.overlay().preview.empty());
        QCOMPARE(seat.text("preview"), "");
    }

    void explainsARefusalAndLeadsToItsRule()
    {
        SeatedPlayer seat{play(rolledGame).record()};
        std::vector<Rule> asked;
        connect(&seat.navigator, &Navigator::ruleRequested, this,
                [&](const Cause& cause) { asked.push_back(cause.rule); });
        seat.type("3a3");
        QCOMPARE(seat.controller().game().cursor(), 1U);
        QVERIFY(seat.text("advice").contains("4"));
        seat.click("whyRefused");
        QTest::keyClick(&seat.page.surface(), Qt::Key_F1);
        QCOMPARE(asked, (std::vector{Rule::DigDie, Rule::DigDie}));
    }

    void takesADoubledOrHeldEnterOnce()
    {
        SeatedPlayer seat{play(roomsGame).record()};
        seat.page.surface().setRepeatGuard(60'000);
        seat.type("\n\nn");
        QCOMPARE(seat.lastLines(), "dig");
        seat.page.surface().setRepeatGuard(0);
        QKeyEvent held{QEvent::KeyPress, Qt::Key_Return, {}, {}, true};
        QCoreApplication::sendEvent(&seat.page.surface(), &held);
        QTest::mouseDClick(&seat.find("enter"), Qt::LeftButton);
        QCOMPARE(seat.lastLines(), "dig");
        seat.type("\n");
        QCOMPARE(seat.lastLines(), "end");
    }

    void keepsTheInstructionsThroughARollAndTellsWhatAnUndoTakesBack()
    {
        SeatedPlayer seat{play(rolledGame).record()};
        const QSignalSpy spoken{&seat.page.surface(), &PlaySurface::announced};
        seat.type("6a1");
        const QString instructions = seat.text("tableMoves");
        QVERIFY(instructions.contains("Reroll"));
        seat.type("1234");
        QVERIFY(seat.text("tableMoves").contains("down 5"));
        QVERIFY(!seat.text("tableMoves").contains("Reroll"));
        QCOMPARE(spoken.count(), 1);
        seat.click("undo");
        seat.click("undo");
        QVERIFY(seat.find("tableMoves").accessibleName().startsWith("Undone"));
        QVERIFY(seat.text("tableMoves").contains("down 5"));
    }

    void asksBeforeWastingARoomWithProposalsOff()
    {
        SeatedPlayer seat{play(roomsGame).record()};
        preferences().set(Switch::Proposals, false);
        seat.type("\n\n");
        QVERIFY(!seat.find("enter").isVisible());
        seat.click("endRound");
        QCOMPARE(seat.state().phase(), Phase::Rooms);
        QVERIFY(seat.text("advice").contains("b2"));
        seat.click("enter");
        QCOMPARE(seat.lastLines(2), "place w3 c3; end");
    }

    void showsAnEarlierPositionWithoutChangingTheGame()
    {
        SeatedPlayer seat{play(roomsGame).record()};
        const Game& game = seat.controller().game();
        seat.clickRow("log", 2);
        QVERIFY(seat.page.surface().board().state() == game.stateAt(2));
        seat.click(spaceAt(Column::A, 1));
        seat.type("\n");
        QCOMPARE(game.cursor(), 7U);
        QVERIFY(seat.page.surface().board().state() == game.state());
    }

    void retypesALineAndStopsAtTheFirstConflict()
    {
        SeatedPlayer seat{play(roomsGame).record()};
        auto& log = seat.find<QAbstractItemView>("log");
        const QAbstractItemModelTester tester{log.model()};
        const auto retype = [&](int row, const char* line) {
            seat.clickRow("log", row);
            seat.click("retypeLine");
            auto* editor = qobject_cast<QLineEdit*>(seat.page.focusWidget());
            QVERIFY(editor != nullptr);
            editor->clear();
            QTest::keyClicks(editor, line);
            QTest::keyClick(editor, Qt::Key_Return);
            QCoreApplication::processEvents();
        };
        retype(2, "5d1");
        QCOMPARE(seat.lastLines(7).split("; ").at(1), "place g5 d1");
        retype(2, "place g4 d1");
        QVERIFY(!seat.text("logError").isEmpty());
        retype(2, "place g5 a2");
        QCOMPARE(seat.lastLines(), "place g4 b2");
        QCOMPARE(seat.controller().game().record().events.size(), 7U);
        QVERIFY(seat.text("standingNote").contains("no longer fits"));

        seat.click("correctLine");
        seat.clickDie("hand", {DieColour::Grey, Pips{2}});
        seat.click(spaceAt(Column::D, 1));
        QCOMPARE(seat.lastLines(2), "place g2 d1; place w3 c3");
    }

    void keepsKeysTypedWhileAMoveIsHeld()
    {
        ThinkingGate gate;
        SeatedPlayer seat{play(rolledGame).record()};
        seat.controller().addGate(&gate);
        seat.type("5d23a11b1");
        seat.controller().resumeHeldMove();
        seat.controller().resumeHeldMove();
        seat.controller().dropHeldMove();
        QCOMPARE(seat.lastLines(2), "place g5 d2; place g3 a1");
    }

    void marksAHouseRuleInRed()
    {
        Record record = loadCase("house-robot-die-value");
        SeatedPlayer seat{record};
        const QAbstractItemModel* log = seat.find<QAbstractItemView>("log").model();
        const QModelIndexList red = log->match(log->index(0, 0), Qt::ForegroundRole,
                                               theme::colour(Colour::Damage), -1, Qt::MatchExactly);
        QCOMPARE(red.size(), 1);
        seat.clickRow("log", red.first().row());
        QVERIFY(seat.text("tableMoves").contains("House rule"));
    }

    void offersTheDamagedSideAfterALossOrElseTheCampaign()
    {
        SeatedPlayer seat{loadCase("lost-damage")};
        bool damaged = false;
        connect(&seat.navigator, &Navigator::proposalMade, this,
                [&](const Setup& proposal) { damaged = proposal.damaged; });
        seat.click("tryAgain");
        QVERIFY(damaged);
        seat.click("undo");
        QVERIFY(!seat.find("tryAgain").isVisible());

        const QString campaign = seat.player.journal().startCampaign("Winter", "").bookmark.id;
        seat.player.startGame(loadCase("lost-damage"), campaign);
        const QSignalSpy shown{&seat.navigator, &Navigator::campaignRequested};
        QVERIFY(!seat.find("tryAgain").isVisible());
        seat.type("\n");
        QCOMPARE(shown.size(), 1);
        QCOMPARE(shown.first().first().toString(), campaign);
    }

    void reopensWhereItWasLeft()
    {
        SeatedPlayer seat{play(rolledGame).record()};
        seat.type("5d23a1");
        seat.click("undo");
        const TablePage again{seat.player, seat.navigator};
        QVERIFY(again.controller().state() == seat.state());
        QVERIFY(again.controller().canRedo());
    }

    void storesANoteAsItIsTyped()
    {
        SeatedPlayer seat{play(rolledGame).record()};
        seat.click("note");
        QTest::keyClicks(seat.page.findChild<QPlainTextEdit*>(), "<b>5d2");
        QCOMPARE(seat.player.journal().notes(seat.controller().gameId()), (QList<Note>{{1, "<b>5d2"}}));
        QCOMPARE(seat.controller().game().cursor(), 1U);
    }

    void playsOnInTheFarViewAndInAnotherLanguage()
    {
        SeatedPlayer seat{play(rolledGame).record()};
        preferences().set(Switch::FarView, true);
        seat.type("5d23");
        const QString english = seat.text("tableMoves");
        const ScopedLanguage polish{Language::Polish};
        QCoreApplication::processEvents();
        QVERIFY(!seat.page.surface().board().isVisible());
        QVERIFY(seat.text("tableMoves") != english);
        QCOMPARE(seat.find<QPushButton>("undo").text(), "Cofnij");
        seat.type("a1");
        QCOMPARE(seat.lastLines(), "place g3 a1");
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
        SeatedPlayer seat{
            play("city roswell; team moss+ ruzicka+ legrand; rolls unlogged; fix robot a2 3 ready",
                 "place 5 d2; place 6 e2; place 4 b2; place 2 a1; place 3 c3")
                .record()};
        seat.page.resize(size);
        QCoreApplication::processEvents();
        QCOMPARE(seat.page.size(), size);
        for (const QPushButton* button : seat.page.findChildren<QPushButton*>()) {
            QVERIFY2(!button->isVisible() || (button->width() >= button->sizeHint().width() &&
                                              button->visibleRegion().boundingRect() == button->rect()),
                     qPrintable(button->text()));
        }
    }
};

SKYLOG_TEST(TablePageTest)

} // namespace skylog

#include "table_page_test.moc"
