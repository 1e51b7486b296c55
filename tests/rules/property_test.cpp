#include "core/record/record_text.h"
#include "tests/rules/random_games.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

#include <algorithm>

namespace skylog {
namespace {

/// Every placement and every event that names one space.
Events plainEvents()
{
    Events events{Dig{}, End{}};
    for (const Space space : allSpaces) {
        events.insert(events.end(), {Use{space}, Use{.room = space, .red = true}, Skip{space}, Scrap{space}});
        for (int value = 1; value <= maxPips; ++value) {
            for (const DieColour colour :
                 {DieColour::Grey, DieColour::White, DieColour::Unknown, DieColour::Copy}) {
                events.emplace_back(Place{{colour, Pips{value}}, space});
            }
        }
    }
    for (int number = 1; number <= tokenCount; ++number) {
        events.emplace_back(Token{number});
    }
    return events;
}

/// Events with too many forms to try them all.
Events compoundEvents(const State& state, Random& random)
{
    const auto columns = [&random] {
        return ColumnSet::fromBits(static_cast<unsigned>(random.next() & random.next() & 0x1FU));
    };
    Events events;
    for (const Space space : state.base.occupied()) {
        events.emplace_back(Use{.room = space, .steps = static_cast<std::uint8_t>(random.below(4))});
        events.emplace_back(Use{.room = space, .robot = anySpace(random)});
        for (const Cell cell : state.ships.cells()) {
            events.emplace_back(Use{.room = space, .also = cell});
        }
        for (const Space other : state.base.occupied()) {
            events.emplace_back(Use{.room = space, .with = {other}});
        }
    }
    for (int count = 0; state.phase() == Phase::Spawn && count < 200; ++count) {
        events.emplace_back(Spawn{columns(), columns()});
    }
    return events;
}

State after(const Rules& rules, State state, const Event& move)
{
    rules.applyLegal(state, move);
    return state;
}

/// A placement may say more or less about its die's colour than the listed one.
bool isSameMove(const Rules& rules, const State& state, const Event& left, const Event& right)
{
    const auto* one = std::get_if<Place>(&left);
    const auto* other = std::get_if<Place>(&right);
    if (one != nullptr && other != nullptr && rules.setup().rolls == Rolls::Unlogged) {
        return one->space == other->space && one->die.pips == other->die.pips;
    }
    return left == right ||
           (left.index() == right.index() && after(rules, state, left) == after(rules, state, right));
}

std::string disagreement(const Rules& rules, const State& state, const Events& plain, Random& random)
{
    const Events legal = rules.legalEvents(state);
    for (const Event& listed : legal) {
        if (rules.check(state, listed) || std::ranges::count(legal, listed) > 1) {
            return "listed twice, or refused: " + writeEvent(listed);
        }
    }
    for (const Events& candidates : {plain, compoundEvents(state, random)}) {
        for (const Event& tried : candidates) {
            const auto matches = [&](const Event& listed) { return isSameMove(rules, state, tried, listed); };
            if (!rules.check(state, tried) && std::ranges::count(legal, tried) == 0 &&
                std::ranges::none_of(legal, matches)) {
                return "accepted but not listed: " + writeEvent(tried);
            }
        }
    }
    return {};
}

Game randomGame(Random& random)
{
    Game game{Record{randomSetup(random)}};
    Events scratch;
    while (!game.state().isOver()) {
        game.play(drawRandomMove(game.rules(), game.state(), random, scratch));
    }
    return game;
}

} // namespace

class PropertyTest : public QObject {
    Q_OBJECT

private slots:
    void randomGamesEndWithinTheRulesAndReplayFromTheirText()
    {
        for (std::uint64_t seed = 0; seed < 1500; ++seed) {
            const std::string broken = faultInRandomGame(seed);
            QVERIFY2(broken.empty(), broken.c_str());
        }
    }

    void theLegalListAgreesWithWhatIsAccepted()
    {
        Random random{2};
        const Events candidates = plainEvents();
        for (int round = 0; round < 120; ++round) {
            const Game game = randomGame(random);
            for (std::size_t index = 0; index < game.reach(); ++index) {
                const std::string odd = disagreement(game.rules(), game.stateAt(index), candidates, random);
                QVERIFY2(
                    odd.empty(),
                    (odd + " after " + std::to_string(index) + " of\n" + writeRecord(game.record())).c_str());
            }
        }
    }

    void undoRestoresEveryPosition()
    {
        Random random{3};
        for (int round = 0; round < 20; ++round) {
            Game game = randomGame(random);
            while (game.undo()) {
                QCOMPARE(game.state(), Game{game.played()}.state());
            }
        }
    }

    void fixesKeepAPositionSoundAndSurviveWriting()
    {
        Random random{4};
        Events scratch;
        int accepted = 0;
        for (int round = 0; round < 600; ++round) {
            Game game{Record{randomSetup(random)}};
            for (int move = 0; move < 120 && !game.state().isOver(); ++move) {
                const bool canMove =
                    game.state().phase() == Phase::Roll || !game.rules().legalEvents(game.state()).empty();
                if (canMove && random.below(2) == 0) {
                    QVERIFY(!game.play(drawRandomMove(game.rules(), game.state(), random, scratch)));
                } else if (!game.play(randomFix(random))) {
                    ++accepted;
                }
                const std::string broken = brokenLimit(game.rules(), game.state());
                QVERIFY2(broken.empty(), (broken + " in\n" + writeRecord(game.record())).c_str());
            }
            QCOMPARE(std::get<ParsedRecord>(parseRecord(writeRecord(game.record()))).record, game.record());
        }
        QVERIFY(accepted > 5000);
    }
};

SKYLOG_TEST(PropertyTest)

} // namespace skylog

#include "property_test.moc"
