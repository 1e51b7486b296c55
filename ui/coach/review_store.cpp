#include "ui/coach/review_store.h"

#include "core/journal/journal.h"
#include "core/teach/advice.h"

#include <algorithm>

namespace skylog {

void storeReview(Journal& journal, const QString& gameId, const Review& review)
{
    journal.setFact(slipFacts + gameId, QString::fromStdString(teach::writeSlips(teach::slipsOf(review))));
    journal.setFact(reviewFacts + gameId, QString::fromStdString(writeForm(formOf(review))));
}

FormHistory formHistory(const Journal& journal)
{
    constexpr int latestGames = 200;
    const QMap<QString, QString> reviews = journal.facts(reviewFacts);
    const QList<GameSummary> games =
        journal.games({.results = {PlayResult::Won, PlayResult::Lost}, .limit = latestGames});
    FormHistory history;
    for (const GameSummary& game : games) {
        if (!game.hasRecord || game.hintsUsed) {
            continue;
        }
        if (!reviews.contains(game.id)) {
            history.unreviewed.append(game.id);
        } else if (const std::optional<Form> form = readForm(reviews.value(game.id).toStdString())) {
            history.forms.push_back(*form);
            history.dates.prepend(game.date);
        }
    }
    std::ranges::reverse(history.forms);
    return history;
}

} // namespace skylog
