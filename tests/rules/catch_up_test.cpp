#include "core/round/catch_up.h"
#include "core/round/sky_line.h"
#include "tests/rules/position_text.h"
#include "tests/rules/random_games.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {
namespace {

QString skyAfter(const Game& game, std::string_view line, LeftOut leftOut)
{
    const auto table = withSky(game.rules(), game.state(), line, leftOut);
    if (const auto* error = std::get_if<SkyLineError>(&table)) {
        return QStringLiteral("fault %1 at %2").arg(indexOf(error->fault)).arg(error->word.c_str());
    }
    return QString::fromStdString(skyLineOf(std::get<State>(table)));
}

/// What a catch-up promises to copy.
auto piecesOf(const State& state)
{
    return std::tuple{state.round,      state.energy,    state.damage,         state.research,
                      state.mothership, state.excavator, state.ships,          state.waitingShips,
                      state.base,       state.tokens,    state.characterSpent, state.citySpent};
}

} // namespace

class CatchUpTest : public QObject {
    Q_OBJECT

private slots:
    void readsASkyAsPeopleTypeIt_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("read");
        QTest::newRow("spaced") << "a5 b3 c d12 / b7" << "a5 b3 c d12 / b7";
        QTest::newRow("run together") << "a5b3cd12/b7" << "a5 b3 c d12 / b7";
        QTest::newRow("capitals and commas") << "A5, B7W, B3; C0, D12" << "a5 b3 c d12 / b7";
        QTest::newRow("a bare row") << "a5 9" << "a5 a9";
        QTest::newRow("rows run together") << "a0512b47w" << "a a5 a12 b4 / b7";
        QTest::newRow("the mothership's row") << "c2" << "c";
        QTest::newRow("no column") << "a5 f3 b4" << "fault 0 at f3";
        QTest::newRow("a row first") << "5" << "fault 0 at 5";
        QTest::newRow("a third slash") << "a5///" << "fault 0 at /";
        QTest::newRow("above the mothership") << "a1" << "fault 1 at a1";
        QTest::newRow("below the sky") << "a19" << "fault 1 at a19";
        QTest::newRow("twice") << "a5 / a5" << "fault 2 at a5";
        QTest::newRow("six purple") << "a3 4 5 6 7 8" << "fault 3 at a8";
        QTest::newRow("no orange in this game") << "// a3" << "fault 3 at a3";
    }

    void readsASkyAsPeopleTypeIt()
    {
        QFETCH(QString, typed);
        QFETCH(QString, read);
        QCOMPARE(skyAfter(play("city roswell; fix mothership 2"), typed.toStdString(), LeftOut::Waiting),
                 read);
    }

    void shipsLeftOutSpawnByTheRules()
    {
        const Game game = play("city roswell");
        QCOMPARE(skyAfter(game, "a5 b3 d7", LeftOut::Spawned), "a5 b3 c d7 e");
        QCOMPARE(skyAfter(game, "a5 a6 b3 d7", LeftOut::Spawned), "fault 4 at ");
        QCOMPARE(skyAfter(game, "a5 a6 b3 d7 e", LeftOut::Spawned), "a5 a6 b3 d7 e");
    }

    void theNextRowsActionIsPrefilled()
    {
        Game game = play("city roswell; fix excavator a4; fix robot b2 3 exhausted");
        int row = 1;
        while (game.rules().board().skyRow(row).action.kind != ActionKind::Excavator) {
            ++row;
        }
        playOn(game, "fix mothership " + std::to_string(row - 1));
        const State next = afterUnloggedRound(game.rules(), game.state());
        QCOMPARE(next.round, 2);
        QCOMPARE(next.mothership, row);
        QCOMPARE(stepsBetween(next.excavator, game.state().excavator),
                 game.rules().board().skyRow(row).action.amount);
        QVERIFY(next.base.exhausted().empty());
    }

    void theFixesReachAnyLaterRoundFromAnyMoment()
    {
        int reached = 0;
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            Random random{seed};
            const Rules rules{randomSetup(random)};
            std::vector<State> earlier{rules.start()};
            Events scratch;
            for (State state = earlier.back(); !state.isOver(); earlier.push_back(state)) {
                rules.applyLegal(state, drawRandomMove(rules, state, random, scratch));
                if (state.round == earlier.back().round || state.banished) {
                    continue;
                }
                State table = state;
                table.step = Step::RoundStart;
                State caught = random.pick(earlier);
                const auto fixes = fixesToReach(rules, caught, table);
                QVERIFY2(std::holds_alternative<Events>(fixes), std::to_string(seed).c_str());
                QVERIFY(isCatchUp(std::get<Events>(fixes)));
                for (const Event& fix : std::get<Events>(fixes)) {
                    QVERIFY(!rules.apply(caught, fix));
                }
                QVERIFY2(piecesOf(caught) == piecesOf(state) && caught.hand == state.hand,
                         std::to_string(seed).c_str());
                ++reached;
            }
        }
        QVERIFY(reached > 500);
    }
};

SKYLOG_TEST(CatchUpTest)

} // namespace skylog

#include "catch_up_test.moc"
