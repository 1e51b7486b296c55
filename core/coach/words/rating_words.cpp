#include "core/coach/words/rating_words.h"

#include <QCoreApplication>

#include <cmath>

namespace skylog::wording {
namespace {

class RatingWords {
    Q_DECLARE_TR_FUNCTIONS(RatingWords)
};

} // namespace

QString nameOf(Grade grade)
{
    switch (grade) {
    case Grade::Recruit: return RatingWords::tr("Recruit");
    case Grade::Cadet: return RatingWords::tr("Cadet");
    case Grade::Lieutenant: return RatingWords::tr("Lieutenant");
    case Grade::Captain: return RatingWords::tr("Captain");
    case Grade::Major: return RatingWords::tr("Major");
    case Grade::Colonel: return RatingWords::tr("Colonel");
    case Grade::General: return RatingWords::tr("General");
    }
    return {};
}

QString ratingLine(const RatingEstimate& estimate)
{
    if (estimate.games == 0) {
        return RatingWords::tr(
                   "No rating yet. The coach assumes %1: someone who wins about half their first games.")
            .arg(std::lround(estimate.rating.points()));
    }
    return RatingWords::tr("Rating %1 ± %2, from %n game(s): %3", nullptr, estimate.games)
        .arg(std::lround(estimate.rating.points()))
        .arg(std::lround(estimate.margin))
        .arg(nameOf(gradeOf(estimate.rating)));
}

QString simulatedNote()
{
    return RatingWords::tr("Ratings and your chances rest on simulated players, not on people's games.");
}

} // namespace skylog::wording
