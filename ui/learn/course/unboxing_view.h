#pragma once

#include <QWidget>

#include <vector>

class QBoxLayout;
class QPushButton;
class QStackedWidget;

namespace skylog {

class BoxPicture;
class Card;
class Label;
class LabelledBoard;
class Player;
class TeachingLabel;

/// Sets up the first game on the real table, a picture and a step at a time.
class UnboxingView : public QWidget {
    Q_OBJECT

public:
    explicit UnboxingView(Player& player, QWidget* parent = nullptr);

    void begin();

signals:
    void closed();
    /// The table is laid, and the player goes on to the lessons or straight to the game.
    void finished(bool lessonsFirst);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Step;
    static std::vector<Step> steps();
    bool needsLessons() const;
    void showStep();

    Player* player_;
    int step_ = 0;
    QBoxLayout* halves_;
    QStackedWidget* pictures_;
    LabelledBoard* board_;
    BoxPicture* box_;
    Card* card_;
    Label* title_;
    TeachingLabel* text_;
    QPushButton* back_;
    QPushButton* next_;
    QPushButton* other_;
};

} // namespace skylog
