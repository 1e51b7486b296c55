#include "ui/table/log/log_model.h"

#include "core/play/moment/prompt_text.h"
#include "core/play/play.h"
#include "core/record/record_text.h"
#include "ui/common/theme.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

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
    auto same = static_cast<std::size_t>(std::ranges::mismatch(listed_, events).in1 - listed_.begin());
    if (std::exchange(forks_, play_.log().forks()) != forks_) {
        same = 0;
    }
    if (const auto line =
            std::ranges::find_if(rows_, [same](const Row& row) { return row.event + row.length > same; });
        line != rows_.end()) {
        same = std::min(same, line->event);
    }
    same = play_.log().lineStart(same);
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

LogModel::Row LogModel::lineFrom(std::size_t event) const
{
    const Game& game = play_.game();
    // The marks tell these lines apart without their colours.
    QString mark =
        std::holds_alternative<Fix>(game.record().events[event]) ? QStringLiteral("✎ ") : QString{};
    if (event == game.reach()) {
        mark = QStringLiteral("⚠ ");
    }
    Row row{event, false, mark + PromptText::ofLine(play_.log(), event), false,
            play_.log().lineAt(event).size()};
    for (std::size_t part = event; part < event + row.length; ++part) {
        row.houseRule = row.houseRule || usesHouseRule(game, part);
    }
    return row;
}

void LogModel::appendRowsFrom(std::size_t first)
{
    const Game& game = play_.game();
    const std::size_t count = game.record().events.size();
    std::vector<Row> added;
    for (std::size_t event = first; event <= count; event += event < count ? added.back().length : 1) {
        if (event < count && event <= game.reach() &&
            (event == 0 ||
             game.stateAt(event).round != game.stateAt(play_.log().lineStart(event - 1)).round)) {
            added.push_back({event, true, tr("Round %1").arg(game.stateAt(event).round)});
        }
        for (std::size_t cut = 0; cut < forks_.size(); ++cut) {
            if (const auto lines = static_cast<int>(forks_[cut].lines);
                forks_[cut].at == event && lines > 0) {
                added.push_back({.event = event,
                                 .text = "✂ " + tr("%n line(s) cut off here", nullptr, lines),
                                 .cut = cut});
            }
        }
        if (event < count) {
            added.push_back(lineFrom(event));
        }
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
    return row.length > 0 ? std::optional{row.event} : std::nullopt;
}

std::optional<std::size_t> LogModel::cutAt(const QModelIndex& index) const
{
    return index.isValid() ? rows_[static_cast<std::size_t>(index.row())].cut : std::nullopt;
}

std::size_t LogModel::countAt(const QModelIndex& index) const
{
    const Row& row = rows_[static_cast<std::size_t>(index.row())];
    return row.event + row.length;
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
    const bool conflicts = row.length > 0 && row.event == game.reach();
    const bool undone = !conflicts && !row.cut && row.event >= game.cursor();
    const bool stored = row.length > 0 && row.event < listed_.size();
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
        if (row.cut) {
            return theme::colour(Colour::Link);
        }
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
    const bool editable =
        event && play_.hasGame() && *event <= play_.game().reach() && play_.log().lineAt(*event).size() == 1;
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
