#include "app/cli/rating_option.h"

namespace skylog {
namespace {

class RatingOptionText {
    Q_DECLARE_TR_FUNCTIONS(RatingOptionText)
};

} // namespace

QCommandLineOption ratingOption()
{
    return {"rating", RatingOptionText::tr("The player's rating, as the rating command gives it."), "R",
            QString::number(Rating::usual)};
}

std::optional<Rating> ratingOf(const Invocation& invocation)
{
    bool isNumber = false;
    const double points = invocation.value("rating").toDouble(&isNumber);
    if (isNumber && points >= Rating::lowest && points <= Rating::highest) {
        return Rating{points};
    }
    static_cast<void>(invocation.fail(RatingOptionText::tr("--rating takes a number from %1 to %2, not “%3”.")
                                          .arg(Rating::lowest)
                                          .arg(Rating::highest)
                                          .arg(invocation.value("rating"))));
    return std::nullopt;
}

} // namespace skylog
