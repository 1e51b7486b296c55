// Plays random games into a journal until it is killed, and prints each event once the journal has confirmed
// it, as the game's id and a confirmation. Files named after the seed are imported along the way.

#include "core/exchange/import.h"
#include "core/journal/journal.h"
#include "core/record/chance.h"
#include "tests/journal/confirmation.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char** argv)
{
    using namespace skylog;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    auto opened = Journal::open(arguments.value(1));
    if (!opened) {
        return 1;
    }
    Journal& journal = **opened;
    Random random(arguments.value(2).toULongLong());
    QStringList imports = arguments.mid(3);
    Events scratch;
    for (auto open = journal.openGame(journal.lastOpenGame());;) {
        if (!open || open->game.state().isOver()) {
            // A date of its own tells the game, and any copy of it, from others that began alike.
            const QDate day = QDate(2021, 1, 1).addDays(random.between(0, 30'000));
            open = journal.startGame({.setup = *builtInCatalogue().setupFor("roswell"),
                                      .date = day.toString(Qt::ISODate).toStdString()});
            journal.setLastOpenGame(open->bookmark.id);
        }
        Game& game = open->game;
        game.play(drawRandomMove(game.rules(), game.state(), random, scratch));
        if (journal.saveGame(open->bookmark, game) == Saved::InMemory) {
            while (!journal.retrySaving()) {
                if (journal.savingError()->fault == JournalFault::Damaged) {
                    std::cerr << journal.savingError()->message.toStdString() << '\n';
                    return 1;
                }
            }
        }
        std::cout << open->bookmark.id.toStdString() << '|'
                  << confirmationsOf(game.played()).last().toStdString() << '\n'
                  << std::flush;
        if (!imports.isEmpty() && random.between(0, 3) == 0) {
            const QString file = imports.takeFirst();
            if (const auto plan = planImport(journal, {file}); plan && applyImport(journal, *plan)) {
                std::cout << "imported|" << file.toStdString() << '\n' << std::flush;
            }
        }
    }
}
