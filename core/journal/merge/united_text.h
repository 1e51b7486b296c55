#pragma once

#include <QString>

namespace skylog {

/// One text with every piece of both, and no piece twice. It is the same whichever is given first, and
/// uniting it with either again adds nothing. Pieces are what `separator` parts, such as paragraphs.
QString unitedText(const QString& one, const QString& other, const QString& separator);

} // namespace skylog
