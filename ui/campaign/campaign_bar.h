#pragma once

#include <QWidget>

class QComboBox;

namespace skylog {

class Navigator;
class Player;

/// Chooses among a journal's campaigns, and starts, renames, exports and deletes them.
class CampaignBar : public QWidget {
    Q_OBJECT

public:
    explicit CampaignBar(Player& player, Navigator& navigator, QWidget* parent = nullptr);

    /// Empty if the journal has no campaign.
    QString current() const { return current_; }
    /// Reads the list again. It stays on its campaign, if that is still there, unless `id` names another.
    void reload(const QString& id = {});

    void startCampaign();
    void exportCampaign();
    void openEverything();

signals:
    void currentChanged();

private:
    void renameCampaign();
    void deleteCampaign();

    Player* player_;
    Navigator* navigator_;
    QComboBox* chooser_;
    QString current_;
    QList<QAction*> needCampaign_;
};

} // namespace skylog
