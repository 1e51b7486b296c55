#include "ui/journal/journal_page.h"

#include "core/journal/journal.h"
#include "core/player/player.h"
#include "ui/common/navigator.h"
#include "ui/common/prompts.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"
#include "ui/journal/campaigns/campaigns_view.h"
#include "ui/journal/exchange/exporter.h"
#include "ui/journal/exchange/importing.h"
#include "ui/journal/games/entry_dialog.h"
#include "ui/journal/games/filter_bar.h"
#include "ui/journal/games/games_model.h"
#include "ui/journal/games/games_view.h"
#include "ui/journal/statistics_view.h"

#include <QApplication>
#include <QButtonGroup>
#include <QMenu>
#include <QStackedWidget>
#include <QTimer>

namespace skylog {

JournalPage::JournalPage(Player& player, Navigator& navigator, QWidget* parent)
    : Page(player, navigator, parent),
      tabs_(new QButtonGroup(this)),
      filter_(new FilterBar(player)),
      sections_(new QStackedWidget),
      games_(new GamesView(player, navigator)),
      campaigns_(new CampaignsView(player, navigator)),
      statistics_(new StatisticsView(player)),
      refreshSoon_(new QTimer(this))
{
    sections_->addWidget(games_);
    sections_->addWidget(campaigns_);
    sections_->addWidget(newScrollArea(statistics_));
    auto* column = new QVBoxLayout(this);
    column->addWidget(newToolBar());
    column->addWidget(filter_);
    column->addWidget(sections_, 1);
    turnTo(Section::Games);

    auto* find = new QAction(this);
    find->setShortcut(QKeySequence::Find);
    addAction(find);
    retranslate(this, [find] { find->setText(tr("Search the journal")); });
    connect(find, &QAction::triggered, filter_, qOverload<>(&QWidget::setFocus));
    connect(filter_, &FilterBar::changed, this, &JournalPage::applyFilter);
    connect(filter_, &FilterBar::searchEnded, this, qOverload<>(&QWidget::setFocus));
    connect(campaigns_, &CampaignsView::gamesRequested, this, [this](const QString& campaignId) {
        turnTo(Section::Games);
        filter_->showOnly(campaignId);
    });
    connect(&navigator, &Navigator::journalEntryRequested, this, [this](const QString& gameId) {
        turnTo(Section::Games);
        filter_->showOnly({});
        if (!gameId.isEmpty()) {
            games_->select(gameId);
        }
    });
    connect(statistics_, &StatisticsView::gameRequested, &navigator, &Navigator::showInJournal);
    followJournal();
}

void JournalPage::addStatistic(QWidget* card)
{
    statistics_->addCard(card);
}

QList<KeyHelp> JournalPage::keyHelp() const
{
    return {{"Enter", tr("Open the selected game")},
            {"Delete", tr("Delete the selected game")},
            {"← →", tr("Step through a game")}};
}

void JournalPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

QWidget* JournalPage::newToolBar()
{
    auto* bar = new FoldingRow(860);
    bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    bar->parts()->addLayout(newTabs(), 1);
    bar->parts()->addLayout(newFileButtons());
    return bar;
}

QLayout* JournalPage::newTabs()
{
    auto* row = new QHBoxLayout;
    for (const auto section : {Section::Games, Section::Campaigns, Section::Statistics}) {
        auto* tab = newButton(ButtonLook::Tab);
        const int number = static_cast<int>(section);
        tab->setCheckable(true);
        tabs_->addButton(tab, number);
        row->addWidget(tab);
        retranslate(
            tab, [=] { tab->setText(QStringList{tr("Games"), tr("Campaigns"), tr("Statistics")}[number]); });
        connect(tab, &QPushButton::clicked, this, [this, section] { turnTo(section); });
    }
    row->addStretch();
    return row;
}

QLayout* JournalPage::newFileButtons()
{
    auto* add = newButton();
    auto* in = newButton();
    auto* out = newButton();
    auto* menu = new QMenu(out);
    out->setMenu(menu);
    auto* sources = new QMenu(in);
    in->setMenu(sources);
    retranslate(this, [=] {
        add->setText(tr("Add a result…"));
        in->setText(tr("Import"));
        out->setText(tr("Export"));
    });
    connect(add, &QPushButton::clicked, this, &JournalPage::addResult);
    connect(sources, &QMenu::aboutToShow, this, [this, sources] {
        sources->clear();
        offerImports(sources, player(), navigator(), this);
    });
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        Exporter(player(), navigator(), this).offerForJournal(menu, games_->model().query());
    });

    auto* row = new QHBoxLayout;
    for (auto* button : {add, in, out}) {
        row->addWidget(button);
    }
    return row;
}

/// A hidden page does nothing while a game is played, and catches up when it is shown.
void JournalPage::followJournal()
{
    refreshSoon_->setSingleShot(true);
    connect(refreshSoon_, &QTimer::timeout, this, &JournalPage::refresh);
    const auto changed = [this] {
        if (isVisible()) {
            // An entry is stored at each key, but the list need not be read again until the typing stops.
            const bool typing = QApplication::activeModalWidget() != nullptr;
            refreshSoon_->start(typing ? 400 : 0);
        }
    };
    connect(&player().journal(), &Journal::gameChanged, this, changed);
    connect(&player().journal(), &Journal::campaignChanged, this, changed);
    connect(&player(), &Player::spoilersChanged, this, changed);
    retranslate(this, changed);
}

void JournalPage::turnTo(Section section)
{
    tabs_->button(static_cast<int>(section))->setChecked(true);
    sections_->setCurrentIndex(static_cast<int>(section));
    filter_->setFiltersEnabled(section != Section::Campaigns);
    setFocusProxy(sections_->currentWidget());
    refreshSummaries();
}

void JournalPage::applyFilter()
{
    games_->setFilter(filter_->filter(), filter_->isClear());
    refreshSummaries();
}

void JournalPage::refresh()
{
    refreshSoon_->stop();
    if (filter_->refresh()) {
        applyFilter();
    }
    games_->refresh();
    refreshSummaries();
}

void JournalPage::refreshSummaries()
{
    const auto section = static_cast<Section>(sections_->currentIndex());
    if (section == Section::Campaigns) {
        campaigns_->refresh(filter_->filter().search);
    } else if (section == Section::Statistics) {
        statistics_->showGames(filter_->filter());
    }
}

void JournalPage::addResult()
{
    const auto first = QString::fromStdString(builtInCatalogue().cities.front().id);
    const GameSummary game{
        .date = QDate::currentDate(), .city = first, .threat = 0, .result = PlayResult::Won};
    openOnce(new EntryDialog(player(), navigator(), game, this));
}

} // namespace skylog
