#include "ui/journal/game_labels.h"

#include "core/record/notation.h"
#include "core/wording/names.h"
#include "ui/common/session.h"

#include <QLocale>

namespace skylog {
namespace {

std::optional<Ability> scenarioOf(const GameSummary& game)
{
    return abilityById(game.scenario.toStdString());
}

bool drawsOnSealedContent(const GameSummary& game, const Spoilers& spoilers)
{
    const auto scenario = scenarioOf(game);
    return !spoilers.showsChapter(game.chapter) || (scenario && !spoilers.showsNameOf(*scenario));
}

} // namespace

GameLabels::GameLabels(const Session& session, GameSummary game)
    : game_(std::move(game)), sealed_(drawsOnSealedContent(game_, session.spoilers()))
{
}

QString GameLabels::city() const
{
    if (sealed_) {
        return tr("Sealed chapter");
    }
    if (game_.city.isEmpty()) {
        return tr("Unknown city");
    }
    const auto named = [&](const QString& name) {
        return (name.isEmpty() ? game_.city : name).toStdString();
    };
    return wording::nameOf(
        City{.id = game_.city.toStdString(), .nameEn = named(game_.cityEn), .namePl = named(game_.cityPl)},
        game_.damaged);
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
    const auto scenario = scenarioOf(game_);
    return dotted({scenario ? wording::nameOf(*scenario) : QString(), wording::teamLine(team)});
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
    return game_.secondsPlayed.value_or(0) > 0 ? duration(*game_.secondsPlayed) : QString();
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

QString GameLabels::duration(qint64 seconds)
{
    const auto minutes = minutesIn(seconds);
    return minutes < 60 ? tr("%1 min").arg(minutes) : tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
}

QString dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace skylog
