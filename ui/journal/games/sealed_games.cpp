#include "ui/journal/games/sealed_games.h"

#include "core/journal/journal.h"
#include "core/player/player.h"
#include "ui/common/prompts.h"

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

bool showsWhole(const Player& player, const QString& gameId)
{
    auto needed = neededToShow(player.journal(), gameId);
    needed.merge(player.spoilers());
    return needed == player.spoilers();
}

void unsealGame(Player& player, QWidget* parent, const QString& gameId, const std::function<void()>& proceed)
{
    if (showsWhole(player, gameId)) {
        proceed();
        return;
    }
    confirm(
        parent,
        QCoreApplication::translate("SealedGames",
                                    "This game uses a part of the campaign that you have not opened."),
        QCoreApplication::translate("SealedGames", "Showing it opens that part in your journal for good."),
        QCoreApplication::translate("SealedGames", "Show it anyway"),
        [&player, gameId, proceed] {
            player.reveal(neededToShow(player.journal(), gameId));
            proceed();
        },
        Risk::Loss);
}

void continueGame(Player& player, QWidget* parent, const QString& gameId)
{
    unsealGame(player, parent, gameId, [&player, gameId] { player.openGame(gameId); });
}

} // namespace skylog
