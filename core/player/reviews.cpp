#include "core/player/reviews.h"

#include "core/player/rated_games.h"
#include "core/teach/advice.h"

#include <QtConcurrentRun>

#include <algorithm>
#include <utility>

namespace skylog {
namespace {

/// Its first line is an appraisal, or empty. The costliest moves follow, as in version 1.
constexpr int storedReviewVersion = 2;
/// Every move changes its game, and the journal is not read again until it has been painted.
constexpr int lullMilliseconds = 250;

} // namespace

Reviews::Reviews(Journal& journal) : journal_(journal), estimate_(estimateRating({}))
{
    lull_.setSingleShot(true);
    lull_.setInterval(lullMilliseconds);
    connect(&lull_, &QTimer::timeout, this, &Reviews::followChanges);
    connect(&appraising_, &QFutureWatcherBase::resultReadyAt, this, &Reviews::keepAppraisal);
}

void Reviews::keepUp()
{
    if (!std::exchange(keepsUp_, true)) {
        connect(&journal_, &Journal::gameChanged, this, &Reviews::noteChange);
        listGames();
    }
}

std::vector<DatedRating> Reviews::history() const
{
    std::vector<Performance> performances;
    std::vector<DatedRating> ratings;
    for (const RatedGame& game : games_) {
        if (const Performance performance = appraisals_.value(game.id).performance;
            performance.decisions > 0) {
            performances.push_back(performance);
            ratings.push_back({game.date, {}});
        }
    }
    const std::vector<RatingEstimate> estimates = ratingHistory(performances);
    for (std::size_t index = 0; index < ratings.size(); ++index) {
        ratings[index].estimate = estimates[index];
    }
    return ratings;
}

HabitTrends Reviews::trends() const
{
    std::vector<Appraisal> appraisals;
    for (const RatedGame& game : games_) {
        // A game that says nothing at all would look like one without faults.
        if (const Appraisal appraisal = appraisals_.value(game.id); appraisal != Appraisal{}) {
            appraisals.push_back(appraisal);
        }
    }
    return trendsOf(appraisals);
}

int Reviews::gamesWaiting() const
{
    return static_cast<int>(std::ranges::count_if(
        games_, [this](const RatedGame& game) { return !appraisals_.contains(game.id); }));
}

void Reviews::noteShown(const QString& gameId, const Record& record, const Review& review)
{
    if (journal_.summary(gameId).value_or(GameSummary{}).result == PlayResult::InProgress) {
        journal_.markHintsUsed(gameId);
        return;
    }
    const StoredReview stored = journal_.review(gameId).value_or(StoredReview{});
    const QString appraisal =
        stored.coachVersion == storedReviewVersion ? stored.payload.section('\n', 0, 0) : QString{};
    const std::string costliest = teach::writeCostlyMoves(teach::costlyMovesOf(review));
    journal_.storeReview(gameId, record,
                         {storedReviewVersion, appraisal + '\n' + QString::fromStdString(costliest)});
}

void Reviews::noteChange(const QString& gameId)
{
    if (!appraisedId_.isEmpty() && (gameId.isEmpty() || gameId == appraisedId_)) {
        appraisedId_.clear();
        appraising_.setFuture({});
    }
    changedGames_.insert(gameId);
    lull_.start();
}

void Reviews::followChanges()
{
    bool matters = false;
    for (const QString& id : std::exchange(changedGames_, {})) {
        if (id.isEmpty()) {
            appraisals_.clear();
        }
        appraisals_.remove(id);
        matters = matters || id.isEmpty() || std::ranges::count(games_, id, &RatedGame::id) > 0 ||
                  journal_.summary(id).value_or(GameSummary{}).result != PlayResult::InProgress;
    }
    if (matters) {
        listGames();
    }
}

void Reviews::listGames()
{
    games_.clear();
    for (const GameSummary& game : gamesToRate(journal_)) {
        games_.push_back({game.id, game.date});
        if (appraisals_.contains(game.id)) {
            continue;
        }
        const StoredReview stored = journal_.review(game.id).value_or(StoredReview{});
        const auto appraisal = readAppraisal(stored.payload.section('\n', 0, 0).toStdString());
        if (appraisal && stored.coachVersion == storedReviewVersion) {
            appraisals_.insert(game.id, *appraisal);
        }
    }
    appraiseNext();
    rate();
}

void Reviews::appraiseNext()
{
    for (auto game = games_.rbegin(); game != games_.rend() && appraisedId_.isEmpty(); ++game) {
        if (appraisals_.contains(game->id)) {
            continue;
        }
        const Expected<OpenGame> open = journal_.openGame(game->id);
        if (!open) {
            appraisals_.insert(game->id, {});
            continue;
        }
        appraisedId_ = game->id;
        appraised_ = open->game.record();
        const EventIndexes hinted = hintedMovesOf(*open, journal_.summary(game->id).value_or(GameSummary{}));
        appraising_.setFuture(QtConcurrent::run(appraise, open->game.played(), hinted));
    }
}

void Reviews::keepAppraisal()
{
    const QString id = std::exchange(appraisedId_, {});
    const Appraisal appraisal = appraising_.result();
    appraisals_.insert(id, appraisal);
    // It can be worked out again, so it is no change to be left unsaved, and a later version's is kept.
    const StoredReview stored = journal_.review(id).value_or(StoredReview{});
    if (!journal_.savingError() && stored.coachVersion <= storedReviewVersion) {
        const QString line = QString::fromStdString(writeAppraisal(appraisal));
        journal_.storeReview(id, appraised_,
                             {storedReviewVersion, line + '\n' + stored.payload.section('\n', 1)});
    }
    appraiseNext();
    rate();
}

void Reviews::rate()
{
    std::vector<Performance> performances;
    for (const RatedGame& game : games_) {
        performances.push_back(appraisals_.value(game.id).performance);
    }
    estimate_ = estimateRating(performances);
    emit changed();
}

} // namespace skylog
