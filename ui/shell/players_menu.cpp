#include "ui/shell/players_menu.h"

#include "core/journal/journal.h"
#include "core/player/player.h"
#include "ui/common/prompts.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"

#include <QFileInfo>
#include <QInputDialog>

namespace skylog {

PlayersMenu::PlayersMenu(Player& player, QWidget* parent) : QMenu(parent), player_(player)
{
    retranslate(this, [this] { setTitle(tr("&Player")); });
    connect(this, &QMenu::aboutToShow, this, &PlayersMenu::list);
}

void PlayersMenu::list()
{
    clear();
    const auto openPath = QFileInfo(player_.journal().path()).absoluteFilePath();
    std::optional<Person> playing;
    for (const auto& person : people_.all()) {
        auto* action = addAction(person.name.isEmpty() ? tr("First player") : plainCaption(person.name));
        action->setCheckable(true);
        if (QFileInfo(person.journalPath).absoluteFilePath() == openPath) {
            action->setChecked(true);
            playing = person;
        } else {
            connect(action, &QAction::triggered, this, [this, person] { emit chosen(person); });
        }
    }
    addSeparator();
    addAction(tr("Add a player…"), this, &PlayersMenu::add);
    if (playing) {
        addAction(tr("Change the name…"), this, [this, playing] { rename(*playing); });
    }
}

void PlayersMenu::add()
{
    askName(tr("New player"), {}, [this](const QString& name) {
        if (const auto person = people_.add(name)) {
            emit chosen(*person);
        } else {
            tell(parentWidget(), person.error().message);
        }
    });
}

void PlayersMenu::rename(const Person& person)
{
    askName(tr("Player's name"), person.name, [this, person](const QString& name) {
        if (const auto trouble = people_.rename(person, name)) {
            tell(parentWidget(), trouble->message);
        } else {
            player_.setName(name.simplified());
            emit renamed();
        }
    });
}

void PlayersMenu::askName(const QString& title, const QString& name,
                          const std::function<void(const QString&)>& answered)
{
    auto* dialog = new QInputDialog(parentWidget());
    dialog->setWindowTitle(title);
    dialog->setLabelText(tr("Each player has their own games, lessons and opened chapters.\nName:"));
    dialog->setTextValue(name);
    connect(dialog, &QInputDialog::textValueSelected, this, answered);
    openOnce(dialog);
}

} // namespace skylog
