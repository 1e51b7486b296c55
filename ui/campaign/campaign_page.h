#pragma once

#include "core/campaign/campaign.h"
#include "ui/common/page.h"

class QBoxLayout;
class QPushButton;
class QStackedLayout;

namespace skylog {

class CampaignBar;
class Invitation;
class NewGameView;
class StepCard;
class CampaignEditor;
class StoryPanel;

/// The story of a campaign beside its next step.
class CampaignPage : public Page {
    Q_OBJECT

public:
    explicit CampaignPage(Player& player, Navigator& navigator, QWidget* parent = nullptr);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void buildOverview();
    QPushButton* newWriteButton();
    /// Leaves the step as it is, with anything half entered, unless the campaign has changed.
    void refresh();
    void rebuild();
    StepCard* newStep();
    StepCard* newWelcome();
    StepCard* newUnreadable(const QString& cause);
    void showCard(StepCard* card);

    void setUp();
    void closeSetUp();

    QString shownId_;
    Campaign campaign_;
    CampaignBar* bar_;
    CampaignEditor* editor_;
    StoryPanel* story_;
    Invitation* invitation_;
    QPushButton* takeBack_;
    QAction* takeBackAction_;
    QStackedLayout* stack_;
    QBoxLayout* columns_ = nullptr;
    QBoxLayout* stepColumn_ = nullptr;
    StepCard* card_ = nullptr;
    NewGameView* setUp_ = nullptr;
};

} // namespace skylog
