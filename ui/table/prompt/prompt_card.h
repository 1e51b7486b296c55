#pragma once

#include "ui/table/cards/button_box.h"

namespace skylog {

class DiceTray;
class PickList;

/// Paints a `Prompt`: the question, and the dice, rooms, options and buttons that answer it.
class PromptCard : public Card {
    Q_OBJECT

public:
    explicit PromptCard(Play& play, QWidget* parent = nullptr);

    void showPrompt(const Prompt& prompt);
    /// The list of answers grows no further than `listZoom`.
    void restyle(double zoom, double listZoom);
    /// Beside a list of answers, the dice are the first thing to go when room is short.
    void setAnswersFirst(bool answersFirst);
    int heightToShowAll(int width);

signals:
    void pointedAt(const skylog::Events& move);
    void whyRequested(const skylog::Cause& cause);

private:
    Label* round_;
    Label* typed_;
    Label* question_;
    DiceTray* hand_;
    DiceTray* pad_;
    QPushButton* erase_;
    PickList* picks_;
    Label* advice_;
    QPushButton* why_;
    Label* note_;
    ButtonBox* buttons_;
    ButtonBox* commands_;
    ButtonBox* sequels_;
    bool warns_ = false;
};

} // namespace skylog
