#include "app/cli/command_table.h"
#include "app/cli/weights_file.h"
#include "core/coach/players/named_players.h"
#include "core/coach/simulation.h"
#include "core/record/notation.h"
#include "core/record/record_text.h"

#include "core/exchange/files/output_file.h"
#include <QDir>
#include <QElapsedTimer>
#include <QFile>
#include <QJsonArray>
#include <QJsonObject>

namespace skylog {
namespace {

class SimulateText {
    Q_DECLARE_TR_FUNCTIONS(SimulateText)
};

QString playerNames()
{
    QStringList names{"random", "coach"};
    for (const NamedPlayer& player : namedPlayers()) {
        names.append(QString::fromUtf8(player.name));
    }
    return names.join(QStringLiteral(", "));
}

/// Empty if the options fit together.
QString choosePlayer(const Invocation& invocation, SimulationPlan& plan)
{
    const QString player = invocation.value("player").toLower();
    const QString effort = invocation.value("effort").toLower();
    plan.style = styleNamed(player.toStdString());
    if (player != "random" && player != "coach" && !plan.style) {
        return SimulateText::tr("There is no player “%1”. The players are: %2.").arg(player, playerNames());
    }
    if (effort != "quick" && effort != "full") {
        return SimulateText::tr("--effort takes quick or full, not “%1”.").arg(effort);
    }
    if (player == "coach") {
        plan.coach = effort == "quick" ? Effort::Quick : Effort::Full;
    } else if (invocation.has("effort") || invocation.has("weights")) {
        return SimulateText::tr("--effort and --weights need --player coach.");
    }
    return {};
}

/// Empty if the options fit together.
QString chooseSetups(const Invocation& invocation, SimulationPlan& plan)
{
    const bool any = invocation.has("any");
    const bool campaign = invocation.has("campaign");
    const bool namesCity = invocation.has("city") || invocation.has("damaged");
    if (any && (campaign || namesCity || invocation.has("threat"))) {
        return SimulateText::tr(
            "--any draws everything itself: leave out --city, --damaged, --threat and --campaign.");
    }
    if (campaign && namesCity) {
        return SimulateText::tr("--campaign draws the city itself: leave out --city and --damaged.");
    }
    if (any || campaign) {
        plan.draw = any ? Draw::Anything : Draw::CampaignBattle;
        return {};
    }
    const std::optional<Setup> setup = builtInCatalogue().setupFor(invocation.value("city").toStdString());
    if (!setup) {
        return SimulateText::tr("There is no city “%1”. The base game has roswell, new-york and washington.")
            .arg(invocation.value("city"));
    }
    plan.setup = *setup;
    plan.setup.damaged = invocation.has("damaged");
    return {};
}

std::optional<SimulationPlan> planOf(const Invocation& invocation)
{
    const auto threat = invocation.number("threat", 0, maxThreat);
    const auto games = threat ? invocation.number("games", 0, 1'000'000'000) : std::nullopt;
    const auto seed = games ? invocation.number("seed", 0) : std::nullopt;
    const auto threads = seed ? invocation.number("threads", 1, 256) : std::nullopt;
    if (!threat || !games || !seed || !threads) {
        return std::nullopt;
    }
    SimulationPlan plan{.threat = static_cast<int>(*threat),
                        .games = static_cast<std::size_t>(*games),
                        .seed = static_cast<std::uint64_t>(*seed),
                        .threads = static_cast<int>(*threads)};
    for (const QString& trouble : {choosePlayer(invocation, plan), chooseSetups(invocation, plan)}) {
        if (!trouble.isEmpty()) {
            static_cast<void>(invocation.fail(trouble));
            return std::nullopt;
        }
    }
    return plan;
}

QJsonObject winsJson(WinCount count)
{
    return {{"games", qint64{count.games}}, {"won", qint64{count.won}}};
}

void addCoachFigures(const SimulationPlan& plan, const SimulationResult& result, QJsonObject& json)
{
    json.insert("positions", qint64{result.positions});
    QJsonArray tenths;
    for (const Tenth& tenth : result.tenths) {
        if (tenth.games() > 0) {
            tenths.append(QJsonObject{{"games", tenth.games()},
                                      {"forecasts", tenth.forecasts()},
                                      {"shown", tenth.shown()},
                                      {"won", tenth.won()},
                                      {"margin", tenth.margin()}});
        }
    }
    json.insert("calibration", tenths);
    if (plan.draw == Draw::HarderTiles) {
        return;
    }
    QJsonObject cities;
    for (const auto& [city, count] : result.byCity) {
        cities.insert(QString::fromStdString(city), winsJson(count));
    }
    QJsonObject scenarios;
    for (const auto& [scenario, count] : result.byScenario) {
        scenarios.insert(QString::fromStdString(spell(scenario)), winsJson(count));
    }
    json.insert("cities", cities);
    json.insert("scenarios", scenarios);
}

void printSimulation(const Invocation& invocation, const SimulationPlan& plan, const SimulationResult& result,
                     double seconds)
{
    if (!invocation.json()) {
        printLine(SimulateText::tr("Games: %1. Won: %2. Events: %3. Seconds: %4.")
                      .arg(result.all.games)
                      .arg(result.all.won)
                      .arg(result.events)
                      .arg(seconds, 0, 'f', 3));
        return;
    }
    QJsonObject json = winsJson(result.all);
    json.insert("events", qint64{result.events});
    json.insert("seconds", seconds);
    if (plan.coach) {
        addCoachFigures(plan, result, json);
    }
    printJson(QJsonDocument(json));
}

/// Empty if it was written. These files can be made again, so they are not worth a sync each.
QString writeSimulatedRecord(const QDir& folder, std::size_t index, const Record& record)
{
    QFile file{folder.filePath(QStringLiteral("game-%1.skylog").arg(index + 1, 6, 10, QLatin1Char('0')))};
    if (const MaybeError refusal = refusalToReplace(file.fileName())) {
        return refusal->message;
    }
    const QByteArray bytes = QByteArray::fromStdString(writeRecord(record));
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush()) {
        return {};
    }
    return SimulateText::tr("Cannot write %1: %2").arg(file.fileName(), file.errorString());
}

ExitCode runSimulate(const Invocation& invocation)
{
    std::optional<SimulationPlan> plan = planOf(invocation);
    if (!plan) {
        return ExitCode::BadInput;
    }
    std::optional<Network> network;
    if (invocation.has("weights")) {
        network = readWeightsFile(invocation, invocation.value("weights"));
        if (!network) {
            return ExitCode::BadInput;
        }
        plan->network = &*network;
    }
    QString trouble;
    RecordSink sink;
    if (invocation.has("records")) {
        const QString folder = invocation.value("records");
        if (folder.isEmpty() || !QDir{}.mkpath(folder)) {
            return invocation.fail(SimulateText::tr("Cannot make the folder “%1”.").arg(folder));
        }
        sink = [&trouble, folder](std::size_t index, const Record& record) {
            trouble = trouble.isEmpty() ? writeSimulatedRecord(folder, index, record) : trouble;
            return trouble.isEmpty();
        };
    }
    QElapsedTimer timer;
    timer.start();
    const SimulationResult result = simulate(*plan, sink);
    if (!trouble.isEmpty()) {
        return invocation.fail(trouble);
    }
    printSimulation(invocation, *plan, result, static_cast<double>(timer.nsecsElapsed()) / 1e9);
    return ExitCode::Success;
}

} // namespace

Command simulateCommand()
{
    return {
        .name = "simulate",
        .summary = SimulateText::tr(
            "Play many games, at random, by a simulated player or by the coach, and count the wins."),
        .options =
            {{"city", SimulateText::tr("The city."), "C", "roswell"},
             {"damaged", SimulateText::tr("Play on the city's damaged side.")},
             {"threat",
              SimulateText::tr("The threat level, 0 to 4. The harder tiles are drawn for each game."), "N",
              "0"},
             {"campaign",
              SimulateText::tr("Draw a campaign battle, with its team, for each game. Spoils the campaign.")},
             {"any", SimulateText::tr(
                         "Draw any city, side, sky, scenario and team for each game. Spoils the campaign.")},
             {"games", SimulateText::tr("How many games to play."), "N", "100"},
             {"seed", SimulateText::tr("The same seed gives the same games."), "S", "1"},
             {"player", SimulateText::tr("Who plays: %1.").arg(playerNames()), "P", "random"},
             {"effort", SimulateText::tr("How hard the coach thinks: quick or full."), "E", "full"},
             {"weights", SimulateText::tr("Weights for the coach, in place of the built-in ones."), "FILE"},
             {"threads", SimulateText::tr("Threads to use."), "N", "1"},
             {"records", SimulateText::tr("Write each game's record into this folder."), "DIR"}},
        .run = runSimulate,
    };
}

} // namespace skylog
