#include "app/cli/command_table.h"
#include "app/cli/journal_file.h"
#include "core/exchange/plays/play_words.h"
#include "core/exchange/words/written_date.h"
#include "core/journal/opened_content.h"
#include "core/rules/position/setup.h"

#include <QJsonArray>
#include <QJsonObject>

namespace skylog {
namespace {

class ListCommand {
    Q_DECLARE_TR_FUNCTIONS(ListCommand)

public:
    static Command describe()
    {
        return {
            .name = "list",
            .summary = tr("List the journal's games, newest first."),
            .options = {{"search", tr("Only games with these words in their notes or set-up."), tr("WORDS")},
                        {"city", tr("Only games in this city."), tr("CITY")},
                        {"threat", tr("Only games at this threat level."), "N"},
                        {"result", tr("Only games that are won, lost, in-progress or unknown."),
                         tr("RESULT")},
                        {"campaign", tr("Only the games of this campaign."), "ID"},
                        {"from", tr("Only games from this day on."), tr("DATE")},
                        {"to", tr("Only games up to this day."), tr("DATE")},
                        {"limit", tr("At most this many games."), "N"},
                        {"campaigns", tr("List the campaigns instead.")}},
            .run = run};
    }

private:
    static ExitCode run(const Invocation& invocation)
    {
        GameQuery query;
        if (!takeWords(invocation, query) || !takeDay(invocation, "from", query.from) ||
            !takeDay(invocation, "to", query.to) ||
            !takeNumber(invocation, "threat", maxThreat, query.threat) ||
            !takeNumber(invocation, "limit", Command::anyNumber, query.limit)) {
            return ExitCode::BadInput;
        }
        const auto journal = openJournal(invocation, JournalUse::Read);
        if (!journal) {
            return ExitCode::BadInput;
        }
        if (const MaybeError trouble = checkCampaignId(invocation, *journal)) {
            return report(invocation, *trouble);
        }
        const QList<GameSummary> games =
            invocation.has("campaigns") ? QList<GameSummary>() : journal->games(query);
        // Damage in a large journal shows only once it is read.
        if (const MaybeError trouble = journal->savingError();
            trouble && trouble->fault == JournalFault::Damaged) {
            return report(invocation, *trouble);
        }
        if (invocation.has("campaigns")) {
            printCampaigns(*journal, invocation.json());
        } else if (invocation.json()) {
            printGamesAsJson(games, openedContent(*journal));
        } else {
            printGames(games, openedContent(*journal));
        }
        return ExitCode::Success;
    }

    static bool takeWords(const Invocation& invocation, GameQuery& query)
    {
        query.search = invocation.value("search");
        query.campaignId = invocation.value("campaign").toLower();
        const QString city = cityNamed(invocation.value("city"));
        query.city = city.isEmpty() ? invocation.value("city") : city;
        if (const auto result = resultOfKey(invocation.value("result").toLower())) {
            query.results << *result;
        } else if (invocation.has("result")) {
            std::ignore = invocation.fail(tr("--result takes won, lost, lost-damage, lost-mothership, "
                                             "in-progress or unknown, not “%1”.")
                                              .arg(invocation.value("result")));
            return false;
        }
        return true;
    }

    static bool takeDay(const Invocation& invocation, const QString& option, QDate& day)
    {
        const WrittenDate written = readWrittenDate(invocation.value(option));
        day = written.dayFirst;
        if (invocation.has(option) && (!day.isValid() || day != written.monthFirst)) {
            std::ignore = invocation.fail(
                tr("--%1 takes a date such as 2026-12-25, not “%2”.").arg(option, invocation.value(option)));
            return false;
        }
        return true;
    }

    template <typename Number>
    static bool takeNumber(const Invocation& invocation, const QString& option, int most, Number& number)
    {
        if (!invocation.has(option)) {
            return true;
        }
        const auto given = invocation.number(option, 0, most);
        number = static_cast<int>(given.value_or(0));
        return given.has_value();
    }

    static QJsonValue orNull(const QString& text) { return text.isEmpty() ? QJsonValue() : text; }
    static QJsonValue orNull(const std::optional<int>& number) { return number ? *number : QJsonValue(); }

