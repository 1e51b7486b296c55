#pragma once

#include "ui/common/folding_row.h"

class QCheckBox;
class QPushButton;

namespace skylog {

class CampaignsModel;
class ChronicleCard;
class EntriesCard;
class JournalTable;
class Label;
class Navigator;
class Player;

/// The list of campaigns, beside the chronicle of the one that is selected.
class CampaignsView : public FoldingRow {
    Q_OBJECT

public:
    explicit CampaignsView(Player& player, Navigator& navigator, QWidget* parent = nullptr);

    void refresh(const QString& search);

signals:
    void gamesRequested(const QString& campaignId);

private:
    QLayout* newButtons();
    void open();
    void reselect();
    void showCampaign(int row);

    Player& player_;
    Navigator& navigator_;
    QString search_;
    QString campaignId_;
    CampaignsModel* model_;
    JournalTable* table_;
    QCheckBox* deleted_;
    QWidget* cards_;
    QWidget* side_;
    QPushButton* open_;
    Label* name_;
    EntriesCard* entries_;
    ChronicleCard* chronicle_;
};

} // namespace skylog
