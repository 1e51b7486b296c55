#pragma once

#include <QRegularExpression>
#include <QString>

namespace skylog {

/// Folded for search, with single spaces between its runs of letters and digits.
QString plainWords(const QString& text);
/// Matches plain words that are, from end to end, one of these alternatives.
QRegularExpression wholly(const QString& alternatives);
/// Matches any of these alternatives as whole words.
QRegularExpression anyWordOf(const QString& alternatives);
/// True for the ways in which people write "nothing": "", "-", "n/a".
bool saysNothing(const QString& text);

} // namespace skylog
