#include "ui/journal/campaigns/campaigns_view.h"

#include "core/chronicle/chronicle.h"
#include "core/journal/journal.h"
#include "core/player/player.h"
#include "ui/common/navigator.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"
#include "ui/journal/campaigns/campaigns_model.h"
#include "ui/journal/exchange/exporter.h"
#include "ui/journal/journal_table.h"
#include "ui/writing/chronicle_card.h"
#include "ui/writing/entries_card.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QMenu>

namespace skylog {

CampaignsView::CampaignsView(Player& player, Navigator& navigator, QWidget* parent)
    : FoldingRow(1100, parent),
      player_(player),
      navigator_(navigator),
      model_(new CampaignsModel(player.journal(), this)),
      table_(new JournalTable(model_)),
      deleted_(new QCheckBox),
      cards_(new QWidget),
      side_(newScrollArea(cards_)),
      open_(newButton(ButtonLook::Primary)),
      name_(new Label(Type::Title)),
      entries_(new EntriesCard(player.journal())),
      chronicle_(new ChronicleCard(player.journal(), "campaignChronicle"))
{
    table_->setObjectName("campaignList");
    table_->setSortingEnabled(true);
    table_->sortByColumn(CampaignsModel::Started, Qt::DescendingOrder);
    auto* header = table_->horizontalHeader();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(CampaignsModel::Name, QHeaderView::Stretch);
    setFocusProxy(table_);

    auto* heading = new Card;
    name_->setMinimumWidth(1);
    heading->body()->addWidget(name_);
    heading->body()->addLayout(newButtons());
    auto* column = new QVBoxLayout(cards_);
    column->setContentsMargins({});
    for (auto* card : std::initializer_list<Card*>{heading, entries_, chronicle_}) {
        column->addWidget(card);
    }
    column->addStretch(1);
    auto* list = new QVBoxLayout;
    list->addWidget(table_);
    list->addWidget(deleted_);
    parts()->addLayout(list, 1);
    parts()->addWidget(side_, 1);

    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { showCampaign(index.row()); });
    connect(table_, &QTableView::activated, this, &CampaignsView::open);
    connect(deleted_, &QCheckBox::clicked, this, [this] { refresh(search_); });
    connect(model_, &QAbstractItemModel::modelReset, this, &CampaignsView::reselect);
}

void CampaignsView::refresh(const QString& search)
{
    search_ = search;
    const bool anyDeleted = !player_.journal().campaigns(true).isEmpty();
    deleted_->setText(tr("Deleted campaigns"));
    deleted_->setVisible(anyDeleted);
    deleted_->setChecked(anyDeleted && deleted_->isChecked());
    open_->setText(deleted_->isChecked() ? tr("Restore") : tr("Open"));
    table_->setAccessibleName(tr("Campaigns"));
    table_->setEmptyText(search.isEmpty()
                             ? tr("A campaign appears here once you begin it on the Campaign page.")
                             : tr("No campaign has such a name."));
    model_->load(search, deleted_->isChecked());
    side_->setVisible(model_->rowCount() > 0 || !search.isEmpty());
}

void CampaignsView::open()
{
    if (deleted_->isChecked()) {
        deleted_->setChecked(false);
        player_.journal().setCampaignDeleted(campaignId_, false);
    } else {
        navigator_.showCampaign(campaignId_);
    }
}

QLayout* CampaignsView::newButtons()
{
    auto* games = newButton();
    auto* files = newButton();
    auto* menu = new QMenu(files);
    files->setMenu(menu);
    retranslate(this, [=] {
        games->setText(tr("Its games"));
        files->setText(tr("Export"));
    });
    connect(open_, &QPushButton::clicked, this, &CampaignsView::open);
    connect(games, &QPushButton::clicked, this, [this] { emit gamesRequested(campaignId_); });
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        if (const auto campaign = player_.journal().campaign(campaignId_)) {
            Exporter(player_, navigator_, this).offerForCampaign(menu, *campaign);
        }
    });

    auto* row = new QHBoxLayout;
    for (auto* button : {open_, games, files}) {
        row->addWidget(button);
    }
    row->addStretch();
    return row;
}

void CampaignsView::reselect()
{
    int chosen = 0;
    for (int row = 0; row < model_->rowCount(); ++row) {
        if (model_->rowAt(row)->stored.bookmark.id == campaignId_) {
            chosen = row;
        }
    }
    table_->setCurrentIndex(model_->index(chosen, 0));
    showCampaign(chosen);
}

void CampaignsView::showCampaign(int row)
{
    const auto* campaign = model_->rowAt(row);
    cards_->setVisible(campaign != nullptr);
    if (campaign == nullptr) {
        return;
    }
    campaignId_ = campaign->stored.bookmark.id;
    name_->setText(campaign->stored.name);
    entries_->showEntries(campaignId_);
    chronicle_->showChronicle(
        campaignId_, campaign->steps ? chronicle::storyOf(player_.journal(), *campaign->steps).inBrief()
                                     : QStringList{CampaignsModel::standingOf(*campaign)});
}

} // namespace skylog
