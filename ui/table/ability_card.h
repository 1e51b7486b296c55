#pragma once

#include "core/rules/ability.h"
#include "ui/common/widgets.h"

#include <map>

namespace skylog {

class TableInput;

/// A button for each character, and for any other ability while it can be used. It hides when it has none.
class AbilityCard : public Card {
    Q_OBJECT

public:
    explicit AbilityCard(TableInput& input, QWidget* parent = nullptr);

    void refresh();

private:
    QPushButton* buttonFor(Ability ability);

    TableInput& input_;
    std::map<Ability, QPushButton*> buttons_;
};

} // namespace skylog
