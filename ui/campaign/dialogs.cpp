#include "ui/campaign/dialogs.h"

#include "core/campaign/correction.h"
#include "core/wording/names.h"
#include "ui/campaign/campaign_words.h"
#include "ui/campaign/forms.h"
#include "ui/common/date_field.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace skylog {
namespace {

constexpr int longestCampaignName = 120;

QString titleOf(const Battle& battle)
{
    return CampaignWords::place(battle) + ": " + CampaignWords::city(battle.pile.value_or(Pile{}).city);
}

Battle battleToCarry(Campaign campaign)
{
    const Stock stock = campaign.stock();
    campaign.play(PileCarried{{stock.cities.front(), Ability::None, stock.characters.front()}});
    return campaign.battles().back();
}

} // namespace

CampaignDialog::CampaignDialog(const QString& title, const QString& acceptLabel, QWidget* parent)
    : QDialog(parent),
      fields_(new QVBoxLayout),
      remark_(new Label(Type::Body, Colour::Warning)),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Cancel))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    // Whoever came here by keys must see at once where the focus is.
    setAttribute(Qt::WA_KeyboardFocusChange, parent->window()->testAttribute(Qt::WA_KeyboardFocusChange));
    QPushButton* accept = buttons_->addButton(acceptLabel, QDialogButtonBox::AcceptRole);
    accept->setObjectName("accept");
    setLook(accept, ButtonLook::Primary);
    remark_->setObjectName("remark");
    remark_->hide();
    auto* heading = new Label(title, Type::Heading);
    heading->setMinimumWidth(theme::scaled(560));
    fields_->setSpacing(theme::scaled(10));

    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setSpacing(theme::scaled(12));
    column->addWidget(heading);
    column->addLayout(fields_);
    column->addWidget(remark_);
    column->addWidget(buttons_);
    accept->setDefault(true);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void CampaignDialog::add(QWidget* widget)
{
    fields_->addWidget(widget);
}

void CampaignDialog::setVerdict(bool acceptable, const QString& remark)
{
    buttons_->findChild<QPushButton*>("accept")->setEnabled(acceptable);
    remark_->setText(remark);
    remark_->setVisible(!remark.isEmpty());
}

NameDialog::NameDialog(const QString& title, const QString& acceptLabel, const QString& name, QWidget* parent)
    : CampaignDialog(title, acceptLabel, parent), name_(new QLineEdit(name))
{
    name_->setObjectName("name");
    name_->setAccessibleName(tr("Name"));
    name_->setMaxLength(longestCampaignName);
    add(name_);
    name_->selectAll();
    name_->setFocus();
    connect(name_, &QLineEdit::textChanged, this, [this] { setVerdict(!this->name().isEmpty(), {}); });
}

QString NameDialog::name() const
{
    return name_->text().simplified();
}

PilesDialog::PilesDialog(const Campaign& campaign, QWidget* parent)
    : CampaignDialog(tr("The piles on your table"), tr("Use these piles"), parent),
      first_(new PileForm(campaign.stock(), 0, "first")),
      second_(new PileForm(campaign.stock(), 1, "second"))
{
    first_->pairWith(second_);
    add(new Label(tr("First pile"), Type::Strong));
    add(first_);
    add(new Label(tr("Second pile"), Type::Strong));
    add(second_);
    first_->findChild<QComboBox*>()->setFocus();
}

PilesDrawn PilesDialog::piles() const
{
    return {{first_->pile(), second_->pile()}};
}

ResultDialog::ResultDialog(const Battle& battle, int threat, QWidget* parent)
    : CampaignDialog(titleOf(battle), tr("Enter the result"), parent),
      game_(battle.gameUnderWay),
      form_(new ResultsForm(1, {}, threat)),
      date_(new DateField(QDate::currentDate()))
{
    date_->setName(tr("Played on"));
    add(form_);
    add(new Label(tr("Played on"), Type::Strong));
    add(date_);
    setVerdict(false, {});
    const auto judge = [this] { setVerdict(!form_->results().empty() && date_->isUnderstood(), {}); };
    connect(form_, &ResultsForm::changed, this, judge);
    connect(date_, &DateField::changed, this, judge);
    form_->findChild<QPushButton*>()->setFocus();
}

BattleResult ResultDialog::battleResult() const
{
    BattleResult result = form_->results().at(0);
    result.game = game_;
    result.date = date_->date().toString(Qt::ISODate).toStdString();
    return result;
}

