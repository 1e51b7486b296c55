#pragma once

#include "core/coach/form.h"

#include <QDate>
#include <QStringList>

#include <vector>

namespace skylog {

class Journal;

/// Keeps what other pages want to know of a finished game's review.
void storeReview(Journal& journal, const QString& gameId, const Record& record, const Review& review);

struct FormHistory {
    std::vector<Form> forms; ///< Oldest first.
    QList<QDate> dates;      ///< One for each form.
    QStringList unreviewed;  ///< Newest first.
};

/// Of the latest finished games that have a record and were played without hints.
FormHistory formHistory(const Journal& journal);

} // namespace skylog
