#pragma once

#include <QDialog>

namespace skylog {

/// Shows a BG Stats play link as a QR code, for the player's phone.
class QrDialog : public QDialog {
    Q_OBJECT

public:
    explicit QrDialog(const QString& link, QWidget* parent = nullptr);
};

} // namespace skylog