    static void printGamesAsJson(const QList<GameSummary>& games, const Spoilers& opened)
    {
        QJsonArray list;
        for (const GameSummary& game : games) {
            list.append(QJsonObject{
                {"id", game.id},
                {"date", orNull(game.date.toString(Qt::ISODate))},
                {"city", orNull(game.city)},
                {"damaged", game.damaged},
                {"threat", orNull(game.threat)},
                {"scenario", orNull(game.scenario)},
                {"team", QJsonArray::fromStringList(game.team)},
                {"result", game.result == PlayResult::InProgress ? QJsonValue() : resultKey(game.result)},
                {"rounds", orNull(game.rounds)},
                {"seconds", orNull(game.secondsPlayed)},
                {"hints", game.hintsUsed},
                {"campaign", orNull(game.campaignId)},
                {"recorded", game.kind == GameKind::Moves},
                {"kind", kindKey(game.kind)},
                {"stated", orNull(statedKey(game.stated))},
                {"sealed", !opened.showsChapter(game.chapter)},
                {"note", game.note},
                {"photos", game.photoCount}});
        }
        printJson(QJsonDocument(list));
    }

    static QString wordFor(const GameSummary& game)
    {
        if (game.stated == StatedResult::GivenUp) {
            return tr("given up");
        }
        const QStringList words{tr("in progress"),    tr("won"),
                                tr("lost to damage"), tr("lost to the mothership"),
                                tr("lost"),           tr("result unknown")};
        return words.at(static_cast<qsizetype>(game.result));
    }

    /// On one line, and with nothing that a terminal would take for a command.
    static QString oneLine(const QString& text)
    {
        return text.simplified().removeIf(
            [](QChar letter) { return letter.category() == QChar::Other_Control; });
    }

    static void printTable(const QList<QStringList>& rows)
    {
        QList<qsizetype> widths(rows.first().size());
        for (const QStringList& row : rows) {
            for (qsizetype column = 0; column < row.size(); ++column) {
                widths[column] = std::max(widths[column], row[column].size());
            }
        }
        for (const QStringList& row : rows) {
            QString line;
            for (qsizetype column = 0; column < row.size(); ++column) {
                line += row[column].leftJustified(widths[column] + 2);
            }
            printLine(line.trimmed());
        }
    }

    static void printGames(const QList<GameSummary>& games, const Spoilers& opened)
    {
        if (games.isEmpty()) {
            printLine(tr("No games."));
            return;
        }
        QList<QStringList> rows{{"Id", tr("Date"), tr("Set-up"), tr("Result"), tr("Note")}};
        for (const GameSummary& game : games) {
            const bool shows = opened.showsChapter(game.chapter);
            const QString setUp = shows ? boardLineOf(game, currentLanguage()) : tr("from a sealed chapter");
            const QString note = shows ? oneLine(game.note) : QString();
            rows.append({game.id, game.date.toString(Qt::ISODate), oneLine(setUp), wordFor(game),
                         note.size() > 40 ? note.left(39) + u'…' : note});
        }
        printTable(rows);
    }

    static void printCampaigns(const Journal& journal, bool asJson)
    {
        QJsonArray list;
        QList<QStringList> rows{{"Id", tr("Started"), tr("Games"), tr("Name")}};
        for (const StoredCampaign& campaign : journal.campaigns()) {
            const QString started = campaign.started.toString(Qt::ISODate);
            const int games = journal.countGames({.campaignId = campaign.bookmark.id});
            list.append(QJsonObject{{"id", campaign.bookmark.id},
                                    {"name", campaign.name},
                                    {"started", orNull(started)},
                                    {"games", games}});
            rows.append(
                {oneLine(campaign.bookmark.id), started, QString::number(games), oneLine(campaign.name)});
        }
        if (asJson) {
            printJson(QJsonDocument(list));
        } else if (list.isEmpty()) {
            printLine(tr("No campaigns."));
        } else {
            printTable(rows);
        }
    }
};

} // namespace

Command listCommand()
{
    return ListCommand::describe();
}

} // namespace skylog
