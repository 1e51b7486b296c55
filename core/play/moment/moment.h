#pragma once

#include "core/play/draft/move_draft.h"
#include "core/play/input.h"
#include "core/play/moment/effects_card.h"
#include "core/play/moment/pick_rows.h"
#include "core/play/moment/shown_dice.h"

#include <QStringList>

namespace skylog {

enum class RoundEntry : std::uint8_t {
    DieByDie,
    Either, ///< Die by die, until the player asks for a whole round.
    Whole,
};

struct ViewOptions {
    bool previews = true;
    bool proposals = true;
    bool farView = false;       ///< Only the tracks, the prompt and "On your table", in very large type.
    bool outlook = true;        ///< Off while the player is asked to work a result out: nothing looks ahead.
    bool asksOn = true;         ///< Off once a lesson is decided: no further move is asked for.
    bool terse = false;         ///< Only what a veteran could miss.
    bool abilityAdvice = false; ///< A proposal says what an unused ability would add.
    RoundEntry rounds = RoundEntry::DieByDie;

    bool operator==(const ViewOptions&) const = default;
};

enum class Tone : std::uint8_t { Plain, Asking, Good, Warning, Bad };
enum class Prominence : std::uint8_t { Plain, Main, Slight };

struct ShownButton {
    QString name; ///< The same in every language.
    QString label;
    Input input;
    Prominence prominence = Prominence::Plain;
    char key = 0; ///< Presses it, on the card of a gate that holds a step.
    bool enabled = true;
    QString tip{};

    bool operator==(const ShownButton&) const = default;
};

using ShownButtons = std::vector<ShownButton>;

/// What the game waits for, and everything that answers it. Whatever is empty does not show.
struct Prompt {
    QString round{};
    QString question{};
    QString typed{};
    Tone tone = Tone::Plain;
    ShownDice hand{};
    ShownDice pad{}; ///< Values to click.
    bool canErase = false;
    PickRows picks{};
    wording::Line advice{}; ///< How to answer, or why the last try came to nothing.
    QString note{};
    ShownButtons buttons{};
    ShownButtons commands{};
    ShownButtons sequels{};
};

/// Only the most urgent card shows.
enum class Urgency : std::uint8_t { Standing, Passing, Pressing };

struct GateCard {
    QString name;
    QString caption;
    QString text; ///< Stars mark bold words.
    Tone tone = Tone::Plain;
    QString verdict{};
    Tone verdictTone = Tone::Plain;
    ShownButtons choices{}; ///< Short ones, several to a row.
    ShownButtons buttons{};
    std::optional<Event> about{}; ///< A move to mark on the board.
    Urgency urgency = Urgency::Pressing;
};

/// A place on the board that one answer stands for.
struct Alternative {
    int number = 1;
    Spot spot;
};

/// All that the screen shows now, in the current language.
struct Moment {
    std::shared_ptr<const Rules> rules{}; ///< Null while no game is open; then all but `options` is empty.
    State state{}; ///< What the board shows: with the dice of a whole round, while that is being entered.
    ViewOptions options{}; ///< The player's, less what a gate has switched off.
    EnterAction enter = EnterAction::Nothing;
    Prompt prompt{};
    Spots marked{};
    Spots selected{};
    std::vector<Alternative> alternatives{};
    EffectsCard moves{}; ///< "On your table".
    ShownButtons abilities{};
    QStringList
        watch{}; ///< What to keep an eye on without the board: the mothership, and the abilities left.
    std::vector<GateCard> cards{}; ///< One at most, and none beside a hint.
    bool canUndo = false;
    bool canRedo = false;

    /// What "Why?" asks about: the latest refusal, else what is pointed at, else the latest effect.
    Cause causeInQuestion(const Cause& pointed) const
    {
        if (prompt.advice.cause != Cause{}) {
            return prompt.advice.cause;
        }
        return pointed != Cause{} ? pointed : moves.cause();
    }
};

} // namespace skylog
