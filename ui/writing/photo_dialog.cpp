#include "ui/writing/photo_dialog.h"

#include "core/journal/journal.h"
#include "core/journal/journal_limits.h"
#include "ui/common/chooser.h"
#include "ui/common/widgets.h"
#include "ui/reports/pictures/photo.h"
#include "ui/writing/manuscript.h"

#include <QLineEdit>

#include <algorithm>
#include <tuple>

namespace skylog {

PhotoDialog::PhotoDialog(Journal& journal, QString gameId, Photo photo, QWidget* parent)
    : QDialog(parent),
      journal_(journal),
      gameId_(std::move(gameId)),
      photo_(std::move(photo)),
      room_(parent->window()->size() * 0.62),
      picture_(new QLabel),
      caption_(new QLineEdit(photo_.caption)),
      round_(new Chooser("photoRound"))
{
    picture_->setAlignment(Qt::AlignCenter);
    picture_->setMinimumSize(room_);
    caption_->setObjectName("caption");
    caption_->setMaxLength(static_cast<int>(std::max<qint64>(maxNameLength, photo_.caption.size())));
    caption_->setPlaceholderText(tr("Caption"));
    caption_->setAccessibleName(caption_->placeholderText());
    round_->setAccessibleName(tr("The round that the photo shows"));
    round_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* words = new QHBoxLayout;
    words->addWidget(caption_, 1);
    words->addWidget(round_);
    auto* column = new QVBoxLayout(this);
    column->addWidget(picture_, 1);
    column->addLayout(words);
    column->addLayout(newButtons());
    connect(caption_, &QLineEdit::textEdited, this, [this](const QString& caption) {
        photo_.caption = caption;
        store();
    });
    connect(caption_, &QLineEdit::returnPressed, this, &QDialog::accept);
    offerRounds();
    showPhoto();
    caption_->setFocus();
}

QLayout* PhotoDialog::newButtons()
{
    auto* grid = new QGridLayout;
    const auto add = [this, grid](const QString& text, const std::function<void()>& action,
                                  ButtonLook look = ButtonLook::Plain) {
        QPushButton* button = newButton(look);
        button->setText(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, action);
        grid->addWidget(button, grid->count() / 3, grid->count() % 3);
        return button;
    };
    add(tr("Turn left"), [this] { turn(3); });
    add(tr("Turn right"), [this] { turn(1); });
    add(tr("Delete the photo"), [this] {
        reject();
        emit deletionRequested(photo_.id);
    });
    earlier_ = add(tr("Move earlier"), [this] { shift(-1); });
    later_ = add(tr("Move later"), [this] { shift(1); });
    add(tr("Done (Esc)"), [this] { accept(); }, ButtonLook::Primary);
    return grid;
}

void PhotoDialog::offerRounds()
{
    std::vector<ChooserItem> rounds;
    for (const QString& name : Manuscript(journal_, {gameId_, photo_.round}).partNames()) {
        const auto round = static_cast<int>(rounds.size());
        rounds.push_back({name, round == photo_.round, [this, round] {
                              photo_.round = round;
                              store();
                          }});
    }
    round_->setVisible(rounds.size() > 1);
    round_->offer(std::move(rounds));
}

void PhotoDialog::showPhoto()
{
    QPixmap pixmap = QPixmap::fromImage(
        photoImage(journal_.photoBytes(photo_.id), photo_.quarterTurns, room_ * devicePixelRatio()));
    pixmap.setDevicePixelRatio(devicePixelRatio());
    picture_->setPixmap(pixmap);
    const QStringList ids = order();
    const qsizetype place = ids.indexOf(photo_.id);
    setWindowTitle(tr("Photo %1 of %2").arg(place + 1).arg(ids.size()));
    picture_->setAccessibleName(windowTitle());
    earlier_->setEnabled(place > 0);
    later_->setEnabled(place >= 0 && place + 1 < ids.size());
}

void PhotoDialog::store()
{
    std::ignore = journal_.amendPhoto(photo_); // The field takes no caption that is too long.
}

void PhotoDialog::turn(int quarters)
{
    photo_.quarterTurns = (photo_.quarterTurns + quarters) % 4;
    store();
    showPhoto();
}

void PhotoDialog::shift(int places)
{
    QStringList ids = order();
    if (const qsizetype place = ids.indexOf(photo_.id); place >= 0) {
        ids.move(place, std::clamp<qsizetype>(place + places, 0, ids.size() - 1));
        journal_.orderPhotos(gameId_, ids);
    }
    showPhoto();
}

QStringList PhotoDialog::order() const
{
    QStringList ids;
    for (const Photo& photo : journal_.photos(gameId_)) {
        ids << photo.id;
    }
    return ids;
}

} // namespace skylog
