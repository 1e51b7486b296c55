#include "ui/table/log/log_model.h"

#include "core/play/play.h"
#include "core/record/record_text.h"
#include "core/wording/log_lines.h"
#include "ui/common/theme.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace skylog {
namespace {

bool usesHouseRule(const Game& game, std::size_t event)
{
    return event < game.reach() &&
           std::ranges::any_of(
               game.effectsOf(event), [](const Effect& effect) { return effect.cause.house.has_value(); });
}

} // namespace

LogModel::LogModel(Play& play, QObject* parent) : QAbstractListModel(parent), play_(play)
{
    connect(&play, &Play::opened, this, &LogModel::retranslate);
    connect(&play, &Play::positionChanged, this, &LogModel::follow);
    follow();
}

void LogModel::retranslate()
{
    beginResetModel();
    rows_.clear();
    listed_.clear();
    endResetModel();
    follow();
}

/// A line depends only on the events up to it, so the lines before the first change stay as they are.
void LogModel::follow()
{
    if (!play_.hasGame()) {
        return;
    }
    const QScopedValueRollback guard{changing_, true};
    const Events& events = play_.game().record().events;
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(listed_, events).in1 - listed_.begin());
    dropRowsFrom(same);
    appendRowsFrom(same);
    listed_ = events;
    if (!rows_.empty()) {
        emit dataChanged(index(0), index(rowCount() - 1), {Qt::ForegroundRole, Qt::FontRole});
    }
}

void LogModel::dropRowsFrom(std::size_t event)
{
    const auto first = std::ranges::lower_bound(rows_, event, {}, &Row::event);
    if (first != rows_.end()) {
        beginRemoveRows({}, static_cast<int>(first - rows_.begin()), rowCount() - 1);
        rows_.erase(first, rows_.end());
        endRemoveRows();
    }
}

void LogModel::appendRowsFrom(std::size_t first)
{
    const Game& game = play_.game();
    const Events& events = game.record().events;
    std::vector<Row> added;
    for (std::size_t event = first; event < events.size(); ++event) {
        if (event <= game.reach() &&
            (event == 0 || game.stateAt(event).round != game.stateAt(event - 1).round)) {
            added.push_back({event, true, tr("Round %1").arg(game.stateAt(event).round)});
        }
        // The marks tell these lines apart without their colours.
        QString mark = std::holds_alternative<Fix>(events[event]) ? QStringLiteral("✎ ") : QString{};
        if (event == game.reach()) {
            mark = QStringLiteral("⚠ ");
        }
        added.push_back({event, false, mark + wording::logLine(game, event), usesHouseRule(game, event)});
    }
    if (!added.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(added.size()) - 1);
        rows_.insert(rows_.end(), added.begin(), added.end());
        endInsertRows();
    }
}

std::optional<std::size_t> LogModel::eventAt(const QModelIndex& index) const
{
    if (!index.isValid()) {
        return std::nullopt;
    }
    const Row& row = rows_[static_cast<std::size_t>(index.row())];
    return row.heading ? std::nullopt : std::optional{row.event};
}

std::size_t LogModel::countAt(const QModelIndex& index) const
{
    const Row& row = rows_[static_cast<std::size_t>(index.row())];
    return row.heading ? row.event : row.event + 1;
}

QModelIndex LogModel::indexOfEvent(std::size_t event) const
{
    const auto after = std::ranges::upper_bound(rows_, event, {}, &Row::event);
    return event < listed_.size() ? index(static_cast<int>(after - rows_.begin()) - 1) : QModelIndex{};
}

int LogModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant LogModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || !play_.hasGame()) {
        return {};
    }
    const Row& row = rows_[static_cast<std::size_t>(index.row())];
    const Game& game = play_.game();
    const bool conflicts = !row.heading && row.event == game.reach();
    const bool undone = !conflicts && row.event >= game.cursor();
    const bool stored = !row.heading && row.event < listed_.size();
    switch (role) {
    case Qt::DisplayRole: return row.text;
    case Qt::AccessibleTextRole: return undone ? tr("Undone: %1").arg(row.text) : row.text;
    case Qt::EditRole: return stored ? QString::fromStdString(writeEvent(listed_[row.event])) : row.text;
    case isHeadingRole: return row.heading;
    case Qt::FontRole: {
        QFont font = theme::font(Type::Caption);
        font.setBold(row.heading);
        font.setItalic(undone);
        return font;
    }
    case Qt::ForegroundRole:
        if (undone) {
            return theme::colour(Colour::Muted);
        }
        if (conflicts || (stored && std::holds_alternative<Fix>(listed_[row.event]))) {
            return theme::colour(Colour::Warning);
        }
        return theme::colour(row.houseRule ? Colour::Damage : Colour::Text);
    default: return {};
    }
}

Qt::ItemFlags LogModel::flags(const QModelIndex& index) const
{
    const std::optional<std::size_t> event = eventAt(index);
    const bool editable = event && play_.hasGame() && *event <= play_.game().reach();
    return QAbstractListModel::flags(index) | (editable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool LogModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const std::optional<std::size_t> at = eventAt(index);
    if (role != Qt::EditRole || !at || !flags(index).testFlag(Qt::ItemIsEditable)) {
        return false;
    }
    const QString refusal = play_.retype(*at, value.toString());
    if (!refusal.isEmpty()) {
        emit editRefused(refusal);
    }
    return refusal.isEmpty();
}

} // namespace skylog
