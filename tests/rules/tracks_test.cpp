#include "core/record/notation.h"
#include "core/tracks/room_calculator.h"
#include "core/tracks/track_log.h"
#include "tests/rules/random_games.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {
namespace {

Tracks startOf(const Game& game)
{
    return tracksOf(game.rules(), game.state());
}

RoomQuery queryOf(const Game& game, std::string_view room, std::initializer_list<int> dice)
{
    RoomQuery query{{game.rules().board().roomAt(read<Space>(room).value())->anchor}};
    for (const int pips : dice) {
        query.dice.emplace_back(pips);
    }
    return query;
}

int valueOf(const Game& game, const RoomQuery& query)
{
    const RoomAnswer answer = calculate(game.rules(), startOf(game), query).value();
    for (const Effect& effect : answer.effects) {
        if (const auto* room = effect.as<RoomResolved>()) {
            return room->value.total();
        }
    }
    return -1;
}

TrackLog logOf(const Game& game, std::string_view text)
{
    return std::get<TrackLog>(readTracks(text, game.rules()));
}

} // namespace

class TracksTest : public QObject {
    Q_OBJECT

private slots:
    void aMarkerStaysOnItsTrack()
    {
        const Game game = play("city roswell");
        QCOMPARE(withMarker(game.rules(), startOf(game), Marker::Energy, 8).energy, 7);
        QCOMPARE(withMarker(game.rules(), startOf(game), Marker::Round, 0).round, 1);
    }

    void theEndOfATrackEndsTheGame()
    {
        const Game game = play("city roswell");
        const auto endingAt = [&](Marker marker, int value) {
            return endingOf(game.rules(), withMarker(game.rules(), startOf(game), marker, value));
        };
        QCOMPARE(endingAt(Marker::Research, 15), TracksEnding::None);
        QCOMPARE(endingAt(Marker::Research, 16), TracksEnding::Won);
        QCOMPARE(endingAt(Marker::Damage, 7), TracksEnding::LostDamage);
        QCOMPARE(endingAt(Marker::Mothership, 12), TracksEnding::LostMothership);
    }

    void damagedRoswellAnswersTheFirstDamageOnly()
    {
        const Game game = play("city roswell damaged");
        const Tracks hit = withMarker(game.rules(), startOf(game), Marker::Damage, 1);
        QCOMPARE(hit.research, 1);
        QVERIFY(hit.used.contains(Ability::Roswell));
        QCOMPARE(withMarker(game.rules(), hit, Marker::Damage, 2).research, 1);
    }

    void aLeakFollowsTheRoundsEnergy()
    {
        const Game game = play("city roswell; scenario reactor-leak");
        const TrackLog log = logOf(game, "tracks\ntracks energy 4\ntracks energy 1");
        const Tracks leaking = nextRound(game.rules(), log.now(), log.energyRoseThisRound());
        QCOMPARE(leaking.trackTokens, 1);
        QCOMPARE(damageLimitOf(game.rules(), nextRound(game.rules(), leaking, true)), 6);
        QCOMPARE(nextRound(game.rules(), leaking, false).trackTokens, 0);
    }

