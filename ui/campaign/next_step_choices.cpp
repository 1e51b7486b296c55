#include "core/player/player.h"
#include "core/wording/names.h"
#include "core/wording/rule_texts.h"
#include "ui/board/board_view.h"
#include "ui/campaign/campaign_words.h"
#include "ui/campaign/next_step.h"
#include "ui/campaign/skyline.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QMouseEvent>

#include <algorithm>

namespace skylog {
namespace {

constexpr int cardsAcross = 2;
constexpr int cityBanner = 64;
constexpr int baseHeight = 190;

QGridLayout* addCardGrid(QBoxLayout* layout)
{
    auto* grid = new QGridLayout;
    for (int column = 0; column < cardsAcross; ++column) {
        grid->setColumnStretch(column, 1);
    }
    layout->addLayout(grid);
    return grid;
}

Card* addCard(QGridLayout* grid, Card* card)
{
    card->setOutline(Colour::Border);
    grid->addWidget(card, grid->count() / cardsAcross, grid->count() % cardsAcross);
    return card;
}

QWidget* newBasePicture(const Setup& setup)
{
    const auto rules = std::make_shared<const Rules>(setup);
    auto* base = new BoardView;
    base->setObjectName("base-" + QString::fromStdString(setup.city.id));
    base->setReadOnly(true);
    base->setCrop(BoardCrop::base(1, baseRowCount));
    base->setPosition(rules, rules->start());
    theme::follow(base, [base] { base->setFixedHeight(theme::scaled(baseHeight)); });
    return base;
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

/// A promoted character, who is ticked by a click anywhere on the card.
class CharacterCard : public Card {
public:
    explicit CharacterCard(Ability character)
        : character_(character), box_(new QCheckBox(wording::nameOf(character)))
    {
        box_->setObjectName("promote-" + QString::fromStdString(std::string{infoOf(character).id}));
        theme::setType(box_, Type::Strong);
        body()->addWidget(box_);
        body()->addWidget(new Label(wording::ruleText(character, true), Type::Body, Colour::Muted));
        body()->addStretch(1);
        connect(box_, &QCheckBox::toggled, this,
                [this](bool on) { setOutline(on ? Colour::Accent : Colour::Border); });
    }

    Ability character() const { return character_; }
    QCheckBox* box() const { return box_; }

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override {}

    void mouseReleaseEvent(QMouseEvent* event) override
    {
        if (event->button() == Qt::LeftButton && rect().contains(event->position().toPoint())) {
            box_->click();
        }
    }

private:
    Ability character_;
    QCheckBox* box_;
};

TeamChosen tickedTeam(const std::vector<CharacterCard*>& cards)
{
    TeamChosen team;
    for (const CharacterCard* card : cards) {
        if (card->box()->isChecked()) {
            team.promoted.push_back(card->character());
        }
    }
    return team;
}

/// Not by a QButtonGroup, in which Tab reaches only one box.
void allowOneTick(const std::vector<CharacterCard*>& cards)
{
    for (CharacterCard* ticked : cards) {
        QObject::connect(ticked->box(), &QCheckBox::clicked, ticked, [cards, ticked] {
            for (const CharacterCard* card : cards) {
                card->box()->setChecked(card == ticked);
            }
        });
    }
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
                player_->spoilers().shows(pile.scenario)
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
    QGridLayout* grid = addCardGrid(content());
    const std::vector<Ability> proposed = proposedTeam(campaign_);
    std::vector<CharacterCard*> cards;
    for (const Ability character : campaign_.promotable()) {
        cards.push_back(new CharacterCard(character));
        addCard(grid, cards.back());
        cards.back()->box()->setChecked(std::ranges::find(proposed, character) != proposed.end());
    }
    if (campaign_.promotedNeeded() == 1) {
        allowOneTick(cards);
    }
    addBriefing(battle);
    QPushButton* confirm = addButton("confirmTeam", tr("Take this team"), ButtonLook::Primary,
                                     [this, cards] { emit chosen(tickedTeam(cards)); });
    const auto update = [this, cards, confirm] { confirm->setEnabled(!campaign_.check(tickedTeam(cards))); };
    for (const CharacterCard* card : cards) {
        connect(card->box(), &QCheckBox::toggled, this, update);
    }
    update();
    if (!confirm->isEnabled()) {
        setFocusProxy(cards.front()->box());
    }
}

Card* NextStep::addCityCard(QGridLayout* grid, const std::string& city, bool damaged)
{
    Card* card = addCard(grid, new Card);
    card->body()->addWidget(new Skyline(CampaignWords::city(city), city,
                                        damaged ? Scenery::Damaged : Scenery::Besieged, cityBanner));
    // A home-made city may stand on a base of a chapter that is still sealed.
    if (const auto setup = player_->catalogue().setupFor(city); setup && player_->spoilers().shows(*setup)) {
        card->body()->addWidget(newBasePicture(*setup));
    }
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
