#pragma once

#include "ui/writing/manuscript.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;
class QPushButton;

namespace skylog {

class ChipRow;
class Chooser;
class Label;
class ProseEditor;

/// A page to write on, about a game, a round, a chapter or a campaign. Each key is stored.
class WritingPage : public QDialog {
    Q_OBJECT

public:
    WritingPage(Journal& journal, const Subject& subject, QWidget* parent);

    /// Stays open, once, while the journal refuses what is on the page.
    void done(int result) override;

private:
    QLayout* newTopRow();
    QLayout* newBottomRow();
    void turnTo(int part);
    void showVersion(Language language);
    void offerChoices();
    void store();
    void startFromChronicle();
    /// False, with a warning, the first time that leaving would lose text.
    bool mayLeave();

    Journal& journal_;
    Manuscript manuscript_;
    Language language_ = Language::English;
    bool unsaved_ = false;
    Label* owner_;
    Chooser* parts_;
    ChipRow* languages_;
    QLineEdit* title_;
    ProseEditor* text_;
    QPushButton* fromChronicle_;
    QCheckBox* hide_;
    Label* status_;
};

} // namespace skylog
