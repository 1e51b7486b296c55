#include "ui/campaign/campaign_bar.h"

#include "core/journal/journal.h"
#include "core/player/campaign_keeper.h"
#include "core/player/player.h"
#include "ui/campaign/dialogs.h"
#include "ui/common/navigator.h"
#include "ui/common/prompts.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QMenu>

#include "ui/journal/exchange/exporter.h"
#include <algorithm>

namespace skylog {

CampaignBar::CampaignBar(Player& player, Navigator& navigator, QWidget* parent)
    : QWidget(parent), player_(&player), navigator_(&navigator), chooser_(new QComboBox)
{
    auto* menu = new QMenu(this);
    const auto addCommand = [this, menu](const char* name, void (CampaignBar::*command)()) {
        QAction* action = menu->addAction(QString{}, this, command);
        action->setObjectName(name);
        addAction(action);
        return action;
    };
    QAction* start = addCommand("newCampaign", &CampaignBar::startCampaign);
    QAction* rename = addCommand("renameCampaign", &CampaignBar::renameCampaign);
    QMenu* formats = menu->addMenu(QString{});
    formats->setObjectName("exportCampaign");
    connect(formats, &QMenu::aboutToShow, this, [this, formats] {
        formats->clear();
        if (const auto campaign = player_->journal().campaign(current_)) {
            Exporter(*player_, *navigator_, window()).offerForCampaign(formats, *campaign);
        }
    });
    QAction* remove = addCommand("deleteCampaign", &CampaignBar::deleteCampaign);
    QAction* unseal = addCommand("openEverything", &CampaignBar::openEverything);
    needCampaign_ = {rename, formats->menuAction(), remove};

    QPushButton* more = newButton();
    more->setMenu(menu);
    chooser_->setObjectName("campaigns");
    chooser_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    theme::setType(chooser_, Type::Strong);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(chooser_, 1);
    row->addWidget(more);

    connect(chooser_, &QComboBox::currentIndexChanged, this, [this] {
        current_ = chooser_->currentData().toString();
        emit currentChanged();
    });
    const auto offerUnsealing = [this, unseal] {
        unseal->setEnabled(!player_->spoilers().showsEverything());
    };
    connect(player_, &Player::spoilersChanged, this, offerUnsealing);
    offerUnsealing();
    retranslate(this, [=, this] {
        chooser_->setAccessibleName(tr("Campaign"));
        more->setText(tr("Campaigns"));
        start->setText(tr("New campaign…"));
        rename->setText(tr("Rename the campaign…"));
        formats->setTitle(tr("Export the campaign"));
        remove->setText(tr("Delete the campaign"));
        unseal->setText(tr("Open everything…"));
    });
}

void CampaignBar::reload(const QString& id)
{
    const QSignalBlocker quiet(chooser_);
    chooser_->clear();
    for (const StoredCampaign& stored : player_->journal().campaigns()) {
        chooser_->addItem(stored.name, stored.bookmark.id);
    }
    chooser_->setCurrentIndex(std::max(0, chooser_->findData(id.isEmpty() ? current_ : id)));
    current_ = chooser_->currentData().toString();
    for (QAction* action : std::as_const(needCampaign_)) {
        action->setEnabled(!current_.isEmpty());
    }
    emit currentChanged();
}

void CampaignBar::startCampaign()
{
    const QString proposal = tr("Campaign %1").arg(chooser_->count() + 1);
    auto* dialog = new NameDialog(tr("Name the campaign"), tr("Start"), proposal, window());
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { reload(CampaignKeeper::start(player_->journal(), dialog->name())); });
    dialog->open();
}

void CampaignBar::exportCampaign()
{
    findChild<QMenu*>("exportCampaign")->popup(window()->mapToGlobal(window()->rect().center()));
}

void CampaignBar::renameCampaign()
{
    auto* dialog = new NameDialog(tr("Name the campaign"), tr("Rename"), chooser_->currentText(), window());
    connect(dialog, &QDialog::accepted, this, [this, dialog, id = current_] {
        CampaignKeeper{player_->journal(), id}.rename(dialog->name());
        reload();
    });
    dialog->open();
}

void CampaignBar::deleteCampaign()
{
    navigator_->announce(
        tr("The campaign “%1” is deleted. Its games stay in the journal.").arg(chooser_->currentText()),
        tr("Undo"), [player = player_, navigator = navigator_, id = current_] {
            player->journal().setCampaignDeleted(id, false);
            navigator->showCampaign(id);
        });
    player_->journal().setCampaignDeleted(current_, true);
    reload();
}

void CampaignBar::openEverything()
{
    confirm(
        window(), tr("Open everything?"),
        tr("The whole box will show throughout this journal, with every surprise of every chapter. "
           "It cannot be sealed again."),
        tr("Open everything"),
        [this] {
            player_->reveal(Spoilers::everything());
            navigator_->announce(tr("Everything is open."));
        },
        Risk::Loss);
}

} // namespace skylog
