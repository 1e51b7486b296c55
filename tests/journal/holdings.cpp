#include "tests/journal/holdings.h"

#include "core/exchange/export.h"
#include "core/journal/merge/merge.h"
#include "core/journal/store/storage.h"
#include "core/record/margins.h"
#include "tests/journal/scratch.h"

#include <QRegularExpression>

#include <stdexcept>

namespace skylog {
namespace {

QString entriesLine(const Journal& journal, const QString& ownerId)
{
    QStringList fields{QString::number(static_cast<int>(journal.isChronicleHidden(ownerId)))};
    for (const WrittenEntry& entry : journal.entries(ownerId)) {
        fields << QString::number(entry.part) << (entry.language ? languageCode(*entry.language) : QString())
               << entry.title << entry.text << QString::number(static_cast<int>(entry.format));
    }
    return fields.join('|');
}

QString gameLine(const Journal& journal, const GameSummary& game)
{
    QStringList fields{kindKey(game.kind),
                       resultKey(game.result),
                       statedKey(game.stated),
                       game.date.toString(Qt::ISODate),
                       game.city,
                       entriesLine(journal, game.id),
                       journal.review(game.id).value_or(StoredReview{}).payload};
    for (const int number : {game.rounds.value_or(-1), game.secondsPlayed.value_or(-1), int{game.hintsUsed},
                             int{game.deleted}, int{game.campaignId.isEmpty()}}) {
        fields << QString::number(number);
    }
    if (const auto open = journal.openGame(game.id)) {
        const RecordText record = recordTextOf(open->game.record(), open->game.cursor());
        fields << record.events << QString::number(record.cursor) << open->margins << open->tracks;
    }
    for (const bool deleted : {false, true}) {
        fields << "photos";
        for (const Photo& photo : journal.photos(game.id, deleted)) {
            fields << journal.photoBytes(photo.id).toHex() << photo.caption
                   << QString::number(photo.quarterTurns);
        }
    }
    return fields.join('|');
}

void addWords(QSet<QString>& things, const QString& text)
{
    static const QRegularExpression word(R"(<\d+>)");
    for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
        things << match.captured();
    }
}

void addMoves(QSet<QString>& things, const QString& family, const QString& events)
{
    QString soFar = family;
    for (const QString& line : events.split('\n', Qt::SkipEmptyParts)) {
        soFar += "; " + line;
        things << soFar;
    }
}

void addGame(QSet<QString>& things, const GameVersion& game)
{
    const GameSummary& summary = game.row.summary;
    things << game.family();
    addMoves(things, game.family(), game.row.record.events);
    for (const CutLines& cut : readMargins(game.row.record.margins.toStdString()).cuts) {
        addMoves(things, game.family(), recordTextOf({{}, cut.events}, 0).events);
    }
    addWords(things, game.row.record.tracks);
    if (summary.stated != StatedResult::None) {
        things << game.family() + (summary.stated == StatedResult::Won ? " won" : " lost");
    }
    if (summary.kind == GameKind::ResultOnly) {
        things << QString("%1 rounds").arg(summary.rounds.value_or(0));
    }
    for (const WrittenEntry& entry : game.entries) {
        addWords(things, entry.title + entry.text);
    }
    for (const PhotoRow& row : game.photos) {
        things << row.origin;
        addWords(things, row.photo.caption);
    }
}

} // namespace

Parcel parcelOf(const Journal& journal)
{
    return {.journals = {journal.storage().ask([](Database& database) {
                OtherJournal other = readJournal(database);
                other.open = &database;
                return other;
            })}};
}

ImportPlan mergeInto(Journal& journal, const Parcel& parcel)
{
    ImportPlan plan;
    if (!journal.storage().write([&](Database& database) {
            Merge merge(database, parcel, 0, [] {});
            merge.write();
            plan = merge.plan();
        })) {
        throw std::runtime_error("the merge failed");
    }
    return plan;
}

ImportCounts carry(const Journal& from, Journal& to)
{
    const Scratch scratch;
    return exportArchive(from, scratch.path("archive")) ? ImportCounts{.games = -1}
                                                        : importFiles(to, {scratch.path("archive")});
}

QStringList portraitOf(const Journal& journal)
{
    QMap<QString, QString> games;
    for (const GameSummary& game : journal.games() + journal.games({.deleted = true})) {
        games.insert(game.id, gameLine(journal, game));
    }
    QStringList lines = games.values();
    for (const StoredCampaign& campaign : journal.campaigns() + journal.campaigns(true)) {
        QString text = campaign.text;
        for (const auto& [id, line] : games.asKeyValueRange()) {
            text.replace(id, derivedEntryId(line).toUpper());
        }
        lines << QStringList{campaign.name, text, entriesLine(journal, campaign.bookmark.id),
                             QString::number(static_cast<int>(campaign.deleted))}
                     .join('|');
    }
    const QMap<QString, QString> progress = journal.facts("lesson/");
    for (const auto& [key, value] : progress.asKeyValueRange()) {
        lines << key + '=' + value;
    }
    lines.sort();
    return lines;
}

QSet<QString> thingsIn(const Parcel& parcel)
{
    QSet<QString> things;
    for (const GameVersion& game : parcel.journals.at(0).games) {
        addGame(things, game);
    }
    for (const CampaignVersion& campaign : parcel.journals.at(0).campaigns) {
        addWords(things, campaign.row.name + campaign.row.text);
        for (const WrittenEntry& entry : campaign.entries) {
            addWords(things, entry.title + entry.text);
        }
    }
    return things;
}

} // namespace skylog
