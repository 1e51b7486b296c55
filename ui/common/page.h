#pragma once

#include <QList>
#include <QWidget>

namespace skylog {

class Navigator;
class Player;

/// A row of the shortcut sheet.
struct KeyHelp {
    QString keys;
    QString meaning;
};

/// One tab of the window. While it shows, its `actions()` are in the Game menu, and it has the keyboard
/// focus.
class Page : public QWidget {
public:
    explicit Page(Player& player, Navigator& navigator, QWidget* parent = nullptr)
        : QWidget(parent), player_(player), navigator_(navigator)
    {
    }

    [[nodiscard]] Player& player() const { return player_; }
    [[nodiscard]] Navigator& navigator() const { return navigator_; }
    /// The keys that are not the shortcut of one of its actions, in the current language.
    [[nodiscard]] virtual QList<KeyHelp> keyHelp() const { return {}; }

private:
    Player& player_;
    Navigator& navigator_;
};

} // namespace skylog
