#include "core/exchange/plays/service_plays.h"
#include "core/exchange/words/written_date.h"
#include "core/journal/journal_limits.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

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
    return bggId == bggGameId || (bggId <= 0 && isOurTitle(jsonText(title["name"])));
}

class BgStatsReader {
    Q_DECLARE_TR_FUNCTIONS(BgStatsReader)

public:
    BgStatsReader(QJsonObject file, Reading& reading)
        : file_(std::move(file)),
          reading_(&reading),
          plays_(reading),
          owner_(jsonText(file_.value("userInfo")["meRefId"]))
    {
        for (const QJsonValue player : file_.value("players").toArray()) {
            if (jsonFlag(player["isAnonymous"])) {
                anonymous_ << jsonText(player["id"]);
            }
        }
    }

    void read()
    {
        QHash<QString, bool> isOurs;
        for (const QJsonValue title : file_.value("games").toArray()) {
            isOurs.insert(jsonText(title["id"]), isOurBoardGame(title));
        }
        qsizetype number = 0;
        for (const QJsonValue play : file_.value("plays").toArray()) {
            ++number;
            const auto title = isOurs.constFind(jsonText(play["gameRefId"]));
            if (title == isOurs.constEnd()) {
                refuseInput(0, QCoreApplication::translate(
                                   "Journal", "Play %1 names no game from the file's list “games”.")
                                   .arg(number));
            }
            const QJsonArray scores = play["playerScores"].toArray();
            if (std::any_of(scores.begin(), scores.end(),
                            [](const QJsonValue& score) { return jsonFlag(score["winner"]); })) {
                plays_.noteAWinner();
            }
            if (!*title) {
                ++reading_->parcel.otherPlays;
            } else if (!isAnothers(scores) || !plays_.leavesOutAnothersPlay()) {
                add(play, number);
            }
        }
        plays_.finish();
    }

private:
    bool isAnothers(const QJsonArray& scores) const
    {
        bool namesSomeone = false;
        for (const QJsonValue score : scores) {
            const QString player = jsonText(score["playerRefId"]);
            if (player == owner_) {
                return false;
            }
            namesSomeone = namesSomeone || (!player.isEmpty() && !anonymous_.contains(player));
        }
        return namesSomeone && owner_.toInt() > 0;
    }

    PlayResult resultOf(const QJsonValue& play) const
    {
        PlayResult result = PlayResult::Unknown;
        if (jsonFlag(play["ignored"])) {
            reading_->remarks.count(
                tr("Plays that are ignored in statistics, whose results stay unknown: %1"));
            return result;
        }
        for (const QJsonValue score : play["playerScores"].toArray()) {
            if (jsonText(score["winner"]).isEmpty()) {
                continue;
            }
            const PlayResult own = jsonFlag(score["winner"]) ? PlayResult::Won : PlayResult::Lost;
            // Some people log the game itself as a second player, who wins when they lose.
            if (!owner_.isEmpty() && jsonText(score["playerRefId"]) == owner_) {
                return own;
            }
            result = result == PlayResult::Won ? result : own;
        }
        return result;
    }

    static void takeDate(const QJsonValue& play, qsizetype number, GameSummary& game)
    {
        const QString written = jsonText(play["playDate"]);
        const WrittenDate date = readWrittenDate(written);
        if (!written.isEmpty() && (!date.dayFirst.isValid() || date.dayFirst != date.monthFirst)) {
            refuseInput(0, QCoreApplication::translate(
                               "Journal", "In play %1, “%2” is not a date. Write it as 2026-12-25.")
                               .arg(QString::number(number), excerpt(written)));
        }
        // These stand for a day and a time that are not known.
        game.date = date.dayFirst == QDate(1970, 1, 1) ? QDate() : date.dayFirst;
        game.time = date.time == QTime(12, 0) || date.time == QTime(0, 0) ? QTime() : date.time;
    }

    /// Some people keep the city or the characters as their role.
    void takeScores(const QJsonValue& play, OutsidePlay& read)
    {
        const QJsonArray scores = play["playerScores"].toArray();
        bool hasMore = scores.size() > 1 || jsonText(play["locationRefId"]).toInt() > 0;
        for (const QJsonValue score : scores) {
            const WrittenSetUp role = readSetUp(jsonText(score["role"]).left(maxNameLength));
            fillSetUp(read, role);
            hasMore = hasMore || !role.rest.isEmpty() || !jsonText(score["score"]).isEmpty();
        }
        if (hasMore) {
            plays_.noteUnusedDetails();
        }
    }

    void add(const QJsonValue& play, qsizetype number)
    {
        const QString board = jsonText(play["board"]);
        const QString comments = jsonText(play["comments"]);
        const QString uuid = jsonText(play["uuid"]).toLower();
        QStringList ids{isEntryId(uuid) ? uuid
                                        : plays_.idFor(uuid + jsonText(play["playDate"]) + board + comments)};
        const qulonglong bggId = play["bggId"].toVariant().toULongLong();
        if (bggId > 0) {
            ids << bggPlayId(bggId, ++copies_[bggId]);
        }
        // A play that came from BoardGameGeek has its markup.
        OutsidePlay read = plays_.begin(ids, board, bggId > 0 ? plays_.withoutMarkup(comments) : comments);
        takeDate(play, number, read.game);
        takeScores(play, read);
        read.game.result = resultOf(play);
        read.game.rounds = jsonCount(play["rounds"], maxRounds);
        plays_.takeMinutes(jsonText(play["durationMin"]), 1, read);
        reading_->add(std::move(read));
    }

    QJsonObject file_;
    Reading* reading_;
    ServicePlays plays_;
    QString owner_;
    QSet<QString> anonymous_;
    QHash<qulonglong, int> copies_;
};

} // namespace

void readBgStats(const ImportFile& source, Reading& reading)
{
    BgStatsReader(parseBgStats(source.text), reading).read();
}

} // namespace skylog
