#include "tests/fuzz/readers.h"

#include "core/campaign/campaign_text.h"
#include "core/exchange/export.h"
#include "core/exchange/files/decoded_text.h"
#include "core/exchange/reading.h"
#include "core/journal/store/database.h"
#include "core/journal/summary.h"
#include "core/record/chance.h"
#include "core/record/game.h"
#include "core/record/record_text.h"
#include "core/wording/errors.h"

namespace skylog {
namespace {

/// A position that a file can reach must be one that can be played on from.
bool playsOn(const Rules& rules, State state)
{
    Random random(1);
    Events scratch;
    for (int move = 0; move < 40 && !state.isOver(); ++move) {
        if (!awaitsChance(state) && rules.legalEvents(state).empty()) {
            return false;
        }
        if (rules.apply(state, drawRandomMove(rules, state, random, scratch))) {
            return false;
        }
    }
    return true;
}

bool recordCopes(std::string_view bytes)
{
    const auto parsed = parseRecord(decodeText(bytes).text.toStdString());
    if (const auto* error = std::get_if<SyntaxError>(&parsed)) {
        return !wording::explain(*error).isEmpty();
    }
    const Game game(std::get<ParsedRecord>(parsed).record);
    if (const auto& conflict = game.conflict()) {
        wording::explain(conflict->refusal, game.rules(), game.state(),
                         game.record().events[conflict->index]);
    }
    const auto again = parseRecord(writeRecord(game.record()));
    const auto* reread = std::get_if<ParsedRecord>(&again);
    return reread != nullptr && reread->record == game.record() && playsOn(game.rules(), game.state());
}

bool isPlayable(const std::optional<Setup>& setup)
{
    if (!setup) {
        return false;
    }
    const Rules rules(*setup);
    return playsOn(rules, rules.start());
}

bool packCopes(std::string_view bytes)
{
    const auto parsed = readPack(decodeText(bytes).text.toStdString(), builtInCatalogue());
    if (const auto* error = std::get_if<PackError>(&parsed)) {
        return !wording::explain(*error).isEmpty();
    }
    const auto& pack = std::get<Catalogue>(parsed);
    const auto again = readPack(writePack(pack), builtInCatalogue());
    Catalogue box = builtInCatalogue();
    box.overlay(pack);
    bool copes = std::holds_alternative<Catalogue>(again) && std::get<Catalogue>(again) == pack;
    for (const City& city : pack.cities) {
        copes = copes && isPlayable(box.setupFor(city.id));
    }
    return copes && isPlayable(box.setupFor("roswell"));
}

bool campaignCopes(std::string_view bytes)
{
    const auto parsed = parseCampaign(bytes);
    if (!std::holds_alternative<Campaign>(parsed)) {
        return true;
    }
    const std::string text = writeCampaign(std::get<Campaign>(parsed));
    const auto again = parseCampaign(text);
    return std::holds_alternative<Campaign>(again) && writeCampaign(std::get<Campaign>(again)) == text;
}

/// Empty if the bytes are refused.
std::optional<QList<GameSummary>> gamesReadFrom(const QByteArray& bytes, const QString& suffix)
{
    const ImportChoices choices;
    Parcel parcel;
    Reading reading{choices, parcel};
    if (attempt([&] { readBytes(bytes, suffix, reading); })) {
        return std::nullopt;
    }
    QList<GameSummary> games;
    for (const IncomingGame& game : parcel.games) {
        games << game.row.summary;
    }
    for (const OutsidePlay& play : reading.plays) {
        games << completedResult(play.game);
    }
    return games;
}

bool playsCope(std::string_view bytes)
{
    const auto games = gamesReadFrom(QByteArrayView(bytes).toByteArray(), {});
    if (!games) {
        return true;
    }
    const auto rows = gamesReadFrom(exportCsv(*games, Language::Polish), "csv");
    return rows && rows->size() == games->size() &&
           gamesReadFrom(exportBgStats(*games, {}, Language::English), {});
}

} // namespace

bool readerCopes(std::string_view reader, std::string_view bytes)
{
    if (reader == "record") {
        return recordCopes(bytes);
    }
    if (reader == "pack") {
        return packCopes(bytes);
    }
    if (reader == "campaign") {
        return campaignCopes(bytes);
    }
    // An import tells these apart by their content, so they differ in their seeds alone.
    return (reader == "csv" || reader == "bgstats" || reader == "bgg") && playsCope(bytes);
}

} // namespace skylog
