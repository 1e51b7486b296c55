#pragma once

#include "core/teach/exercise.h"
#include "ui/common/widgets.h"
#include "ui/learn/course/drill.h"

class QGridLayout;

namespace skylog {

class TeachingLabel;

/// What is said after a try, or as a hint.
struct TaskRemark {
    QString headline;
    Colour tone = Colour::Link;
    QString text;
};

/// A lesson's or a puzzle's words: what it teaches, its task in the largest type on the page, and how it
/// went.
class TaskCard : public Card {
    Q_OBJECT

public:
    explicit TaskCard(QWidget* parent = nullptr);

    void showTask(const DrillTexts& texts, teach::Activity activity);
    /// Each is chosen by its number too.
    void showOptions(const QStringList& labels);
    void showRemark(const TaskRemark& remark);
    /// An empty label hides the button.
    void showWayOn(const QString& label);

signals:
    void optionChosen(std::size_t index);
    void wentOn();

private:
    TeachingLabel* teaching_;
    TeachingLabel* narration_;
    TeachingLabel* request_;
    QGridLayout* options_;
    QStringList optionLabels_;
    Label* headline_;
    TeachingLabel* remark_;
    QPushButton* goOn_;
};

} // namespace skylog
