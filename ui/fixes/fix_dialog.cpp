#include "ui/fixes/fix_dialog.h"

#include "ui/board/board_split.h"
#include "ui/board/board_view.h"
#include "ui/common/prompts.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"
#include "ui/fixes/fix_cards.h"
#include "ui/fixes/fix_draft.h"
#include "ui/fixes/piece_mover.h"

#include <QKeyEvent>

#include <utility>

namespace skylog {

struct FixDialog::Parts {
    Parts(std::shared_ptr<const Rules> rules, const State& state) : draft(std::move(rules), state) {}

    FixDraft draft;
    PieceMover* mover = nullptr;
};

FixDialog::FixDialog(std::shared_ptr<const Rules> rules, const State& state, Purpose purpose, QWidget* parent)
    : QDialog(parent), parts_(std::make_unique<Parts>(std::move(rules), state))
{
    auto* split = new BoardSplit(newPanel(purpose));
    parts_->mover = new PieceMover(parts_->draft, split->board());
    auto* column = new QVBoxLayout(this);
    column->addWidget(split, 1);
    column->addWidget(newFooter());
    split->board().setFocus();
    sizeToParent(*this, 1.62);
}

/// The cards go first, while the draft that they read is still there.
FixDialog::~FixDialog()
{
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* FixDialog::newPanel(Purpose purpose)
{
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    auto* title = new Label(Type::Heading);
    column->addWidget(title);
    for (const auto newCard : {&FixCards::spot, &FixCards::sky, &FixCards::numbers, &FixCards::round,
                               &FixCards::spentAbilities, &FixCards::tokens, &FixCards::changes}) {
        if (QWidget* card = newCard(parts_->draft)) {
            column->addWidget(card);
        }
    }
    column->addStretch();
    retranslate(this, [this, title, purpose] {
        const bool joins = purpose == Purpose::Join;
        setWindowTitle(joins ? tr("Join a half-played game") : tr("My table differs"));
        title->setText(joins ? tr("Copy your table into the app")
                             : tr("Your table is right: make the app match it"));
    });
    return newScrollArea(panel);
}

QWidget* FixDialog::newFooter()
{
    auto* footer = new QWidget(this);
    auto* row = new QHBoxLayout(footer);
    row->setContentsMargins({});
    auto* complaint = new Label(Type::Strong, Colour::Warning);
    complaint->setObjectName(QStringLiteral("complaint"));
    row->addWidget(complaint, 1);
    const auto addButton = [row](const char* name, ButtonLook look) {
        QPushButton* button = newButton(look);
        button->setObjectName(QLatin1String{name});
        row->addWidget(button);
        return button;
    };
    QPushButton* undo = addButton("undoFix", ButtonLook::Plain);
    QPushButton* cancel = addButton("cancelFixes", ButtonLook::Plain);
    QPushButton* apply = addButton("applyFixes", ButtonLook::Primary);
    apply->setDefault(true);
    connect(undo, &QPushButton::clicked, &parts_->draft, &FixDraft::undo);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(apply, &QPushButton::clicked, this, &QDialog::accept);
    const auto present = [this, complaint, undo, cancel, apply] {
        complaint->setText(parts_->draft.complaint());
        undo->setText(tr("Undo"));
        undo->setShortcut(QKeySequence::Undo);
        undo->setEnabled(!parts_->draft.fixes().empty());
        cancel->setText(tr("Cancel"));
        apply->setText(tr("It matches now"));
    };
    connect(&parts_->draft, &FixDraft::changed, footer, present);
    retranslate(footer, present);
    return footer;
}

Events FixDialog::fixes() const
{
    return parts_->draft.fixes();
}

/// What is typed or picked, but not yet confirmed, is meant too.
void FixDialog::accept()
{
    if (QWidget* field = focusWidget()) {
        field->clearFocus();
    }
    if (parts_->draft.settleSky() && parts_->draft.settle()) {
        QDialog::accept();
    }
}

void FixDialog::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape) {
        QDialog::keyPressEvent(event);
    } else if (!parts_->mover->putDown()) {
        askToDiscard();
    }
}

void FixDialog::closeEvent(QCloseEvent* event)
{
    if (event->spontaneous() && !parts_->draft.fixes().empty()) {
        event->ignore();
        askToDiscard();
    } else {
        QDialog::closeEvent(event);
    }
}

void FixDialog::askToDiscard()
{
    if (parts_->draft.fixes().empty()) {
        reject();
    } else {
        confirm(this, tr("Discard your changes?"), tr("The game will stay as it was."), tr("Discard"),
                [this] { reject(); });
    }
}

} // namespace skylog
