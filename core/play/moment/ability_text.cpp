#include "core/play/moment/ability_text.h"

#include "core/record/notation.h"
#include "core/wording/names.h"
#include "core/wording/rule_texts.h"
#include "core/wording/text.h"

namespace skylog {

QString AbilityText::ofCharacter(Ability character)
{
    switch (character) {
    case Ability::Moss: return tr("+1 to two dice");
    case Ability::Harper: return tr("shoot a ship on an explosion");
    case Ability::Legrand: return tr("a research space up to 3");
    case Ability::Ortego: return tr("a robot: +1, or ready");
    case Ability::Aumann: return tr("set a die in hand");
    case Ability::Almasi: return tr("move a die to a like space");
    case Ability::Ruzicka: return tr("+1 to one type of room");
    case Ability::Bernstein: return tr("+1 energy, dig 2");
    case Ability::Wang: return tr("fighters' die to research");
    case Ability::Izox: return tr("hold back a waiting ship");
    case Ability::Jang: return tr("move a ship up or down");
    case Ability::Bell: return tr("a ready robot, 3");
    default: return {};
    }
}

QString AbilityText::ofPromoted(Ability character)
{
    switch (character) {
    case Ability::Moss: return tr("+3 among your dice");
    case Ability::Harper: return tr("shoot any ship");
    case Ability::Legrand: return tr("research worth 6");
    case Ability::Ortego: return tr("robots: +2, or ready");
    case Ability::Aumann: return tr("set three dice in hand");
    case Ability::Almasi: return tr("move two dice anywhere");
    case Ability::Ruzicka: return tr("+1 to every room");
    case Ability::Bernstein: return tr("+2 energy, dig 4");
    case Ability::Wang: return tr("fighters +3, then research");
    case Ability::Izox: return tr("set a ship aside");
    case Ability::Jang: return tr("move two ships a space");
    case Ability::Bell: return tr("a ready robot, 4");
    default: return {};
    }
}

QString AbilityText::summary(Ability ability, bool strong)
{
    switch (ability) {
    case Ability::Command: return tr("share pips among dice");
    case Ability::Washington: return strong ? tr("set a die to 6") : QString{};
    case Ability::Rio: return tr("send a low ship back");
    case Ability::Havana: return tr("swap a die for a robot");
    case Ability::Paris: return tr("+1 to a die");
    case Ability::Cairo: return tr("move a die in its column");
    case Ability::Sydney: return tr("move a die to research");
    case Ability::Singapore: return tr("move a robot");
    case Ability::RepairingTheBase: return tr("repair 1 damage");
    default: return strong ? ofPromoted(ability) : ofCharacter(ability);
    }
}

ShownButton AbilityText::button(Ability ability, bool strong)
{
    return {.name = QString::fromStdString("ability-" + spell(ability)),
            .label = wording::nameOf(ability) + u'\n' + summary(ability, strong),
            .input = ability,
            .tip = wording::ruleText(ability, strong)};
}

wording::Line AbilityText::advice(const AbilityGain& gain)
{
    const QString name = wording::nameOf(gain.ability);
    if (gain.with.won) {
        return {tr("With %1: you win.").arg(name), {}, gain.ability};
    }
    QStringList parts;
    if (gain.with.survives && !gain.without.survives) {
        parts.append(tr("you survive the round"));
    }
    const auto add = [&](const QString& pattern, int OrderMerit::* field, int sign = 1) {
        if (const int more = gain.with.*field - gain.without.*field; more != 0) {
            parts.append(pattern.arg(wording::withSign(sign * more)));
        }
    };
    add(tr("research %1"), &OrderMerit::research);
    add(tr("digging %1"), &OrderMerit::dug);
    add(tr("damage %1"), &OrderMerit::undamaged, -1);
    add(tr("ships in the sky %1"), &OrderMerit::shipsGone, -1);
    add(tr("robots %1"), &OrderMerit::robotsBuilt);
    add(tr("energy %1"), &OrderMerit::energy);
    return {tr("With %1: %2.").arg(name, wording::withCommas(parts)), {}, gain.ability};
}

} // namespace skylog
