#include "ui/fixes/setup_dialog.h"

#include "core/journal/journal.h"
#include "core/player/player.h"
#include "core/player/setup_mending.h"
#include "core/wording/errors.h"
#include "core/wording/labels.h"
#include "core/wording/names.h"
#include "ui/board/board_split.h"
#include "ui/board/board_view.h"
#include "ui/common/chip_row.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"

#include <QHBoxLayout>

#include <utility>

namespace skylog {

SetupDialog::SetupDialog(Player& player, Game game, QWidget* parent)
    : QDialog(parent), player_(player), game_(std::move(game)), setup_(game_.rules().setup())
{
    const GameSummary summary = player.journal().summary(player.openGameId()).value_or(GameSummary{});
    knowsBoard_ = summary.kind == GameKind::Moves;
    isBattle_ = !summary.campaignId.isEmpty();
    auto* split = new BoardSplit(newPanel());
    board_ = &split->board();
    board_->setReadOnly(true);
    QPushButton* cancel = newButton();
    QPushButton* apply = newButton(ButtonLook::Primary);
    apply->setObjectName(QStringLiteral("applySetup"));
    apply->setDefault(true);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(apply);
    auto* column = new QVBoxLayout(this);
    column->addWidget(split, 1);
    column->addLayout(buttons);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(apply, &QPushButton::clicked, this, &QDialog::accept);
    // It mends only the game that it was opened on.
    connect(&player, &Player::gameOpened, this, &QDialog::reject);
    retranslate(this, [this, cancel, apply] {
        setWindowTitle(tr("Mend the set-up"));
        cancel->setText(tr("Cancel"));
        apply->setText(tr("It matches now"));
        present();
    });
    sizeToParent(*this, 1.5);
}

QWidget* SetupDialog::newPanel()
{
    auto* title = new Label(Type::Heading);
    auto* skyCard = new Card;
    for (std::size_t index = 0; index < setup_.sky.size(); ++index) {
        sky_.push_back(new ChipRow(QStringLiteral("skySide%1").arg(index), 2));
        skyCard->body()->addWidget(sky_.back());
    }
    auto* cityCard = new Card;
    city_ = new ChipRow(QStringLiteral("citySide"), 2);
    cityCard->body()->addWidget(city_);
    verdict_ = new Label(Type::Strong);
    verdict_->setObjectName(QStringLiteral("verdict"));
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{title, skyCard, cityCard, verdict_}) {
        column->addWidget(part);
    }
    column->addStretch();
    city_->setEnabled(!isBattle_);
    retranslate(this, [=, this] {
        title->setText(tr("Which sides lie face up on your table?"));
        skyCard->setCaption(tr("Sky tiles from the top, with their research costs"));
        cityCard->setCaption(isBattle_ ? tr("The campaign decides the city's side")
                                       : wording::nameOf(setup_.city));
    });
    return newScrollArea(panel);
}

void SetupDialog::offerSkySides(std::size_t index)
{
    const SkyTile& laid = game_.rules().setup().sky[index];
    std::vector<SkyTile> sides{laid};
    if (const SkyTile* back = player_.catalogue().otherSide(laid)) {
        sides.insert(laid.isHarderSide() ? sides.begin() : sides.end(), *back);
    }
    std::vector<ChooserItem> choices;
    for (const SkyTile& side : sides) {
        QStringList costs;
        for (const SkyRow& row : side.rows) {
            costs << QString::number(row.researchCost);
        }
        choices.push_back({QStringLiteral("%1:  %2").arg(QString::fromStdString(side.id), costs.join(u' ')),
                           side == setup_.sky[index], [this, index, side] {
                               setup_.sky[index] = side;
                               present();
                           }});
    }
    sky_[index]->offer(sides.size() > 1 ? std::move(choices) : std::vector<ChooserItem>{});
}

QString SetupDialog::verdictOn(const Game& replayed) const
{
    if (setup_ == game_.rules().setup()) {
        return {};
    }
    const auto& conflict = replayed.conflict();
    if (!conflict || conflict->index >= game_.cursor()) {
        return knowsBoard_ ? tr("Every logged move still fits, and leads to the board shown here.")
                           : tr("The markers stay where they are.");
    }
    const Event& event = replayed.record().events[conflict->index];
    return tr("The log fits up to round %1, where it stops at “%2”. %3 The rest is kept, for you to correct.")
        .arg(QString::number(replayed.state().round),
             wording::labelOf(replayed.rules(), replayed.state(), event),
             wording::explain(conflict->refusal, replayed.rules(), replayed.state(), event));
}

void SetupDialog::present()
{
    for (std::size_t index = 0; index < sky_.size(); ++index) {
        offerSkySides(index);
    }
    const auto side = [this](const QString& text, bool damaged) {
        return ChooserItem{text, setup_.damaged == damaged, [this, damaged] {
                               setup_.damaged = damaged;
                               present();
                           }};
    };
    city_->offer({side(tr("Normal side"), false), side(tr("Damaged side"), true)});
    const Game replayed = replayedUnder(game_, setup_);
    board_->setPosition(replayed.sharedRules(), knowsBoard_ ? replayed.state() : replayed.stateAt(0));
    verdict_->setText(verdictOn(replayed));
    theme::setInk(verdict_, replayed.cursor() < game_.cursor() ? Colour::Warning : Colour::Text);
}

void SetupDialog::accept()
{
    disconnect(&player_, nullptr, this, nullptr);
    if (setup_ != game_.rules().setup()) {
        mendSetup(player_, setup_);
    }
    QDialog::accept();
}

} // namespace skylog
