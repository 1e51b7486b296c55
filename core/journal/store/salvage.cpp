#include "core/journal/store/salvage.h"

#include "core/journal/store/database.h"
#include "core/journal/store/rows.h"
#include "core/record/game.h"

#include <QMap>

namespace skylog {
namespace {

GameRow rowForLostGame(Database& database, const QString& id, qint64 now)
{
    // A campaign's steps name its games by their ids.
    const QString campaign = database.value("SELECT id FROM campaign WHERE instr(text, ?)", {id}).toString();
    return {{.id = id, .result = PlayResult::InProgress, .campaignId = campaign, .kind = GameKind::Moves},
            {},
            newRevision(),
            now,
            now};
}

void followRecord(Database& database, const QString& id, const RecordText& text, qint64 now)
{
    const auto stored = findGame(database, id);
    // A result outranks a record that may have been cut back to an earlier move.
    if (stored && (stored->summary.loggedResult() != PlayResult::InProgress ||
                   stored->summary.kind == GameKind::Tracks)) {
        return;
    }
    GameRow row = stored ? *stored : rowForLostGame(database, id, now);
    row.record = text;
    std::optional<Game> game;
    if (attempt([&] { game = gameOf(row); }) || !game) {
        return;
    }
    row.takePlayOf({summarise(*game), text});
    putGame(database, row);
}

} // namespace

void mendSalvagedGames(Database& database, qint64 now)
{
    QMap<QString, RecordText> records;
    database.each("SELECT game, header, events, cursor, margins, tracks FROM record", {},
                  [&records](const QSqlQuery& row) {
                      records.insert(row.value(0).toString(),
                                     {row.value(1).toString(), row.value(2).toString(), row.value(3).toInt(),
                                      row.value(4).toString(), row.value(5).toString()});
                  });
    for (const auto& [id, text] : records.asKeyValueRange()) {
        followRecord(database, id, text, now);
    }
    database.run("UPDATE game SET kind = 'result', result = replace(result, 'in-progress', 'unknown') "
                 "WHERE kind <> 'result' AND id NOT IN (SELECT game FROM record)");
}

} // namespace skylog
