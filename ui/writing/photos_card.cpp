#include "ui/writing/photos_card.h"

#include "core/journal/journal.h"
#include "core/journal/journal_limits.h"
#include "core/player/player.h"
#include "ui/common/navigator.h"
#include "ui/common/prompts.h"
#include "ui/common/retranslate.h"
#include "ui/common/settings.h"
#include "ui/reports/content/edition.h"
#include "ui/reports/pictures/photo.h"
#include "ui/reports/summary_text.h"
#include "ui/writing/photo_dialog.h"

#include <QFileDialog>
#include <QImageReader>
#include <QPainter>

namespace skylog {
namespace {

/// Sharp on any screen, and about a tenth of what a phone saves.
constexpr QSize storedPhotoSize(2000, 2000);

/// A thumbnail over its caption, as wide as the card has room for.
class PhotoTile : public QPushButton {
public:
    PhotoTile(QImage picture, Photo photo) : picture_(std::move(picture)), photo_(std::move(photo))
    {
        setObjectName("photo");
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        theme::follow(this, [this] { setFixedHeight(theme::scaled(116)); });
        retranslate(this, [this] {
            setAccessibleName(dotted({PhotosCard::tr("Photo"), caption()}));
            setToolTip(plainToolTip(caption()));
        });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setFont(theme::font(Type::Caption));
        const QRect words(0, height() - theme::scaled(22), width(), theme::scaled(22));
        const QRect frame(0, 0, width(), words.top());
        QRect place({0, 0}, picture_.size().scaled(frame.size(), Qt::KeepAspectRatio));
        place.moveCenter(frame.center());
        painter.fillRect(frame, theme::colour(Colour::Raised));
        painter.drawImage(place, picture_);
        painter.setPen(theme::colour(Colour::Muted));
        painter.drawText(words, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(caption().simplified(), Qt::ElideRight, width()));
        if (hasFocus()) {
            painter.setPen(QPen(theme::colour(Colour::Accent), 2));
            painter.drawRect(frame.adjusted(1, 1, -1, -1));
        }
    }

private:
    QString caption() const { return dotted({roundText(photo_.round), photo_.caption}); }

    QImage picture_;
    Photo photo_;
};

constexpr int photosPerRow = 3;

} // namespace

PhotosCard::PhotosCard(Player& player, Navigator& navigator, QWidget* parent)
    : Card(parent),
      player_(player),
      navigator_(navigator),
      grid_(new QGridLayout),
      add_(newButton()),
      restore_(newButton(ButtonLook::Link))
{
    for (int column = 0; column < photosPerRow; ++column) {
        grid_->setColumnStretch(column, 1);
    }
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
    const QSize thumbnail = QSize(theme::scaled(200), theme::scaled(120)) * devicePixelRatio();
    for (const auto& photo : photos) {
        auto* tile = new PhotoTile(
            photoImage(player_.journal().photoBytes(photo.id), photo.quarterTurns, thumbnail), photo);
        connect(tile, &QPushButton::clicked, this, [this, photo] { showLarge(photo); });
        grid_->addWidget(tile, grid_->count() / photosPerRow, grid_->count() % photosPerRow);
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
        } else if (const auto added = player_.journal().addPhoto(gameId_, jpegOf(picture)); !added) {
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
    auto* dialog = new PhotoDialog(player_.journal(), gameId_, photo, this);
    connect(dialog, &PhotoDialog::deletionRequested, this, [this](const QString& id) {
        auto& journal = player_.journal();
        journal.setPhotoDeleted(id, true);
        navigator_.announce(tr("The photo was deleted."), tr("Undo"),
                            [&journal, id] { journal.setPhotoDeleted(id, false); });
    });
    openOnce(dialog);
}

} // namespace skylog
