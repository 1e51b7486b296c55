#pragma once

#include "ui/learn/reference/article.h"

#include <QAbstractListModel>

namespace skylog {

/// The reference's contents, or what a search found in it.
class ArticleModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// With `headings`, a row that cannot be chosen opens each section.
    void setArticles(const QList<Article>& articles, bool headings);
    /// Empty for a heading.
    QString idAt(const QModelIndex& index) const;
    QModelIndex indexOf(const QString& id) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct Row {
        QString id;
        QString text;
    };
    QList<Row> rows_;
};

} // namespace skylog
