#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "tests/ui_table/seated_player.h"
#include "ui/common/theme.h"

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
        SeatedPlayer player{play("city roswell; roll 3 5 1 / 2 6; place g5 d2; place w6 e2").record()};
        player.useFinger();
        player.clickDie("rollPad", {DieColour::Grey, Pips{1}});
        player.click("erase");
        player.clickDie("rollPad", {DieColour::Grey, Pips{4}});
        player.clickDie("rollPad", {DieColour::Grey, Pips{4}});
        player.clickDie("rollPad", {DieColour::White, Pips{3}});
        player.clickRow("log", 2);
        player.click("correctLine");
        player.clickDie("hand", {DieColour::Grey, Pips{5}});
        player.click(spaceAt(Column::D, 1));
        QCOMPARE(player.lastLines(3), "place g5 d1; place w6 e2; roll 4 4 / 3");
    }

    void skipsADieAndStopsResearchShort()
    {
        SeatedPlayer player{
            play("city roswell; rolls unlogged; place 5 d2; place 6 e2; place 4 b2; place 2 a1; place 3 c3")
                .record()};
        player.useFinger();
        player.click("skip");
        player.click("back");
        player.click("skip");
        player.click(spaceAt(Column::C, 3));
        player.click("stopShort");
        player.click(spaceAt(Column::B, 2));
        QVERIFY(player.find<QAbstractItemView>("picks").sizeHintForRow(1) >= 36);
        player.clickRow("picks", 1);
        player.clickRow("picks", 0);
        QVERIFY2(player.lastLines(3).startsWith("skip c3; use b2 steps "), qPrintable(player.lastLines(3)));
        QCOMPARE(player.lastLines(), "use d2");
    }

    void usesAnAbilityAndReadsItsRule()
    {
        SeatedPlayer player{play("city roswell; team harper; roll 3 5 1 / 2 6; place g5 d2").record()};
        player.useFinger();
        player.click("ability-harper");
        player.click(Cell{Column::D, 5});
        QVERIFY2(player.lastLines().endsWith("with harper"), qPrintable(player.lastLines()));
        player.click("rulesTab");
        QVERIFY(player.text("specialRules").contains("Harper"));
    }

    void aTapOnOrBesideWhyAsksWhy()
    {
        SeatedPlayer player{play("city roswell; roll 3 5 1 / 2 6; place g5 d2").record()};
        player.useFinger();
        const QSignalSpy asked{&player.session, &Session::ruleRequested};
        QVERIFY(player.text("tableMoves").contains("Why?"));
        const auto& moves = player.find<QTextEdit>("tableMoves");
        QTextCursor link = moves.document()->find("Wh");
        link.clearSelection();
        const QRect place = moves.cursorRect(link);
        player.clickAt(*moves.viewport(), place.center());
        QCOMPARE(asked.size(), 1);
        player.clickAt(*moves.viewport(), place.bottomLeft() + QPoint{0, 7});
        QCOMPARE(asked.size(), 2);
    }
};

SKYLOG_TEST(TouchTest)

} // namespace skylog

#include "touch_test.moc"
