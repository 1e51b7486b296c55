#pragma once

#include "ui/coach/thinker.h"
#include "ui/common/widgets.h"

#include <QStringList>

class QProgressBar;

namespace skylog {

class Journal;
class PlotView;
struct FormHistory;

/// For the Journal page: the player's error rate over time, and a threat level to suit it.
class FormCard : public Card {
    Q_OBJECT

public:
    explicit FormCard(Journal& journal, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void plot(const FormHistory& history);
    void startOrStop();
    void reviewNext();

    Journal& journal_;
    PlotView* plot_;
    Label* suggestion_;
    Label* note_;
    QProgressBar* progress_;
    QPushButton* reviewAll_;
    QStringList queue_;
    Thinker thinker_;
};

} // namespace skylog
