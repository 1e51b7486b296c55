#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "tests/ui_table/seated_player.h"
#include "ui/board/board_view.h"
#include "ui/common/theme.h"
#include "ui/table/surface/play_surface.h"

#include <QAbstractItemView>
#include <QSignalSpy>
#include <QTest>
#include <QTextEdit>

namespace skylog {

/// What a whole game by touch does not come across.
class TouchTest : public QObject {
    Q_OBJECT

private slots:
    void init() { theme::apply(ThemeChoice::Dark); }

    void takesBackAValueAndCorrectsAnEarlierLine()
    {
        SeatedPlayer seat{play("city roswell; roll 3 5 1 / 2 6; place g5 d2; place w6 e2").record()};
        seat.useFinger();
        seat.clickDie("rollPad", {DieColour::Grey, Pips{1}});
        seat.click("erase");
        seat.clickDie("rollPad", {DieColour::Grey, Pips{4}});
        seat.clickDie("rollPad", {DieColour::Grey, Pips{4}});
        seat.clickDie("rollPad", {DieColour::White, Pips{3}});
        seat.clickRow("log", 2);
        seat.click("correctLine");
        seat.clickDie("hand", {DieColour::Grey, Pips{5}});
        seat.click(spaceAt(Column::D, 1));
        QCOMPARE(seat.lastLines(3), "place g5 d1; place w6 e2; roll 4 4 / 3");
    }

    void skipsADieAndStopsResearchShort()
    {
        SeatedPlayer seat{
            play("city roswell; rolls unlogged; place 5 d2; place 6 e2; place 4 b2; place 2 a1; place 3 c3")
                .record()};
        seat.useFinger();
        seat.click("skip");
        seat.click("back");
        seat.click("skip");
        seat.click(spaceAt(Column::C, 3));
        seat.click("stopShort");
        seat.click(spaceAt(Column::B, 2));
        QVERIFY(seat.find<QAbstractItemView>("picks").sizeHintForRow(1) >= 36);
        seat.clickRow("picks", 1);
        seat.clickRow("picks", 0);
        QVERIFY2(seat.lastLines(3).startsWith("skip c3; use b2 steps "), qPrintable(seat.lastLines(3)));
        QCOMPARE(seat.lastLines(), "use d2");
    }

    void usesAnAbilityAndReadsItsRule()
    {
        SeatedPlayer seat{play("city roswell; team harper; roll 3 5 1 / 2 6; place g5 d2").record()};
        seat.useFinger();
        seat.click("ability-harper");
        seat.click(Cell{Column::D, 5});
        QVERIFY2(seat.lastLines().endsWith("with harper"), qPrintable(seat.lastLines()));
        seat.click("rulesTab");
        QVERIFY(seat.text("specialRules").contains("Harper"));
    }

    void twoQuickTapsOnDifferentSpacesAreTwoTaps()
    {
        SeatedPlayer seat{play("city roswell; roll 3 5 1 / 2 6").record()};
        const std::unique_ptr<QPointingDevice> screen{QTest::createTouchDevice()};
        BoardView& board = seat.page.surface().board();
        const QSignalSpy tapped{&board, &BoardView::activated};
        for (const Spot spot : {spaceAt(Column::A, 1), spaceAt(Column::E, 2)}) {
            const QPoint place = board.mapTo(&seat.page, board.rectOf(spot).center());
            QTest::touchEvent(seat.page.windowHandle(), screen.get()).press(0, place);
            QTest::touchEvent(seat.page.windowHandle(), screen.get()).release(0, place);
        }
        QCOMPARE(tapped.size(), 2);
    }

    void aTapOnOrBesideWhyAsksWhy()
    {
        SeatedPlayer seat{play("city roswell; roll 3 5 1 / 2 6; place g5 d2").record()};
        seat.useFinger();
        const QSignalSpy asked{&seat.navigator, &Navigator::ruleRequested};
        QVERIFY(seat.text("tableMoves").contains("Why?"));
        const auto& moves = seat.find<QTextEdit>("tableMoves");
        QTextCursor link = moves.document()->find("Wh");
        link.clearSelection();
        const QRect place = moves.cursorRect(link);
        seat.clickAt(*moves.viewport(), place.center());
        QCOMPARE(asked.size(), 1);
        seat.clickAt(*moves.viewport(), place.bottomLeft() + QPoint{0, 7});
        QCOMPARE(asked.size(), 2);
    }
};

SKYLOG_TEST(TouchTest)

} // namespace skylog

#include "touch_test.moc"
