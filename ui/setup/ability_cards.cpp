#include "core/wording/names.h"
#include "core/wording/rule_texts.h"
#include "ui/common/chip_row.h"
#include "ui/setup/card_parts.h"
#include "ui/setup/setup_cards.h"
#include "ui/setup/setup_draft.h"

#include <QCheckBox>

#include <algorithm>

namespace skylog {
namespace {

QString abilityNote(Ability ability, bool strong)
{
    return ability == Ability::None ? QString{} : wording::ruleText(ability, strong);
}

std::vector<Ability> openedAbilities(const SetupDraft& draft, AbilityKind kind)
{
    std::vector<Ability> opened;
    for (const AbilityInfo& info : allAbilities()) {
        if (info.kind == kind && draft.spoilers().shows(info.ability)) {
            opened.push_back(info.ability);
        }
    }
    return opened;
}

std::vector<ChooserItem> scenarioChoices(SetupDraft& draft)
{
    const Ability current = draft.setup().scenario;
    std::vector<ChooserItem> choices{{SetupCards::tr("No scenario"), current == Ability::None,
                                      [&draft] { draft.chooseScenario(Ability::None); }}};
    for (const Ability scenario : openedAbilities(draft, AbilityKind::Scenario)) {
        choices.push_back({wording::nameOf(scenario), scenario == current,
                           [&draft, scenario] { draft.chooseScenario(scenario); }});
    }
    return choices;
}

std::vector<ChooserItem> seatChoices(SetupDraft& draft, std::size_t seat)
{
    const auto& team = draft.setup().team;
    const TeamMember current = seat < team.size() ? team[seat] : TeamMember{};
    std::vector<ChooserItem> choices{
        {SetupCards::tr("No character"), seat >= team.size(), [&draft, seat] { draft.seat(seat, {}); }}};
    for (const Ability character : openedAbilities(draft, AbilityKind::Character)) {
        const bool taken =
            character != current.character && std::ranges::count(team, character, &TeamMember::character) > 0;
        for (const TeamMember member : {TeamMember{character, false}, TeamMember{character, true}}) {
            if (!taken && (!member.promoted || draft.spoilers().shows(Mechanic::Promotion))) {
                choices.push_back({wording::nameOf(member), member == current,
                                   [&draft, seat, member] { draft.seat(seat, member); }});
            }
        }
    }
    return choices;
}

/// A list to choose from, or in a fixed battle the name alone; and under it, the rule.
class AbilityField : public QWidget {
public:
    explicit AbilityField(const QString& name)
        : chooser_(new Chooser(name)),
          name_(new Label(Type::Strong)),
          rule_(new Label(Type::Caption, Colour::Muted))
    {
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(chooser_);
        column->addWidget(name_);
        column->addWidget(rule_);
    }

    void present(const QString& purpose, std::vector<ChooserItem> choices, const QString& fixedName,
                 const QString& rule)
    {
        chooser_->setAccessibleName(choices.empty() ? QString{} : purpose);
        chooser_->setVisible(!choices.empty());
        setVisible(!choices.empty() || !fixedName.isEmpty());
        chooser_->offer(std::move(choices));
        setNote(name_, fixedName);
        setNote(rule_, rule);
    }

private:
    Chooser* chooser_;
    Label* name_;
    Label* rule_;
};

void presentSeat(SetupDraft& draft, AbilityField& field, std::size_t seat)
{
    const auto& team = draft.setup().team;
    const bool filled = seat < team.size();
    const bool offered =
        !draft.isFixed() && draft.spoilers().shows(Mechanic::Characters) && seat <= team.size();
    field.present(SetupCards::tr("Character %1").arg(seat + 1),
                  offered ? seatChoices(draft, seat) : std::vector<ChooserItem>{},
                  filled && draft.isFixed() ? wording::nameOf(team[seat]) : QString{},
                  filled ? abilityNote(team[seat].character, team[seat].promoted) : QString{});
}

} // namespace

QWidget* SetupCards::city(SetupDraft& draft)
{
    auto* card = new Card;
    auto* field = addTo(card, new AbilityField(QStringLiteral("city")));
    auto* side = addTo(card, new ChipRow(QStringLiteral("side"), 2));
    return following(draft, card, [&draft, card, field, side] {
        const Setup& setup = draft.setup();
        std::vector<ChooserItem> cities;
        std::vector<ChooserItem> sides;
        if (!draft.isFixed()) {
            for (const City& city : draft.opened().cities) {
                cities.push_back({wording::nameOf(city), city.id == setup.city.id,
                                  [&draft, city] { draft.chooseCity(city); }});
            }
            sides = {{tr("Normal side"), !setup.damaged, [&draft] { draft.setDamaged(false); }},
                     {tr("Damaged side"), setup.damaged, [&draft] { draft.setDamaged(true); }}};
        }
        card->setCaption(tr("City"));
        field->present(tr("City"), cities,
                       draft.isFixed() ? wording::nameOf(setup.city, setup.damaged) : QString{},
                       abilityNote(setup.city.ability, setup.damaged));
        side->offer(sides);
    });
}

QWidget* SetupCards::battle(SetupDraft& draft)
{
    auto* card = new Card;
    auto* scenario = addTo(card, new AbilityField(QStringLiteral("scenario")));
    auto* ownDraw = addTo(card, new QCheckBox);
    ownDraw->setObjectName(QStringLiteral("ownDraw"));
    QObject::connect(ownDraw, &QCheckBox::clicked, &draft, [&draft](bool on) { draft.setAppDeals(!on); });
    std::vector<AbilityField*> seats;
    for (int seat = 1; seat <= maxTeamSize; ++seat) {
        seats.push_back(addTo(card, new AbilityField(QStringLiteral("seat%1").arg(seat))));
    }
    return following(draft, card, [&draft, card, scenario, ownDraw, seats] {
        const Setup& setup = draft.setup();
        const bool open = draft.hasScenarios();
        const bool named = draft.isFixed() && setup.scenario != Ability::None;
        card->setCaption(open ? tr("Scenario and team") : QString{});
        scenario->present(
            tr("Scenario"), open && !draft.isFixed() ? scenarioChoices(draft) : std::vector<ChooserItem>{},
            named ? wording::nameOf(setup.scenario) : QString{}, abilityNote(setup.scenario, false));
        ownDraw->setText(draft.hasDeal() ? tr("I make the set-up draw myself") : QString{});
        ownDraw->setVisible(draft.hasDeal() && setup.rolls != Rolls::ByApp);
        ownDraw->setChecked(!draft.appDeals());
        for (std::size_t seat = 0; seat < seats.size(); ++seat) {
            presentSeat(draft, *seats[seat], seat);
        }
    });
}

} // namespace skylog
