#pragma once

#include <QString>

class QPagedPaintDevice;

namespace skylog {

/// The base game's rules and common mistakes in two columns, in the current language.
QString playerAidHtml(bool onDark);

/// Draws it on one page of a printer or a PDF, in the largest type that fits. False if the device fails.
bool printPlayerAid(QPagedPaintDevice& device);

} // namespace skylog
