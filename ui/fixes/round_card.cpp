#include "core/wording/names.h"
#include "ui/common/chip_row.h"
#include "ui/common/widgets.h"
#include "ui/fixes/fix_cards.h"
#include "ui/fixes/fix_draft.h"

#include <QGridLayout>

#include <algorithm>

namespace skylog {
namespace {

/// A list for each worker, grey ones first. The lists are read together, so that no half-entered hand is
/// tried.
class HandField : public QWidget {
public:
    explicit HandField(FixDraft& draft) : draft_(&draft)
    {
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->addWidget(greyCaption_, 0, 0, 1, greyDiceInBox);
        grid->addWidget(whiteCaption_, 0, greyDiceInBox, 1, whiteDiceInBox);
        for (int index = 0; index < workerCount; ++index) {
            auto* list = new QComboBox;
            list->setObjectName(QStringLiteral("hand%1").arg(index + 1));
            list->addItems(QStringLiteral("– 1 2 3 4 5 6").split(u' '));
            grid->addWidget(list, 1, index);
            lists_.push_back(list);
            connect(list, &QComboBox::activated, this, [this] { draft_->setPending(entered()); });
        }
        take_->setObjectName(QStringLiteral("takeHand"));
        take_->setAutoDefault(false);
        grid->addWidget(take_, 2, 0, 1, workerCount);
        connect(take_, &QPushButton::clicked, this, [this] {
            draft_->setPending(entered());
            draft_->settle();
        });
    }

    void present()
    {
        greyCaption_->setText(FixCards::tr("Grey dice in hand"));
        whiteCaption_->setText(FixCards::tr("White dice in hand"));
        take_->setText(FixCards::tr("These are my unplaced dice"));
        for (std::size_t index = 0; index < lists_.size(); ++index) {
            lists_[index]->setAccessibleName((index < greyDiceInBox ? greyCaption_ : whiteCaption_)->text());
        }
        if (shown_ != draft_->state().hand) {
            shown_ = draft_->state().hand;
            showHand();
            draft_->setPending({});
        }
    }

private:
    void showHand()
    {
        for (QComboBox* list : lists_) {
            list->setCurrentIndex(0);
        }
        std::size_t grey = 0;
        std::size_t white = greyDiceInBox;
        for (const Die die : shown_) {
            lists_[std::min(die.colour == DieColour::White ? white++ : grey++, lists_.size() - 1)]
                ->setCurrentIndex(die.pips);
        }
    }

    FixHand entered() const
    {
        FixHand hand;
        for (std::size_t index = 0; index < lists_.size(); ++index) {
            if (const int pips = lists_[index]->currentIndex(); pips > 0) {
                (index < greyDiceInBox ? hand.dice.grey : hand.dice.white).add(Pips{pips});
            }
        }
        return hand;
    }

    FixDraft* draft_;
    Label* greyCaption_ = new Label(Type::Caption, Colour::Muted);
    Label* whiteCaption_ = new Label(Type::Caption, Colour::Muted);
    std::vector<QComboBox*> lists_;
    QPushButton* take_ = newButton();
    Hand shown_;
};

} // namespace

QWidget* FixCards::round(FixDraft& draft)
{
    auto* card = new Card;
    auto* phases = new ChipRow(QStringLiteral("phases"), 2);
    card->body()->addWidget(phases);
    follow(draft, card, [&draft, card, phases] {
        const Phase now = draft.state().phase();
        const auto jump = [&](const QString& text, Phase phase, bool current) {
            return ChooserItem{text, current, [&draft, phase] { draft.attempt({FixPhase{phase}}); }};
        };
        const bool placesUnrolled = now == Phase::Dice && draft.rules().setup().rolls == Rolls::Unlogged;
        card->setCaption(wording::roundLine(draft.state()));
        phases->offer({jump(tr("About to roll"), Phase::Roll, now == Phase::Roll || placesUnrolled),
                       jump(tr("Resolving rooms"), Phase::Rooms, now == Phase::Rooms),
                       jump(tr("Spawning ships"), Phase::Spawn, now == Phase::Spawn)});
    });
    if (draft.rules().setup().rolls != Rolls::Unlogged) {
        auto* hand = new HandField(draft);
        card->body()->addWidget(hand);
        follow(draft, hand, [hand] { hand->present(); });
    }
    return card;
}

} // namespace skylog
