#pragma once

#include "ui/learn/article.h"

#include <QTextBrowser>

namespace skylog {

/// Shows an article, with its diagram drawn by the board's own painter. A link holds an article's id.
class ArticleView : public QTextBrowser {
    Q_OBJECT

public:
    explicit ArticleView(QWidget* parent = nullptr);

    void display(const Article& article);

private:
    QString diagramHtml(const teach::Diagram& diagram);
};

} // namespace skylog
