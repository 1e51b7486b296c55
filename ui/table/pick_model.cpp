#include "ui/table/pick_model.h"

#include "core/record/notation.h"
#include "core/wording/labels.h"
#include "core/wording/names.h"
#include "core/wording/preview.h"
#include "ui/common/theme.h"
#include "ui/table/offers.h"
#include "ui/table/option_search.h"
#include "ui/table/prompt_text.h"
#include "ui/table/targets.h"

#include <QStringList>

#include <algorithm>
#include <tuple>
#include <utility>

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

} // namespace

QString PickModel::describeRoom(const MoveEntry& entry, Space anchor, bool withValue)
{
    const Room& room = *entry.rules().board().roomAt(anchor);
    const QString name = wording::nameOf(room.effects);
    QStringList sentences{room.cost > 0 ? tr("%1, for %n energy.", nullptr, room.cost).arg(name)
                                        : name + u'.'};
    if (!entry.state().base.occupied().containsAll(room.spaces)) {
        sentences.append(tr("It lacks a die."));
    } else if (withValue) {
        for (const RoomType type : room.effects) {
            const RoomValue value = entry.rules().roomValue(entry.state(), room, type);
            sentences.append(value == RoomValue{value.dice} ? tr("Value %1.").arg(value.dice)
                                                            : wording::valueParts(value));
        }
    }
    sentences.removeDuplicates();
    return sentences.join(u' ');
}

PickRows PickModel::roomsOf(const MoveEntry& entry, bool withValues)
{
    const State& state = entry.state();
    PickRows rows;
    const auto addRow = [&](Space space, const Event& plain, const QString& text) {
        const int turn = turnOf(entry.proposal(), plain);
        const bool dimmed = turn == 0 && (!entry.proposal().empty() || entry.rules().check(state, plain));
        rows.push_back({QString::fromStdString(spell(space)), text, turn, dimmed, space, {}, {plain}});
    };
    SpaceSet working = state.base.occupied() - state.base.exhausted();
    if (state.digDie) {
        working.remove(*state.digDie);
        addRow(*state.digDie, Dig{}, PromptText::ofStep(entry, Dig{}) + u'.');
    }
    for (const Room& room : entry.rules().board().rooms()) {
        if (room.spaces.meets(working)) {
            const Space shown = working.contains(room.anchor) ? room.anchor : (room.spaces & working).first();
            addRow(shown, Use{room.anchor}, describeRoom(entry, room.anchor, withValues));
        }
    }
    for (const Space worker : state.base.workers()) {
        if (const Moves repairs = repairsOf(worker, entry.legal()); !repairs.empty()) {
            rows.push_back({.keys = QString::fromStdString(spell(worker)),
                            .text = wording::labelOf(Verb::Repair) + u'.',
                            .space = worker,
                            .move = repairs.size() == 1 ? repairs.front() : Events{}});
        }
    }
    std::ranges::sort(rows, {},
                      [](const PickRow& row) { return std::tuple{row.turn == 0, row.turn, row.space}; });
    return rows;
}

PickRows PickModel::optionsOf(const MoveEntry& entry, bool boardShows)
{
    const OpenChoice& choice = *entry.choice();
    const bool leavesPlacesOut = boardShows && targetsOf(entry).size() > placesWorthListing;
    PickRows rows;
    for (std::size_t index = 0; index < choice.options.size(); ++index) {
        const Option& option = choice.options[index];
        if (option.keys.starts_with(entry.typed()) &&
            (!leavesPlacesOut || spotOf(entry.state(), option) == Spot{})) {
            rows.push_back({.keys = QString::fromStdString(option.keys),
                            .text = PromptText::ofOption(entry, choice, option),
                            .option = index,
                            .move = settledMoveOf(option)});
        }
    }
    return rows;
}

void PickModel::setRows(PickRows rows)
{
    if (rows != rows_) {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    }
}

int PickModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant PickModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const PickRow& row = at(index.row());
    switch (role) {
    case Qt::DisplayRole: return row.text;
    case Qt::AccessibleTextRole: return QStringLiteral("%1: %2").arg(row.keys, row.text);
    case Qt::ForegroundRole: return theme::colour(row.dimmed ? Colour::Muted : Colour::Text);
    case keysRole: return row.keys;
    case turnRole: return row.turn;
    case isAnswerRole: return row.option.has_value();
    default: return {};
    }
}

} // namespace skylog
