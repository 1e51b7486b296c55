#pragma once

#include "core/exchange/reading.h"

#include <QCoreApplication>

namespace skylog {

/// A date in any order, or one that lacks only its year.
bool looksLikeDate(const QString& value);

/// The dates of one column. All of them together decide whether 01/02/26 is in January or February, and in
/// which year.
class SheetDates {
    Q_DECLARE_TR_FUNCTIONS(SheetDates)

public:
    /// Remarks on an order that is not plain from each date alone.
    SheetDates(const QString& heading, const QStringList& values, Reading& reading);

    /// Sets the day and any time. Otherwise gives why not, with "%1" for the column and "%2" for the value.
    QString take(const QString& value, GameSummary& game) const;

private:
    void findOrder(const QString& heading, const QList<WrittenDate>& dates, bool hasDashes);

    int year_;
    std::optional<DateOrder> order_;
    bool yearMayLead_ = false;
};

} // namespace skylog
