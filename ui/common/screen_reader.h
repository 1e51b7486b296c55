#pragma once

class QString;
class QWidget;

namespace skylog {

/// Has a screen reader, if one runs, say this wherever the focus is.
void tellScreenReader(QWidget& source, const QString& text);

} // namespace skylog
