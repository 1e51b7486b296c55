#pragma once

#include "ui/common/page.h"

class QButtonGroup;
class QStackedWidget;
class QTimer;

namespace skylog {

class CampaignsView;
class FilterBar;
class GamesView;
class StatisticsView;

/// The player's games, campaigns and statistics, and the ways in and out of the journal.
class JournalPage : public Page {
    Q_OBJECT

public:
    explicit JournalPage(Player& player, Navigator& navigator, QWidget* parent = nullptr);

    /// Adds another part's card to the statistics.
    void addStatistic(QWidget* card);
    [[nodiscard]] QList<KeyHelp> keyHelp() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Section : std::uint8_t { Games, Campaigns, Statistics };

    QWidget* newToolBar();
    QLayout* newTabs();
    QLayout* newFileButtons();
    void followJournal();
    void turnTo(Section section);
    void applyFilter();
    void refresh();
    void refreshSummaries();
    void addResult();

    QButtonGroup* tabs_;
    FilterBar* filter_;
    QStackedWidget* sections_;
    GamesView* games_;
    CampaignsView* campaigns_;
    StatisticsView* statistics_;
    QTimer* refreshSoon_;
};

} // namespace skylog
