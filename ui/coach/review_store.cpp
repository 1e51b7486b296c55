#include "ui/coach/review_store.h"

#include "core/journal/journal.h"
#include "core/teach/advice.h"

#include <algorithm>

namespace skylog {

void storeReview(Journal& journal, const QString& gameId, const Record& record, const Review& review)
{
    const std::string payload =
        writeForm(formOf(review)) + '\n' + teach::writeCostlyMoves(teach::costlyMovesOf(review));
    journal.storeReview(gameId, record, {1, QString::fromStdString(payload)});
}

FormHistory formHistory(const Journal& journal)
{
    constexpr int latestGames = 200;
    const QMap<QString, StoredReview> reviews = journal.reviews();
    const QList<GameSummary> games =
        journal.games({.results = {PlayResult::Won, PlayResult::Lost}, .limit = latestGames});
    FormHistory history;
    for (const GameSummary& game : games) {
        if (game.kind != GameKind::Moves || game.hintsUsed) {
            continue;
        }
        if (!reviews.contains(game.id)) {
            history.unreviewed.append(game.id);
        } else if (const std::optional<Form> form =
                       readForm(reviews.value(game.id).payload.section('\n', 0, 0).toStdString())) {
            history.forms.push_back(*form);
            history.dates.prepend(game.date);
        }
    }
    std::ranges::reverse(history.forms);
    return history;
}

} // namespace skylog
