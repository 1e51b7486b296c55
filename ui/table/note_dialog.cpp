#include "ui/table/note_dialog.h"

#include "core/journal/journal.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"

#include <QPlainTextEdit>
#include <QShortcut>

namespace skylog {

NoteDialog::NoteDialog(Journal& journal, const QString& gameId, int round, QWidget* parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    auto* title = new Label(Type::Heading);
    auto* text = new QPlainTextEdit;
    auto* status = new Label(Type::Caption, Colour::Warning);
    auto* done = newButton(ButtonLook::Primary);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(title);
    layout->addWidget(text, 1);
    layout->addWidget(status);
    layout->addWidget(done);
    status->hide();
    resize(theme::scaled(460), theme::scaled(260));

    for (const Note& note : journal.notes(gameId)) {
        if (note.round == round) {
            text->setPlainText(note.text);
        }
    }
    text->moveCursor(QTextCursor::End);
    text->setTabChangesFocus(true);
    text->setFocus();

    connect(text, &QPlainTextEdit::textChanged, this, [&journal, gameId, round, text, status] {
        const Trouble trouble = journal.setNote(gameId, {round, text->toPlainText()});
        status->setText(trouble ? trouble->message : QString{});
        status->setVisible(trouble.has_value());
    });
    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    connect(new QShortcut(Qt::CTRL | Qt::Key_Return, this), &QShortcut::activated, this, &QDialog::accept);
    retranslate(this, [=, this] {
        setWindowTitle(tr("Note on round %1").arg(round));
        title->setText(windowTitle());
        text->setAccessibleName(windowTitle());
        text->setPlaceholderText(tr("It goes into the journal as you type."));
        done->setText(tr("Done (Esc)"));
    });
}

} // namespace skylog
