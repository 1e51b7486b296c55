#include "core/campaign/battle_setup.h"
#include "core/player/campaign_keeper.h"
#include "core/player/setup_mending.h"
#include "core/player/track_play.h"
#include "core/record/margins.h"
#include "core/record/notation.h"
#include "core/round/catch_up.h"
#include "core/round/catch_up_draft.h"
#include "tests/campaign/stories.h"
#include "tests/play/sitting.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

#include <algorithm>

namespace skylog {
namespace {

/// A sitting that has turned to its tracks.
struct TracksSitting : Sitting {
    explicit TracksSitting(std::string_view lines) : Sitting(lines)
    {
        followByTracks(player, player.openGameId());
    }

    void keys(std::string_view typed)
    {
        for (const char key : typed) {
            key == '\n' ? tracks.takeRoomAnswer() : tracks.type(key);
        }
    }
    GameSummary summary() const { return player.journal().summary(player.openGameId()).value(); }
    /// Round, energy, research, damage and the mothership.
    QList<int> markers() const
    {
        const Tracks& now = tracks.tracks();
        return {now.round, now.energy, now.research, now.damage, now.mothership};
    }

    TrackPlay tracks{player};
};

} // namespace

class TracksOnlyTest : public QObject {
    Q_OBJECT

private slots:
    void eachMarkerIsOneKeyFromItsNextValue()
    {
        TracksSitting sitting{"city roswell"};
        sitting.keys("2224446881357");
        QCOMPARE(sitting.markers(), (QList{1, 4, 2, 0, 1}));
        sitting.keys("n");
        QCOMPARE(sitting.markers(), (QList{2, 4, 2, 0, 2}));
        QCOMPARE(sitting.summary().kind, GameKind::Tracks);
        QCOMPARE(sitting.summary().rounds, 2);
        QCOMPARE(sitting.tracks.game().record().events.size(), 0U);
    }

    void aRoundWhoseMothershipHasMovedIsOver()
    {
        Sitting table{loadCase("spawn-waits-for-the-player")};
        QCOMPARE(table.play.state().phase(), Phase::Spawn);
        const State caughtUp = afterUnloggedRound(table.play.rules(), table.play.state());
        QCOMPARE((QList<int>{caughtUp.round, caughtUp.mothership}), (QList{2, 1}));
        followByTracks(table.player, table.player.openGameId());
        const TrackPlay tracks{table.player};
        QCOMPARE((QList{tracks.tracks().round, tracks.tracks().mothership}), (QList{2, 1}));
        QVERIFY(!tracks.needsBoard());
    }

    void theCalculatorKeepsTheDigitsUntilItIsApplied()
    {
        TracksSitting sitting{"city roswell"};
        sitting.keys("d21153");
        QCOMPARE(sitting.markers(), (QList{1, 2, 0, 0, 0}));
        sitting.keys("\n");
        QCOMPARE(sitting.markers(), (QList{1, 7, 0, 0, 0}));
        sitting.keys("b24\n");
        QCOMPARE(sitting.markers(), (QList{1, 5, 2, 0, 0}));
        sitting.tracks.undo();
        QCOMPARE(sitting.markers(), (QList{1, 7, 0, 0, 0}));
        sitting.tracks.redo();
        QCOMPARE(sitting.markers(), (QList{1, 5, 2, 0, 0}));
    }

    void roomsThatTheCityJoinsAreOneQuestion()
    {
        TracksSitting sitting{"city montreal damaged"};
        const Board& board = sitting.tracks.rules().board();
        int rooms = 0;
        for (const Room& room : board.rooms()) {
            if (room.effects == RoomEffects{RoomType::Research} && room.spaces.size() == 1 && rooms++ < 2) {
                sitting.keys(spell(room.anchor) + '3');
            }
        }
        QCOMPARE(sitting.tracks.room().query().rooms.size(), 2U);
        const Effects effects = sitting.tracks.roomAnswer().value().effects;
        const auto resolved =
            std::ranges::find_if(effects, [](const Effect& each) { return each.as<RoomResolved>(); });
        QCOMPARE(resolved->as<RoomResolved>()->value.dice, 6);
        QCOMPARE(resolved->as<RoomResolved>()->value.city, 1);
    }

    void itResumesWhereItWasLeft()
    {
        TracksSitting sitting{"city roswell; team moss"};
        sitting.keys("22fn");
        const TrackPlay again{sitting.player};
        QCOMPARE(again.tracks(), sitting.tracks.tracks());
        QVERIFY(again.tracks().used.contains(Ability::Moss));
        QVERIFY(again.canUndo());
    }

    void anEndingCanBeTakenBack()
    {
        TracksSitting sitting{"city roswell"};
        sitting.keys("66666662");
        QCOMPARE(sitting.summary().result, PlayResult::LostDamage);
        QCOMPARE(sitting.tracks.tracks().energy, 2);
        sitting.tracks.undo();
        QCOMPARE(sitting.summary().result, PlayResult::InProgress);
        sitting.player.journal().stateResult(sitting.tracks.gameId(), StatedResult::GivenUp);
        QVERIFY(sitting.tracks.isOver());
        sitting.tracks.undo();
        QCOMPARE(sitting.summary().result, PlayResult::InProgress);
        QCOMPARE(sitting.tracks.tracks().damage, 6);
    }

