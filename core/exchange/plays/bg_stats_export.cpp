#include "core/exchange/export.h"
#include "core/exchange/plays/play_words.h"
#include "core/exchange/reading.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QTextBoundaryFinder>
#include <QUrl>
#include <QUuid>

namespace skylog {
namespace {

constexpr auto englishTitle = "Under Falling Skies";
constexpr int soloWithoutScore = 6;
/// A QR code of this many bytes has 117 modules a side, which a phone still reads off a laptop's screen.
constexpr qsizetype longestPlayLink = 1270;

/// The same text always gives the same UUID, so BG Stats recognises a play that is sent twice.
QString bgStatsUuid(const QString& text)
{
    static const QUuid skylogNamespace("{6f1d4c52-7a3e-4b8f-9c21-5d0e8a47b3f6}");
    const QUuid own = QUuid::fromString(text);
    return (own.isNull() ? QUuid::createUuidV5(skylogNamespace, text) : own)
        .toString(QUuid::WithoutBraces)
        .toUpper();
}

/// BG Stats needs a date and a time. The earliest day and noon mark them as unknown, and are read back so.
QDateTime bgStatsStart(const GameSummary& game)
{
    return {game.date.isValid() ? game.date : QDate(1970, 1, 1),
            game.time.isValid() ? game.time : QTime(12, 0)};
}

QString bgStatsTime(const QDateTime& time)
{
    return QLocale::c().toString(time, "yyyy-MM-dd HH:mm:ss");
}

QString bgStatsComments(const QString& note, const GameSummary& game)
{
    return note.isEmpty() ? returnMarkOf(game) : note + '\n' + returnMarkOf(game);
}

QString bgStatsPlayer(const QString& name, Language language)
{
    if (name.isEmpty()) {
        return language == Language::Polish ? "Ja" : "Me";
    }
    return name;
}

QJsonObject bgStatsPlay(const GameSummary& game, Language language)
{
    QJsonArray scores;
    // A player who has not won has lost, so an unknown result has no player.
    if (game.result != PlayResult::Unknown) {
        scores.append(QJsonObject{{"playerRefId", 1},
                                  {"score", QJsonValue::Null},
                                  {"winner", game.result == PlayResult::Won},
                                  {"newPlayer", false},
                                  {"startPlayer", false},
                                  {"rank", 0},
                                  {"seatOrder", 0}});
    }
    const QString date = bgStatsTime(bgStatsStart(game));
    return {{"uuid", bgStatsUuid(game.id)},
            {"playDate", date},
            {"entryDate", date},
            {"modificationDate", date},
            {"gameRefId", 1},
            {"durationMin", game.minutesPlayed().value_or(0)},
            {"rounds", game.rounds.value_or(0)},
            {"board", boardLineOf(game, language)},
            {"comments", bgStatsComments(game.note, game)},
            {"ignored", false},
            {"manualWinner", true},
            {"usesTeams", false},
            {"scoringSetting", soloWithoutScore},
            {"playerScores", scores}};
}

QString playLinkWith(const QString& note, const GameSummary& game, const QString& playerName,
                     Language language)
{
    // Every key of the makers' example: their Android app is reported to need even the optional ones.
    QJsonObject play{
        {"sourceName", "Skylog"},
        {"sourcePlayId", game.id},
        {"location", ""},
        {"durationMin", game.minutesPlayed().value_or(0)},
        {"board", boardLineOf(game, language)},
        {"comments", bgStatsComments(note, game)},
        {"game", QJsonObject{{"name", englishTitle},
                             {"sourceGameId", "ufs"},
                             {"bggId", bggGameId},
                             {"highestWins", true},
                             {"noPoints", true}}},
        {"players", QJsonArray{QJsonObject{{"name", playerName},
                                           {"sourcePlayerId", bgStatsUuid("player/" + playerName).left(8)},
                                           {"startPlayer", false},
                                           {"rank", 0},
                                           {"role", ""},
                                           {"score", 0},
                                           {"winner", game.result == PlayResult::Won}}}}};
    // The link's time is in UTC, and the phone that scans it is in this computer's zone.
    play.insert("playDate", bgStatsTime(bgStatsStart(game).toUTC()));
    return "https://app.bgstatsapp.com/createPlay.html?data=" +
           QString::fromLatin1(QJsonDocument(play).toJson(QJsonDocument::Compact).toPercentEncoding());
}

std::optional<ExportRefusal> refusalAsPlay(const Journal& /*journal*/, const GameSummary& game)
{
    if (game.result != PlayResult::InProgress) {
        return std::nullopt;
    }
    return ExportRefusal{"in-progress",
                         QCoreApplication::translate(
                             "Format", "BG Stats takes finished games only, and this one is in progress.")};
}

bool looksLikeJson(const ImportFile& file)
{
    const QStringView start = QStringView(file.text).trimmed();
    // Not a forum's "[quote]".
    const bool isList = start.startsWith('[') && (start.size() == 1 || !start[1].isLetter());
    return start.startsWith('{') || (isList && file.suffix != "csv");
}

} // namespace

QByteArray exportBgStats(const QList<GameSummary>& games, const QString& playerName, Language language)
{
    QJsonArray plays;
    for (const GameSummary& game : games) {
        if (game.result != PlayResult::InProgress) {
            plays.append(bgStatsPlay(game, language));
        }
    }
    const QString longAgo = "2020-01-01 12:00:00"; // So that the player's own entries in BG Stats are newer.
    const QJsonObject player{{"uuid", bgStatsUuid("player/" + playerName)},
                             {"id", 1},
                             {"name", bgStatsPlayer(playerName, language)},
                             {"isAnonymous", false},
                             {"modificationDate", longAgo}};
    const QJsonObject title{{"uuid", bgStatsUuid("game/ufs")},
                            {"id", 1},
                            {"name", englishTitle},
                            {"bggId", bggGameId},
                            {"cooperative", true},
                            {"highestWins", true},
                            {"noPoints", true},
                            {"usesTeams", false},
                            {"modificationDate", longAgo}};
    return QJsonDocument(QJsonObject{{"about", "Plays exported by Skylog, for import into BG Stats."},
                                     {"players", QJsonArray{player}},
                                     {"locations", QJsonArray{}},
                                     {"games", QJsonArray{title}},
                                     {"plays", plays},
                                     {"userInfo", QJsonObject{{"meRefId", 1}}}})
        .toJson();
}

QString playLink(const GameSummary& game, const QString& playerName, Language language)
{
    const QString player = bgStatsPlayer(playerName.left(30), language);
    const QString note = game.note.left(longestPlayLink);
    QString link = playLinkWith(note, game, player, language);
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, note);
    letters.toEnd();
    while (link.size() > longestPlayLink && letters.toPreviousBoundary() >= 0) {
        link = playLinkWith(note.first(letters.position()) + u'…', game, player, language);
    }
    return link;
}

Format bgStatsFormat()
{
    return {.id = "bgsplay",
            .name = QCoreApplication::translate("Format", "BG Stats file"),
            .suffix = "bgsplay",
            .scopes = ExportScope::Game | ExportScope::Campaign | ExportScope::ListedGames,
            .recognises = looksLikeJson,
            .read = readBgStats,
            .refuses = refusalAsPlay,
            .write = [](const Journal& journal, const ExportRequest& request) -> Expected<QByteArray> {
                return exportBgStats(request.games(journal), request.playerName, currentLanguage());
            }};
}

Format playLinkFormat()
{
    return {.id = "link",
            .scopes = ExportScope::Game,
            .refuses = refusalAsPlay,
            .write = [](const Journal& journal, const ExportRequest& request) -> Expected<QByteArray> {
                return (playLink(request.games(journal).first(), request.playerName, currentLanguage()) +
                        '\n')
                    .toUtf8();
            }};
}

} // namespace skylog
