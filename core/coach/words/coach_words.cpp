#include "core/coach/words/coach_words.h"

#include "core/language/language.h"
#include "core/wording/labels.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <cmath>

namespace skylog::wording {
namespace {

class CoachWords {
    Q_DECLARE_TR_FUNCTIONS(CoachWords)

public:
    static QString theme(Aspect aspect);
    static QString coming(RowAction action);
};

QString CoachWords::theme(Aspect aspect)
{
    switch (aspect) {
    case Aspect::Win: return tr("You can win with the dice that you have.");
    case Aspect::Survival: return tr("Careful: many moves lose the game at once.");
    case Aspect::Research: return tr("See how far you can push research.");
    case Aspect::MothershipHeight: return tr("Keep ships off the mothership icons.");
    case Aspect::Health: return tr("Some of the damage can be avoided.");
    case Aspect::Digging: return tr("This is a good moment to dig.");
    case Aspect::AbilityKept: return tr("Your team's abilities can wait.");
    case Aspect::RobotPips: return tr("Think about your robots.");
    case Aspect::WhiteShipsGone: return tr("A white ship that is shot down goes back to the supply.");
    case Aspect::Energy: return tr("Look after your energy.");
    case Aspect::ShipsShot: return tr("See what your fighters could hit.");
    case Aspect::RoomsBegun: return tr("A room of several spaces is worth a look.");
    case Aspect::ShipsExposed: return tr("Try to stop ships on explosions.");
    case Aspect::ShipHeight: return tr("Keep the ships high.");
    case Aspect::Rerolls: return tr("An early white die would reroll the rest.");
    }
    return {};
}

QString CoachWords::coming(RowAction action)
{
    const int count = action.amount;
    switch (action.kind) {
    case ActionKind::None: return {};
    case ActionKind::White: return tr("The mothership will bring %n white ship(s).", nullptr, count);
    case ActionKind::Excavator: return tr("The mothership will undo %n space(s) of digging.", nullptr, count);
    case ActionKind::Research: return tr("The mothership will undo %n space(s) of research.", nullptr, count);
    case ActionKind::Damage: return tr("The mothership will deal 1 damage.");
    case ActionKind::Skull: return tr("This is the last round: the mothership will reach the skull.");
    case ActionKind::Descend:
        return tr("The mothership will push every ship down %n row(s).", nullptr, count);
    }
    return {};
}

QString tenthsOfPoints(double change)
{
    const QLocale locale{currentLanguage() == Language::Polish ? QLocale::Polish : QLocale::English};
    return locale.toString(std::abs(change) * 100, 'f', 1);
}

} // namespace

QString chanceText(double win)
{
    // The coach is so often above 99% that whole points would make all its moves look alike.
    if (win > 0.99 && win < 1) {
        const QString sign = win >= 0.9995 ? QStringLiteral(">") : QString{};
        return sign + tenthsOfPoints(std::min(win, 0.999)) + QLatin1Char('%');
    }
    const long percent = std::lround(win * 100);
    return percent == 0 && win > 0 ? QStringLiteral("<1%") : QStringLiteral("%1%").arg(percent);
}

QString pointsText(double change)
{
    if (std::abs(change) < 0.0005) {
        return tenthsOfPoints(0);
    }
    return (change < 0 ? QStringLiteral("−") : QStringLiteral("+")) + tenthsOfPoints(change);
}

QString movesText(const Rules& rules, State from, const Events& moves)
{
    QStringList labels;
    for (const Event& event : moves) {
        labels.append(fullLabelOf(rules, from, event));
        rules.applyLegal(from, event);
    }
    return labels.join(QStringLiteral(" → "));
}

QString restOfLine(const Rules& rules, const State& from, const RatedMove& move)
{
    // Beyond the phase of the first move, the player can ask again.
    QStringList labels;
    State state = from;
    for (const Event& event : move.line) {
        if (state.step != from.step) {
            break;
        }
        labels.append(fullLabelOf(rules, state, event));
        rules.applyLegal(state, event);
    }
    return labels.size() < 2 ? QString{}
                             : CoachWords::tr("Then: %1").arg(labels.mid(1).join(QStringLiteral(" → ")));
}

QStringList nudgeLines(const Nudge& nudge)
{
    QStringList lines{CoachWords::coming(nudge.coming),
                      nudge.theme ? CoachWords::theme(*nudge.theme)
                                  : CoachWords::tr("The best moves are much alike here.")};
    lines.removeAll(QString{});
    return lines;
}

QString explain(Silence silence)
{
    switch (silence) {
    case Silence::None: return {};
    case Silence::GameOver: return CoachWords::tr("The game is over.");
    case Silence::AwaitsChance:
        return CoachWords::tr("There is nothing to decide until the roll or the token is known.");
    case Silence::NoMove:
        return CoachWords::tr("No move is legal here. Correct the position so that it matches your table.");
    case Silence::DiceUnknown:
        return CoachWords::tr(
            "This game is logged without rolls, so the coach does not know the dice in your hand.");
    }
    return {};
}

QString uncalibratedNote()
{
    return CoachWords::tr("The coach has not been measured with these tiles or house rules, so it ranks "
                          "moves and gives no chances.");
}

} // namespace skylog::wording
