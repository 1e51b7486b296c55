#pragma once

#include <QRegularExpression>
#include <QString>

namespace skylog {

/// Not empty, with no placeholder left, and no trace of one that was filled with nothing.
inline bool isFinishedText(const QString& text)
{
    static const QRegularExpression flaw(
        QStringLiteral(R"(%|\(\)|  |^[ :,.]|[ :,]$| [:,.]|\.\.|(^|[ (])-\d)"));
    return !text.isEmpty() && !text.contains(flaw);
}

} // namespace skylog
