#include "ui/setup/setup_cards.h"

#include "core/record/notation.h"
#include "core/wording/names.h"
#include "core/wording/rule_texts.h"
#include "ui/common/chip_row.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"
#include "ui/setup/setup_draft.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QRadioButton>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace skylog {
namespace {

constexpr int skySlotCount = 4;

template <typename Widget>
Widget* addTo(Card* card, Widget* widget)
{
    card->body()->addWidget(widget);
    return widget;
}

Label* addNote(Card* card)
{
    return addTo(card, new Label(Type::Caption, Colour::Muted));
}

void setNote(Label* note, const QString& text)
{
    note->setText(text);
    note->setVisible(!text.isEmpty());
}

/// Calls `present` now, and after each change of the draft or the language.
QWidget* following(SetupDraft& draft, Card* card, const std::function<void()>& present)
{
    QObject::connect(&draft, &SetupDraft::changed, card, present);
    retranslate(card, present);
    return card;
}

QString abilityNote(Ability ability, bool strong)
{
    return ability == Ability::None ? QString{} : wording::ruleText(ability, strong);
}

QString starsText(Stars stars)
{
    const int size = std::abs(stars.halves);
    const QString whole = size == 1 ? QString{} : QString::number(size / 2);
    return QStringLiteral("%1%2%3 ★").arg(stars.halves < 0 ? u"−" : u"", whole, size % 2 == 1 ? u"½" : u"");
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

std::vector<ChooserItem> tileChoices(SetupDraft& draft, int slot)
{
    const SkyTile& laid = *std::ranges::find(draft.setup().sky, slot, &SkyTile::slot);
    std::vector<ChooserItem> choices;
    for (const SkyTile& tile : draft.alternativesTo(laid)) {
        const QString text =
            QStringLiteral("%1 · %2 %3")
                .arg(QString::fromStdString(tile.id), QString::number(tile.rows.front().researchCost),
                     QString{tile.stars, u'★'});
        choices.push_back({text.trimmed(), tile.id == laid.id, [&draft, tile] { draft.laySkyTile(tile); }});
    }
    return choices;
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

QWidget* SetupCards::sky(SetupDraft& draft)
{
    auto* card = new Card;
    auto* threat = addTo(card, new ChipRow(QStringLiteral("threat"), maxThreat + 1));
    auto* note = addNote(card);
    auto* grid = new QGridLayout;
    card->body()->addLayout(grid);
    std::vector<Chooser*> tiles;
    for (int index = 0; index < skySlotCount; ++index) {
        tiles.push_back(new Chooser(QStringLiteral("skyTile%1").arg(index + 1)));
        grid->addWidget(tiles.back(), index / 2, index % 2);
    }
    return following(draft, card, [&draft, card, threat, note, tiles] {
        std::vector<ChooserItem> levels;
        for (int level = 0; level <= maxThreat; ++level) {
            levels.push_back({QString::number(level), level == draft.setup().threat(),
                              [&draft, level] { draft.drawSky(level); }});
        }
        card->setCaption(tr("Threat level: 0 for a first game, 1 is standard"));
        threat->offer(levels);
        note->setText(tr("A level draws the harder tiles at random. Or name those on your table, from the "
                         "top, by their top research cost:"));
        int slot = 0;
        for (Chooser* tile : tiles) {
            tile->offer(tileChoices(draft, ++slot));
            tile->setAccessibleName(tr("Sky tile %1 from the top").arg(slot));
        }
    });
}

QWidget* SetupCards::battle(SetupDraft& draft)
{
    // The holder gives the card a parent from the start, so that showing it opens no window.
    auto* holder = new QWidget;
    auto* card = new Card;
    (new QVBoxLayout(holder))->addWidget(card);
    holder->layout()->setContentsMargins({});
    auto* scenario = addTo(card, new AbilityField(QStringLiteral("scenario")));
    auto* ownDraw = addTo(card, new QCheckBox);
    ownDraw->setObjectName(QStringLiteral("ownDraw"));
    QObject::connect(ownDraw, &QCheckBox::clicked, &draft, [&draft](bool on) { draft.setAppDeals(!on); });
    std::vector<AbilityField*> seats;
    for (int seat = 1; seat <= maxTeamSize; ++seat) {
        seats.push_back(addTo(card, new AbilityField(QStringLiteral("seat%1").arg(seat))));
    }
    following(draft, card, [&draft, card, scenario, ownDraw, seats] {
        const Setup& setup = draft.setup();
        const bool open = draft.spoilers().shows(Mechanic::Scenarios) || setup.scenario != Ability::None;
        const bool named = draft.isFixed() && setup.scenario != Ability::None;
        card->setVisible(open);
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
    return holder;
}

QWidget* SetupCards::difficulty(SetupDraft& draft)
{
    auto* card = new Card;
    auto* stars = addTo(card, new Label(Type::Strong));
    auto* row = new QHBoxLayout;
    card->body()->addLayout(row);
    auto* level = new Chooser(QStringLiteral("surpriseLevel"));
    auto* surprise = newButton();
    stars->setObjectName(QStringLiteral("difficulty"));
    surprise->setObjectName(QStringLiteral("surprise"));
    row->addWidget(surprise, 3);
    row->addWidget(level, 2);
    const auto wanted = std::make_shared<Stars>(Stars{2});
    QObject::connect(surprise, &QPushButton::clicked, &draft, [&draft, wanted] { draft.surprise(*wanted); });
    return following(draft, card, [&draft, stars, level, surprise, wanted] {
        std::vector<ChooserItem> levels;
        for (const Stars possible : possibleDifficulties(draft.opened(), draft.spoilers())) {
            levels.push_back(
                {starsText(possible), possible == *wanted, [wanted, possible] { *wanted = possible; }});
        }
        stars->setText(tr("Difficulty: %1").arg(starsText(difficultyOf(draft.setup()))));
        level->offer(levels);
        level->setAccessibleName(tr("Difficulty of the surprise"));
        level->setVisible(!draft.isFixed());
        surprise->setText(tr("Surprise me at"));
        surprise->setVisible(!draft.isFixed());
    });
}

QWidget* SetupCards::wayToPlay(SetupDraft& draft)
{
    auto* card = new Card;
    std::vector<std::pair<Rolls, QRadioButton*>> ways;
    for (const Rolls rolls : {Rolls::Logged, Rolls::Unlogged, Rolls::ByApp}) {
        auto* way = addTo(card, new QRadioButton);
        way->setObjectName(QStringLiteral("rolls%1").arg(indexOf(rolls)));
        QObject::connect(way, &QRadioButton::clicked, &draft, [&draft, rolls] { draft.setRolls(rolls); });
        ways.emplace_back(rolls, way);
    }
    auto* note = addNote(card);
    return following(draft, card, [&draft, card, ways, note] {
        card->setCaption(tr("Way to play"));
        for (const auto& [rolls, way] : ways) {
            way->setText(wording::nameOf(rolls));
            way->setChecked(rolls == draft.setup().rolls);
        }
        note->setText(wording::ruleText(draft.setup().rolls));
    });
}

QWidget* SetupCards::houseRules(SetupDraft& draft)
{
    auto* card = new Card;
    for (const HouseRule rule : {HouseRule::RobotDieValue, HouseRule::SweepDropPoints}) {
        auto* box = addTo(card, new QCheckBox);
        auto* note = addNote(card);
        box->setObjectName(QString::fromStdString(spell(rule)));
        QObject::connect(box, &QCheckBox::clicked, &draft,
                         [&draft, rule](bool on) { draft.setHouseRule(rule, on); });
        following(draft, card, [&draft, card, rule, box, note] {
            const bool on = draft.setup().house.contains(rule);
            card->setCaption(tr("House rules"));
            box->setText(wording::nameOf(rule));
            box->setChecked(on);
            note->setText(wording::ruleText(rule));
            theme::setInk(note, on ? Colour::Damage : Colour::Muted);
        });
    }
    return card;
}

} // namespace skylog
