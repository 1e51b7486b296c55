#include "ui/journal/games/game_labels.h"

#include "core/player/player.h"
#include "core/record/notation.h"
#include "core/wording/names.h"

#include <QLocale>

namespace skylog {

GameLabels::GameLabels(const Player& player, GameSummary game)
    : game_(std::move(game)), sealed_(!player.spoilers().showsChapter(game_.chapter))
{
}

QString GameLabels::city() const
{
    if (sealed_) {
        return sealedText();
    }
    return game_.city.isEmpty() ? tr("Unknown city") : cityText(game_);
}

QString GameLabels::title() const
{
    return dotted({city(), game_.threat ? tr("threat %1").arg(*game_.threat) : QString()});
}

QString GameLabels::company() const
{
    if (sealed_) {
        return {};
    }
    std::vector<TeamMember> team;
    for (const auto& spelling : game_.team) {
        if (const auto member = read<TeamMember>(spelling.toStdString())) {
            team.push_back(*member);
        }
    }
    const auto scenario = abilityById(game_.scenario.toStdString());
    return dotted({scenario ? wording::nameOf(*scenario) : QString(), wording::teamLine(team)});
}

QString GameLabels::result() const
{
    return game_.stated == StatedResult::GivenUp ? resultText(game_) : nameOf(game_.result);
}

QString GameLabels::date() const
{
    return QLocale().toString(game_.date, "d MMM yyyy");
}

QString GameLabels::round() const
{
    if (!game_.rounds) {
        return {};
    }
    return game_.result == PlayResult::InProgress ? tr("round %1").arg(*game_.rounds)
                                                  : tr("%n round(s)", nullptr, *game_.rounds);
}

QString GameLabels::timePlayed() const
{
    return durationText(game_.secondsPlayed.value_or(0));
}

QString GameLabels::nameOf(PlayResult result)
{
    switch (result) {
    case PlayResult::InProgress: return tr("In progress");
    case PlayResult::Won: return tr("Won");
    case PlayResult::LostDamage: return tr("Lost: damage");
    case PlayResult::LostMothership: return tr("Lost: mothership");
    case PlayResult::Lost: return tr("Lost");
    case PlayResult::Unknown: break;
    }
    return tr("Result unknown");
}

Colour GameLabels::inkOf(PlayResult result)
{
    if (result == PlayResult::Won) {
        return Colour::Research;
    }
    return isLoss(result) ? Colour::Damage : Colour::Muted;
}

} // namespace skylog
