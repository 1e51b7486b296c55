#include "tests/play/sitting.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

class RefusalsTest : public QObject {
    Q_OBJECT

private slots:
    void asksWhetherThatWasTheWhiteDie()
    {
        Sitting table{"city roswell; roll 2 1 1 / 1 6"};
        table.type("1b125315a3");
        QCOMPARE(table.prompt().question, "Was that the white 1?");
        QCOMPARE(table.lastLines(), "place g1 b1");
        table.type("\n");
        QCOMPARE(table.lastLines(3), "place w1 b1; roll 2 5 3 / 1; place g5 a3");
    }

    void asksOnlyWhereThereWasADoubt()
    {
        Sitting table{"city roswell; roll 2 1 1 / 1 6"};
        table.type("g1b15");
        QCOMPARE(table.prompt().question, "Place a die");
        table.type("1a12c1");
        QCOMPARE(table.lastLines(2), "place g1 a1; place g2 c1");
        table.type("<<1a2216");
        QCOMPARE(table.prompt().question, "Was that the white 1?");
        table.type("\x1b"
                   "2c1");
        QCOMPARE(table.lastLines(2), "place g1 a2; place g2 c1");
    }

    void aRefusedDieIsRememberedWhileTypingGoesOn()
    {
        Sitting table{"city roswell; roll 3 5 1 / 2 6"};
        table.type("5e33");
        QVERIFY(table.prompt().advice.text.startsWith("⚠ The 5 on e3 was not logged. The excavator"));
        table.type("a1");
        QVERIFY(table.prompt().advice.text.startsWith("⚠ The 5 on e3 was not logged."));
        table.type("5d2");
        QVERIFY(!table.prompt().advice.warning);
        table.type("41");
        QVERIFY(table.prompt().advice.text.contains("Grey 4: no such die"));
        table.type("b1");
        QVERIFY(!table.prompt().advice.warning);
    }

    void givesTheCause_data()
    {
        QTest::addColumn<QString>("position");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("cause");
        const QString rooms = "city new-york; fix phase rooms; fix worker a2 g4; fix worker b1 g2";
        QTest::newRow("robot, unexcavated") << rooms << "a2c5" << "c5 is not excavated yet";
        QTest::newRow("robot, on a die") << rooms << "a2b1" << "There is already a die on b1";
        QTest::newRow("token") << "city roswell; scenario satellites; deal 3 1" << "3" << "already out";
        QTest::newRow("ability") << "city roswell; team moss; roll 3 5 1 / 2 6" << "u6"
                                 << "Jackson Moss does not allow that. Once a game";
        QTest::newRow("too early") << "city roswell; team almasi; roll 3 5 1 / 2 6" << "u"
                                   << "not the moment for";
        QTest::newRow("spent") << "city roswell; team moss; fix spent moss" << "u" << "Already used";
        QTest::newRow("a round too late") << rooms << "r" << "dice phase is over";
        QTest::newRow("a column left out") << "city roswell" << "r0" << "Every column takes a die";
    }

    void givesTheCause()
    {
        QFETCH(QString, position);
        QFETCH(QString, keys);
        QFETCH(QString, cause);
        Sitting table{position.toStdString()};
        table.type(keys.toStdString());
        QVERIFY2(table.prompt().advice.text.contains(cause), qPrintable(table.prompt().advice.text));
    }
};

SKYLOG_TEST(RefusalsTest)

} // namespace skylog

#include "refusals_test.moc"
