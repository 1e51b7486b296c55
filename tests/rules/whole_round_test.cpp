#include "core/record/record_text.h"
#include "core/round/laid_round.h"
#include "tests/rules/position_text.h"
#include "tests/rules/random_games.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

#include <algorithm>
#include <map>

namespace skylog {
namespace {

/// As "2a1 4b2".
Layout layoutFrom(const QString& dice, std::vector<Ability> used = {}, Events among = {})
{
    Layout layout{{}, std::move(used), std::move(among)};
    for (const QString& die : dice.split(u' ')) {
        layout.dice.push_back({read<Space>(die.mid(1).toStdString()).value(), Pips{die[0].digitValue()}});
    }
    return layout;
}

LaidRound lay(const Game& game, const Layout& layout)
{
    return {game.state(), std::get<RoundOutcomes>(outcomesOf(game.rules(), game.state(), layout))};
}

LayoutRefusal refusalOf(const Game& game, const Layout& layout)
{
    return std::get<LayoutRefusal>(outcomesOf(game.rules(), game.state(), layout));
}

void logOutcome(Game& game, const LaidRound& round)
{
    for (const Event& event : round.outcome().events) {
        playOn(game, writeEvent(event));
    }
}

/// Without what nobody can see: colours, what is on offer, and which of the sky's tokens is which.
State asSeen(State state)
{
    if (state.isOver()) {
        return {.result = state.result};
    }
    for (const Space space : state.base.workers()) {
        state.base.put(space, {DieColour::Unknown, state.base.at(space).pips});
    }
    if (state.tokensAt(TokenSpot::Mothership).size() + state.tokensAt(TokenSpot::Sky).size() == columnCount) {
        std::ranges::sort(state.tokens, {}, [](const TokenPlace& place) {
            return std::tuple{place.spot, place.cell.column, place.cell.row};
        });
    }
    state.offers = {};
    state.thisRound = {};
    return state;
}

/// The rest of a dice phase that was played die by die, and the table after it.
struct PlayedRound {
    State before;
    Layout layout{};
    State table{};
};

PlayedRound playRestOfDice(const Rules& rules, const State& before, Random& random)
{
    PlayedRound round{before, {}, before};
    Events scratch;
    while (round.table.phase() != Phase::Rooms && !round.table.isOver()) {
        const Event event = drawRandomMove(rules, round.table, random, scratch);
        const Act* act = std::get_if<Act>(&event);
        if (const Place* place = std::get_if<Place>(&event)) {
            round.layout.dice.push_back({place->space, place->die.pips});
        } else if (std::holds_alternative<Scrap>(event) || (act != nullptr && act->verb != Verb::Cover)) {
            round.layout.among.push_back(event);
        }
        for (LaidDie& die : round.layout.dice) {
            if (act != nullptr && act->verb == Verb::Raise && act->target == Target{die.space}) {
                die.pips = Pips{die.pips + act->number};
            }
        }
        rules.applyLegal(round.table, event);
    }
    std::ranges::sort(round.layout.dice, {}, [](const LaidDie& die) { return columnOf(die.space); });
    return round;
}

/// Names the first ability that was used, in place of giving its steps.
bool nameAnAbility(const Rules& rules, PlayedRound& round)
{
    for (const Ability ability : abilitiesAmongDice(rules, round.before)) {
        const auto isIts = [ability](const Event& event) {
            return std::holds_alternative<Act>(event) && std::get<Act>(event).by == ability;
        };
        if (std::erase_if(round.layout.among, isIts) > 0) {
            round.layout.used = {ability};
            return true;
        }
    }
    return false;
}

/// Empty if the true answers lead to the table, by events that the rules accept.
std::string faultInAnswering(const Rules& rules, const PlayedRound& played, std::map<int, int>& questions)
{
    auto outcomes = outcomesOf(rules, played.before, played.layout);
    if (const auto* refusal = std::get_if<LayoutRefusal>(&outcomes)) {
        return "refused with fault " + std::to_string(indexOf(refusal->fault));
    }
    LaidRound round{played.before, std::get<RoundOutcomes>(std::move(outcomes))};
    while (round.question()) {
        const auto answer = round.answerFrom(played.table);
        if (!answer) {
            return "no answer fits";
        }
        round.answer(*answer);
    }
    ++questions[round.answersGiven()];
    State state = played.before;
    for (const Event& event : round.outcome().events) {
        if (rules.apply(state, std::get<Event>(parseEvent(writeEvent(event), Rolls::Unlogged)))) {
            return "its line is refused: " + writeEvent(event);
        }
    }
    return asSeen(state) == asSeen(played.table) ? "" : "another position";
}

} // namespace

class WholeRoundTest : public QObject {
    Q_OBJECT

private slots:
    void aRoundWhoseOrderDoesNotMatterAsksNothing()
    {
        Game game = play("city roswell");
        const LaidRound round = lay(game, layoutFrom("1a1 1b1 1c1 1d1 1e1"));
        QCOMPARE(round.outcomes().size(), 1U);
        QVERIFY(!round.question());
        logOutcome(game, round);
        QCOMPARE(shipsOf(game), "a0 b0 c0 d0 e0");
        QCOMPARE(spelt(game.state().phase()), "rooms");
        QVERIFY(game.state().thisRound.asTheyLie);
    }

