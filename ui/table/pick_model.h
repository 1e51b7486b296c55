#pragma once

#include "core/rules/events/event.h"

#include <QAbstractListModel>

#include <optional>
#include <vector>

namespace skylog {

class MoveEntry;

/// A room to resolve, or an answer to give.
struct PickRow {
    QString keys;
    QString text;
    int turn = 0; ///< Its place in the proposed order; 0 for none.
    bool dimmed = false;
    std::optional<Space> space{};        ///< Of a room, the dig die or a repair.
    std::optional<std::size_t> option{}; ///< Of the open choice.
    Events move{};                       ///< For the preview, where it is settled.

    bool operator==(const PickRow&) const = default;
};

using PickRows = std::vector<PickRow>;

/// The rooms that hold a die, with their values and costs, or the answers to the open question.
class PickModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int keysRole = Qt::UserRole;
    static constexpr int turnRole = Qt::UserRole + 1;
    static constexpr int isAnswerRole = Qt::UserRole + 2;

    using QAbstractListModel::QAbstractListModel;

    /// Those in the proposed order come first.
    static PickRows roomsOf(const MoveEntry& entry, bool withValues);
    /// A long list of places is left to the board's marks, where the board shows.
    static PickRows optionsOf(const MoveEntry& entry, bool boardShows);

    void setRows(PickRows rows);
    const PickRow& at(int row) const { return rows_[static_cast<std::size_t>(row)]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    static QString describeRoom(const MoveEntry& entry, Space anchor, bool withValue);

    PickRows rows_;
};

} // namespace skylog
