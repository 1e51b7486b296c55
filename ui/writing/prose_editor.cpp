#include "ui/writing/prose_editor.h"

#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QShortcut>
#include <QTextList>

namespace skylog {
namespace {

constexpr int paragraphGap = 8;

} // namespace

ProseEditor::ProseEditor(QWidget* parent) : QTextEdit(parent)
{
    setAcceptRichText(false);
    setTabChangesFocus(true);
    document()->setDocumentMargin(theme::scaled(12));
    document()->setIndentWidth(theme::scaled(28));
    setProse({});
}

QHBoxLayout* ProseEditor::newToolBar()
{
    auto* row = new QHBoxLayout;
    const auto add = [this, row](const char* name, const QKeySequence& keys, QString (*text)(),
                                 const auto& isOn, const auto& turn) {
        QPushButton* button = newButton();
        button->setObjectName(name);
        button->setCheckable(true);
        button->setAutoDefault(false);
        retranslate(button, [=] {
            button->setText(text());
            button->setToolTip(keys.toString(QKeySequence::NativeText));
        });
        const auto follow = [=] { button->setChecked(isOn()); };
        connect(button, &QPushButton::clicked, this, [=, this] {
            turn(!isOn());
            follow();
            setFocus();
        });
        connect(this, &QTextEdit::cursorPositionChanged, button, follow);
        connect(this, &QTextEdit::currentCharFormatChanged, button, follow);
        connect(this, &QTextEdit::textChanged, button, follow);
        // A button's own shortcut would act only after its animation, some letters late.
        new QShortcut(keys, this, button, &QPushButton::click);
        row->addWidget(button);
    };
    add(
        "bold", QKeySequence::Bold, [] { return tr("Bold"); },
        [this] { return fontWeight() > QFont::Normal; },
        [this](bool on) { setFontWeight(on ? QFont::Bold : QFont::Normal); });
    add(
        "italic", QKeySequence::Italic, [] { return tr("Italic"); }, [this] { return fontItalic(); },
        [this](bool on) { setFontItalic(on); });
    add(
        "bullets", Qt::CTRL | Qt::Key_L, [] { return tr("• List"); },
        [this] { return listHere() == ListKind::Bullets; },
        [this](bool on) { setList(on ? ListKind::Bullets : ListKind::None); });
    add(
        "numbers", Qt::CTRL | Qt::SHIFT | Qt::Key_L, [] { return tr("1. List"); },
        [this] { return listHere() == ListKind::Numbers; },
        [this](bool on) { setList(on ? ListKind::Numbers : ListKind::None); });
    return row;
}

void ProseEditor::setProse(const Prose& prose)
{
    const QSignalBlocker quiet(this);
    clear();
    QTextCursor cursor(document());
    QTextBlockFormat paragraph;
    paragraph.setTopMargin(theme::scaled(paragraphGap));
    cursor.setBlockFormat(paragraph);
    insertProse(cursor, prose);
    document()->clearUndoRedoStacks();
    setTextCursor(cursor);
}

void ProseEditor::appendProse(const Prose& prose)
{
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.beginEditBlock();
    if (!document()->isEmpty()) {
        QTextBlockFormat paragraph = cursor.blockFormat();
        paragraph.setObjectIndex(-1);
        cursor.insertBlock(paragraph, {});
    }
    insertProse(cursor, prose);
    cursor.endEditBlock();
    setTextCursor(cursor);
}

void ProseEditor::keyPressEvent(QKeyEvent* event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const QTextCursor cursor = textCursor();
    const bool leavesList = listHere() != ListKind::None && !cursor.hasSelection() &&
                            ((enter && cursor.block().text().isEmpty()) ||
                             (event->key() == Qt::Key_Backspace && cursor.atBlockStart()));
    if (leavesList) {
        setList(ListKind::None);
    } else if (enter && event->modifiers() == Qt::NoModifier && cursor.block().text().isEmpty()) {
        // Qt would take it as a wish to drop the paragraph's spacing, and an empty paragraph is not kept.
        event->accept();
    } else if (event->text() != " " || !startListByMarker()) {
        QTextEdit::keyPressEvent(event);
    }
}

void ProseEditor::setList(ListKind kind)
{
    QTextCursor cursor = textCursor();
    if (kind != ListKind::None) {
        cursor.createList(kind == ListKind::Bullets ? QTextListFormat::ListDisc
                                                    : QTextListFormat::ListDecimal);
        return;
    }
    cursor.beginEditBlock();
    for (QTextBlock block = document()->findBlock(cursor.selectionStart());
         block.isValid() && block.position() <= cursor.selectionEnd(); block = block.next()) {
        if (block.textList() != nullptr) {
            block.textList()->remove(block);
            QTextBlockFormat paragraph = block.blockFormat();
            paragraph.setIndent(0);
            paragraph.setTopMargin(theme::scaled(paragraphGap));
            QTextCursor(block).setBlockFormat(paragraph);
        }
    }
    cursor.endEditBlock();
}

bool ProseEditor::startListByMarker()
{
    QTextCursor cursor = textCursor();
    // Not "1.", with which a Polish sentence may well begin.
    if (listHere() != ListKind::None || !cursor.atBlockEnd() ||
        !QStringList{"-", "*"}.contains(cursor.block().text())) {
        return false;
    }
    cursor.beginEditBlock();
    cursor.deletePreviousChar();
    setList(ListKind::Bullets);
    cursor.endEditBlock();
    return true;
}

} // namespace skylog