    /// Unless ships descend or the orange one gives orders, the mothership phase needs no board.
    void theNextRoundAndTheRoomsAreThoseOfTheFullGame()
    {
        int rounds = 0;
        int rooms = 0;
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            Random random{seed};
            const Rules rules{randomSetup(random)};
            Events scratch;
            for (State state = rules.start(); !state.isOver();) {
                const State before = state;
                const Event event = drawRandomMove(rules, state, random, scratch);
                rules.applyLegal(state, event);
                const Use* use = std::get_if<Use>(&event);
                if (std::holds_alternative<End>(event) && state.round > before.round &&
                    rules.board().skyRow(state.mothership).action.kind != ActionKind::Descend &&
                    rules.setup().scenario != Ability::CommandShip) {
                    ++rounds;
                    QCOMPARE(nextRound(rules, tracksOf(rules, before), before.thisRound.energyRose),
                             tracksOf(rules, state));
                } else if (use != nullptr && *use == Use{use->room} && before.base.robots().empty() &&
                           before.thisRound.boosted.empty()) {
                    RoomQuery query{{use->room}};
                    for (const Space space : spacesOf(rules, query)) {
                        query.dice.push_back(before.base.at(space).pips);
                    }
                    for (const int token : before.tokensAt(TokenSpot::Active)) {
                        query.sabotaged = static_cast<Column>(token - 1);
                    }
                    ++rooms;
                    QCOMPARE(calculate(rules, tracksOf(rules, before), query).value().after,
                             tracksOf(rules, state));
                }
            }
        }
        QVERIFY(rounds > 200 && rooms > 100);
    }

    void theCalculatorCountsTheAbilitiesInForce()
    {
        const Game game = play("city new-york; team ruzicka wang+; scenario saboteur");
        RoomQuery query = queryOf(game, "b2", {3});
        QCOMPARE(valueOf(game, query), 3);
        query.sabotaged = Column::B;
        QCOMPARE(valueOf(game, query), 2);
        query.sabotaged.reset();
        query.helping = {Ability::Ruzicka, Ability::Wang};
        QCOMPARE(valueOf(game, query), 7);
        query = queryOf(game, "b2", {3});
        query.robots = 1;
        QCOMPARE(valueOf(game, query), 4);
    }

    void aRoomThatCannotBePaidForIsStillWorkedOut()
    {
        const Game game = play("city roswell; fix energy 1");
        QVERIFY(!calculate(game.rules(), startOf(game), queryOf(game, "d2", {4})));
        const RoomAnswer answer = calculate(game.rules(), startOf(game), queryOf(game, "b2", {4})).value();
        QCOMPARE(answer.cost, 2);
        QVERIFY(!answer.affordable);
        QCOMPARE(answer.after.research, 2);
    }

    void theTextReadsBack()
    {
        const Game game = play("city cairo; team moss");
        const std::string text =
            "tracks from 0 round 1 energy 2 research 0 damage 0 mothership 0\n"
            "tracks energy 5 used cairo used moss\n"
            "tracks round 2 mothership 1 unused cairo\n"
            "tracks end\n"
            "tracks from 12 round 3 energy 0 research 4 damage 1 mothership 2 used moss\n"
            "tracks lost\n";
        QCOMPARE(writeTracks(logOf(game, text)), text);
        QCOMPARE(endingOf(game.rules(), logOf(game, text).now()), TracksEnding::Lost);
        QCOMPARE(logOf(game, "skylog 1\n\n  TRACKS  Energy 3, damage 1 # typed\r\n").now().damage, 1);
    }

    void aBadLineIsNamed()
    {
        const Game game = play("city roswell");
        const auto errorIn = [&](std::string_view text) {
            const auto error = std::get<SyntaxError>(readTracks(text, game.rules()));
            return std::to_string(error.line) + ' ' + error.word;
        };
        QCOMPARE(errorIn("tracks\ntracks energy 8"), "2 8");
        QCOMPARE(errorIn("tracks used moss"), "1 moss");
        QCOMPARE(errorIn("tracks end"), "1 end");
        QCOMPARE(errorIn("tracks\n\ntracks ships 2"), "3 ships");
    }

    void roundsAreToldFromMovesAndTracksAlike()
    {
        const Game game = play("city roswell; fix energy 3; fix phase rooms; end",
                               "fix round 4; fix energy 7; fix mothership 3; fix phase roll");
        const TrackLog log = logOf(game, "tracks from 3 round 2 energy 3 mothership 1\ntracks energy 5\n"
                                         "tracks round 3 mothership 2\ntracks damage 1\ntracks end");
        QStringList told;
        for (const Tracks& round : tracksByRound(game, log)) {
            told << QStringLiteral("%1:%2/%3").arg(round.round).arg(round.energy).arg(round.mothership);
        }
        QCOMPARE(told.join(u' '), "1:3/1 2:5/2 3:5/2 4:7/3");
    }
};

SKYLOG_TEST(TracksTest)

} // namespace skylog

#include "tracks_test.moc"
