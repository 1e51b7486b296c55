#include "ui/journal/games/entry_dialog.h"

#include "core/journal/journal.h"
#include "core/journal/journal_limits.h"
#include "core/player/player.h"
#include "core/record/notation.h"
#include "core/wording/names.h"
#include "ui/common/date_field.h"
#include "ui/common/navigator.h"
#include "ui/common/widgets.h"
#include "ui/journal/games/game_labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace skylog {
namespace {

/// A stored value that is not on offer is added, so that accepting the dialog cannot lose it.
void chooseValue(QComboBox* box, const QString& value, const QString& name = {})
{
    if (box->findData(value) < 0) {
        box->addItem(name.isEmpty() ? value : name, value);
    }
    box->setCurrentIndex(box->findData(value));
}

template <typename Thing>
void offerThing(QComboBox* box, Thing thing)
{
    box->addItem(wording::nameOf(thing), QString::fromStdString(spell(thing)));
}

} // namespace

EntryDialog::EntryDialog(Player& player, Navigator& navigator, GameSummary game, QWidget* parent)
    : QDialog(parent),
      player_(player),
      navigator_(navigator),
      game_(std::move(game)),
      date_(new DateField(game_.date)),
      minutes_(newCount(maxMinutes, game_.minutesPlayed().value_or(0)))
{
    setWindowTitle(game_.id.isEmpty() ? tr("Add a game by its result") : tr("Edit the game"));

    auto* form = new QFormLayout(this);
    form->addRow(tr("Date"), date_);
    if (game_.kind == GameKind::ResultOnly) {
        addSetUpRows(form);
        addCampaignRows(form);
        addResultRows(form);
    }
    form->addRow(tr("Minutes played"), minutes_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    date_->setName(tr("Date"));
    connect(date_, &DateField::changed, this,
            [this, buttons] { buttons->button(QDialogButtonBox::Save)->setEnabled(date_->isUnderstood()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void EntryDialog::accept()
{
    game_.date = date_->date();
    if (minutes_->value() != game_.minutesPlayed().value_or(0)) {
        game_.secondsPlayed = minutes_->value() > 0 ? std::optional(minutes_->value() * 60) : std::nullopt;
    }
    if (game_.kind == GameKind::ResultOnly) {
        readSetUpAndResult();
    }
    QDialog::accept();
    if (game_.id.isEmpty()) {
        navigator_.showInJournal(player_.journal().addResult(game_));
    } else {
        player_.journal().amend(game_);
    }
}

void EntryDialog::addSetUpRows(QFormLayout* form)
{
    city_ = new QComboBox;
    city_->setObjectName("city");
    for (const auto& city : player_.openedCatalogue().cities) {
        city_->addItem(wording::nameOf(city), QString::fromStdString(city.id));
    }
    city_->addItem(tr("Unknown"), QString());
    chooseValue(city_, game_.city, cityText(PlayedCity{game_.city, game_.cityEn, game_.cityPl}));
    form->addRow(tr("City"), city_);

    damaged_ = new QCheckBox(tr("On its damaged side"));
    damaged_->setChecked(game_.damaged);
    form->addRow(QString(), damaged_);

    threat_ = new QComboBox;
    threat_->setObjectName("threat");
    for (int threat = 0; threat <= maxThreat; ++threat) {
        threat_->addItem(QString::number(threat), QString::number(threat));
    }
    threat_->addItem(tr("Unknown"), QString());
    chooseValue(threat_, game_.threat ? QString::number(*game_.threat) : QString());
    form->addRow(tr("Threat level"), threat_);
}

void EntryDialog::addCampaignRows(QFormLayout* form)
{
    const auto& spoilers = player_.spoilers();
    if (!spoilers.shows(Mechanic::Characters)) {
        return;
    }
    const auto newList = [&](AbilityKind kind, const QString& chosen) {
        auto* box = new QComboBox;
        box->addItem("–", QString());
        for (const auto& info : allAbilities()) {
            if (info.kind == kind && spoilers.shows(info.ability)) {
                offerThing(box, info.ability);
                if (kind == AbilityKind::Character && spoilers.shows(Mechanic::Promotion)) {
                    offerThing(box, TeamMember{info.ability, true});
                }
            }
        }
        chooseValue(box, chosen);
        return box;
    };
    scenario_ = newList(AbilityKind::Scenario, game_.scenario);
    form->addRow(tr("Scenario"), scenario_);
    for (int seat = 0; seat < maxTeamSize; ++seat) {
        team_.append(newList(AbilityKind::Character, game_.team.value(seat)));
        team_.last()->setAccessibleName(tr("Team"));
        form->addRow(seat == 0 ? tr("Team") : QString(), team_.last());
    }
}

void EntryDialog::addResultRows(QFormLayout* form)
{
    result_ = new QComboBox;
    result_->setObjectName("result");
    for (const auto result : {PlayResult::Won, PlayResult::LostDamage, PlayResult::LostMothership,
                              PlayResult::Lost, PlayResult::Unknown}) {
        result_->addItem(GameLabels::nameOf(result), resultKey(result));
    }
    chooseValue(result_, resultKey(game_.result));
    form->addRow(tr("Result"), result_);

    rounds_ = newCount(maxRounds, game_.rounds.value_or(0));
    form->addRow(tr("Rounds"), rounds_);

    // The campaign holds its battles' set-ups and results, and knows which later steps hang on them.
    if (!game_.campaignName.isEmpty()) {
        for (auto* box : findChildren<QComboBox*>()) {
            box->setEnabled(box == threat_);
        }
        damaged_->setEnabled(false);
        form->addRow(new Label(tr("A battle's result is corrected on the Campaign page."), Type::Caption,
                               Colour::Muted));
    }
}

void EntryDialog::readSetUpAndResult()
{
    if (const auto id = city_->currentData().toString(); id != game_.city) {
        const auto* city = player_.catalogue().city(id.toStdString());
        game_.city = id;
        game_.cityEn = city == nullptr ? QString() : QString::fromStdString(city->nameEn);
        game_.cityPl = city == nullptr ? QString() : QString::fromStdString(city->namePl);
    }
    game_.damaged = damaged_->isChecked();
    const auto threat = threat_->currentData().toString();
    game_.threat = threat.isEmpty() ? std::nullopt : std::optional(threat.toInt());
    game_.result = resultOfKey(result_->currentData().toString()).value_or(PlayResult::Unknown);
    game_.rounds = rounds_->value() > 0 ? std::optional(rounds_->value()) : std::nullopt;
    if (scenario_ != nullptr) {
        game_.scenario = scenario_->currentData().toString();
        game_.team.clear();
        for (const auto* seat : team_) {
            game_.team.append(seat->currentData().toString());
        }
        game_.team.removeAll(QString());
        game_.team.removeDuplicates();
    }
}

QSpinBox* EntryDialog::newCount(int most, int value)
{
    auto* box = new QSpinBox;
    box->setRange(0, std::max(most, value));
    box->setSpecialValueText(tr("Unknown"));
    box->setValue(value);
    return box;
}

} // namespace skylog
