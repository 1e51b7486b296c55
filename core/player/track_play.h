#pragma once

#include "core/journal/journal.h"
#include "core/tracks/room_draft.h"
#include "core/tracks/track_log.h"

#include <QObject>

#include <chrono>
#include <optional>
#include <string_view>

namespace skylog {

class Player;

/// The keys of a game that is followed by its tracks. A letter from a to e opens the room calculator.
namespace track_keys {
/// Down and up, for each marker after the round, in the order of their buttons on the screen.
inline constexpr std::string_view markers = "1234567890";
/// For each of `limitedAbilities`.
inline constexpr std::string_view ticks = "fghj";
/// For each of `roomHelpers`.
inline constexpr std::string_view helpers = "xz";
inline constexpr char nextRound = 'n';
inline constexpr char won = 'w';
inline constexpr char lost = 'l';
inline constexpr char robots = 'r';
inline constexpr char sabotage = 's';
} // namespace track_keys

/// From now on the game is followed by its tracks, starting from where its moves stand. It is opened.
void followByTracks(Player& player, const QString& gameId);

/// The player's open game, while it is followed by its tracks alone. Each change is one step and one undo,
/// and is in the journal before `changed` tells of it.
class TrackPlay : public QObject {
    Q_OBJECT

public:
    explicit TrackPlay(Player& player, QObject* parent = nullptr);

    /// False while no game is open, or one of another kind. The rest needs one.
    bool hasGame() const { return open_.has_value(); }
    QString gameId() const { return open_->bookmark.id; }
    /// Its set-up, and any moves that were logged before.
    const Game& game() const { return open_->game; }
    const Rules& rules() const { return game().rules(); }
    const Tracks& tracks() const { return log_.now(); }
    /// Before the latest step; empty if there has been none.
    std::optional<Tracks> previous() const;
    /// A result that the player has stated in the journal counts too.
    TracksEnding ending() const;
    bool isOver() const { return ending() != TracksEnding::None; }
    std::chrono::seconds timePlayed() const;

    void type(char character);
    void setMarker(Marker marker, int value);
    void nextRound();
    void toggleUsed(Ability ability);
    /// `Won` or `Lost`.
    void declare(TracksEnding ending);
    bool canUndo() const;
    bool canRedo() const { return !undone_.empty(); }
    void undo();
    void redo();

    const RoomDraft& room() const { return room_; }
    void setRoom(const RoomDraft& room);
    std::optional<RoomAnswer> roomAnswer() const;
    /// Moves the markers as the calculator says, if the cost can be paid.
    void takeRoomAnswer();

    /// False while no marker has moved, when logging can go on where it stopped.
    bool needsBoard() const;
    /// All that is known of the board, at the start of the current round, for the player to complete.
    State knownBoard() const;
    /// Goes back to logging moves, after the fixes that lead from `game().state()` to the table.
    void returnToMoves(const Events& fixes);

signals:
    /// Another game is open, or none. `changed` follows.
    void opened();
    void changed();
    void noticed(const QString& text);

private:
    void load();
    void step(const Tracks& next);
    void keep();
    void noteSaved(Saved saved);
    bool typeRoomKey(char character);

    Player& player_;
    std::optional<OpenGame> open_;
    TrackLog log_;
    std::vector<Tracks> undone_;
    RoomDraft room_;
};

} // namespace skylog
