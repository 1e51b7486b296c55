#pragma once

#include <QDate>
#include <QString>
#include <QTime>

#include <cstdint>

namespace skylog {

enum class DateOrder : std::uint8_t { DayFirst, MonthFirst, YearFirst };

/// What a date may mean, as people and spreadsheets write it. 01/02/2026 has two readings and 01/02/26 three;
/// one that cannot be read has none.
struct WrittenDate {
    QDate dayFirst{};
    QDate monthFirst{};
    QDate yearFirst{};
    QTime time{}; ///< As it was written, whatever its zone.

    bool isReadable() const { return dayFirst.isValid() || monthFirst.isValid() || yearFirst.isValid(); }
    QDate in(DateOrder order) const
    {
        return order == DateOrder::DayFirst     ? dayFirst
               : order == DateOrder::MonthFirst ? monthFirst
                                                : yearFirst;
    }
};

/// Whether the game could have been played then: after its first, home-printed edition, and not in the
/// future.
bool isLikelyDay(QDate day);

WrittenDate readWrittenDate(const QString& text);

} // namespace skylog
