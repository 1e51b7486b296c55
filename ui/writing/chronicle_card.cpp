#include "ui/writing/chronicle_card.h"

#include "core/journal/journal.h"

namespace skylog {

ChronicleCard::ChronicleCard(Journal& journal, const char* name, QWidget* parent)
    : Card(parent), journal_(journal), text_(new Label), toggle_(newButton(ButtonLook::Link))
{
    text_->setObjectName(name);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    body()->addWidget(text_);
    body()->addWidget(toggle_, 0, Qt::AlignLeft);
    connect(toggle_, &QPushButton::clicked, this,
            [this] { journal_.setChronicleHidden(ownerId_, !journal_.isChronicleHidden(ownerId_)); });
}

void ChronicleCard::showChronicle(const QString& ownerId, const QStringList& paragraphs)
{
    ownerId_ = ownerId;
    const bool hidden = journal_.isChronicleHidden(ownerId);
    setVisible(!paragraphs.isEmpty());
    setCaption(hidden ? QString() : tr("Chronicle"));
    text_->setText(paragraphs.join("\n\n"));
    text_->setVisible(!hidden);
    toggle_->setText(hidden ? tr("Show the chronicle") : tr("Hide the chronicle"));
    toggle_->setToolTip(tr("A hidden chronicle is left out of documents and posts."));
}

} // namespace skylog
