#include "ui/tracks/rule_cards.h"

#include "core/player/track_play.h"
#include "core/record/notation.h"
#include "core/wording/names.h"
#include "core/wording/rule_texts.h"
#include "core/wording/track_words.h"
#include "ui/tracks/key_button.h"
#include "ui/tracks/way_ahead.h"

#include <QGridLayout>

#include <algorithm>

namespace skylog {
namespace {

Label* farLabel(int pixels, bool bold, Colour ink = Colour::Text)
{
    auto* label = new Label(Type::Body, ink);
    setFarType(label, pixels, bold);
    return label;
}

QGridLayout* gridIn(Card* card)
{
    auto* grid = new QGridLayout;
    card->body()->addLayout(grid);
    theme::follow(card, [grid] {
        grid->setHorizontalSpacing(theme::scaled(12));
        grid->setVerticalSpacing(theme::scaled(2));
    });
    return grid;
}

} // namespace

RuleCards::RuleCards(TrackPlay& play, QWidget* parent)
    : QWidget(parent), play_(play), cards_(new QVBoxLayout(this))
{
    cards_->setContentsMargins({});
    cards_->addWidget(newAbilityCard());
    // A scenario's rules need the room that the printed tracks otherwise have.
    second_ = play.rules().setup().scenario == Ability::None ? newWayAheadCard() : newScenarioCard();
    cards_->addWidget(second_, 1);
    theme::follow(this, [this] { cards_->setSpacing(theme::scaled(8)); });
}

void RuleCards::arrange(Arrangement arrangement)
{
    const bool stacked = arrangement == Arrangement::Stacked;
    cards_->setDirection(stacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    cards_->setStretch(0, stacked ? 0 : 1);
    second_->setVisible(arrangement != Arrangement::AbilitiesAlone);
}

void RuleCards::present()
{
    for (const auto& presenter : presenters_) {
        presenter();
    }
}

Card* RuleCards::newAbilityCard()
{
    auto* card = new Card;
    QGridLayout* grid = gridIn(card);
    grid->setColumnStretch(0, 1);
    const Setup& setup = play_.rules().setup();
    const std::vector<Ability> limited = limitedAbilities(play_.rules());
    const auto addEntry = [&](Ability ability, const std::function<QString()>& title) {
        const int row = grid->rowCount();
        Label* name = farLabel(18, true);
        Label* text = farLabel(15, false);
        grid->addWidget(name, row, 0);
        grid->addWidget(text, row + 1, 0);
        presenters_.emplace_back([this, ability, title, name, text] {
            const bool used = ability != Ability::None && play_.tracks().used.contains(ability);
            name->setText(title());
            text->setText(wording::ruleText(ability, play_.rules().isStrong(ability)));
            theme::setInk(name, used ? Colour::Muted : Colour::Text);
            theme::setInk(text, used ? Colour::Muted : Colour::Text);
        });
        const auto place = indexOf(std::ranges::find(limited, ability) - limited.begin());
        if (place == limited.size()) {
            return;
        }
        auto* tick = new KeyButton(QString::fromStdString("used-" + spell(ability)));
        tick->setCheckable(true);
        tick->setKey(track_keys::ticks[place]);
        grid->addWidget(tick, row, 1, 2, 1);
        connect(tick, &QPushButton::clicked, this, [this, ability] { play_.toggleUsed(ability); });
        presenters_.emplace_back([this, ability, tick] {
            const bool used = play_.tracks().used.contains(ability);
            tick->setText((used ? QStringLiteral("☑ ") : QStringLiteral("☐ ")) + tr("Used"));
            tick->setAccessibleName(tr("Used: %1").arg(wording::nameOf(ability)));
            tick->setChecked(used);
            tick->setEnabled(!play_.isOver());
        });
    };
    addEntry(setup.city.ability,
             [city = setup.city, damaged = setup.damaged] { return wording::nameOf(city, damaged); });
    for (const TeamMember member : setup.team) {
        addEntry(member.character, [member] { return wording::nameOf(member); });
    }
    for (const HouseRule rule : setup.house) {
        Label* text = farLabel(16, false, Colour::Damage);
        card->body()->addWidget(text);
        presenters_.emplace_back([text, rule] { text->setText(wording::ruleText(rule)); });
    }
    card->body()->addStretch();
    return card;
}

Card* RuleCards::newWayAheadCard()
{
    auto* card = new Card;
    auto* ahead = new WayAhead(play_);
    card->body()->addWidget(ahead);
    presenters_.emplace_back([ahead] { ahead->present(); });
    return card;
}

Card* RuleCards::newScenarioCard()
{
    const Ability scenario = play_.rules().setup().scenario;
    auto* card = new Card;
    Label* name = farLabel(18, true);
    auto* text = new Label(Type::Body, Colour::Muted);
    card->body()->addWidget(name);
    QGridLayout* grid = gridIn(card);
    card->body()->addWidget(text);
    card->body()->addStretch();
    presenters_.emplace_back([scenario, name, text] {
        name->setText(wording::nameOf(scenario));
        text->setText(wording::ruleText(scenario));
    });
    for (std::size_t index = 0; index < wording::phaseNotes(scenario).size(); ++index) {
        Label* phase = farLabel(15, true, Colour::Accent);
        Label* note = farLabel(16, false);
        grid->addWidget(phase, grid->rowCount(), 0);
        grid->addWidget(note, grid->rowCount(), 0);
        presenters_.emplace_back([scenario, index, phase, note] {
            const wording::PhaseNote told = wording::phaseNotes(scenario)[index];
            phase->setText(wording::nameOf(told.phase));
            note->setText(told.text);
        });
    }
    return card;
}

} // namespace skylog
