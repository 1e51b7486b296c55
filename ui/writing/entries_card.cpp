#include "ui/writing/entries_card.h"

#include "core/journal/journal.h"
#include "ui/common/prompts.h"
#include "ui/reports/content/edition.h"
#include "ui/writing/writing_page.h"

#include <utility>

namespace skylog {

EntriesCard::EntriesCard(Journal& journal, QWidget* parent)
    : Card(parent), journal_(journal), entries_(new QVBoxLayout), write_(newButton())
{
    write_->setObjectName("write");
    body()->addLayout(entries_);
    body()->addWidget(write_, 0, Qt::AlignLeft);
    connect(write_, &QPushButton::clicked, this, [this] { write(0); });
}

void EntriesCard::showEntries(const QString& ownerId)
{
    ownerId_ = ownerId;
    const QList<WrittenEntry> entries = entriesToShow(journal_.entries(ownerId));
    setCaption(tr("Your words"));
    write_->setText(tr("Write…"));
    if (std::exchange(shownIn_, currentLanguage()) == currentLanguage() && entries == shown_) {
        return;
    }
    shown_ = entries;
    clearLayout(entries_);
    const QStringList parts = Manuscript(journal_, {ownerId}).partNames();
    for (const WrittenEntry& entry : entries) {
        addEntry(entry, parts.value(entry.part));
    }
}

void EntriesCard::addEntry(const WrittenEntry& entry, const QString& partName)
{
    if (entry.part > 0) {
        QPushButton* edit = newButton(ButtonLook::Link);
        edit->setText(partName);
        connect(edit, &QPushButton::clicked, this, [this, part = entry.part] { write(part); });
        entries_->addWidget(edit, 0, Qt::AlignLeft);
    }
    auto* title = new Label(entry.title, Type::Heading);
    auto* text = new Label;
    text->setObjectName("entry");
    text->setTextFormat(Qt::RichText);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text->setText(QStringLiteral("<style>p, li { white-space: pre-wrap; } p { margin: 3px 0; } ul, ol { "
                                 "margin: 3px 0 3px -16px; }</style>") +
                  htmlOf(proseOf(entry)));
    for (const auto& [label, isEmpty] :
         {std::pair(title, entry.title.isEmpty()), std::pair(text, entry.text.isEmpty())}) {
        label->setMinimumWidth(1); // A typed word can be any length.
        entries_->addWidget(label);
        label->setVisible(!isEmpty);
    }
}

void EntriesCard::write(int part)
{
    openOnce(new WritingPage(journal_, {ownerId_, part}, this));
}

} // namespace skylog
