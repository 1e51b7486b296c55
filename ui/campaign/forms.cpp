#include "ui/campaign/forms.h"

#include "core/wording/names.h"
#include "ui/campaign/campaign_words.h"
#include "ui/common/widgets.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QFormLayout>

#include <utility>

namespace skylog {
namespace {

constexpr int lostChip = 0;
constexpr int wonChip = 1;
constexpr int unplayedChip = 2;

void addAbilities(QComboBox* box, const std::vector<Ability>& abilities)
{
    for (const Ability ability : abilities) {
        box->addItem(wording::nameOf(ability), static_cast<int>(ability));
    }
}

void swapOnClash(QComboBox* edited, QComboBox* other)
{
    QObject::connect(edited, &QComboBox::currentIndexChanged, other,
                     [other, previous = edited->currentIndex()](int index) mutable {
                         if (const int givenUp = std::exchange(previous, index);
                             other->currentIndex() == index) {
                             other->setCurrentIndex(givenUp);
                         }
                     });
}

void addChip(QBoxLayout* row, QButtonGroup* group, int id, const QString& name, const QString& text)
{
    QPushButton* chip = newButton();
    chip->setObjectName(name);
    chip->setText(text);
    chip->setCheckable(true);
    chip->setAutoDefault(false);
    group->addButton(chip, id);
    row->addWidget(chip);
}

} // namespace

PileForm::PileForm(const Stock& stock, int start, const QString& name)
    : city_(new QComboBox), scenario_(new QComboBox), character_(new QComboBox)
{
    for (const std::string& city : stock.cities) {
        city_->addItem(CampaignWords::city(city), QString::fromStdString(city));
    }
    addAbilities(scenario_, stock.scenarios);
    addAbilities(character_, stock.characters);
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    const auto addField = [&](const QString& label, QComboBox* box, const char* suffix) {
        box->setObjectName(name + suffix);
        box->setCurrentIndex(start);
        form->addRow(label, box);
        connect(box, &QComboBox::currentIndexChanged, this, &PileForm::changed);
    };
    addField(tr("City"), city_, "City");
    addField(tr("Scenario"), scenario_, "Scenario");
    addField(tr("Character"), character_, "Character");
}

Pile PileForm::pile() const
{
    return {city_->currentData().toString().toStdString(),
            static_cast<Ability>(scenario_->currentData().toInt()),
            static_cast<Ability>(character_->currentData().toInt())};
}

void PileForm::allowForgottenScenario()
{
    scenario_->insertItem(0, tr("I do not remember"), static_cast<int>(Ability::None));
    scenario_->setCurrentIndex(0);
}

void PileForm::pairWith(PileForm* other)
{
    for (const auto field : {&PileForm::city_, &PileForm::scenario_, &PileForm::character_}) {
        swapOnClash(this->*field, other->*field);
        swapOnClash(other->*field, this->*field);
    }
}

ResultsForm::ResultsForm(int games, std::vector<BattleResult> known, int threat) : known_(std::move(known))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    rows_.push_back(newRow(0, games == 1 ? tr("Result") : tr("First game"), threat));
    if (games > 1) {
        rows_.push_back(newRow(1, tr("Second game, on the damaged side"), threat));
    }
    for (const Row& row : rows_) {
        column->addWidget(row.widget);
        for (const QButtonGroup* group : {row.outcome, row.threat}) {
            connect(group, &QButtonGroup::idClicked, this, &ResultsForm::showDueRows);
        }
    }
    showDueRows();
}

std::vector<BattleResult> ResultsForm::results() const
{
    std::vector<BattleResult> entered;
    for (const Row& row : rows_) {
        const int outcome = row.outcome->checkedId();
        if (row.widget->isHidden() || (outcome != wonChip && outcome != lostChip)) {
            break;
        }
        BattleResult result = entered.size() < known_.size() ? known_[entered.size()] : BattleResult{};
        result.won = outcome == wonChip;
        result.threat = row.threat->checkedId();
        entered.push_back(result);
    }
    return entered;
}

ResultsForm::Row ResultsForm::newRow(std::size_t index, const QString& caption, int threat)
{
    const Row row{new QWidget, new QButtonGroup(this), new QButtonGroup(this)};
    const QString name = "game" + QString::number(index + 1);
    auto* outcomes = new QHBoxLayout;
    addChip(outcomes, row.outcome, wonChip, name + "Won", tr("Won"));
    addChip(outcomes, row.outcome, lostChip, name + "Lost", tr("Lost"));
    if (index > 0) {
        addChip(outcomes, row.outcome, unplayedChip, name + "Unplayed", tr("Not played yet"));
        row.outcome->button(unplayedChip)->setChecked(true);
    }
    auto* threats = new QHBoxLayout;
    threats->addWidget(new QLabel(tr("Threat level")));
    for (int level = 0; level <= maxThreat; ++level) {
        addChip(threats, row.threat, level, name + "Threat" + QString::number(level), QString::number(level));
        row.threat->button(level)->setAccessibleName(tr("Threat level %1").arg(level));
    }
    if (index < known_.size()) {
        row.outcome->button(known_[index].won ? wonChip : lostChip)->setChecked(true);
        threat = known_[index].threat;
    }
    for (QAbstractButton* chip : row.threat->buttons()) {
        // Tab stops at the chosen level, and the arrows go on from there.
        chip->setChecked(row.threat->id(chip) == threat);
        chip->setFocusPolicy(chip->isChecked() ? Qt::StrongFocus : Qt::ClickFocus);
    }

    auto* column = new QVBoxLayout(row.widget);
    column->setContentsMargins({});
    column->addWidget(new Label(caption, Type::Strong));
    column->addLayout(outcomes);
    column->addLayout(threats);
    return row;
}

void ResultsForm::showDueRows()
{
    if (rows_.size() > 1) {
        rows_.back().widget->setVisible(rows_.front().outcome->checkedId() == lostChip);
    }
    emit changed();
}

} // namespace skylog
