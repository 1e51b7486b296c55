#include "core/ask/text_index.h"

#include "core/journal/store/database.h"

namespace skylog {

TextIndex::TextIndex(const QList<SearchTerms>& texts)
    : database_(std::make_unique<Database>(QString{}, Database::Access::Memory)), size_(texts.size())
{
    database_->run(
        "CREATE VIRTUAL TABLE texts USING fts5(stems, meanings, content='', tokenize='porter ascii')");
    database_->transact([&] {
        for (qsizetype index = 0; index < texts.size(); ++index) {
            database_->run("INSERT INTO texts(rowid, stems, meanings) VALUES (?, ?, ?)",
                           {index, texts[index].stems.join(' '), texts[index].meanings.join(' ')});
        }
    });
}

TextIndex::~TextIndex() = default;

QList<double> TextIndex::scores(const SearchTerms& asked) const
{
    // Against a shared meaning, which counts 1.
    constexpr double framingWeight = 0.5;
    constexpr double stemWeight = 0.4;
    constexpr double pairWeight = 0.3;
    QStringList pairs;
    for (qsizetype index = 1; index < asked.meanings.size(); ++index) {
        pairs.append(asked.meanings[index - 1] + ' ' + asked.meanings[index]);
    }
    QList<double> scores(size_);
    QStringList subjects = asked.meanings;
    subjects.removeIf([&](const QString& meaning) { return asked.framing.contains(meaning); });
    addScores("meanings", subjects, 1, scores);
    addScores("meanings", asked.framing, framingWeight, scores);
    addScores("stems", asked.stems, stemWeight, scores);
    addScores("meanings", pairs, pairWeight, scores);
    return scores;
}

/// The phrases are plain words, so nothing in them can be taken for the query's syntax.
void TextIndex::addScores(const QString& column, QStringList phrases, double weight,
                          QList<double>& scores) const
{
    if (phrases.isEmpty()) {
        return;
    }
    phrases.removeDuplicates();
    database_->each("SELECT rowid, -bm25(texts) FROM texts WHERE texts MATCH ?",
                    {column + " : (\"" + phrases.join("\" OR \"") + "\")"}, [&](const QSqlQuery& row) {
                        scores[row.value(0).toInt()] += weight * row.value(1).toDouble();
                    });
}

bool TextIndex::holds(const QString& plainWord) const
{
    return database_->value("SELECT 1 FROM texts WHERE texts MATCH ? LIMIT 1", {'"' + plainWord + '"'})
        .isValid();
}

} // namespace skylog
