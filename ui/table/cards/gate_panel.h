#pragma once

#include "ui/table/cards/button_box.h"

namespace skylog {

/// Paints the card of a gate, such as the tutor's objection or the guide's question.
class GatePanel : public Card {
public:
    explicit GatePanel(Play& play, QWidget* parent = nullptr);

    void showCard(const GateCard& card);

private:
    Label* verdict_;
    Label* text_;
    ButtonBox* choices_;
    ButtonBox* buttons_;
};

} // namespace skylog
