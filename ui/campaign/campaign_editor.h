#pragma once

#include "core/campaign/campaign.h"

#include <QObject>

class QDialog;
class QWidget;

namespace skylog {

class CampaignBar;
class CampaignKeeper;
class Navigator;
class Player;

/// Changes the campaign that the page shows, and asks in a dialog for whatever a step still needs.
class CampaignEditor : public QObject {
    Q_OBJECT

public:
    /// `shown` belongs to the page, which keeps it up to date.
    CampaignEditor(Player& player, Navigator& navigator, CampaignBar& bar, const Campaign& shown,
                   QWidget& page);

    CampaignKeeper keeper() const;
    /// Of the latest game, which the next one most likely repeats.
    int lastThreat() const;

    void play(const CampaignEvents& steps);
    void begin(const Setup& setup);
    void beginByTracks(const Setup& setup);
    void takeBack();
    void enterPiles();
    void enterResult();
    void carryOver();
    void correct(std::size_t battle);

signals:
    /// The page emits it when the campaign has changed, perhaps in another window. It closes any dialog.
    void outdated();

private:
    void ask(QDialog* dialog) const;

    Player* player_;
    Navigator* navigator_;
    CampaignBar* bar_;
    const Campaign* shown_;
    QWidget* page_;
};

} // namespace skylog
