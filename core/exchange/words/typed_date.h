#pragma once

#include <QDate>
#include <QLocale>

namespace skylog {

/// A date typed into a field: any written one, one with no year, "today" or "yesterday", in either language.
/// `region` says whether 01/02 is in January. Invalid if it cannot be read.
QDate readTypedDate(const QString& text, QDate today, const QLocale& region);

} // namespace skylog
