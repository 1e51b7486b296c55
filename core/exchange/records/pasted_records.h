#pragma once

#include "core/exchange/remarks.h"

#include <QStringList>

namespace skylog {

struct RecordInText {
    QString text; ///< With blank lines in place of what is left out, so that its lines keep their order.
    int linesAbove = 0; ///< Add it to a line of `text`, to get the file's.
};

/// The records in a text that may come from a forum or a mail: without the words around them, and without
/// quote marks, code tags and line numbers. A text that holds no record comes back as it is, for the parser
/// to refuse.
QList<RecordInText> recordsIn(const QString& text, Remarks& remarks);
/// Also true for one that lacks its first line, so that it is refused as a record.
bool holdsRecord(const QString& text);

} // namespace skylog
