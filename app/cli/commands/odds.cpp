#include "app/cli/command_table.h"
#include "app/cli/rating_option.h"
#include "app/cli/record_file.h"
#include "core/coach/rating/even_game.h"
#include "core/coach/words/coach_words.h"

#include <QJsonArray>
#include <QJsonObject>

namespace skylog {
namespace {

class OddsText {
    Q_DECLARE_TR_FUNCTIONS(OddsText)
};

struct PositionOdds {
    std::optional<double> yours;
    std::optional<double> win;
    bool calibrated = false;
    ThreatChances byThreat{};
};

void printOddsJson(const PositionOdds& odds)
{
    QJsonArray byThreat;
    for (const double chance : odds.byThreat) {
        byThreat.append(chance);
    }
    QJsonObject json{{"yours", odds.yours ? *odds.yours : QJsonValue()},
                     {"win", odds.win ? *odds.win : QJsonValue()},
                     {"calibrated", odds.calibrated},
                     {"by_threat", byThreat},
                     {"even_threat", evenThreat(odds.byThreat)}};
    if (!odds.yours) {
        json.insert("message", wording::explain(Silence::DiceUnknown));
    }
    printJson(QJsonDocument(json));
}

void printOddsInWords(const PositionOdds& odds)
{
    if (!odds.calibrated) {
        printLine(wording::uncalibratedNote());
        return;
    }
    printLine(odds.yours && odds.win
                  ? OddsText::tr("Your chance: %1. The coach's own: %2.")
                        .arg(wording::chanceText(*odds.yours), wording::chanceText(*odds.win))
                  : wording::explain(Silence::DiceUnknown));
    QStringList chances;
    for (const double chance : odds.byThreat) {
        chances.append(wording::chanceText(chance));
    }
    printLine(
        OddsText::tr("Yours from the start, at threat 0 to 4: %1. Threat %2 is nearest to an even game.")
            .arg(chances.join(QStringLiteral("; ")))
            .arg(evenThreat(odds.byThreat)));
}

ExitCode runOdds(const Invocation& invocation)
{
    const std::optional<Rating> rating = ratingOf(invocation);
    const auto file = rating ? readRecordFile(invocation, invocation.operands().front()) : std::nullopt;
    if (!rating || !file) {
        return ExitCode::BadInput;
    }
    if (file->game.conflict()) {
        return reportConflict(invocation, *file);
    }
    const Setup& setup = file->game.record().setup;
    Coach coach{setup, *rating};
    const PositionOdds odds{coach.yourChance(file->game.state()), coach.chance(file->game.state()),
                            coach.isCalibrated(), chancesByThreat(setup, *rating)};
    if (invocation.json()) {
        printOddsJson(odds);
    } else {
        printOddsInWords(odds);
    }
    return ExitCode::Success;
}

} // namespace

Command oddsCommand()
{
    return {
        .name = "odds",
        .summary =
            OddsText::tr("Give a player's chance of winning at the end of a game record, or of a set-up."),
        .operands = OddsText::tr("FILE"),
        .leastOperands = 1,
        .mostOperands = 1,
        .options = {ratingOption()},
        .run = runOdds,
    };
}

} // namespace skylog
