#include "ui/learn/reference/article_model.h"

#include "ui/common/theme.h"

#include <algorithm>

namespace skylog {

void ArticleModel::setArticles(const QList<Article>& articles, bool headings)
{
    beginResetModel();
    rows_.clear();
    QString section;
    for (const Article& article : articles) {
        if (headings && article.section != section) {
            section = article.section;
            rows_.append({{}, section});
        }
        rows_.append({article.id, article.title});
    }
    endResetModel();
}

QString ArticleModel::idAt(const QModelIndex& index) const
{
    return index.isValid() ? rows_[index.row()].id : QString{};
}

QModelIndex ArticleModel::indexOf(const QString& id) const
{
    return index(static_cast<int>(std::ranges::find(rows_, id, &Row::id) - rows_.begin()));
}

int ArticleModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant ArticleModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Row& row = rows_[index.row()];
    if (role == Qt::DisplayRole) {
        return row.text;
    }
    if (role == Qt::FontRole && row.id.isEmpty()) {
        return theme::font(Type::Strong);
    }
    if (role == Qt::ForegroundRole && row.id.isEmpty()) {
        return theme::colour(Colour::Accent);
    }
    return {};
}

Qt::ItemFlags ArticleModel::flags(const QModelIndex& index) const
{
    return idAt(index).isEmpty() ? Qt::NoItemFlags : QAbstractListModel::flags(index);
}

} // namespace skylog
