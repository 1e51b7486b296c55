// Plays random games into a journal until it is killed, and prints each event once the journal has confirmed
// it.

#include "core/journal/journal.h"
#include "core/record/chance.h"
#include "core/record/record_text.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char** argv)
{
    using namespace skylog;
    const QCoreApplication application(argc, argv);
    auto opened = Journal::open(QCoreApplication::arguments().value(1));
    if (!opened) {
        return 1;
    }
    Journal& journal = **opened;
    Random random(QCoreApplication::arguments().value(2).toULongLong());
    Events scratch;
    for (auto open = journal.openGame(journal.lastOpenGame());;) {
        if (!open || open->game.state().isOver()) {
            open = journal.startGame(Record{*builtInCatalogue().setupFor("roswell")});
            journal.setLastOpenGame(open->bookmark.id);
        }
        Game& game = open->game;
        const Event event = drawRandomMove(game.rules(), game.state(), random, scratch);
        game.play(event);
        while (journal.saveGame(open->bookmark, game) != Saved::Yes) {
            if (!journal.retrySaving() && journal.trouble()->fault != JournalFault::Busy) {
                return 1;
            }
        }
        std::cout << open->bookmark.id.toStdString() << '|' << game.cursor() << '|' << writeEvent(event)
                  << '\n'
                  << std::flush;
    }
}
