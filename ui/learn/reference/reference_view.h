#pragma once

#include "core/ask/rules_search.h"
#include "ui/learn/reference/article.h"

#include <QWidget>

class QLineEdit;
class QListView;
class QPushButton;

namespace skylog {

class ArticleModel;
class ArticleView;
class Label;
class Navigator;
class Player;

/// The rules reference: contents, a question and an article. It holds only what the player has opened.
class ReferenceView : public QWidget {
    Q_OBJECT

public:
    explicit ReferenceView(Player& player, Navigator& navigator, QWidget* parent = nullptr);

    /// An unknown or sealed id changes nothing.
    void open(const QString& id);
    void open(const Cause& cause);
    QString openId() const { return openId_; }

signals:
    /// Sent before the navigator is asked for a lesson.
    void leavingForLesson();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QLayout* buildFooter();
    void rewrite();
    void list();
    void display(const QString& id);
    void displayNothingFound();
    void printAid();
    void saveAid();

    Player* player_;
    Navigator* navigator_;
    teach::Reference reference_;
    QList<Article> articles_;
    std::vector<Ability> inPlay_;
    std::optional<RulesSearch> rulesSearch_; ///< Made for the first question.
    std::vector<FoundAnswer> found_;
    QString openId_;
    QString lesson_;

    QLineEdit* search_;
    ArticleModel* model_;
    QListView* contents_;
    ArticleView* article_;
    Label* legend_;
    QPushButton* practise_;
    QPushButton* print_;
    QPushButton* save_;
};

} // namespace skylog
