#pragma once

#include <QString>

#include <cstdint>
#include <functional>

class QDialog;
class QWidget;

namespace skylog {

/// Shows a dialog over its parent, and deletes it when it closes.
void openOnce(QDialog* dialog);

// Message boxes for plain text. They return at once, and a test finds them as a QMessageBox under `parent`.

/// Where something would be lost for good, Enter cancels.
enum class Risk : std::uint8_t { None, Loss };

void tell(QWidget* parent, const QString& headline, const QString& detail = {});
/// Calls `accepted` if the button named `acceptLabel` is pressed; the other one is Cancel.
void confirm(QWidget* parent, const QString& headline, const QString& detail, const QString& acceptLabel,
             const std::function<void()>& accepted, Risk risk = Risk::None);

} // namespace skylog
