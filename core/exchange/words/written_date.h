#pragma once

#include <QDate>
#include <QString>

namespace skylog {

/// What a date may mean, as people and spreadsheets write it. Only one such as 01/02/2026 has two readings;
/// one that cannot be read has none.
struct WrittenDate {
    QDate dayFirst{};
    QDate monthFirst{};

    bool isReadable() const { return dayFirst.isValid() || monthFirst.isValid(); }
};

/// Any time of day is dropped, whatever its zone: the day stays as it was written.
WrittenDate readWrittenDate(const QString& text);

} // namespace skylog
