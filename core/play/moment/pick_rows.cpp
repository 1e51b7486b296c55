#include "core/play/moment/pick_rows.h"

#include "core/play/draft/offers.h"
#include "core/play/draft/option_search.h"
#include "core/play/draft/targets.h"
#include "core/play/moment/prompt_text.h"
#include "core/record/notation.h"
#include "core/wording/labels.h"
#include "core/wording/names.h"
#include "core/wording/preview.h"

#include <QStringList>

#include <algorithm>
#include <tuple>

namespace skylog {
namespace {

constexpr std::size_t placesWorthListing = 5;

bool resolves(const Event& step, const Event& plain)
{
    const auto* use = std::get_if<Use>(&step);
    const auto* room = std::get_if<Use>(&plain);
    if (use != nullptr && room != nullptr) {
        return use->room == room->room || use->with.contains(room->room);
    }
    return step == plain;
}

int turnOf(const Events& order, const Event& plain)
{
    int turn = 0;
    for (const Event& step : order) {
        turn += std::holds_alternative<Act>(step) ? 0 : 1;
        if (resolves(step, plain)) {
            return turn;
        }
    }
    return 0;
}

/// The position in which the proposed order comes to a room, whose dice a command room may have raised by
/// then.
State stateAtTurnOf(const MoveDraft& draft, const Event& plain)
{
    State state = draft.state();
    for (const Event& step : draft.proposal()) {
        if (resolves(step, plain)) {
            return state;
        }
        draft.rules().applyLegal(state, step);
    }
    return draft.state();
}

} // namespace

QString PickText::describeRoom(const MoveDraft& draft, Space anchor, bool withValue)
{
    const Room& room = *draft.rules().board().roomAt(anchor);
    const QString name = wording::nameOf(room.effects);
    QStringList sentences{room.cost > 0 ? tr("%1, for %n energy.", nullptr, room.cost).arg(name)
                                        : name + u'.'};
    if (!draft.state().base.occupied().containsAll(room.spaces)) {
        sentences.append(tr("It lacks a die."));
    } else if (withValue) {
        const State then = stateAtTurnOf(draft, Use{anchor});
        for (const RoomType type : room.effects) {
            const RoomValue value = draft.rules().roomValue(then, room, type);
            sentences.append(value == RoomValue{value.dice} ? tr("Value %1.").arg(value.dice)
                                                            : wording::valueParts(value));
        }
    }
    sentences.removeDuplicates();
    return sentences.join(u' ');
}

PickRows PickText::roomsOf(const MoveDraft& draft, bool withValues)
{
    const State& state = draft.state();
    PickRows rows;
    const auto addRow = [&](Space space, const Event& plain, const QString& text) {
        const int turn = turnOf(draft.proposal(), plain);
        const bool dimmed = turn == 0 && (!draft.proposal().empty() || draft.rules().check(state, plain));
        rows.push_back({QString::fromStdString(spell(space)), text, Spot{space}, {plain}, turn, dimmed});
    };
    SpaceSet working = state.base.occupied() - state.base.exhausted();
    if (state.digDie) {
        working.remove(*state.digDie);
        const int steps = stepsBetween(state.excavator, *state.digDie);
        addRow(*state.digDie, Dig{},
               steps > 0 ? tr("Digging, for 1 energy. The die is %n space(s) ahead.", nullptr, steps)
                         : PromptText::ofStep(draft, Dig{}) + u'.');
    }
    for (const Room& room : draft.rules().board().rooms()) {
        if (room.spaces.meets(working)) {
            const Space shown = working.contains(room.anchor) ? room.anchor : (room.spaces & working).first();
            addRow(shown, Use{room.anchor}, describeRoom(draft, room.anchor, withValues));
        }
    }
    for (const Space worker : state.base.workers()) {
        if (const MoveList repairs = repairsOf(worker, draft.legal()); !repairs.empty()) {
            rows.push_back({.keys = QString::fromStdString(spell(worker)),
                            .text = wording::labelOf(Verb::Repair) + u'.',
                            .input = Spot{worker},
                            .move = repairs.size() == 1 ? repairs.front() : Events{}});
        }
    }
    std::ranges::sort(rows, {}, [](const PickRow& row) {
        return std::tuple{row.turn == 0, row.turn, std::get<Space>(std::get<Spot>(row.input))};
    });
    return rows;
}

PickRows PickText::optionsOf(const MoveDraft& draft, bool boardShows)
{
    const OpenChoice& choice = *draft.choice();
    const bool leavesPlacesOut = boardShows && targetsOf(draft).size() > placesWorthListing;
    PickRows rows;
    for (std::size_t index = 0; index < choice.options.size(); ++index) {
        const Option& option = choice.options[index];
        if (option.keys.starts_with(draft.typed()) &&
            (!leavesPlacesOut || spotOf(draft.state(), option) == Spot{})) {
            rows.push_back({.keys = QString::fromStdString(option.keys),
                            .text = PromptText::ofOption(draft, choice, option),
                            .input = PickedOption{index},
                            .move = settledMoveOf(option)});
        }
    }
    return rows;
}

} // namespace skylog
