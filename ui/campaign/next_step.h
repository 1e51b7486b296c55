#pragma once

#include "core/campaign/campaign.h"
#include "ui/campaign/step_card.h"

namespace skylog {

class Navigator;
class Player;

/// Shows a campaign's next step, and asks for it. It is built anew whenever the campaign changes.
class NextStep : public StepCard {
    Q_OBJECT

public:
    NextStep(Campaign campaign, Player& player, Navigator& navigator);

signals:
    void chosen(const skylog::CampaignEvent& step);
    void pilesRequested();
    void carryRequested();
    void setUpRequested();
    void resultRequested();
    void exportRequested();

private:
    // In next_step.cpp: steps that only need a go-ahead.
    void showOpenChapter();
    void showDraw();
    void showSetUp();
    void showPlay();
    void showEnding();
    void addLastBattle();
    void addNews();
    void addBanner(const Battle& battle);
    void addBriefing(const Battle& battle);
    QString cityRule(const std::string& city, bool damaged) const;

    // In next_step_choices.cpp.
    void showPiles();
    void showFinalCities();
    void showTeam();
    Card* addCityCard(QGridLayout* grid, const std::string& city, bool damaged);
    void addPickButton(Card* card, const std::string& city, const QString& text);

    Campaign campaign_;
    Player* player_;
    Navigator* navigator_;
};

} // namespace skylog
