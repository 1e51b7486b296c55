#include "ui/table/ability_card.h"

#include "core/plan/lapses.h"
#include "core/record/notation.h"
#include "core/wording/names.h"
#include "core/wording/rule_texts.h"
#include "ui/table/game_controller.h"
#include "ui/table/table_input.h"

#include <algorithm>

namespace skylog {

AbilityCard::AbilityCard(TableInput& input, QWidget* parent) : Card(parent), input_(input)
{
    setObjectName("abilities");
    connect(&input.controller(), &GameController::opened, this, [this] {
        for (const auto& [ability, button] : buttons_) {
            button->hide();
            button->setObjectName({});
            button->deleteLater();
        }
        buttons_.clear();
    });
}

QPushButton* AbilityCard::buttonFor(Ability ability)
{
    QPushButton*& button = buttons_[ability];
    if (button == nullptr) {
        button = newButton();
        button->setObjectName(QString::fromStdString("ability-" + spell(ability)));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        body()->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, ability] { input_.pickAbility(ability); });
    }
    return button;
}

void AbilityCard::refresh()
{
    const Rules& rules = input_.entry().rules();
    const State& state = input_.entry().state();
    const Abilities offered = input_.isLive() ? offeredAbilities(rules, state) : Abilities{};
    bool showsAny = false;
    for (const ActiveAbility& active : rules.abilities()) {
        const bool usable = std::ranges::find(offered, active.ability) != offered.end();
        const bool shown = usable || active.teamIndex >= 0;
        if (!shown && !buttons_.contains(active.ability)) {
            continue;
        }
        const QString name = wording::nameOf(active.ability);
        QPushButton* button = buttonFor(active.ability);
        button->setText(
            plainCaption(!usable && rules.isSpent(state, active.ability) ? tr("%1 (used)").arg(name) : name));
        button->setToolTip(plainToolTip(wording::ruleText(active.ability, active.strong)));
        button->setEnabled(usable);
        button->setVisible(shown);
        showsAny = showsAny || shown;
    }
    setCaption(tr("Abilities (key U)"));
    setVisible(showsAny);
}

} // namespace skylog
