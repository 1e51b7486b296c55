#pragma once

#include "core/round/catch_up_draft.h"

#include <QDialog>

#include <memory>
#include <vector>

class QLineEdit;

namespace skylog {

class BoardView;
class Card;
class Label;
class Stepper;

/// Enters the board as a round starts, after play that was not logged: the sky in a line, and the rest
/// prefilled. Nothing is logged here.
class CatchUpDialog : public QDialog {
    Q_OBJECT

public:
    /// `logged` is where the log stands, and `known` the best guess at the table.
    CatchUpDialog(std::shared_ptr<const Rules> rules, const State& logged, const State& known,
                  QWidget* parent = nullptr);

    /// To be logged as one step once the dialog is accepted.
    const Events& fixes() const { return fixes_; }
    void accept() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* newPanel();
    QLayout* newFooter();
    void addMarker(Card* card, Track track);
    QLineEdit* addLine(Card* card, Label* caption, const char* name, std::string CatchUpDraft::* text);
    void connectLine(QLineEdit* line, const char* name, std::string CatchUpDraft::* text);
    void present();
    void showBoard();
    bool settle();
    void editTheRest();

    std::shared_ptr<const Rules> rules_;
    State logged_;
    CatchUpDraft draft_;
    Events fixes_;
    BoardView* board_ = nullptr;
    QLineEdit* sky_ = nullptr;
    QLineEdit* excavator_ = nullptr;
    QLineEdit* robots_ = nullptr;
    Label* complaint_ = nullptr;
    std::vector<std::pair<Track, Stepper*>> markers_;
};

} // namespace skylog
