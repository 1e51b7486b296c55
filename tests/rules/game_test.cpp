#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void aNewEventCutsOffRedo()
    {
        Game game = play("city roswell", "roll 1 2 3 / 4 5", "place g1 a1", "place g2 b1");
        game.seek(1);
        QVERIFY(game.play(eventFrom("place g6 a1")));
        QCOMPARE(game.reach(), 3U);
        playOn(game, "place g3 c1");
        QCOMPARE(game.record().events.size(), 2U);
        QVERIFY(!game.redo());
    }

    void undoLeavesAFinishedGame()
    {
        Game game{loadCase("won-roswell")};
        QVERIFY(game.undo());
        QCOMPARE(game.state().result, Result::None);
        QVERIFY(game.redo());
        QCOMPARE(game.state().result, Result::Won);
    }

    void anEditReplaysUpToTheFirstConflictAndKeepsTheRest()
    {
        Game game = play("city roswell", "roll 1 2 3 / 4 5", "place g1 a1", "place g2 b1", "place g3 c1",
                         "place w4 d1");
        QVERIFY(!game.edit(1, 1, {eventFrom("place g1 c2")}));
        QCOMPARE(game.cursor(), 3U);
        QCOMPARE(game.conflict().value_or(Conflict{}).refusal.fault, Fault::ColumnUsed);
        QCOMPARE(game.record().events.size(), 5U);

        QVERIFY(!game.edit(3, 1, {eventFrom("place g3 a1")}));
        QVERIFY(!game.conflict());
        QCOMPARE(game.cursor(), 5U);
    }

    void aRefusedEditChangesNothing()
    {
        Game game = play("city roswell", "roll 1 2 3 / 4 5", "place g1 a1");
        const Record before = game.record();
        QVERIFY(game.edit(1, 1, {eventFrom("place g6 a1")}));
        QCOMPARE(game.record(), before);
    }
};

SKYLOG_TEST(GameTest)

} // namespace skylog

#include "game_test.moc"
