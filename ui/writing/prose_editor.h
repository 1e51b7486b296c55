#pragma once

#include "ui/reports/prose.h"

#include <QTextBlock>
#include <QTextEdit>

class QHBoxLayout;

namespace skylog {

/// Text with bold, italics and lists. Whatever is pasted comes in plain.
class ProseEditor : public QTextEdit {
    Q_OBJECT

public:
    explicit ProseEditor(QWidget* parent = nullptr);

    /// Its four buttons, for the caller to place.
    QHBoxLayout* newToolBar();

    Prose prose() const { return proseOf(*document()); }
    /// Sends no `textChanged`, and cannot be undone.
    void setProse(const Prose& prose);
    /// After what is there, as one step of undo.
    void appendProse(const Prose& prose);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    ListKind listHere() const { return listKindOf(textCursor().block()); }
    void setList(ListKind kind);
    /// "- " at the start of a paragraph begins a list.
    bool startListByMarker();
};

} // namespace skylog
