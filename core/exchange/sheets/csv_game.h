#pragma once

#include "core/exchange/plays/play_words.h"
#include "core/exchange/sheets/csv_columns.h"
#include "core/exchange/sheets/csv_table.h"
#include "core/exchange/words/written_date.h"

#include <QCoreApplication>
#include <QHash>
#include <QMap>

namespace skylog {

/// Each spelling, in plain words, and what it means.
template <typename Meaning, std::size_t count>
QHash<QString, Meaning> csvDictionary(const std::array<CsvWord<Meaning>, count>& words)
{
    QHash<QString, Meaning> dictionary;
    for (const auto& word : words) {
        const QStringList others = QString(word.others).split('|', Qt::SkipEmptyParts);
        for (const QString& spelling : others + QStringList{word.english, word.polish}) {
            dictionary.insert(plainWords(spelling), word.meaning);
        }
    }
    return dictionary;
}

struct CsvLayout {
    QChar separator;
    CsvRow header;
    QMap<CsvColumn, qsizetype> positions;
};

/// One row's cells, by their meaning. Throws for one that cannot be read.
class CsvGame {
    Q_DECLARE_TR_FUNCTIONS(CsvGame)

public:
    CsvGame(const CsvLayout& layout, CsvRow row);
    const WrittenDate& date() const { return date_; }
    int line() const { return row_.line; }

    /// A row of units or totals, or a footnote, has none of the cells that make a game.
    bool isGame() const;
    bool namesACampaign() const { return !value(CsvColumn::Campaign).isEmpty(); }
    GameSummary summary(bool dayFirst, bool monthFirst) const;

private:
    QString text(CsvColumn column) const;
    /// Empty for the ways in which people write "nothing".
    QString value(CsvColumn column) const;
    [[noreturn]] void refuse(CsvColumn column, const QString& sentence) const;
    QDate day(bool dayFirst, bool monthFirst) const;
    std::optional<int> number(CsvColumn column, int most) const;
    template <typename Meaning>
    Meaning word(CsvColumn column, const QHash<QString, Meaning>& dictionary, Meaning blank,
                 const QString& complaint) const;
    QString scenario() const;
    QStringList team() const;
    /// Empty for a row's own number: another sheet has the same numbers for other games.
    QString id() const;

    const CsvLayout* layout_;
    CsvRow row_;
    WrittenDate date_;
};

} // namespace skylog
