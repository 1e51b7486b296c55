#include "core/exchange/plays/play_words.h"
#include "core/exchange/reading.h"
#include "core/exchange/words/written_date.h"
#include "core/journal/journal_limits.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace skylog {
namespace {

// Versions of BG Stats, and the programs that imitate it, differ in the types that they write.

QString jsonText(const QJsonValue& value)
{
    return value.toVariant().toString().trimmed();
}

bool jsonFlag(const QJsonValue& value)
{
    const QString text = jsonText(value).toLower();
    return text == "true" || text == "1";
}

/// BG Stats writes 0 for a number that was not entered.
std::optional<int> jsonCount(const QJsonValue& value, int most)
{
    const double number = jsonText(value).toDouble();
    return number >= 1 && number <= most ? std::optional(qRound(number)) : std::nullopt;
}

QJsonObject parseBgStats(const QString& text)
{
    const QByteArray bytes = text.toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        refuseInput(bytes.left(error.offset).count('\n') + 1,
                    error.error == QJsonParseError::DeepNesting
                        ? QCoreApplication::translate("Journal", "The file is nested too deeply.")
                        : QCoreApplication::translate(
                              "Journal",
                              "The JSON is broken here, or cut short. Export the file from BG Stats again."));
    }
    if (!document["skylog_pack"].isUndefined()) {
        refuseInput(0, QCoreApplication::translate("Journal",
                                                   "This is a pack of tiles. Import it in the window, "
                                                   "under “Check against my box”."));
    }
    if (!document["plays"].isArray() || !document["games"].isArray()) {
        refuseInput(
            0, QCoreApplication::translate(
                   "Journal", "This JSON file is not from BG Stats: it has no lists “plays” and “games”."));
    }
    return document.object();
}

bool isOurBoardGame(const QJsonValue& title)
{
    const double bggId = jsonText(title["bggId"]).toDouble();
    const QString name = plainWords(jsonText(title["name"]));
    return bggId == bggGameId ||
           (bggId <= 0 && (name == "under falling skies" || name == "pod wrogim niebem"));
}

PlayResult bgStatsResult(const QJsonValue& play, const QString& ownerId)
{
    PlayResult result = PlayResult::Unknown;
    if (jsonFlag(play["ignored"])) {
        return result;
    }
    for (const QJsonValue score : play["playerScores"].toArray()) {
        if (jsonText(score["winner"]).isEmpty()) {
            continue;
        }
        const PlayResult own = jsonFlag(score["winner"]) ? PlayResult::Won : PlayResult::Lost;
        // Some people log the game itself as a second player, who wins when they lose.
        if (!ownerId.isEmpty() && jsonText(score["playerRefId"]) == ownerId) {
            return own;
        }
        result = result == PlayResult::Won ? result : own;
    }
    return result;
}

QDate bgStatsDate(const QJsonValue& play, qsizetype number)
{
    const QString written = jsonText(play["playDate"]);
    const WrittenDate date = readWrittenDate(written);
    if (!written.isEmpty() && (!date.isReadable() || date.dayFirst != date.monthFirst)) {
        refuseInput(0, QCoreApplication::translate("Journal",
                                                   "In play %1, “%2” is not a date. Write it as 2026-12-25.")
                           .arg(QString::number(number), excerpt(written)));
    }
    return date.dayFirst == QDate(1970, 1, 1) ? QDate() : date.dayFirst;
}

} // namespace

void readBgStats(const ImportFile& source, Parcel& parcel)
{
    const QJsonObject file = parseBgStats(source.text);
    QHash<QString, bool> isOurs;
    for (const QJsonValue title : file["games"].toArray()) {
        isOurs.insert(jsonText(title["id"]), isOurBoardGame(title));
    }
    const QString ownerId = jsonText(file["userInfo"]["meRefId"]);
    OutsidePlays plays;
    qsizetype number = 0;
    for (const QJsonValue play : file["plays"].toArray()) {
        ++number;
        const auto title = isOurs.constFind(jsonText(play["gameRefId"]));
        if (title == isOurs.constEnd()) {
            refuseInput(0, QCoreApplication::translate("Journal",
                                                       "Play %1 names no game from the file's list “games”.")
                               .arg(number));
        }
        if (!*title) {
            ++parcel.otherPlays;
            continue;
        }
        const QString board = jsonText(play["board"]);
        const QString comments = jsonText(play["comments"]);
        const QString uuid = jsonText(play["uuid"]).toLower();
        const QString id =
            isEntryId(uuid) ? uuid : plays.idFor(uuid + jsonText(play["playDate"]) + board + comments);
        GameSummary game = plays.summarise(id, board, comments);
        game.date = bgStatsDate(play, number);
        game.result = bgStatsResult(play, ownerId);
        game.rounds = jsonCount(play["rounds"], maxRounds);
        if (const auto minutes = jsonCount(play["durationMin"], maxMinutes)) {
            game.secondsPlayed = *minutes * 60;
        }
        parcel.addResult(std::move(game));
    }
}

} // namespace skylog
