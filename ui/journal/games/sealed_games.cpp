#include "ui/journal/games/sealed_games.h"

#include "core/journal/journal.h"
#include "ui/common/prompts.h"
#include "ui/common/session.h"

#include <QCoreApplication>

namespace skylog {
namespace {

Spoilers neededToShow(const Journal& journal, const QString& gameId)
{
    if (const auto opened = journal.openGame(gameId)) {
        return Spoilers::neededFor(opened->game.record().setup);
    }
    Spoilers needed;
    if (const auto summary = journal.summary(gameId)) {
        needed.openChapter(summary->chapter);
        if (const auto scenario = abilityById(summary->scenario.toStdString())) {
            needed.reveal(*scenario);
        }
    }
    return needed;
}

} // namespace

bool showsWhole(const Session& session, const QString& gameId)
{
    auto needed = neededToShow(session.journal(), gameId);
    needed.merge(session.spoilers());
    return needed == session.spoilers();
}

void unsealGame(Session& session, QWidget* parent, const QString& gameId,
                const std::function<void()>& proceed)
{
    if (showsWhole(session, gameId)) {
        proceed();
        return;
    }
    confirm(
        parent,
        QCoreApplication::translate("SealedGames",
                                    "This game uses a part of the campaign that you have not opened."),
        QCoreApplication::translate("SealedGames", "Showing it opens that part in your journal for good."),
        QCoreApplication::translate("SealedGames", "Show it anyway"),
        [&session, gameId, proceed] {
            session.reveal(neededToShow(session.journal(), gameId));
            proceed();
        },
        Risk::Loss);
}

void continueGame(Session& session, QWidget* parent, const QString& gameId)
{
    unsealGame(session, parent, gameId, [&session, gameId] { session.openGame(gameId); });
}

} // namespace skylog
