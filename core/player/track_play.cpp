#include "core/player/track_play.h"

#include "core/journal/journal_limits.h"
#include "core/journal/stored_tracks.h"
#include "core/player/player.h"
#include "core/record/margins.h"
#include "core/round/catch_up.h"

#include <QDateTime>

#include <utility>

namespace skylog {
namespace {

/// A log that is not open gets a stretch that starts where the moves stand.
std::optional<TrackLog> openLogOf(const OpenGame& stored)
{
    auto read = readTracks(stored.tracks.toStdString(), stored.game.rules());
    auto* log = std::get_if<TrackLog>(&read);
    if (log == nullptr) {
        return std::nullopt;
    }
    if (!log->isOpen()) {
        log->stretches.push_back(
            {stored.game.cursor(), {tracksToGoOnFrom(stored.game.rules(), stored.game.state())}});
    }
    return std::move(*log);
}

} // namespace

void followByTracks(Player& player, const QString& gameId)
{
    auto stored = player.journal().openGame(gameId);
    if (const auto log = stored ? openLogOf(*stored) : std::nullopt) {
        player.journal().saveTracks(stored->bookmark, stored->game,
                                    storedTracksOf(stored->game.rules(), *log));
        player.openGame(stored->bookmark.id);
    }
}

TrackPlay::TrackPlay(Player& player, QObject* parent) : QObject(parent), player_(player)
{
    connect(&player, &Player::gameOpened, this, &TrackPlay::load);
    // Queued, since the journal may notice another writer in the middle of one of our own writes.
    connect(&player.journal(), &Journal::reloaded, this, &TrackPlay::load, Qt::QueuedConnection);
    load();
}

void TrackPlay::load()
{
    const QString id = player_.openGameId();
    if (hasGame() && id == gameId() && !player_.journal().isStale(open_->bookmark)) {
        emit changed();
        return;
    }
    open_.reset();
    undone_.clear();
    room_ = {};
    if (player_.journal().summary(id).value_or(GameSummary{}).kind == GameKind::Tracks) {
        auto stored = player_.journal().openGame(id);
        if (auto log = stored ? openLogOf(*stored) : std::nullopt) {
            log_ = *std::move(log);
            open_ = std::move(*stored);
        }
    }
    emit opened();
    emit changed();
}

std::optional<Tracks> TrackPlay::previous() const
{
    const std::vector<Tracks>& steps = log_.stretches.back().steps;
    return steps.size() > 1 ? std::optional{steps[steps.size() - 2]} : std::nullopt;
}

TracksEnding TrackPlay::ending() const
{
    switch (player_.journal().summary(gameId()).value_or(GameSummary{}).stated) {
    case StatedResult::None: return endingOf(rules(), tracks());
    case StatedResult::Won: return TracksEnding::Won;
    default: return TracksEnding::Lost;
    }
}

std::chrono::seconds TrackPlay::timePlayed() const
{
    using std::chrono::seconds;
    const seconds stored{
        player_.journal().summary(gameId()).value_or(GameSummary{}).secondsPlayed.value_or(0)};
    // The journal will add this with the next step, unless it has become a break.
    const seconds since{(QDateTime::currentMSecsSinceEpoch() - open_->bookmark.touchedAt) / 1000};
    return stored + (!isOver() && since > seconds{} && since <= longestThought ? since : seconds{});
}

void TrackPlay::type(char character)
{
    if (typeRoomKey(character)) {
        return;
    }
    const std::vector<Marker> markers = markersOf(rules());
    const std::vector<Ability> limited = limitedAbilities(rules());
    if (const std::size_t key = track_keys::markers.find(character); (key / 2) + 1 < markers.size()) {
        const Marker marker = markers[(key / 2) + 1];
        setMarker(marker, tracks().at(marker) + (key % 2 == 0 ? -1 : 1));
    } else if (const std::size_t tick = track_keys::ticks.find(character); tick < limited.size()) {
        toggleUsed(limited[tick]);
    } else if (character == track_keys::nextRound) {
        nextRound();
    } else if (character == track_keys::won || character == track_keys::lost) {
        declare(character == track_keys::won ? TracksEnding::Won : TracksEnding::Lost);
    }
}

bool TrackPlay::typeRoomKey(char character)
{
    RoomDraft room = room_;
    const std::vector<Ability> helpers = roomHelpers(rules());
    const bool hasRoom = !room.query().rooms.empty();
    if (const std::size_t helper = track_keys::helpers.find(character); hasRoom && helper < helpers.size()) {
        room.toggleHelper(helpers[helper]);
    } else if (character == track_keys::robots && robotsCountOtherwise(rules())) {
        room.cycleRobots(rules());
    } else if (character == track_keys::sabotage && rules().setup().scenario == Ability::Saboteur) {
        room.cycleSabotage(rules());
    } else if (!room.type(rules(), character)) {
        return false;
    }
    setRoom(room);
    return true;
}

void TrackPlay::setMarker(Marker marker, int value)
{
    step(withMarker(rules(), tracks(), marker, value));
}

void TrackPlay::nextRound()
{
    room_ = {};
    step(skylog::nextRound(rules(), tracks(), log_.energyRoseThisRound()));
}

void TrackPlay::toggleUsed(Ability ability)
{
    Tracks next = tracks();
    const BitSet<Ability> one{ability};
    next.used = next.used.contains(ability) ? next.used - one : next.used | one;
    step(next);
}

void TrackPlay::declare(TracksEnding ending)
{
    Tracks next = tracks();
    next.declared = ending;
    step(next);
}

void TrackPlay::step(const Tracks& next)
{
    std::size_t lines = 0;
    for (const TrackStretch& stretch : log_.stretches) {
        lines += stretch.steps.size() + 1;
    }
    if (lines >= maxRecordEvents) {
        emit noticed(tr("This game has as many steps as Skylog can keep."));
    } else if (!isOver() && next != tracks()) {
        undone_.clear();
        log_.stretches.back().steps.push_back(next);
        keep();
    }
}

bool TrackPlay::canUndo() const
{
    return previous() || ending() != endingOf(rules(), tracks());
}

void TrackPlay::undo()
{
    if (ending() != endingOf(rules(), tracks())) {
        player_.journal().stateResult(gameId(), StatedResult::None);
        emit changed();
    } else if (previous()) {
        undone_.push_back(tracks());
        log_.stretches.back().steps.pop_back();
        keep();
    }
}

void TrackPlay::redo()
{
    if (canRedo()) {
        log_.stretches.back().steps.push_back(undone_.back());
        undone_.pop_back();
        keep();
    }
}

void TrackPlay::setRoom(const RoomDraft& room)
{
    room_ = room;
    emit changed();
}

std::optional<RoomAnswer> TrackPlay::roomAnswer() const
{
    return isOver() ? std::nullopt : calculate(rules(), tracks(), room_.query());
}

void TrackPlay::takeRoomAnswer()
{
    if (const auto answer = roomAnswer(); answer && answer->affordable) {
        setRoom({});
        step(answer->after);
    }
}

bool TrackPlay::needsBoard() const
{
    return tracks() != tracksToGoOnFrom(rules(), game().state());
}

State TrackPlay::knownBoard() const
{
    State board = atRoundStart(withTracks(rules(), game().state(), tracks()));
    board.waitingShips = {};
    return board;
}

void TrackPlay::returnToMoves(const Events& fixes)
{
    Game mended = game();
    for (const Event& fix : fixes) {
        if (mended.play(fix)) {
            return;
        }
    }
    log_.stretches.back().ended = true;
    StoredTracks stored = storedTracksOf(rules(), log_);
    if (!previous()) {
        log_.stretches.pop_back();
        stored.text = QString::fromStdString(writeTracks(log_));
    }
    Margins margins = readMargins(open_->margins.toStdString());
    if (!fixes.empty()) {
        // They are one step, and cut off any moves that had been undone.
        if (game().cursor() < game().record().events.size()) {
            margins.cuts.push_back({game().record().events, margins.joined, margins.hinted});
        }
        std::erase_if(margins.joined, [this](std::size_t index) { return index >= game().cursor(); });
        std::erase_if(margins.hinted, [this](std::size_t index) { return index >= game().cursor(); });
        for (std::size_t index = game().cursor() + 1; index < mended.cursor(); ++index) {
            margins.joined.insert(index);
        }
    }
    Journal& journal = player_.journal();
    journal.together([&] {
        noteSaved(journal.saveTracks(open_->bookmark, mended, stored));
        journal.saveGame(open_->bookmark, mended, QString::fromStdString(writeMargins(margins)));
    });
    player_.openGame(std::exchange(open_, std::nullopt)->bookmark.id);
}

void TrackPlay::keep()
{
    noteSaved(player_.journal().saveTracks(open_->bookmark, game(), storedTracksOf(rules(), log_)));
    emit changed();
}

/// A write that fails is the journal's to report and to retry; play goes on.
void TrackPlay::noteSaved(Saved saved)
{
    if (saved == Saved::AsCopy) {
        player_.followCopy(gameId());
        emit noticed(
            tr("Another window changed this game. Both versions are kept, and yours goes on as a copy."));
    }
}

} // namespace skylog
