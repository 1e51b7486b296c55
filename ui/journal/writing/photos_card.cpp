#include "ui/journal/writing/photos_card.h"

#include "core/journal/journal.h"
#include "core/journal/journal_limits.h"
#include "core/player/player.h"
#include "ui/common/navigator.h"
#include "ui/common/prompts.h"
#include "ui/common/retranslate.h"
#include "ui/common/settings.h"
#include "ui/journal/writing/notes_card.h"
#include "ui/reports/summary_text.h"

#include <QBuffer>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QImageReader>
#include <QPainter>

namespace skylog {
namespace {

/// Sharp on any screen, and about a tenth of what a phone saves.
constexpr QSize storedPhotoSize(2000, 2000);

/// Upright, and no larger than `bounds`. Null if it is no picture, or past Qt's limit on memory.
QImage readPicture(QIODevice& device, QSize bounds)
{
    QImageReader reader(&device);
    reader.setAutoTransform(true);
    if (reader.transformation().testFlag(QImageIOHandler::TransformationRotate90)) {
        bounds.transpose();
    }
    if (const auto size = reader.size(); size.width() > bounds.width() || size.height() > bounds.height()) {
        reader.setScaledSize(size.scaled(bounds, Qt::KeepAspectRatio).expandedTo({1, 1}));
    }
    return reader.read();
}

QPixmap pixmapOf(QByteArray bytes, const QSize& bounds, double pixelRatio)
{
    QBuffer buffer(&bytes);
    auto pixmap = QPixmap::fromImage(readPicture(buffer, bounds * pixelRatio));
    pixmap.setDevicePixelRatio(pixelRatio);
    return pixmap;
}

/// Drawing it anew also leaves out the camera's data, such as where the photo was taken.
QByteArray jpegOf(const QImage& picture)
{
    QImage opaque(picture.size(), QImage::Format_RGB32);
    opaque.fill(Qt::white);
    QPainter(&opaque).drawImage(opaque.rect(), picture);
    QBuffer buffer;
    opaque.save(&buffer, "JPEG", 85);
    return buffer.data();
}

} // namespace

PhotosCard::PhotosCard(Player& player, Navigator& navigator, QWidget* parent)
    : Card(parent),
      player_(player),
      navigator_(navigator),
      grid_(new QGridLayout),
      add_(newButton()),
      restore_(newButton(ButtonLook::Link))
{
    grid_->setAlignment(Qt::AlignLeft);
    body()->addLayout(grid_);
    body()->addWidget(add_, 0, Qt::AlignLeft);
    body()->addWidget(restore_, 0, Qt::AlignLeft);
    connect(restore_, &QPushButton::clicked, this, &PhotosCard::restoreDeleted);
    connect(add_, &QPushButton::clicked, this, &PhotosCard::chooseFiles);
    retranslate(this, [this] {
        setCaption(tr("Photos"));
        add_->setText(tr("Add photos…"));
        restore_->setText(tr("Restore deleted photos"));
    });
}

void PhotosCard::showGame(const QString& gameId)
{
    gameId_ = gameId;
    restore_->setVisible(!player_.journal().photos(gameId, true).isEmpty());
    const auto photos = player_.journal().photos(gameId);
    if (photos == shown_) {
        return;
    }
    shown_ = photos;
    clearLayout(grid_);
    constexpr int perRow = 3;
    const QSize thumbnail(theme::scaled(120), theme::scaled(90));
    for (const auto& photo : photos) {
        auto* button = newButton();
        button->setObjectName("photo");
        button->setIcon(pixmapOf(player_.journal().photoBytes(photo.id), thumbnail, devicePixelRatio()));
        button->setIconSize(thumbnail);
        retranslate(button, [=] { button->setAccessibleName(captionOf(photo)); });
        connect(button, &QPushButton::clicked, this, [this, photo] { showLarge(photo); });
        grid_->addWidget(button, grid_->count() / perRow, grid_->count() % perRow);
    }
}

void PhotosCard::addFiles(const QStringList& paths)
{
    QStringList refusals;
    for (const auto& path : paths) {
        QFile file(path);
        const auto name = QFileInfo(path).fileName();
        if (file.size() > maxPhotoBytes) {
            refusals.append(
                tr("%1 is larger than %2 MB.").arg(name, QString::number(maxPhotoBytes / mebibyte)));
        } else if (const auto picture = readPicture(file, storedPhotoSize); picture.isNull()) {
            refusals.append(tr("%1 cannot be read as a JPEG, PNG or WebP picture.").arg(name));
        } else if (const auto added = player_.journal().addPhoto(gameId_, jpegOf(picture), round_); !added) {
            refusals.append(added.error().message);
        }
    }
    if (!refusals.isEmpty()) {
        tell(this, refusals.join('\n'));
    }
}

bool PhotosCard::isPicture(const QString& path)
{
    return !QImageReader::imageFormat(path).isEmpty();
}

void PhotosCard::chooseFiles()
{
    auto* dialog = new QFileDialog(this, tr("Add photos"), preferences().recall("folders/photos").toString(),
                                   tr("Pictures (%1)").arg("*.jpg *.jpeg *.png *.webp *.JPG *.JPEG *.PNG"));
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, [this, dialog](const QStringList& paths) {
        preferences().remember("folders/photos", dialog->directory().path());
        addFiles(paths);
    });
    openOnce(dialog);
}

void PhotosCard::restoreDeleted()
{
    for (const auto& photo : player_.journal().photos(gameId_, true)) {
        player_.journal().setPhotoDeleted(photo.id, false);
    }
}

void PhotosCard::showLarge(const Photo& photo)
{
    auto* dialog = new QDialog(this);
    dialog->setWindowTitle(tr("Photo"));
    auto* picture = new QLabel;
    picture->setAlignment(Qt::AlignCenter);
    picture->setPixmap(
        pixmapOf(player_.journal().photoBytes(photo.id), window()->size() * 0.75, devicePixelRatio()));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* remove = buttons->addButton(tr("Delete the photo"), QDialogButtonBox::DestructiveRole);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(picture);
    column->addWidget(new Label(captionOf(photo), Type::Body, Colour::Muted));
    column->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(remove, &QPushButton::clicked, this, [this, dialog, id = photo.id] {
        auto& journal = player_.journal();
        dialog->reject();
        journal.setPhotoDeleted(id, true);
        navigator_.announce(tr("The photo was deleted."), tr("Undo"),
                            [&journal, id] { journal.setPhotoDeleted(id, false); });
    });
    openOnce(dialog);
}

QString PhotosCard::captionOf(const Photo& photo)
{
    return dotted({NotesCard::nameOfRound(photo.round), photo.caption});
}

} // namespace skylog
