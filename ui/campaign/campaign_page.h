#pragma once

#include "core/campaign/campaign.h"
#include "ui/common/page.h"

class QBoxLayout;
class QDialog;
class QPushButton;
class QStackedLayout;

namespace skylog {

class CampaignBar;
class CampaignKeeper;
class NewGameView;
class StepCard;
class StoryPanel;

/// The story of a campaign beside its next step.
class CampaignPage : public Page {
    Q_OBJECT

public:
    explicit CampaignPage(Session& session, QWidget* parent = nullptr);

signals:
    void stepChanged();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void buildOverview();
    CampaignKeeper keeper() const;
    /// Leaves the step as it is, with anything half entered, unless the campaign has changed.
    void refresh();
    void rebuild();
    StepCard* newStep();
    StepCard* newWelcome();
    StepCard* newUnreadable(const QString& cause);
    void showCard(StepCard* card);

    void play(const CampaignEvents& steps);
    void takeBack();
    void enterPiles();
    void enterResult();
    void carryOver();
    void correct(std::size_t battle);
    void setUp();
    void begin(const Setup& setup);
    void closeSetUp();
    /// Opens a dialog, and closes it if another window changes the campaign under it.
    void ask(QDialog* dialog) const;
    int lastThreat() const;

    CampaignBar* bar_;
    StoryPanel* story_;
    QPushButton* takeBack_;
    QAction* takeBackAction_;
    QStackedLayout* stack_;
    QBoxLayout* columns_ = nullptr;
    QBoxLayout* stepColumn_ = nullptr;
    StepCard* card_ = nullptr;
    NewGameView* setUp_ = nullptr;
    QString shownId_;
    Campaign campaign_;
};

} // namespace skylog
