#include "core/exchange/sheets/csv_game.h"

#include "core/journal/journal_limits.h"
#include "core/journal/merge/parcel.h"
#include "core/record/notation.h"

#include <QRegularExpression>

#include <cmath>

namespace skylog {

CsvGame::CsvGame(const CsvLayout& layout, CsvRow row) : layout_(&layout), row_(std::move(row))
{
    if (row_.cells.size() > layout.header.cells.size()) {
        refuseInput(row_.line, tr("“%1” stands beyond the last column. Give it a heading, or put "
                                  "quotation marks around any text that holds a “%2”.")
                                   .arg(excerpt(row_.cells.last()), layout.separator));
    }
    if (const QString written = value(CsvColumn::Date); !written.isEmpty()) {
        date_ = readWrittenDate(written);
        if (!date_.isReadable()) {
            refuse(CsvColumn::Date, tr("In column “%1”, “%2” is not a date. Write it as 2026-12-25."));
        }
    }
}

bool CsvGame::isGame() const
{
    return date_.isReadable() || !value(CsvColumn::City).isEmpty() || !value(CsvColumn::Result).isEmpty() ||
           !id().isEmpty();
}

GameSummary CsvGame::summary(bool dayFirst, bool monthFirst) const
{
    static const auto results = csvDictionary(csvResults);
    static const auto sides = csvDictionary(csvSides);
    static const auto answers = csvDictionary(csvAnswers);
    const QString city = value(CsvColumn::City).simplified().left(maxNameLength);
    const QString cityId = cityNamed(city);
    const auto minutes = number(CsvColumn::Minutes, maxMinutes);
    return {.id = id(),
            .date = day(dayFirst, monthFirst),
            .city = cityId.isEmpty() ? city : cityId,
            .damaged = word(CsvColumn::Side, sides, false,
                            tr("In column “%1”, “%2” is not understood. Write normal or damaged.")),
            .threat = number(CsvColumn::Threat, maxThreat),
            .scenario = scenario(),
            .team = team(),
            .result =
                word(CsvColumn::Result, results, PlayResult::Unknown,
                     tr("In column “%1”, “%2” is not understood. Write won or lost, or leave it empty.")),
            .rounds = number(CsvColumn::Rounds, maxRounds),
            .secondsPlayed = minutes ? std::optional(*minutes * 60) : std::nullopt,
            .hintsUsed = word(CsvColumn::Hints, answers, false,
                              tr("In column “%1”, “%2” is not understood. Write yes or no.")),
            .note = text(CsvColumn::Notes)};
}

QString CsvGame::text(CsvColumn column) const
{
    return unguardedCell(row_.cells.value(layout_->positions.value(column, -1)));
}

QString CsvGame::value(CsvColumn column) const
{
    static const QRegularExpression nothing(R"(^(?:[-–—?.()\[\]`\s]*|#?n/?a|null|none|nan|brak|b/d)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QString cell = text(column).trimmed();
    return cell.contains(nothing) ? QString() : cell;
}

void CsvGame::refuse(CsvColumn column, const QString& sentence) const
{
    refuseInput(row_.line,
                sentence.arg(excerpt(layout_->header.cells.value(layout_->positions.value(column))),
                             excerpt(text(column))));
}

QDate CsvGame::day(bool dayFirst, bool monthFirst) const
{
    if (date_.dayFirst != date_.monthFirst && dayFirst == monthFirst) {
        refuse(CsvColumn::Date, tr("In column “%1”, the dates do not show whether the day or the month "
                                   "comes first in “%2”. Write them as 2026-12-25."));
    }
    return dayFirst ? date_.dayFirst : date_.monthFirst;
}

std::optional<int> CsvGame::number(CsvColumn column, int most) const
{
    // Three digits after a comma or a point could be thousands, and are not guessed at.
    static const QRegularExpression form(
        R"(^\+?(\d[.,]?\d*e\+?\d+|(?:\d+|\d+ \d{3})(?:[.,]0{1,2})?)(?: ?min\w*\.?)?$)");
    const QString cell = foldForSearch(value(column)).simplified();
    if (cell.isEmpty()) {
        return std::nullopt;
    }
    bool isNumber = false;
    const double read = form.match(cell).captured(1).remove(' ').replace(',', '.').toDouble(&isNumber);
    if (!isNumber || read > most || read != std::floor(read)) {
        refuse(column, tr("In column “%1”, “%2” is not a whole number from 0 to %3.")
                           .replace("%3", QString::number(most)));
    }
    return static_cast<int>(read);
}

template <typename Meaning>
Meaning CsvGame::word(CsvColumn column, const QHash<QString, Meaning>& dictionary, Meaning blank,
                      const QString& complaint) const
{
    const QString cell = value(column);
    if (!cell.isEmpty() && !dictionary.contains(plainWords(cell))) {
        refuse(column, complaint);
    }
    return dictionary.value(plainWords(cell), blank);
}

QString CsvGame::scenario() const
{
    QString name = plainWords(value(CsvColumn::Scenario)).replace(' ', '-');
    if (name.isEmpty()) {
        return {};
    }
    const auto ability = abilityById((name.startsWith("the-") ? name.sliced(4) : name).toStdString());
    if (!ability || infoOf(*ability).kind != AbilityKind::Scenario) {
        refuse(CsvColumn::Scenario, tr("In column “%1”, “%2” is not spelt as a record spells it."));
    }
    return QString::fromStdString(spell(*ability));
}

QStringList CsvGame::team() const
{
    static const QRegularExpression between(R"([\s,;]+)");
    QStringList members;
    for (const QString& name : foldForSearch(value(CsvColumn::Team)).split(between, Qt::SkipEmptyParts)) {
        const auto member = read<TeamMember>(name.toStdString());
        if (!member || members.size() == maxTeamSize) {
            refuse(CsvColumn::Team, tr("In column “%1”, “%2” is not spelt as a record spells it."));
        }
        members << QString::fromStdString(spell(*member));
    }
    return members;
}

QString CsvGame::id() const
{
    const QString written = value(CsvColumn::Id).toLower();
    const bool numbering = written.size() < 8 && written.toInt() != 0;
    return isEntryId(written) && !numbering ? written : QString();
}

} // namespace skylog
