#include "ui/journal/campaigns_view.h"

#include "core/journal/journal.h"
#include "core/wording/chronicle.h"
#include "ui/common/retranslate.h"
#include "ui/common/session.h"
#include "ui/common/widgets.h"
#include "ui/journal/campaigns_model.h"
#include "ui/journal/exporter.h"
#include "ui/journal/journal_table.h"

#include <QHeaderView>
#include <QMenu>

namespace skylog {

CampaignsView::CampaignsView(Session& session, QWidget* parent)
    : FoldingRow(1100, parent),
      session_(session),
      model_(new CampaignsModel(this)),
      table_(new JournalTable(model_)),
      card_(new Card),
      name_(new Label(Type::Title)),
      chronicle_(new Label)
{
    table_->setObjectName("campaignList");
    table_->setSortingEnabled(true);
    table_->sortByColumn(CampaignsModel::Started, Qt::DescendingOrder);
    auto* header = table_->horizontalHeader();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(CampaignsModel::Name, QHeaderView::Stretch);
    setFocusProxy(table_);

    chronicle_->setObjectName("campaignChronicle");
    chronicle_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    card_->body()->addWidget(name_);
    card_->body()->addLayout(newButtons());
    card_->body()->addWidget(chronicle_);
    card_->body()->addStretch(1);
    parts()->addWidget(table_, 1);
    parts()->addWidget(newScrollArea(card_), 1);

    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { showCampaign(index.row()); });
    connect(table_, &QTableView::activated, this, [this] { session_.showCampaign(campaignId_); });
    connect(model_, &QAbstractItemModel::modelReset, this, &CampaignsView::reselect);
}

void CampaignsView::refresh(const QString& search)
{
    table_->setAccessibleName(tr("Campaigns"));
    table_->setEmptyText(search.isEmpty()
                             ? tr("A campaign appears here once you begin it on the Campaign page.")
                             : tr("No campaign has such a name."));
    model_->load(session_.journal(), search);
}

QLayout* CampaignsView::newButtons()
{
    auto* open = newButton(ButtonLook::Primary);
    auto* games = newButton();
    auto* files = newButton();
    auto* menu = new QMenu(files);
    files->setMenu(menu);
    retranslate(this, [=] {
        open->setText(tr("Open"));
        games->setText(tr("Its games"));
        files->setText(tr("Export"));
    });
    connect(open, &QPushButton::clicked, this, [this] { session_.showCampaign(campaignId_); });
    connect(games, &QPushButton::clicked, this, [this] { emit gamesRequested(campaignId_); });
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        if (const auto campaign = session_.journal().campaign(campaignId_)) {
            Exporter(session_, this).offerForCampaign(menu, *campaign);
        }
    });

    auto* row = new QHBoxLayout;
    for (auto* button : {open, games, files}) {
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
    card_->setVisible(campaign != nullptr);
    if (campaign == nullptr) {
        return;
    }
    const auto gameOf = [this](const std::string& id) {
        auto opened = session_.journal().openGame(QString::fromStdString(id));
        return opened ? std::optional(std::move(opened->game)) : std::nullopt;
    };
    campaignId_ = campaign->stored.bookmark.id;
    name_->setText(campaign->stored.name);
    chronicle_->setText(campaign->steps ? wording::chronicleOf(*campaign->steps, gameOf).join("\n\n")
                                        : CampaignsModel::standingOf(*campaign));
}

} // namespace skylog
