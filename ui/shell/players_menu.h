#pragma once

#include "core/journal/people.h"

#include <QMenu>

#include <functional>

namespace skylog {

class Player;

/// Lists the people who share the computer, each with a journal of their own.
class PlayersMenu : public QMenu {
    Q_OBJECT

public:
    PlayersMenu(Player& player, QWidget* parent);

signals:
    void chosen(const skylog::Person& person);
    void renamed();

private:
    void list();
    void add();
    void rename(const Person& person);
    void askName(const QString& title, const QString& name,
                 const std::function<void(const QString&)>& answered);

    Player& player_;
    People people_;
};

} // namespace skylog
