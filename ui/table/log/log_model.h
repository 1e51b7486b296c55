#pragma once

#include "core/play/game_log.h"

#include <QAbstractListModel>

#include <cstddef>
#include <optional>
#include <vector>

namespace skylog {

class Play;

/// The lines of the open game, under a heading for each round, and a row wherever some were cut off.
class LogModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int isHeadingRole = Qt::UserRole;

    explicit LogModel(Play& play, QObject* parent = nullptr);

    /// The first event of a line; empty for any other row.
    std::optional<std::size_t> eventAt(const QModelIndex& index) const;
    std::optional<std::size_t> cutAt(const QModelIndex& index) const;
    /// How many events are in force in the position that a row stands for.
    std::size_t countAt(const QModelIndex& index) const;
    /// Invalid if there is no such event.
    QModelIndex indexOfEvent(std::size_t event) const;
    void retranslate();
    bool isChanging() const { return changing_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Takes a record line, or the keys that would enter the move.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void editRefused(const QString& reason);

private:
    struct Row {
        std::size_t event = 0; ///< For a heading, the round's first.
        bool heading = false;
        QString text;
        bool houseRule = false;
        std::size_t length = 0; ///< In events; 0 for a row that is no line.
        std::optional<std::size_t> cut{};
    };

    void follow();
    void dropRowsFrom(std::size_t event);
    void appendRowsFrom(std::size_t first);
    Row lineFrom(std::size_t event) const;

    Play& play_;
    std::vector<Row> rows_;
    Events listed_;
    std::vector<Fork> forks_;
    bool changing_ = false;
};

} // namespace skylog
