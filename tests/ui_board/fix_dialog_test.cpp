#include "core/language/language.h"
#include "core/record/record_text.h"
#include "core/round/sky_line.h"
#include "core/wording/table_moves.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "tests/ui_board/gestures.h"
#include "ui/board/board_view.h"
#include "ui/common/theme.h"
#include "ui/fixes/fix_dialog.h"
#include "ui/fixes/rebuild_dialog.h"

#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QSpinBox>
#include <QTest>

#include <algorithm>

namespace skylog {
namespace {

/// The editor, open on a game.
struct OpenEditor {
    explicit OpenEditor(Game played) : game(std::move(played)), dialog(game.sharedRules(), game.state())
    {
        showAt(dialog, dialog.size());
    }

    BoardView& board() const { return shown<BoardView>(dialog); }

    /// The fixes as record lines. They must lead the game to the position that the editor shows.
    QString logged() const
    {
        Game fixed = game;
        QStringList lines;
        for (const Event& fix : dialog.fixes()) {
            lines << (fixed.play(fix) ? QStringLiteral("refused") : QString::fromStdString(writeEvent(fix)));
        }
        return fixed.state() == board().state() ? lines.join(QStringLiteral("; "))
                                                : QStringLiteral("another position");
    }

    Game game;
    FixDialog dialog;
};

} // namespace

class FixDialogTest : public QObject {
    Q_OBJECT

private slots:
    void theSkyCanBeTypedOver()
    {
        Game game = play("city roswell; roll 3 5 1 / 2 6; place g5 d2");
        FixDialog dialog{game.sharedRules(), game.state()};
        showAt(dialog);
        auto& line = shown<QLineEdit>(dialog, "sky");
        QCOMPARE(line.text(), "a b c d5 e");
        line.selectAll();
        QTest::keyClicks(&line, "a b f3");
        dialog.accept();
        QVERIFY(shown<QLabel>(dialog, "complaint").text().startsWith("“f3” is not a ship"));
        line.selectAll();
        QTest::keyClicks(&line, "a b c d6 / b4");
        dialog.accept();
        for (const Event& fix : dialog.fixes()) {
            QVERIFY(!game.play(fix));
        }
        QCOMPARE(skyLineOf(game.state()), "a b c d6 / b4");
        QCOMPARE(game.state().waiting(ShipColour::Purple), 1);
        QCOMPARE(game.state().hand.size(), 4);
    }

    void init() { theme::apply(ThemeChoice::Dark); }

    void piecesAreDragged()
    {
        const OpenEditor editor{play("city roswell", "roll 3 5 1 / 2 6", "place g5 d2")};
        dragSpot(editor.board(), Cell{Column::D, 5}, Cell{Column::D, 6});
        dragSpot(editor.board(), spaceAt(Column::D, 2), spaceAt(Column::D, 1));
        dragSpot(editor.board(), spaceAt(Column::E, 3), spaceAt(Column::B, 4));
        dragSpot(editor.board(), Fixture::Mothership, Cell{Column::A, 2});
        dragSpot(editor.board(), Fixture::Supply, Cell{Column::A, 9});
        QCOMPARE(
            editor.logged(),
            "fix ship d5 to d6; fix die d2 to d1; fix excavator b4; fix mothership 2; fix ship a9 white");
    }

    void whatIsEnteredButNotConfirmedIsLoggedToo()
    {
        OpenEditor editor{play("city roswell", "roll 3 5 1 / 2 6")};
        pickItem(editor.dialog, "hand1", "2");
        auto& energy = shown<QSpinBox>(shown<QWidget>(editor.dialog, "energy"));
        energy.setFocus();
        energy.selectAll();
        QTest::keyClicks(&energy, "5");
        pressButton(editor.dialog, "applyFixes");
        QCOMPARE(editor.dialog.result(), QDialog::Accepted);
        editor.dialog.show();
        QCOMPARE(editor.logged(), "fix energy 5; fix hand 2 3 5 / 2 6");
    }

