#pragma once

#include "core/play/play.h"
#include "core/player/player.h"
#include "core/record/game.h"
#include "core/rules/position/spot.h"
#include "ui/common/navigator.h"
#include "ui/table/table_page.h"

#include <QPointingDevice>

#include <memory>
#include <string_view>

namespace skylog {

/// The real Table page over a journal in memory, worked as a player would work it.
class SeatedPlayer {
public:
    explicit SeatedPlayer(const Record& record, const QString& campaignId = {});

    /// '\n' is Enter, '\b' Backspace and '\x1b' Escape.
    void type(std::string_view keys);
    /// From now on each click is a tap on a touch screen, which throws if its target is too small for a
    /// finger.
    void useFinger();
    void clickAt(QWidget& widget, const QPoint& point) const;
    /// These throw, and so fail the test, if the thing is not there to be clicked.
    void click(const char* button) const;
    void click(const Spot& spot) const;
    void clickDie(const char* tray, Die die) const;
    void clickRow(const char* list, int row) const;
    void pointAt(const Spot& spot) const;

    template <typename Widget = QWidget>
    Widget& find(const char* name) const
    {
        return dynamic_cast<Widget&>(child(name));
    }
    /// Of a label or a text view; empty while it is hidden.
    QString text(const char* name) const;
    bool shows(const char* name) const;
    Play& play() const { return page.play(); }
    const State& state() const { return play().state(); }
    /// The latest events in force, as record lines parted by semicolons.
    QString lastLines(std::size_t count = 1) const;

    Player player;
    Navigator navigator;
    TablePage page{player, navigator};

private:
    QWidget& child(const char* name) const;
    void press(QWidget& widget, const QRect& target) const;

    std::unique_ptr<QPointingDevice> touchScreen_;
};

} // namespace skylog
