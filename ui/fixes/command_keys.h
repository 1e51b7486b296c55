#pragma once

class QWidget;

namespace skylog {

/// Makes a field for spaces and numbers take the same keys on any keyboard layout, as the table does.
void takeCommandKeys(QWidget* field);

} // namespace skylog
