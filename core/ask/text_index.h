#pragma once

#include "core/ask/vocabulary.h"

#include <QList>

#include <memory>

namespace skylog {

class Database;

/// Texts in memory, ranked by SQLite's full-text search.
class TextIndex {
public:
    explicit TextIndex(const QList<SearchTerms>& texts);
    ~TextIndex();
    Q_DISABLE_COPY_MOVE(TextIndex)

    /// How well each text matches, in the order in which they were given; 0 for not at all.
    QList<double> scores(const SearchTerms& asked) const;
    /// In any of its English forms.
    bool holds(const QString& plainWord) const;

private:
    void addScores(const QString& column, QStringList phrases, double weight, QList<double>& scores) const;

    std::unique_ptr<Database> database_;
    qsizetype size_;
};

} // namespace skylog
