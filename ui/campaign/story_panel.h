#pragma once

#include "core/campaign/campaign.h"

#include <QWidget>

class QListView;

namespace skylog {

class BattleModel;
class Label;

/// The story so far at a glance: the score, the cities, every battle and who has joined.
class StoryPanel : public QWidget {
    Q_OBJECT

public:
    explicit StoryPanel(QWidget* parent = nullptr);

    void setCampaign(const Campaign& campaign);

signals:
    /// Only for a battle that has a result.
    void battleChosen(std::size_t battle);

private:
    BattleModel* model_;
    QListView* list_;
    Label* score_;
    Label* saved_;
    Label* destroyed_;
    Label* team_;
    Label* hint_;
};

} // namespace skylog