    void turningBackAtOnceChangesNothing()
    {
        TracksSitting sitting{"city roswell; roll 3 5 1 / 2 6; place g5 d2"};
        QVERIFY(!sitting.tracks.needsBoard());
        sitting.tracks.returnToMoves({});
        QVERIFY(!sitting.tracks.hasGame());
        QCOMPARE(sitting.summary().kind, GameKind::Moves);
        QCOMPARE(sitting.player.journal().openGame(sitting.summary().id)->tracks, "");
        sitting.type("3a1");
        QCOMPARE(sitting.lastLines(2), "place g5 d2; place g3 a1");
    }

    void enteringTheBoardKeepsTheMovesThatWereUndone()
    {
        TracksSitting sitting{"city roswell; roll 3 5 1 / 2 6; place g5 d2"};
        sitting.tracks.returnToMoves({});
        const QString id = sitting.summary().id;
        const Events before = sitting.player.journal().openGame(id)->game.record().events;
        sitting.type("<");
        followByTracks(sitting.player, id);
        sitting.tracks.returnToMoves({Fix{FixTrack{Track::Energy, 5}}});
        const Margins margins = readMargins(sitting.player.journal().openGame(id)->margins.toStdString());
        QCOMPARE(margins.cuts.size(), 1U);
        QVERIFY(margins.cuts.front().events == before);
    }

    void enteringTheBoardGoesBackToMovesAndLosesNothing()
    {
        TracksSitting sitting{"city roswell; team moss; roll 3 5 1 / 2 6; place g5 d2"};
        sitting.keys("2244fnn");
        CatchUpDraft table{sitting.tracks.knownBoard()};
        table.sky = "a5 b7 c d e / a";
        table.excavator = "c3";
        sitting.tracks.returnToMoves(
            std::get<Events>(table.fixesFrom(sitting.tracks.rules(), sitting.tracks.game().state())));

        const State& state = sitting.play.state();
        QCOMPARE((QList{state.round, state.energy, state.research, state.mothership}), (QList{3, 4, 2, 2}));
        QCOMPARE(state.phase(), Phase::Roll);
        QVERIFY(sitting.play.rules().isSpent(state, Ability::Moss));
        const auto stored = sitting.player.journal().openGame(sitting.summary().id);
        const auto log = std::get<TrackLog>(readTracks(stored->tracks.toStdString(), sitting.play.rules()));
        QCOMPARE(tracksByRound(stored->game, log).size(), 3U);
        sitting.type("<");
        QCOMPARE(sitting.lastLines(), "place g5 d2");
    }

    void itCountsForACampaign()
    {
        using namespace stories;
        Player player;
        const QString id =
            player.journal()
                .startCampaign("Winter",
                               QString::fromStdString(
                                   textOf("open 1", "draw havana evacuation moss / rio satellites harper")))
                .bookmark.id;
        QVERIFY(CampaignKeeper(player.journal(), id).play({CityPicked{"rio"}}));
        CampaignKeeper keeper{player.journal(), id};
        followByTracks(player,
                       keeper.begin(setupOf(keeper.campaign().battles().back(), player.catalogue()).value()));
        TrackPlay tracks{player};
        const auto results = [&] {
            return CampaignKeeper(player.journal(), id).campaign().battles().front().results;
        };
        tracks.type(track_keys::won);
        QCOMPARE(results().size(), 1U);
        QVERIFY(results().front().won);
        tracks.undo();
        QCOMPARE(results().size(), 0U);
    }

    void aWrongSkySideIsMendedAndTheMovesReplay()
    {
        Sitting sitting{"city roswell; roll 3 5 1 / 2 6; place g5 d2; place g3 a1"};
        sitting.type("<");
        Setup setup = sitting.play.rules().setup();
        setup.sky[1] = *builtInCatalogue().skyTile("2b");
        setup.damaged = true;
        mendSetup(sitting.player, setup);
        QCOMPARE(sitting.play.rules().setup(), setup);
        QCOMPARE(sitting.lastLines(), "place g5 d2");
        QVERIFY(sitting.moment().canRedo);
        QCOMPARE(sitting.player.journal().summary(sitting.play.gameId())->threat, 1);
    }

    void mendingKeepsTheTracksOnTheirTracks()
    {
        TracksSitting sitting{"city roswell damaged"};
        sitting.keys("6");
        Setup setup = sitting.tracks.rules().setup();
        setup.damaged = false;
        mendSetup(sitting.player, setup);
        QVERIFY(sitting.tracks.hasGame());
        QVERIFY(sitting.tracks.tracks().used.empty());
        QCOMPARE(sitting.tracks.tracks().damage, 1);
    }
};

SKYLOG_TEST(TracksOnlyTest)

} // namespace skylog

#include "tracks_only_test.moc"