    void anArrowMakesTheOrderMatter()
    {
        // The arrow on b13 leads into column c, before or after that column has dropped.
        const Game game = play("city roswell; fix ship b0 to b10");
        LaidRound round = lay(game, layoutFrom("1a1 3b2 2c1 1d1 1e1"));
        const TableQuestion question = round.question().value();
        QCOMPARE(question.sight.kind, SightKind::Ship);
        QCOMPARE(question.sight.cells, (std::vector<Cell>{{Column::C, 13}, {Column::C, 14}}));
        round.answer(0);
        QVERIFY(!round.question());
        QVERIFY(round.outcome().state.ships.occupies({Column::C, 13}));
        QVERIFY(round.takeBack());
        round.answer(1);
        QVERIFY(round.outcome().state.ships.occupies({Column::C, 14}));
    }

    void aTableThatNoOrderGivesIsNoneOfThese()
    {
        const Game game = play("city roswell; fix ship b0 to b10");
        const LaidRound round = lay(game, layoutFrom("1a1 3b2 2c1 1d1 1e1"));
        State table = round.outcome().state;
        table.ships = {};
        table.ships.put({Column::B, 13}, ShipColour::Purple);
        QCOMPARE(round.answerFrom(table), std::nullopt);
        table.ships.put({Column::C, 13}, ShipColour::Purple);
        QVERIFY(round.nearestTo(table.ships).state.ships.occupies({Column::C, 13}));
    }

    void anIllegalLayoutNamesTheDie_data()
    {
        QTest::addColumn<QString>("dice");
        QTest::addColumn<int>("die");
        QTest::addColumn<QString>("code");
        QTest::newRow("too far") << "1a1 1b1 1c3 1d1 1e1" << 2 << "dig-too-far";
        QTest::newRow("two digs") << "1a1 6b3 6c3 1d1 1e1" << 2 << "second-dig";
        QTest::newRow("the excavator's space") << "1a1 1b1 1c1 1d1 1e3" << 4 << "excavator-space";
        QTest::newRow("a column twice") << "1a1 1a2 1c1 1d1 1e1" << 1 << "column-used";
    }

    void anIllegalLayoutNamesTheDie()
    {
        QFETCH(QString, dice);
        QFETCH(int, die);
        QFETCH(QString, code);
        const LayoutRefusal refusal = refusalOf(play("city roswell"), layoutFrom(dice));
        QCOMPARE(refusal.die, indexOf(die));
        QCOMPARE(std::string{codeOf(refusal.refusal.fault)}, code.toStdString());
    }

    void aLossInSomeOrderDoesNotHideAnIllegalDie()
    {
        const Game game = play("city roswell; fix damage 6; fix ship a0 to a16");
        QCOMPARE(refusalOf(game, layoutFrom("3a1 6b3 6c3 1d1 1e1")).refusal.fault, Fault::SecondDig);
    }

    void fewerDiceDoOnlyIfTheGameEndsOnThem()
    {
        const Game game = play("city roswell; fix damage 6; fix ship a0 to a16");
        QCOMPARE(lay(game, layoutFrom("3a1 1b1")).outcome().state.result, Result::LostDamage);
        QCOMPARE(refusalOf(game, layoutFrom("1a1 1b1")).fault, LayoutFault::TooFewDice);
    }

