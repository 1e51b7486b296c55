#pragma once

#include "ui/learn/reference/article.h"

#include <QTextBrowser>

namespace skylog {

/// Shows an article, with its diagram drawn by the board's own painter. A link holds an article's id.
class ArticleView : public QTextBrowser {
    Q_OBJECT

public:
    explicit ArticleView(QWidget* parent = nullptr);

    /// It opens with `answer`, and ends with the article's other answers.
    void display(const Article& article, const teach::Text& answer);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void write();
    QString otherAnswersHtml() const;
    int diagramWidth() const;
    QString diagramHtml(const teach::Diagram& diagram);

    Article shown_;
    teach::Text answer_;
    int drawnWidth_ = 0;
};

} // namespace skylog
