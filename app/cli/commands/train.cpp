#include "app/cli/command_table.h"
#include "app/cli/weights_file.h"
#include "core/coach/parallel.h"
#include "core/coach/training/calibration.h"
#include "core/coach/training/learner.h"
#include "core/coach/training/player_trainer.h"
#include "core/coach/training/rating_fit.h"

#include <QFile>
#include <QJsonObject>

#include <algorithm>

namespace skylog {
namespace {

class TrainText {
    Q_DECLARE_TR_FUNCTIONS(TrainText)
};

constexpr qint64 mostTrainingGames = 1'000'000'000;

QString progressLine(const Network& network, const TrainingPlan& plan, const TrainingReport& report)
{
    const auto won = [&report](Family family) {
        const TrainingReport::Tally tally = report.families[indexOf(family)];
        return 100 * tally.won / std::max(1, tally.games);
    };
    return TrainText::tr("Games: %1 of %2. Lately won: %3% of base games, %4% of campaign battles. Error: %5")
        .arg(network.gamesTrained)
        .arg(plan.games)
        .arg(won(Family::BaseGame))
        .arg(won(Family::Campaign))
        .arg(report.meanSquaredError, 0, 'f', 5);
}

ExitCode reportTrained(const Invocation& invocation, const QString& path, const Network& network)
{
    if (invocation.json()) {
        printJson(QJsonDocument(QJsonObject{{"games", network.gamesTrained}, {"file", path}}));
    } else {
        printLine(TrainText::tr("The weights are in %1.").arg(path));
    }
    return ExitCode::Success;
}

/// Saves and reports each checkpoint. `saved` turns false, and training stops, if that fails.
Checkpoint savingTo(const Invocation& invocation, const QString& path, const TrainingPlan& plan, bool& saved)
{
    return [&](const Network& checkpoint, const TrainingReport& report) {
        printNote(progressLine(checkpoint, plan, report));
        saved = writeWholeFile(invocation, path, writeNetwork(checkpoint));
        return saved;
    };
}

ExitCode trainPlayersInto(const Invocation& invocation, const QString& path, const TrainingPlan& plan,
                          std::size_t formulaGames)
{
    constexpr std::size_t simulatedPlayers = 200;
    Network network = playerNetworkFrom(shippedNetwork());
    // Only weights are ever replaced.
    if ((QFile::exists(path) && !readWeightsFile(invocation, path)) ||
        !writeWholeFile(invocation, path, writeNetwork(network))) {
        return ExitCode::BadInput;
    }
    const std::vector<Network> apprentices = trainApprentices(plan.games / 10, plan.seed);
    Random random{plan.seed};
    Population population{simulatedPlayers, apprentices, random};
    bool saved = true;
    network = trainOnPlayers(network, population, plan, savingTo(invocation, path, plan, saved));
    if (!saved) {
        return ExitCode::BadInput;
    }
    printNote(TrainText::tr("Calibrating…"));
    network.ratingFormula = fitRatingFormula(network, population, formulaGames, random);
    return writeWholeFile(invocation, path, writeNetwork(network)) ? reportTrained(invocation, path, network)
                                                                   : ExitCode::BadInput;
}

ExitCode trainCoachInto(const Invocation& invocation, const QString& path, const TrainingPlan& plan,
                        std::size_t calibrationGames)
{
    Random random{plan.seed};
    std::optional<Network> network =
        QFile::exists(path) ? readWeightsFile(invocation, path) : untrainedNetwork(random);
    // Writing at once finds a bad path before an hour of work does.
    if (!network || !writeWholeFile(invocation, path, writeNetwork(*network))) {
        return ExitCode::BadInput;
    }
    bool saved = true;
    if (network->gamesTrained < plan.games) {
        network = train(*network, plan, savingTo(invocation, path, plan, saved));
    }
    if (saved && calibrationGames > 0) {
        printNote(TrainText::tr("Calibrating…"));
        calibrate(*network, calibrationGames, plan.threads, plan.seed);
    }
    if (!saved || !writeWholeFile(invocation, path, writeNetwork(*network))) {
        return ExitCode::BadInput;
    }
    return reportTrained(invocation, path, *network);
}

ExitCode runTrain(const Invocation& invocation)
{
    const auto games = invocation.number("games", 0, mostTrainingGames);
    const auto calibration = games ? invocation.number("calibration-games", 0, 1'000'000) : std::nullopt;
    const auto threads = calibration ? invocation.number("threads", 1, 256) : std::nullopt;
    const auto seed = threads ? invocation.number("seed", 0) : std::nullopt;
    if (!games || !calibration || !threads || !seed) {
        return ExitCode::BadInput;
    }
    const TrainingPlan plan{.games = static_cast<int>(*games),
                            .threads = static_cast<int>(*threads),
                            .seed = static_cast<std::uint64_t>(*seed)};
    const auto trainInto = invocation.has("players") ? trainPlayersInto : trainCoachInto;
    return trainInto(invocation, invocation.operands().front(), plan, static_cast<std::size_t>(*calibration));
}

} // namespace

Command trainCommand()
{
    return {
        .name = "train",
        .summary = TrainText::tr(
            "Train and calibrate the coach's weights, from nothing or from the checkpoint in FILE."),
        .operands = TrainText::tr("FILE"),
        .leastOperands = 1,
        .mostOperands = 1,
        .options = {{"games", TrainText::tr("Games of self-play in all."), "N", "300000"},
                    {"calibration-games", TrainText::tr("Games at full effort for each family of set-ups."),
                     "N", "4000"},
                    {"players",
                     TrainText::tr(
                         "Train the players' chances and the rating instead, afresh and on one thread.")},
                    {"threads", TrainText::tr("Threads to use."), "N", QString::number(usefulThreads())},
                    {"seed", TrainText::tr("The seed of the dice and of the first weights."), "S", "1"}},
        .run = runTrain,
    };
}

} // namespace skylog
