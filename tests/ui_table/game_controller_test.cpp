#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "ui/table/game_controller.h"
#include "ui/table/game_keeper.h"
#include "ui/table/move_gate.h"

#include <QTest>

namespace skylog {
namespace {

class CountingKeeper : public GameKeeper {
public:
    explicit CountingKeeper(std::size_t& kept) : kept_(&kept) {}
    void keep(const Game& game) override { *kept_ = game.cursor(); }
    QString gameId() const override { return "counted"; }

private:
    std::size_t* kept_;
};

class ClosedGate : public MoveGate {
public:
    bool holds(const Game& /*game*/, const Events& /*move*/) override { return true; }
};

Game rolledByApp(const char* lines)
{
    Record record = play(lines).record();
    record.setup.rolls = Rolls::ByApp;
    return Game{record};
}

} // namespace

class GameControllerTest : public QObject {
    Q_OBJECT

private slots:
    void keepsEachChangeBeforeTellingOfIt()
    {
        std::size_t kept = 0;
        std::vector<std::size_t> keptWhenTold;
        GameController controller;
        controller.open(play("city roswell"), std::make_unique<CountingKeeper>(kept));
        connect(&controller, &GameController::changed, this, [&] { keptWhenTold.push_back(kept); });
        controller.play(eventFrom("roll 3 5 1 / 2 6"));
        controller.play(eventFrom("place g5 d2"));
        controller.undo();
        controller.redo();
        QCOMPARE(keptWhenTold, (std::vector<std::size_t>{1, 2, 1, 2}));
    }

    void logsSeveralEventsWhollyOrNotAtAllAndUndoesThemAsOne()
    {
        GameController controller;
        controller.open(play("city roswell; roll 3 5 1 / 2 6"));
        QVERIFY(controller.play(Events{eventFrom("place g5 d2"), eventFrom("place g3 d1")}));
        QCOMPARE(controller.game().cursor(), 1U);
        QVERIFY(!controller.play(Events{eventFrom("place g5 d2"), eventFrom("place g3 a1")}));
        controller.undo();
        QCOMPARE(controller.game().cursor(), 1U);
        controller.redo();
        QCOMPARE(controller.game().cursor(), 3U);
    }

    void holdsAMoveUntilEveryGateLetsItPass()
    {
        ClosedGate tutor;
        ClosedGate guide;
        GameController controller;
        controller.addGate(&tutor);
        controller.addGate(&guide);
        controller.open(play("city roswell; roll 3 5 1 / 2 6"));
        controller.play(eventFrom("place g5 d2"));
        controller.resumeHeldMove();
        QCOMPARE(controller.game().cursor(), 1U);
        controller.resumeHeldMove();
        QCOMPARE(controller.game().cursor(), 2U);

        controller.play(eventFrom("place g3 a1"));
        controller.undo();
        QVERIFY(!controller.holdsMove());
        QCOMPARE(controller.game().cursor(), 2U);
        controller.play(eventFrom("fix energy 5"));
        QCOMPARE(controller.state().energy, 5);
    }

    void undoesNoFartherThanTheFloor()
    {
        GameController controller;
        controller.open(play("city roswell; roll 3 5 1 / 2 6; place g5 d2"));
        controller.setUndoFloor(1);
        controller.undo();
        QVERIFY(!controller.canUndo());
        controller.undo();
        QCOMPARE(controller.game().cursor(), 1U);
    }

    void rollsByItselfAndUndoesTheRollWithItsMove()
    {
        GameController controller;
        controller.open(rolledByApp("city roswell"));
        QCOMPARE(controller.state().phase(), Phase::Dice);
        QVERIFY(!controller.canUndo());
        const State before = controller.state();
        controller.play(Place{before.hand[4], spaceAt(Column::A, 1)});
        QCOMPARE(controller.game().cursor(), 3U);
        const State after = controller.state();
        controller.undo();
        QVERIFY(controller.state() == before);
        controller.redo();
        QVERIFY(controller.state() == after);
    }

    void doesNotRollPastAnAbilityThatComesFirst()
    {
        GameController controller;
        controller.open(rolledByApp("city singapore; fix robot b2 3 ready"));
        QVERIFY(controller.awaitsDraw());
        controller.drawNow();
        QCOMPARE(controller.state().phase(), Phase::Dice);
    }

    void undoesAnEditUntilTheNextMove()
    {
        const Game game = play("city roswell; roll 3 5 1 / 2 6; place g5 d2; place g3 a1");
        GameController controller;
        controller.open(game);
        controller.edit(0, {});
        QCOMPARE(controller.game().cursor(), 0U);
        QVERIFY(controller.canUndo());
        controller.undo();
        QVERIFY(controller.game().record().events == game.record().events);
        QVERIFY(controller.state() == game.state());

        controller.edit(1, {eventFrom("place g5 d1")});
        controller.play(eventFrom("place g1 b1"));
        controller.undo();
        QVERIFY(controller.game().record().events[1] == eventFrom("place g5 d1"));
    }

    void insertsTheRollThatACorrectionMadeDue()
    {
        GameController controller;
        controller.open(play("city roswell; roll 3 5 1 / 5 6; place g5 d2; place g3 a1"));
        controller.beginCorrection(1);
        controller.play(eventFrom("place w5 d2"));
        QCOMPARE(controller.game().conflict().value_or(Conflict{}).index, 2U);
        controller.beginCorrection(2);
        controller.play(eventFrom("roll 3 4 4 / 2"));
        QVERIFY(!controller.game().conflict());
        QVERIFY(controller.game().record().events.back() == eventFrom("place g3 a1"));
        QCOMPARE(controller.game().cursor(), 4U);
    }
};

SKYLOG_TEST(GameControllerTest)

} // namespace skylog

#include "game_controller_test.moc"