    void aLoggedRollBindsUntilAWhiteDie()
    {
        const Game game = play("city roswell; roll 1 1 1 / 1 2; place w2 e1; roll 1 2 3 / 4");
        QCOMPARE(lay(game, layoutFrom("6a1 6b1 4c1 6d1")).outcome().state.phase(), Phase::Rooms);
        const LayoutRefusal refusal = refusalOf(game, layoutFrom("1a1 2b1 3c1 5d1"));
        QCOMPARE(refusal.fault, LayoutFault::NotRolled);
        QCOMPARE(refusal.die, 3U);
    }

    void theNextRoundCanBeLoggedEitherWay()
    {
        Game game = play("city roswell; roll 1 1 1 / 1 1; place g1 a1");
        logOutcome(game, lay(game, layoutFrom("1b1 1c1 1d1 1e1")));
        playOn(game, "end");
        QCOMPARE(verdictOn(game, "layout"), "legal");
        playOn(game, "roll 1 2 3 / 4 5");
        QCOMPARE(verdictOn(game, "place 1 a1"), "no-such-die");
        QCOMPARE(std::get<ParsedRecord>(parseRecord(writeRecord(game.record()))).record, game.record());
    }

    void aGameThatTheAppRollsTakesNoLayout()
    {
        const Game game = play("city roswell; rolls app");
        QCOMPARE(verdictOn(game, "layout"), "wrong-phase");
        QCOMPARE(refusalOf(game, layoutFrom("1a1 1b1 1c1 1d1 1e1")).fault, LayoutFault::NotNow);
    }

    void aCopiedDieNeedsSomethingToCopy()
    {
        const Game game = play("city beijing");
        QCOMPARE(lay(game, layoutFrom("1a1 2b1 3c1 4d1 4e1")).outcome().state.phase(), Phase::Rooms);
        QCOMPARE(refusalOf(game, layoutFrom("1a1 2b1 3c1 4d1 5e1")).refusal.fault, Fault::NothingToCopy);
    }

    void aTokenIsPickedByItsOwnNumber()
    {
        Game game = play("city roswell; scenario saboteur; fix token 1 box");
        LaidRound round = lay(game, layoutFrom("1a1 1b1 1c1 1d1 1e1"));
        const TableQuestion question = round.question().value();
        QCOMPARE(question.sight.kind, SightKind::TurnedTokens);
        QCOMPARE(question.answers.front().key, 2);
        round.answer(0);
        logOutcome(game, round);
        QCOMPARE(shipsOf(game), "a0 b1 c0 d0 e0");
    }

    void aNamedAbilityMustHaveHadSomethingToDo()
    {
        const LayoutRefusal refusal = refusalOf(play("city roswell; team harper"),
                                                layoutFrom("1a1 1b1 1c1 1d1 1e1", {Ability::Harper}));
        QCOMPARE(refusal.fault, LayoutFault::AbilityIdle);
    }

    void answeringFromTheTruePositionReachesIt()
    {
        std::map<int, int> questions;
        int named = 0;
        for (std::uint64_t seed = 0; seed < 400; ++seed) {
            Random random{seed};
            const Rules rules{randomSetup(random)};
            Events scratch;
            for (State state = rules.start(); !state.isOver();) {
                if (!takesLayout(rules, state) || random.below(3) == 0) {
                    rules.applyLegal(state, drawRandomMove(rules, state, random, scratch));
                    continue;
                }
                PlayedRound played = playRestOfDice(rules, state, random);
                std::string fault = faultInAnswering(rules, played, questions);
                if (fault.empty() && seed % 4 == 0 && played.layout.among.size() <= 3 &&
                    nameAnAbility(rules, played)) {
                    ++named;
                    fault = faultInAnswering(rules, played, questions);
                }
                QVERIFY2(fault.empty(), (fault + ", seed " + std::to_string(seed) + ", round " +
                                         std::to_string(state.round) + '\n' + writeHeader({rules.setup()}))
                                            .c_str());
                state = played.table;
            }
        }
        QVERIFY(named > 20 && questions[0] > 300 && questions[1] > 300 && questions[2] > 300);
    }
};

SKYLOG_TEST(WholeRoundTest)

} // namespace skylog

#include "whole_round_test.moc"
