#pragma once

#include <QWidget>

class QListView;
class QPushButton;

namespace skylog {

class Play;
class Label;
class LogModel;

/// The log, where a click shows that position, with buttons that mend the line picked.
class LogPanel : public QWidget {
    Q_OBJECT

public:
    explicit LogPanel(Play& play, QWidget* parent = nullptr);

    /// Opens the picked line, or else the latest, for typing.
    void retypeLine();

signals:
    /// The keys should go to the game again.
    void finished();

private:
    void addLineButtons();
    void addCutButtons();
    void followGame();
    void showLineButtons();
    void lookAtPicked();

    Play& play_;
    LogModel* model_;
    QListView* view_;
    Label* error_;
    QWidget* lineButtons_;
    QPushButton* correct_;
    QPushButton* retype_;
    QPushButton* insert_;
    QPushButton* remove_;
    QPushButton* resume_;
    QWidget* cutButtons_;
    QPushButton* bringBack_;
    QPushButton* forget_;
    bool looking_ = false;
};

} // namespace skylog
