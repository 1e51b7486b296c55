#include "core/wording/names.h"
#include "core/wording/rule_texts.h"
#include "ui/campaign/campaign_words.h"
#include "ui/campaign/next_step.h"
#include "ui/campaign/skyline.h"
#include "ui/common/session.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QGridLayout>

#include <algorithm>

namespace skylog {
namespace {

constexpr int cardsAcross = 2;
constexpr int pileBanner = 170;
constexpr int finalCityBanner = 84;

QGridLayout* addCardGrid(QBoxLayout* layout)
{
    auto* grid = new QGridLayout;
    for (int column = 0; column < cardsAcross; ++column) {
        grid->setColumnStretch(column, 1);
    }
    layout->addLayout(grid);
    return grid;
}

Card* addCard(QGridLayout* grid)
{
    auto* card = new Card;
    card->setOutline(Colour::Border);
    grid->addWidget(card, grid->count() / cardsAcross, grid->count() % cardsAcross);
    return card;
}

/// All of them where there is no choice, or else those of the try before.
std::vector<Ability> proposedTeam(const Campaign& campaign)
{
    if (std::ssize(campaign.promotable()) == campaign.promotedNeeded()) {
        return campaign.promotable();
    }
    const Battle& battle = campaign.battles().back();
    if (battle.isFinal() && battle.number > 1) {
        return campaign.battles()[campaign.battles().size() - 2].promoted;
    }
    return {};
}

TeamChosen tickedTeam(const QButtonGroup& boxes)
{
    TeamChosen team;
    for (QAbstractButton* box : boxes.buttons()) {
        if (box->isChecked()) {
            team.promoted.push_back(static_cast<Ability>(boxes.id(box)));
        }
    }
    return team;
}

} // namespace

void NextStep::showPiles()
{
    addText(tr("The other pile leaves the campaign. You may read the comics on both scenarios now."));
    QGridLayout* grid = addCardGrid(content());
    for (const Pile& pile : campaign_.battles().back().drawn) {
        Card* card = addCityCard(grid, pile.city, false);
        addRule(card->body(), wording::nameOf(pile.character), wording::ruleText(pile.character));
        addRule(card->body(), wording::nameOf(pile.scenario),
                session_->spoilers().shows(pile.scenario)
                    ? wording::ruleText(pile.scenario)
                    : tr("This scenario's rules stay hidden until you pick it."));
        addPickButton(card, pile.city, tr("Pick this pile"));
    }
}

void NextStep::showFinalCities()
{
    if (campaign_.battles().back().isFinal()) {
        addLastBattle();
    }
    addText(tr("Any city that you saved will do. It fights on its damaged side."));
    addNews();
    QGridLayout* grid = addCardGrid(content());
    for (const std::string& city : campaign_.savedCities()) {
        addPickButton(addCityCard(grid, city, true), city, tr("Pick this city"));
    }
}

void NextStep::showTeam()
{
    const Battle& battle = campaign_.battles().back();
    if (!battle.isFinal()) {
        addText(tr("A promoted character serves in only one of a chapter's two battles."));
    }
    auto* boxes = new QButtonGroup(this);
    boxes->setExclusive(campaign_.promotedNeeded() == 1);
    QGridLayout* grid = addCardGrid(content());
    const std::vector<Ability> proposed = proposedTeam(campaign_);
    for (const Ability character : campaign_.promotable()) {
        Card* card = addCard(grid);
        auto* box = new QCheckBox(wording::nameOf(character));
        box->setObjectName("promote-" + QString::fromStdString(std::string{infoOf(character).id}));
        theme::setType(box, Type::Strong);
        boxes->addButton(box, static_cast<int>(character));
        connect(box, &QCheckBox::toggled, card,
                [card](bool on) { card->setOutline(on ? Colour::Accent : Colour::Border); });
        box->setChecked(std::ranges::find(proposed, character) != proposed.end());
        card->body()->addWidget(box);
        card->body()->addWidget(new Label(wording::ruleText(character, true), Type::Body, Colour::Muted));
        card->body()->addStretch(1);
    }
    addBriefing(battle);
    QPushButton* confirm = addButton("confirmTeam", tr("Take this team"), ButtonLook::Primary,
                                     [this, boxes] { emit chosen(tickedTeam(*boxes)); });
    const auto update = [this, boxes, confirm] { confirm->setEnabled(!campaign_.check(tickedTeam(*boxes))); };
    connect(boxes, &QButtonGroup::idToggled, this, update);
    update();
    if (!confirm->isEnabled()) {
        setFocusProxy(boxes->buttons().constFirst());
    }
}

Card* NextStep::addCityCard(QGridLayout* grid, const std::string& city, bool damaged)
{
    Card* card = addCard(grid);
    card->body()->addWidget(new Skyline(CampaignWords::city(city), city,
                                        damaged ? Scenery::Damaged : Scenery::Besieged,
                                        damaged ? finalCityBanner : pileBanner));
    card->body()->addWidget(new Label(cityRule(city, damaged), Type::Body, Colour::Muted));
    return card;
}

void NextStep::addPickButton(Card* card, const std::string& city, const QString& text)
{
    QPushButton* button = newStepButton(("pick-" + city).c_str(), text, ButtonLook::Primary,
                                        [this, city] { emit chosen(CityPicked{city}); });
    button->setAccessibleName(text + ": " + CampaignWords::city(city));
    card->body()->addStretch(1);
    card->body()->addWidget(button);
}

} // namespace skylog
