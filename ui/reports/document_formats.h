#pragma once

#include "core/exchange/format.h"

namespace skylog {

/// Every format, the documents included, which need a QGuiApplication.
QList<Format> allFormats();
/// Its id is empty if there is none.
Format formatWithId(const QString& id);

} // namespace skylog
