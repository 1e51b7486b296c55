#include "ui/table/log/side_card.h"

#include "core/play/play.h"
#include "core/wording/names.h"
#include "core/wording/rule_texts.h"
#include "ui/common/retranslate.h"
#include "ui/table/cards/lines_view.h"
#include "ui/table/log/log_panel.h"
#include "ui/table/surface/surface_plan.h"

namespace skylog {
namespace {

wording::Lines specialRulesOf(const Rules& rules)
{
    wording::Lines lines;
    for (const ActiveAbility& active : rules.abilities()) {
        QString name = wording::nameOf(active.ability);
        if (active.teamIndex >= 0) {
            name = wording::nameOf(TeamMember{active.ability, active.strong});
        } else if (infoOf(active.ability).kind == AbilityKind::City) {
            name = wording::nameOf(rules.setup().city, active.strong);
        }
        lines.push_back({name, wording::ruleText(active.ability, active.strong), active.ability});
    }
    for (const HouseRule rule : rules.setup().house) {
        lines.push_back({wording::nameOf(rule), wording::ruleText(rule), {Rule::None, rule}});
    }
    lines.push_back({wording::nameOf(rules.setup().rolls), wording::ruleText(rules.setup().rolls)});
    return lines;
}

} // namespace

SideCard::SideCard(Play& play, QWidget* parent)
    : Card(parent),
      play_(play),
      logTab_(newButton(ButtonLook::Tab)),
      rulesTab_(newButton(ButtonLook::Tab)),
      log_(new LogPanel(play)),
      rules_(new LinesView)
{
    rulesTab_->setObjectName("rulesTab");
    rules_->setObjectName("specialRules");
    rules_->setKeepsDetails(true);
    auto* tabs = new QHBoxLayout;
    for (QPushButton* tab : {logTab_, rulesTab_}) {
        tab->setCheckable(true);
        tab->setAutoExclusive(true);
        tabs->addWidget(tab);
        connect(tab, &QPushButton::clicked, this, &SideCard::showTab);
    }
    tabs->addStretch();
    body()->addLayout(tabs);
    body()->addWidget(log_, 1);
    body()->addWidget(rules_, 1);
    showLog();

    connect(rules_, &LinesView::whyRequested, this, &SideCard::whyRequested);
    connect(&play, &Play::opened, this, &SideCard::listRules);
    theme::follow(this, [this] { rules_->setTypeRange(theme::scaled(15), theme::scaled(15), true); });
    retranslate(this, [this] {
        logTab_->setText(tr("Log"));
        rulesTab_->setText(tr("Special rules"));
        rules_->setAccessibleName(rulesTab_->text());
        listRules();
    });
}

void SideCard::showLog()
{
    logTab_->click();
}

void SideCard::showTab()
{
    const bool roomy = isRoomy(window()->size().shrunkBy({0, theme::scaled(40), 0, 0}));
    log_->setVisible(logTab_->isChecked());
    rules_->setVisible(rulesTab_->isChecked() || roomy);
}

void SideCard::resizeEvent(QResizeEvent* event)
{
    Card::resizeEvent(event);
    showTab();
}

void SideCard::listRules()
{
    rules_->setCardText({play_.hasGame() ? specialRulesOf(play_.rules()) : wording::Lines{}});
}

} // namespace skylog
