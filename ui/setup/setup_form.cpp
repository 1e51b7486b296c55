#include "ui/setup/setup_form.h"

#include "ui/common/theme.h"
#include "ui/setup/setup_cards.h"
#include "ui/setup/setup_draft.h"

#include <QBoxLayout>

#include <utility>

namespace skylog {
namespace {

constexpr std::array cardsInOrder{&SetupCards::city,       &SetupCards::battle,    &SetupCards::sky,
                                  &SetupCards::difficulty, &SetupCards::wayToPlay, &SetupCards::houseRules};
constexpr std::size_t battleCard = 1;
constexpr std::size_t wayToPlayCard = 4;

} // namespace

SetupForm::SetupForm(SetupDraft& draft, QWidget* parent) : QWidget(parent), draft_(draft)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QVBoxLayout*& column : columns_) {
        column = new QVBoxLayout;
        column->addStretch();
        row->addLayout(column, 1);
    }
    for (const auto newCard : cardsInOrder) {
        cards_.push_back(newCard(draft));
        columns_[0]->insertWidget(columns_[0]->count() - 1, cards_.back());
    }
    theme::follow(this, [row] { row->setSpacing(theme::scaled(8)); });
    connect(&draft, &SetupDraft::changed, this, &SetupForm::arrange);
    arrange();
}

void SetupForm::setWide(bool wide)
{
    wide_ = wide;
    arrange();
}

void SetupForm::arrange()
{
    cards_[battleCard]->setVisible(draft_.hasScenarios());
    // A scenario and a team, with their rules, fill what the city leaves of its column.
    const std::size_t split = draft_.hasScenarios() ? battleCard + 1 : wayToPlayCard;
    const std::size_t first = wide_ ? split : cards_.size();
    if (std::exchange(inFirstColumn_, first) == first) {
        return;
    }
    for (QWidget* card : cards_) {
        for (QVBoxLayout* column : columns_) {
            column->removeWidget(card);
        }
    }
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        QVBoxLayout* column = columns_[index < first ? 0 : 1];
        column->insertWidget(column->count() - 1, cards_[index]);
    }
    qobject_cast<QBoxLayout*>(layout())->setStretch(1, wide_ ? 1 : 0);
}

} // namespace skylog
