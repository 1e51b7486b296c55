#include "ui/common/chip_row.h"

#include "ui/common/widgets.h"

#include <QGridLayout>

#include <utility>

namespace skylog {

ChipRow::ChipRow(const QString& name, int perLine, QWidget* parent)
    : QWidget(parent), grid_(new QGridLayout(this)), perLine_(perLine)
{
    setObjectName(name);
    grid_->setContentsMargins({});
    theme::follow(this, [this] { grid_->setSpacing(theme::scaled(6)); });
    // Made now, so that they take their place in the tab order.
    for (int chip = 0; chip < perLine; ++chip) {
        addChip();
    }
}

void ChipRow::addChip()
{
    const std::size_t index = chips_.size();
    QPushButton* chip = newButton(ButtonLook::Plain, this);
    chip->setCheckable(true);
    chip->setAutoDefault(false);
    chip->setMinimumWidth(1);
    grid_->addWidget(chip, static_cast<int>(index) / perLine_, static_cast<int>(index) % perLine_);
    if (!chips_.empty()) {
        setTabOrder(chips_.back(), chip);
    }
    chips_.push_back(chip);
    connect(chip, &QPushButton::clicked, this, [this, chip, index] {
        const ChooserItem choice = choices_[index];
        chip->setChecked(choice.current);
        choice.choose();
    });
}

void ChipRow::offer(std::vector<ChooserItem> choices)
{
    choices_ = std::move(choices);
    while (chips_.size() < choices_.size()) {
        addChip();
    }
    for (std::size_t index = 0; index < chips_.size(); ++index) {
        const bool used = index < choices_.size();
        chips_[index]->setVisible(used);
        chips_[index]->setText(used ? plainCaption(choices_[index].text) : QString{});
        chips_[index]->setChecked(used && choices_[index].current);
    }
    setVisible(!choices_.empty());
}

} // namespace skylog
