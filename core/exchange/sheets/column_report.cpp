#include "core/exchange/sheets/column_report.h"

#include "core/exchange/sheets/sheet_dates.h"
#include "core/exchange/words/plain_words.h"
#include "core/exchange/words/set_up_words.h"

#include <QSet>

#include <algorithm>

namespace skylog {
namespace {

constexpr qsizetype examplesShown = 3;
constexpr qsizetype valuesShown = 30;
constexpr qsizetype valuesTried = 2000;

class ColumnText {
    Q_DECLARE_TR_FUNCTIONS(ColumnText)
};

/// Empty for a value that is in Skylog's own words, or whose reading could give the campaign away.
std::optional<SheetValue> valueWorthShowing(const SheetColumn& column, const CsvRow& row)
{
    const QString text = column.textIn(row).trimmed();
    const QString value = column.valueIn(row);
    const CsvColumn meaning = column.meaning();
    using enum CsvColumn;
    if (QList{Notes, Campaign, Id, LeftOut}.contains(meaning) || saysNothing(text)) {
        return std::nullopt;
    }
    OutsidePlay read{.game = {.city = "city"}};
    const CellFit fit = value.isEmpty() || (meaning == Date && looksLikeDate(value))
                            ? CellFit::Whole
                            : column.take(value, read);
    if (fit > CellFit::Partly || (meaning == Game && !isOurTitle(value))) {
        return SheetValue{text, {}};
    }
    if (value != text) {
        return SheetValue{text, value.isEmpty() ? "-" : value};
    }
    const auto isOwnWord = [&](Language language) {
        return plainWords(csvCellOf(read.game, meaning, language)) == plainWords(text);
    };
    if (!QList{Result, Side, Threat, Rounds, Minutes, Hints}.contains(meaning) ||
        std::ranges::any_of(allLanguages, isOwnWord)) {
        return std::nullopt;
    }
    return SheetValue{text, csvCellOf(read.game, meaning, currentLanguage())};
}

bool mayGiveCampaignAway(const QString& text)
{
    const WrittenSetUp setUp = readSetUp(text.left(200));
    return !setUp.scenario.isEmpty() || !setUp.team.isEmpty() ||
           !std::ranges::all_of(citiesIn(text.left(200)), isBaseCity);
}

void remarkOn(const ColumnReport& report, Remarks& remarks)
{
    const auto own = columnMeanings().at(static_cast<qsizetype>(report.meaning));
    const QString name = excerpt(report.name);
    if (report.meaning == CsvColumn::LeftOut) {
        remarks.add(ColumnText::tr("Column “%1” is left out.").arg(name));
    } else if (!QStringList{plainWords(own.english), plainWords(own.polish)}.contains(
                   plainWords(report.name))) {
        remarks.explain(ColumnText::tr("Column “%1” is read as “%2”.").arg(name, own.in(currentLanguage())));
    }
    QStringList readings;
    for (const SheetValue& value : report.values) {
        if (!value.reading.isEmpty() &&
            (report.meaning != CsvColumn::Minutes || readings.size() < examplesShown)) {
            readings << excerpt(value.text) + " → " + excerpt(value.reading);
        }
    }
    if (!readings.isEmpty()) {
        remarks.explain(
            ColumnText::tr("Values in column “%1” are read like this: %2.").arg(name, readings.join("; ")));
    }
}

} // namespace

void reportColumn(const SheetColumn& column, const std::vector<const CsvRow*>& games, Reading& reading)
{
    ColumnReport report{column.name(), column.meaning()};
    QSet<QString> seen{QString()};
    qsizetype understood = 0;
    for (const CsvRow* row : games) {
        const QString text = column.textIn(*row).trimmed();
        if (seen.size() > valuesTried || seen.contains(ImportChoices::keyOf(text))) {
            continue;
        }
        seen << ImportChoices::keyOf(text);
        if (seen.size() <= examplesShown + 1 && column.meaning() != CsvColumn::Notes &&
            !mayGiveCampaignAway(text)) {
            report.examples << excerpt(text);
        }
        // Those that are understood must leave room for those that are not.
        const auto value = valueWorthShowing(column, *row);
        if (value && report.values.size() < valuesShown &&
            (value->reading.isEmpty() || ++understood <= valuesShown / 2)) {
            report.values << *value;
        }
    }
    remarkOn(report, reading.remarks);
    reading.report.columns << report;
}

} // namespace skylog