CarryDialog::CarryDialog(const Campaign& campaign, int threat, QWidget* parent)
    : CampaignDialog(tr("From paper: %1").arg(CampaignWords::place(battleToCarry(campaign))),
                     tr("Add, and stop here"), parent),
      campaign_(campaign),
      pile_(new PileForm(campaign.stock(), 0, "paper")),
      results_(new ResultsForm(2, {}, threat))
{
    pile_->allowForgottenScenario();
    add(pile_);
    addTeamFields();
    add(results_);
    const Battle battle = battleToCarry(campaign);
    if (battle.chapter < finalChapter - 1 || battle.number < battlesPerChapter) {
        more_ = buttons()->addButton(tr("Add, and enter the next"), QDialogButtonBox::ActionRole);
        more_->setObjectName("more");
        connect(more_, &QPushButton::clicked, this, [this] {
            wantsMore_ = true;
            accept();
        });
    }
    connect(pile_, &PileForm::changed, this, &CarryDialog::judge);
    connect(results_, &ResultsForm::changed, this, &CarryDialog::judge);
    judge();
    pile_->findChild<QComboBox*>()->setFocus();
}

void CarryDialog::addTeamFields()
{
    for (int place = 1; place <= campaign_.promotedNeeded(); ++place) {
        auto* box = new QComboBox;
        box->setObjectName("promoted" + QString::number(place));
        box->addItem(tr("I do not remember"), static_cast<int>(Ability::None));
        for (const Ability character : campaign_.promotable()) {
            box->addItem(wording::nameOf(character), static_cast<int>(character));
        }
        qobject_cast<QFormLayout*>(pile_->layout())->addRow(tr("Promoted"), box);
        connect(box, &QComboBox::currentIndexChanged, this, &CarryDialog::judge);
        team_.push_back(box);
    }
}

TeamChosen CarryDialog::team() const
{
    TeamChosen named;
    for (const QComboBox* box : team_) {
        named.promoted.push_back(static_cast<Ability>(box->currentData().toInt()));
    }
    std::erase(named.promoted, Ability::None);
    return named;
}

CampaignEvents CarryDialog::steps() const
{
    CampaignEvents events{PileCarried{pile_->pile()}};
    if (!team().promoted.empty()) {
        events.emplace_back(team());
    }
    for (const BattleResult& result : results_->results()) {
        events.emplace_back(result);
    }
    return events;
}

void CarryDialog::judge()
{
    Campaign trial = campaign_;
    QString problem;
    for (const CampaignEvent& event : steps()) {
        if (trial.play(event)) {
            problem = tr("Name each promoted character once, or none of them.");
        }
    }
    const bool decided = trial.currentBattle() == nullptr;
    const bool lacksScenario = !decided && pile_->pile().scenario == Ability::None;
    if (problem.isEmpty() && lacksScenario) {
        problem = tr("Give the result, or name the scenario if the battle is still to be played.");
    }
    setVerdict(problem.isEmpty(), problem);
    if (more_ != nullptr) {
        more_->setEnabled(problem.isEmpty() && decided);
    }
}

CorrectionDialog::CorrectionDialog(const Campaign& campaign, std::size_t battle, QWidget* parent)
    : CampaignDialog(titleOf(campaign.battles()[battle]), tr("Correct the result"), parent),
      form_(new ResultsForm(campaign.battles()[battle].isFinal() ? 1 : 2, campaign.battles()[battle].results,
                            campaign.battles()[battle].results.front().threat))
{
    const Battle& fought = campaign.battles()[battle];
    add(new Label(CampaignWords::cast(fought), Type::Body, Colour::Muted));
    add(form_);
    for (const BattleResult& result : fought.results) {
        if (result.game.empty()) {
            continue;
        }
        QPushButton* link = newButton(ButtonLook::Link);
        link->setText(tr("In the journal: %1").arg(CampaignWords::result(result)));
        link->setAutoDefault(false);
        add(link);
        connect(link, &QPushButton::clicked, this, [this, id = QString::fromStdString(result.game)] {
            reject();
            emit gameRequested(id);
        });
    }
    setVerdict(false, {});
    form_->findChild<QPushButton*>()->setFocus();
    connect(form_, &ResultsForm::changed, this, [this, campaign, battle] {
        const auto correction = correctBattle(campaign, battle, results());
        if (correction && results() != campaign.battles()[battle].results) {
            setVerdict(true, CampaignWords::changes(campaign, battle, *correction).join('\n'));
        } else {
            setVerdict(false, {});
        }
    });
}

std::vector<BattleResult> CorrectionDialog::results() const
{
    return form_->results();
}

} // namespace skylog
