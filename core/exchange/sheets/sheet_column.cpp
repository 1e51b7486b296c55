#include "core/exchange/sheets/sheet_column.h"

#include "core/exchange/plays/play_words.h"
#include "core/exchange/words/plain_words.h"
#include "core/exchange/words/result_words.h"
#include "core/journal/journal_limits.h"
#include "core/journal/merge/parcel.h"
#include "core/rules/position/setup.h"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace skylog {
namespace {

CellFit fitIf(bool fits)
{
    return fits ? CellFit::Whole : CellFit::NotAtAll;
}

CellFit misfitOf(const QString& value)
{
    static const auto number = wholly(R"([-+]?[\d.,\s]+)");
    return value.contains(number) ? CellFit::BadNumber : CellFit::NotAtAll;
}

CellFit takeCount(const QString& value, int most, std::optional<int>& count)
{
    // "2 (hard)" and "2 - normal" are 2.
    static const QRegularExpression aside(R"(\s*(?:\(|\s[-–]\s)\s*\pL.*)");
    const QString bare = value.left(maxNameLength).remove(aside);
    const auto read = readCount(bare);
    if (!read || *read < 0 || *read > most || *read != std::floor(*read)) {
        return misfitOf(value);
    }
    count = static_cast<int>(*read);
    return bare == value ? CellFit::Whole : CellFit::Partly;
}

CellFit takeDuration(const QString& value, DurationUnit unit, GameSummary& game)
{
    const auto seconds = readDuration(value, unit);
    if (!seconds || *seconds < 0 || *seconds > maxMinutes * 60) {
        return misfitOf(value);
    }
    game.secondsPlayed = qRound(*seconds);
    return CellFit::Whole;
}

CellFit takeCityCell(const QString& value, OutsidePlay& play)
{
    const WrittenSetUp setUp = readSetUp(value);
    if (setUp.city.isEmpty()) {
        play.game.city = value.simplified().left(maxNameLength);
        return CellFit::AsTyped;
    }
    fillSetUp(play, setUp);
    return setUp.rest.isEmpty() ? CellFit::Whole : CellFit::Partly;
}

CellFit takeAbilitiesCell(const QString& value, CsvColumn meaning, OutsidePlay& play)
{
    static const auto none =
        wholly("no|nie|bez|base|base "
               "game|basic|standard|normal|classic|solo|podstawow[ay]|podstawka|standardow[ay]|zwykl[ay]");
    const WrittenSetUp setUp = readSetUp(value);
    if (meaning == CsvColumn::Team ? setUp.team.isEmpty() : setUp.scenario.isEmpty()) {
        return fitIf(plainWords(value).contains(none));
    }
    const bool hasRoom = play.game.team.size() + setUp.team.size() <= maxTeamSize;
    fillSetUp(play, setUp);
    return setUp.rest.isEmpty() && hasRoom ? CellFit::Whole : CellFit::Partly;
}

CellFit takeTitleCell(const QString& value, OutsidePlay& play)
{
    const WrittenSetUp setUp = readSetUp(besideOurTitle(value));
    fillSetUp(play, setUp);
    return setUp.rest.isEmpty() ? CellFit::Whole : CellFit::Partly;
}

} // namespace

SheetColumn::SheetColumn(qsizetype index, QString name, const ImportChoices& choices, bool isOwnSheet)
    : index_(index), name_(std::move(name)), choices_(&choices), isOwnSheet_(isOwnSheet)
{
}

void SheetColumn::setMeaning(CsvColumn meaning, const std::vector<const CsvRow*>& rows)
{
    static const auto won = anyWordOf(R"(won|wins?|victory|success|wygr\w*|zwyciestwo|sukces)");
    static const auto lost = anyWordOf(R"(lost|loss|losses|lose|defeat|przegr\w*|porazka)");
    meaning_ = meaning;
    unit_ = durationUnitOf(name_);
    if (meaning != CsvColumn::Result) {
        return;
    }
    if (const QString words = plainWords(name_); words.contains(won) != words.contains(lost)) {
        yesMeans_ = words.contains(won) ? PlayResult::Won : PlayResult::Lost;
    }
    QSet<QString> marks;
    for (const CsvRow* row : rows) {
        marks << valueIn(*row).toLower();
    }
    marks.remove({});
    const auto isTick = [](const QString& mark) { return readAnswer(mark).value_or(false); };
    hasTicks_ = std::ranges::any_of(marks, isTick);
    hasOnlyTicks_ = asksYesOrNo() && marks.size() == 1 && (hasTicks_ || marks.contains("x"));
    hasScores_ = std::ranges::any_of(marks, [](const QString& mark) { return mark.toInt() > 1; });
}

