#pragma once

#include "core/coach/review/appraisal.h"
#include "core/record/record.h"

#include <QDate>
#include <QFutureWatcher>
#include <QHash>
#include <QSet>
#include <QTimer>

#include <optional>
#include <vector>

namespace skylog {

class Journal;
struct Review;

struct DatedRating {
    QDate date;
    RatingEstimate estimate;
};

/// What the coach has made of one player's finished games: their rating, and their habits across games.
class Reviews : public QObject {
    Q_OBJECT

public:
    /// The journal must outlive it.
    explicit Reviews(Journal& journal);

    /// Reads what is stored. From now on, every finished game that lacks an appraisal gets one on another
    /// thread, the latest first. Until this is called, the player has the usual rating.
    void keepUp();

    Rating rating() const { return estimate_.rating; }
    const RatingEstimate& estimate() const { return estimate_; }
    /// After each game that counts, oldest first.
    std::vector<DatedRating> history() const;
    HabitTrends trends() const;
    int gamesWaiting() const;

    /// The player has seen this review. A finished game keeps its costliest moves, to be tried again. Any
    /// other now counts as played with hints, since undo can play the better moves.
    void noteShown(const QString& gameId, const Record& record, const Review& review);

signals:
    void changed();

private:
    struct RatedGame {
        QString id;
        QDate date;
    };

    void noteChange(const QString& gameId);
    void followChanges();
    void listGames();
    void appraiseNext();
    void keepAppraisal();
    void rate();

    Journal& journal_;
    bool keepsUp_ = false;
    std::vector<RatedGame> games_; ///< Oldest first.
    /// An empty one is of a game that could not be opened.
    QHash<QString, Appraisal> appraisals_;
    RatingEstimate estimate_;

    QSet<QString> changedGames_;
    QTimer lull_;
    QString appraisedId_;
    Record appraised_;
    QFutureWatcher<Appraisal> appraising_;
};

} // namespace skylog