    void aShipIsCarriedByKeys()
    {
        const OpenEditor editor{play("city roswell")};
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Down, Qt::Key_Space, Qt::Key_Down, Qt::Key_Down,
                                  Qt::Key_Left, Qt::Key_Space}) {
            QTest::keyClick(editor.dialog.focusWidget(), key);
        }
        QCOMPARE(editor.logged(), "fix ship c0 to b2");
    }

    void aCarriedPieceShowsAsAGhost()
    {
        const OpenEditor editor{play("city roswell")};
        clickSpot(editor.board(), Cell{Column::A, 0});
        editor.board().pointAt(Cell{Column::B, 6});
        QVERIFY((editor.board().overlay().preview.at(0).as<ShipMoved>()->to == Cell{Column::B, 6}));
        clickSpot(editor.board(), Cell{Column::B, 6});
        QVERIFY(editor.board().overlay().preview.empty());
    }

    void aShipGoesWhereItIsPutWhateverItsColour()
    {
        const OpenEditor editor{play("city roswell", "fix ship a5 white", "fix ship b5 white")};
        dragSpot(editor.board(), Cell{Column::A, 5}, Fixture::Mothership);
        dragSpot(editor.board(), Cell{Column::B, 5}, Fixture::Supply);
        dragSpot(editor.board(), Cell{Column::C, 0}, Fixture::Mothership);
        dragSpot(editor.board(), Fixture::Supply, Cell{Column::E, 9});
        const State& state = editor.board().state();
        QCOMPARE(state.waiting(ShipColour::White), 1);
        QCOMPARE(state.waiting(ShipColour::Purple), 1);
        QCOMPARE(state.whiteSupply(), 2);
    }

    void piecesAreAddedChangedAndRemoved()
    {
        OpenEditor editor{play("city new-york", "roll 3 5 1 / 2 6")};
        clickSpot(editor.board(), Cell{Column::A, 0});
        pressButton(editor.dialog, "No ship");
        clickSpot(editor.board(), spaceAt(Column::B, 2));
        pressButton(editor.dialog, "Robot");
        pressButton(editor.dialog, "4");
        pressButton(editor.dialog, "Exhausted");
        keepPicture(editor.dialog, QStringLiteral("fix"));
        clickSpot(editor.board(), spaceAt(Column::C, 1));
        pressButton(editor.dialog, "White die");
        pressButton(editor.dialog, "6");
        QCOMPARE(editor.logged(), "fix ship a0 none; fix robot b2 4 exhausted; fix worker c1 w6");
        QVERIFY(editor.board().state().hand.contains({DieColour::White, Pips{2}}));
    }

    void stepsOfOneTrackMakeOneFixAndSteppingBackNone()
    {
        const OpenEditor editor{play("city roswell")};
        pressButton(shown<QWidget>(editor.dialog, "energy"), "+");
        pressButton(shown<QWidget>(editor.dialog, "energy"), "+");
        pressButton(shown<QWidget>(editor.dialog, "damage"), "+");
        pressButton(shown<QWidget>(editor.dialog, "damage"), "−");
        clickSpot(editor.board(), ResearchSpot{6});
        typeNumber(editor.dialog, "white", 2);
        QCOMPARE(editor.logged(), "fix energy 4; fix research 6; fix waiting white 2");
        QVERIFY(editor.dialog.isVisible());
        pressButton(editor.dialog, "undoFix");
        QCOMPARE(editor.logged(), "fix energy 4; fix research 6");
    }

    void aHalfPlayedGameIsJoined()
    {
        const OpenEditor editor{play("city roswell")};
        typeNumber(editor.dialog, "round", 4);
        typeNumber(editor.dialog, "mothership", 3);
        clickSpot(editor.board(), spaceAt(Column::A, 1));
        pressButton(editor.dialog, "Grey die");
        pressButton(editor.dialog, "2");
        for (const char* list : {"hand1", "hand2", "hand4", "hand5"}) {
            pickItem(editor.dialog, list, "5");
        }
        pressButton(editor.dialog, "takeHand");
        QCOMPARE(editor.logged(), "fix round 4; fix mothership 3; fix worker a1 g2; fix hand 5 5 / 5 5");
        QVERIFY(!editor.game.rules().check(editor.board().state(), eventFrom("place g5 b2")));
        pressButton(editor.dialog, "Resolving rooms");
        QVERIFY(editor.logged().endsWith("fix phase rooms"));
    }

    void aStepThatEndsTheGameCanBeSteppedBack()
    {
        const OpenEditor editor{play("city roswell")};
        clickSpot(editor.board(), TrackSpot{Track::Damage, 7});
        QVERIFY(editor.board().state().isOver());
        pressButton(shown<QWidget>(editor.dialog, "damage"), "−");
        QCOMPARE(editor.logged(), "fix damage 6");
    }

    void enterOnTheBoardAcceptsAndTheHostCanAlwaysClose()
    {
        OpenEditor editor{play("city roswell")};
        clickSpot(editor.board(), TrackSpot{Track::Energy, 5});
        QTest::keyClick(&editor.board(), Qt::Key_Return);
        QCOMPARE(editor.dialog.result(), QDialog::Accepted);
        editor.dialog.show();
        editor.dialog.reject();
        QVERIFY(!editor.dialog.isVisible());
    }

    void tokensAndCharactersAreCovered()
    {
        OpenEditor editor{play("city paris", "scenario repairing-the-base", "team moss harper+")};
        dragSpot(editor.board(), NumberedToken{3}, spaceAt(Column::C, 1));
        clickSpot(editor.board(), spaceAt(Column::A, 6));
        pickItem(editor.dialog, "token4", itemsOf(editor.dialog, "token4").last());
        pressButton(editor.dialog, "faceDown4");
        pressButton(editor.dialog, "harper");
        keepPicture(editor.dialog, QStringLiteral("fix-tokens"));
        const State& state = editor.board().state();
        QVERIFY((state.token(3) == TokenPlace{.spot = TokenSpot::Base, .space = spaceAt(Column::C, 1)}));
        QVERIFY((state.token(4) ==
                 TokenPlace{.spot = TokenSpot::Base, .space = spaceAt(Column::A, 6), .faceDown = true}));
        QVERIFY(editor.logged().endsWith("fix spent harper"));
    }

    void whatCannotBeIsExplainedAndNotLogged()
    {
        const OpenEditor editor{play("city roswell")};
        clickSpot(editor.board(), Cell{Column::A, 7});
        pressButton(editor.dialog, "Purple ship");
        QVERIFY(!shown<QLabel>(editor.dialog, "complaint").text().isEmpty());
        QCOMPARE(editor.logged(), "");
    }

    void escapePutsAPieceDownAndThenAsksBeforeLosingChanges()
    {
        OpenEditor editor{play("city roswell")};
        clickSpot(editor.board(), TrackSpot{Track::Energy, 5});
        clickSpot(editor.board(), Cell{Column::A, 0});
        QTest::keyClick(&editor.dialog, Qt::Key_Escape);
        clickSpot(editor.board(), Cell{Column::A, 4});
        QCOMPARE(editor.logged(), "fix energy 5");
        QTest::keyClick(&editor.dialog, Qt::Key_Escape);
        QVERIFY(editor.dialog.isVisible());
        pressButton(shown<QMessageBox>(editor.dialog), "Discard");
        QTRY_VERIFY(!editor.dialog.isVisible());
        QCOMPARE(editor.dialog.result(), QDialog::Rejected);
    }

    void rebuildingShowsThePositionAndEveryStep()
    {
        Game game{loadCase(QStringLiteral("won-new-york"))};
        game.seek(52);
        RebuildDialog dialog{game.sharedRules(), game.state()};
        showAt(dialog, dialog.size());
        keepPicture(dialog, QStringLiteral("rebuild"));
        QVERIFY(shown<BoardView>(dialog).state() == game.state());
        const auto labels = dialog.findChildren<QLabel*>();
        const wording::Lines steps = wording::rebuildList(game.rules(), game.state());
        QVERIFY(steps.size() > 5);
        for (const wording::Line& step : steps) {
            QVERIFY(std::ranges::count(labels, step.text, &QLabel::text) > 0);
        }
    }

    void nothingIsClippedInPolish()
    {
        const ScopedLanguage polish{Language::Polish};
        OpenEditor editor{play("city roswell damaged", "scenario battle-for-the-sky", "team ruzicka")};
        for (const QSize size : {QSize{1110, 690}, QSize{720, 1280}}) {
            showAt(editor.dialog, size);
            for (const Spot& spot : Spots{Cell{Column::A, 0}, spaceAt(Column::A, 2)}) {
                editor.board().pointAt(spot);
                QTest::keyClick(&editor.board(), Qt::Key_Space);
                QCOMPARE(clippedIn(editor.dialog), QStringList{});
            }
            keepPicture(editor.dialog, QStringLiteral("fix-pl-%1").arg(size.width()));
            QCOMPARE(editor.dialog.size(), size);
        }
    }
};

SKYLOG_TEST(FixDialogTest)

} // namespace skylog

#include "fix_dialog_test.moc"
