#include "ui/journal/games/filter_bar.h"

#include "core/journal/journal.h"
#include "core/player/player.h"
#include "ui/journal/games/game_labels.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLineEdit>

#include <algorithm>

namespace skylog {
namespace {

enum class Period : std::uint8_t { Always, Last30Days, ThisYear, LastYear, Chosen };

constexpr auto deletedGames = "deleted";
constexpr auto noCampaign = "-";

using Choices = QList<std::pair<QString, QVariant>>;

/// Keeps what was chosen, if it is still there. The first choice filters nothing.
void offerChoices(QComboBox* box, const QString& any, const Choices& choices)
{
    const QSignalBlocker quiet(box);
    const auto chosen = box->currentData();
    box->clear();
    box->addItem(any);
    box->setAccessibleName(any);
    for (const auto& [text, value] : choices) {
        box->addItem(text, value);
    }
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
    box->view()->setMinimumWidth(std::min(box->view()->sizeHintForColumn(0), theme::scaled(420)) +
                                 theme::scaled(40));
}

} // namespace

FilterBar::FilterBar(Player& player, QWidget* parent)
    : FoldingRow(1280, parent),
      player_(player),
      search_(new QLineEdit),
      city_(newChoice("cityFilter")),
      threat_(newChoice("threatFilter")),
      result_(newChoice("resultFilter")),
      campaign_(newChoice("campaignFilter")),
      period_(newChoice("periodFilter")),
      from_(new DateField(QDate::currentDate().addMonths(-1))),
      to_(new DateField(QDate::currentDate()))
{
    search_->setObjectName("search");
    search_->setClearButtonEnabled(true);
    connect(search_, &QLineEdit::textChanged, this, &FilterBar::announceChange);
    connect(search_, &QLineEdit::returnPressed, this, &FilterBar::searchEnded);
    setFocusProxy(search_);

    auto* first = new QHBoxLayout;
    first->addWidget(search_, 3);
    first->addWidget(period_, 2);
    for (auto* day : {from_, to_}) {
        day->keepToOneLine();
        first->addWidget(day);
        day->hide();
        connect(day, &DateField::changed, this, &FilterBar::announceChange);
    }
    auto* second = new QHBoxLayout;
    for (auto* box : {city_, threat_, result_, campaign_}) {
        second->addWidget(box);
    }
    parts()->addLayout(first, 3);
    parts()->addLayout(second, 4);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

GameQuery FilterBar::filter() const
{
    GameQuery query{.search = search_->text(), .city = city_->currentData().toString()};
    if (threat_->currentIndex() > 0) {
        query.threat = threat_->currentData().toInt();
    }
    if (const auto result = resultOfKey(result_->currentData().toString())) {
        query.results = {*result};
    }
    query.deleted = result_->currentData() == deletedGames;
    query.outsideCampaigns = campaign_->currentData() == noCampaign;
    query.campaignId = query.outsideCampaigns ? QString() : campaign_->currentData().toString();
    limitDates(query);
    return query;
}

bool FilterBar::isClear() const
{
    return search_->text().isEmpty() && std::ranges::all_of(findChildren<QComboBox*>(), [](auto* box) {
               return box->currentIndex() <= 0;
           });
}

void FilterBar::showOnly(const QString& campaignId)
{
    {
        const QSignalBlocker quiet(this);
        search_->clear();
        for (auto* box : {city_, threat_, result_, period_}) {
            box->setCurrentIndex(0);
        }
        campaign_->setCurrentIndex(std::max(0, campaign_->findData(campaignId)));
    }
    announceChange();
}

bool FilterBar::refresh()
{
    const auto before = filter();
    search_->setPlaceholderText(tr("Search notes and names"));
    search_->setAccessibleName(search_->placeholderText());
    from_->setName(tr("First day"));
    to_->setName(tr("Last day"));
    listCities();
    listCampaigns();

    Choices threats;
    for (int threat = 0; threat <= maxThreat; ++threat) {
        threats.append({tr("Threat %1").arg(threat), threat});
    }
    offerChoices(threat_, tr("Any threat"), threats);

    Choices results;
    for (const auto result : {PlayResult::Won, PlayResult::Lost, PlayResult::LostDamage,
                              PlayResult::LostMothership, PlayResult::InProgress, PlayResult::Unknown}) {
        results.append({GameLabels::nameOf(result), resultKey(result)});
    }
    results.append({tr("Deleted games"), deletedGames});
    offerChoices(result_, tr("Any result"), results);

    offerChoices(period_, tr("Any time"),
                 {{tr("Last 30 days"), static_cast<int>(Period::Last30Days)},
                  {tr("This year"), static_cast<int>(Period::ThisYear)},
                  {tr("Last year"), static_cast<int>(Period::LastYear)},
                  {tr("Between…"), static_cast<int>(Period::Chosen)}});
    return filter().city != before.city || filter().campaignId != before.campaignId;
}

void FilterBar::setFiltersEnabled(bool enabled)
{
    for (auto* choice :
         std::initializer_list<QWidget*>{city_, threat_, result_, campaign_, period_, from_, to_}) {
        choice->setEnabled(enabled);
    }
}

QComboBox* FilterBar::newChoice(const char* name) const
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(4);
    connect(box, &QComboBox::currentIndexChanged, this, &FilterBar::announceChange);
    return box;
}

void FilterBar::listCities()
{
    Choices cities;
    for (const auto& city : player_.journal().citiesPlayed(player_.spoilers().chapter())) {
        cities.append({cityText(city), city.id});
    }
    std::ranges::sort(cities, {}, [](const auto& city) { return foldForSearch(city.first); });
    offerChoices(city_, tr("Any city"), cities);
}

void FilterBar::listCampaigns()
{
    Choices campaigns{{tr("Single games"), noCampaign}};
    for (const auto& campaign : player_.journal().campaigns()) {
        campaigns.append({campaign.name, campaign.bookmark.id});
    }
    offerChoices(campaign_, tr("All games"), campaigns);
}

void FilterBar::limitDates(GameQuery& query) const
{
    const auto today = QDate::currentDate();
    switch (static_cast<Period>(period_->currentData().toInt())) {
    case Period::Always: break;
    case Period::Last30Days: query.from = today.addDays(-29); break;
    case Period::ThisYear: query.from = QDate(today.year(), 1, 1); break;
    case Period::LastYear:
        query.from = QDate(today.year() - 1, 1, 1);
        query.to = QDate(today.year() - 1, 12, 31);
        break;
    case Period::Chosen:
        query.from = from_->date();
        query.to = to_->date();
        if (query.to.isValid() && query.from > query.to) {
            std::swap(query.from, query.to);
        }
        break;
    }
}

void FilterBar::announceChange()
{
    const bool chosenDays = period_->currentData() == static_cast<int>(Period::Chosen);
    from_->setVisible(chosenDays);
    to_->setVisible(chosenDays);
    emit changed();
}

} // namespace skylog
