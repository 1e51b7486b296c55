#include "ui/writing/writing_page.h"

#include "core/journal/journal_limits.h"
#include "ui/common/chip_row.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"
#include "ui/writing/prose_editor.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QShortcut>

#include <utility>

namespace skylog {

WritingPage::WritingPage(Journal& journal, const Subject& subject, QWidget* parent)
    : QDialog(parent),
      journal_(journal),
      manuscript_(journal, subject),
      owner_(new Label(Type::Heading)),
      parts_(new Chooser("entryPart")),
      languages_(new ChipRow("entryLanguage", 2)),
      title_(new QLineEdit),
      text_(new ProseEditor),
      fromChronicle_(newButton(ButtonLook::Link)),
      hide_(new QCheckBox),
      status_(new Label(Type::Caption, Colour::Muted))
{
    owner_->setMinimumWidth(1);
    title_->setObjectName("entryTitle");
    title_->setMaxLength(maxNameLength);
    theme::setType(title_, Type::Heading);
    text_->setObjectName("entryText");
    status_->setObjectName("entryStatus");
    fromChronicle_->setAutoDefault(false);
    QHBoxLayout* tools = text_->newToolBar();
    tools->addStretch();
    tools->addWidget(fromChronicle_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(newTopRow());
    column->addWidget(title_);
    column->addLayout(tools);
    column->addWidget(text_, 1);
    column->addLayout(newBottomRow());
    resize(QSize(theme::scaled(820), theme::scaled(620)).boundedTo(parent->window()->size() * 0.92));

    connect(title_, &QLineEdit::textEdited, this, &WritingPage::store);
    connect(title_, &QLineEdit::returnPressed, text_, qOverload<>(&QWidget::setFocus));
    connect(text_, &QTextEdit::textChanged, this, &WritingPage::store);
    connect(fromChronicle_, &QPushButton::clicked, this, &WritingPage::startFromChronicle);
    connect(hide_, &QCheckBox::clicked, this, [this](bool hidden) { manuscript_.hideChronicle(hidden); });
    new QShortcut(Qt::CTRL | Qt::Key_Return, this, this, &QDialog::accept);
    turnTo(subject.part);
    retranslate(this, [this] {
        setWindowTitle(tr("Journal entry"));
        parts_->setAccessibleName(tr("What the entry is about"));
        title_->setAccessibleName(tr("Title"));
        title_->setPlaceholderText(tr("Title"));
        text_->setAccessibleName(windowTitle());
        text_->setPlaceholderText(tr("What do you want to remember?"));
        fromChronicle_->setText(tr("Start from the chronicle"));
        hide_->setText(tr("Hide the chronicle"));
        status_->setText(tr("It goes into the journal as you type."));
        offerChoices();
    });
}

void WritingPage::done(int result)
{
    if (mayLeave()) {
        QDialog::done(result);
    }
}

QLayout* WritingPage::newTopRow()
{
    auto* row = new QHBoxLayout;
    row->addWidget(owner_, 1);
    row->addWidget(parts_);
    row->addWidget(languages_);
    parts_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    return row;
}

QLayout* WritingPage::newBottomRow()
{
    QPushButton* finish = newButton(ButtonLook::Primary);
    finish->setAutoDefault(false);
    retranslate(finish, [finish] { finish->setText(tr("Done (Esc)")); });
    connect(finish, &QPushButton::clicked, this, &QDialog::accept);
    auto* row = new QHBoxLayout;
    row->addWidget(status_, 1);
    row->addWidget(hide_);
    row->addWidget(finish);
    return row;
}

void WritingPage::turnTo(int part)
{
    manuscript_ = Manuscript(journal_, {manuscript_.subject().ownerId, part});
    const bool hasChronicle = !manuscript_.chronicle().isEmpty();
    fromChronicle_->setVisible(hasChronicle);
    hide_->setVisible(hasChronicle);
    hide_->setChecked(manuscript_.hidesChronicle());
    showVersion(manuscript_.firstLanguage());
}

void WritingPage::showVersion(Language language)
{
    language_ = language;
    const Version version = manuscript_.version(language);
    title_->setText(version.title);
    text_->setProse(version.prose);
    text_->setFocus();
    offerChoices();
}

void WritingPage::offerChoices()
{
    const auto choice = [this](const QString& text, bool current, const std::function<void()>& turn) {
        return ChooserItem{text, current, [=, this] { mayLeave() ? turn() : offerChoices(); }};
    };
    owner_->setText(manuscript_.ownerName());
    std::vector<ChooserItem> parts;
    for (const QString& name : manuscript_.partNames()) {
        const auto part = static_cast<int>(parts.size());
        parts.push_back(choice(name, part == manuscript_.subject().part, [this, part] { turnTo(part); }));
    }
    parts_->setVisible(parts.size() > 1);
    parts_->offer(std::move(parts));
    languages_->offer(
        {choice(tr("In Polish"), language_ == Language::Polish, [this] { showVersion(Language::Polish); }),
         choice(tr("In English"), language_ == Language::English,
                [this] { showVersion(Language::English); })});
}

void WritingPage::store()
{
    const MaybeError trouble = manuscript_.store(language_, {title_->text().trimmed(), text_->prose()});
    unsaved_ = trouble.has_value();
    status_->setText(trouble ? trouble->message : tr("It goes into the journal as you type."));
    theme::setInk(status_, trouble ? Colour::Warning : Colour::Muted);
}

void WritingPage::startFromChronicle()
{
    std::optional<ScopedLanguage> spoken;
    if (language_ != currentLanguage()) {
        spoken.emplace(language_);
    }
    const QStringList paragraphs = manuscript_.chronicle();
    spoken.reset();
    text_->appendProse(plainProse(paragraphs.join("\n\n")));
    // Or every document would tell it twice.
    manuscript_.hideChronicle(true);
    hide_->setChecked(true);
    text_->setFocus();
}

bool WritingPage::mayLeave()
{
    if (!std::exchange(unsaved_, false)) {
        return true;
    }
    status_->setText(tr("The entry is too long, and your last changes are not saved. Shorten it, or leave "
                        "again to lose them."));
    return false;
}

} // namespace skylog