QString SheetColumn::textIn(const CsvRow& row) const
{
    return unguardedCell(row.cells.value(index_));
}

QString SheetColumn::valueIn(const CsvRow& row) const
{
    QString value = textIn(row).trimmed();
    if (const auto& meant = choices_->values; !meant.isEmpty()) {
        const QString anywhere = value.isEmpty() ? value : meant.value(ImportChoices::keyOf(value), value);
        value = meant.value(ImportChoices::keyOf(name_ + ':' + value), anywhere);
    }
    return saysNothing(value) ? QString() : value;
}

std::optional<bool> SheetColumn::answerOf(const QString& value) const
{
    if (value.toLower() == "x") {
        return meaning_ != CsvColumn::Result || hasTicks_ || asksYesOrNo() ? std::optional(!hasTicks_)
                                                                           : std::nullopt;
    }
    return hasScores_ && value.front().isDigit() ? std::nullopt : readAnswer(value);
}

CellFit SheetColumn::takeResult(const QString& value, GameSummary& game) const
{
    auto read = readResult(value);
    if (const auto answer = answerOf(value)) {
        read = {*answer == asksIfLost() ? PlayResult::Lost : PlayResult::Won};
    }
    if (!read) {
        return CellFit::NotAtAll;
    }
    game.result = game.result == PlayResult::Unknown ? read->result : game.result;
    return read->saysMore ? CellFit::Partly : CellFit::Whole;
}

CellFit SheetColumn::takeSide(const QString& value, OutsidePlay& play) const
{
    static const auto normal =
        wholly("normal|normaln[aey]|zwyk a|standard|standardowa|regular|front|podstawowa|cale");
    auto damaged = plainWords(value).contains(normal) ? false : answerOf(value);
    damaged = damaged ? damaged : readSetUp(value).damaged;
    if (damaged) {
        play.game.damaged = *damaged;
        play.knowsSide = true;
    }
    return fitIf(damaged.has_value());
}

CellFit SheetColumn::takeId(const QString& value, OutsidePlay& play) const
{
    static const auto made = wholly(
        R"((?![a-z]+0{3})[ghjkmnp-tv-z][0-9a-hjkmnp-tv-z]{11}|bgg-\d+(?:-\d+)?|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})");
    // Another sheet has the same numbers for other games.
    static const auto numbering = wholly(R"([a-z]*[-\d]+)");
    if (const QString id = value.toLower();
        id.contains(made) || (isOwnSheet_ && isEntryId(id) && !id.contains(numbering))) {
        play.ids = {id};
    }
    return fitIf(!play.ids.isEmpty());
}

CellFit SheetColumn::take(const QString& value, OutsidePlay& play) const
{
    GameSummary& game = play.game;
    switch (meaning_) {
    case CsvColumn::Date: return fitIf(readWrittenDate(value).isReadable());
    case CsvColumn::Time: game.time = readTimeOfDay(value); return fitIf(game.time.isValid());
    case CsvColumn::Game: return takeTitleCell(value, play);
    case CsvColumn::City: return takeCityCell(value, play);
    case CsvColumn::Side: return takeSide(value, play);
    case CsvColumn::Threat: return takeCount(value, maxThreat, game.threat);
    case CsvColumn::Result: return takeResult(value, game);
    case CsvColumn::Rounds: return takeCount(value, maxRounds, game.rounds);
    case CsvColumn::Minutes: return takeDuration(value, unit_, game);
    case CsvColumn::Scenario:
    case CsvColumn::Team: return takeAbilitiesCell(value, meaning_, play);
    case CsvColumn::Hints:
        game.hintsUsed = answerOf(value).value_or(false);
        return fitIf(answerOf(value).has_value());
    case CsvColumn::Id: return takeId(value, play);
    case CsvColumn::Campaign:
    case CsvColumn::Notes:
    case CsvColumn::LeftOut: break;
    }
    return CellFit::Whole;
}

} // namespace skylog
