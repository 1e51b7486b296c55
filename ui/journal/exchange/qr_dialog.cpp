#include "ui/journal/exchange/qr_dialog.h"

#include "core/exchange/plays/qr_code.h"
#include "ui/common/widgets.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>

#include <algorithm>

namespace skylog {
namespace {

/// Black on white in either theme, with whole pixels to a module, which is what scanners read best.
QPixmap pictureOf(const QrCode& code, int mostPixels)
{
    constexpr int margin = 4;
    const int side = code.size + (2 * margin);
    QImage image(side, side, QImage::Format_RGB32);
    image.fill(Qt::white);
    for (int y = 0; y < code.size; ++y) {
        for (int x = 0; x < code.size; ++x) {
            if (code.isDark(x, y)) {
                image.setPixelColor(x + margin, y + margin, Qt::black);
            }
        }
    }
    return QPixmap::fromImage(image.scaledToWidth(side * std::max(1, mostPixels / side)));
}

} // namespace

QrDialog::QrDialog(const QString& link, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("QR code for BG Stats"));
    auto* picture = new QLabel;
    picture->setAlignment(Qt::AlignCenter);
    picture->setPixmap(pictureOf(qrCodeOf(link), theme::scaled(520)));
    picture->setAccessibleName(windowTitle());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons->addButton(tr("Copy the link"), QDialogButtonBox::ActionRole), &QPushButton::clicked,
            this, [link] { QGuiApplication::clipboard()->setText(link); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->addWidget(picture);
    column->addWidget(new Label(tr("Scan it with a phone that has BG Stats, to log this play there.")));
    column->addWidget(buttons);
}

} // namespace skylog
