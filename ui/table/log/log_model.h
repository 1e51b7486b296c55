#pragma once

#include "core/rules/events/event.h"

#include <QAbstractListModel>

#include <cstddef>
#include <optional>
#include <vector>

namespace skylog {

class Play;

/// Every stored event of the open game, under a heading for each round. A line can be retyped.
class LogModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int isHeadingRole = Qt::UserRole;

    explicit LogModel(Play& play, QObject* parent = nullptr);

    /// Empty for a heading.
    std::optional<std::size_t> eventAt(const QModelIndex& index) const;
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
    };

    void follow();
    void dropRowsFrom(std::size_t event);
    void appendRowsFrom(std::size_t first);

    Play& play_;
    std::vector<Row> rows_;
    Events listed_;
    bool changing_ = false;
};

} // namespace skylog
