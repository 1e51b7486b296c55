#include "core/exchange/plays/play_words.h"

#include "core/journal/store/rows.h"
#include "core/rules/position/setup.h"

namespace skylog {

QString cityNameOf(const GameSummary& game, Language language)
{
    return language == Language::Polish ? game.cityPl : game.cityEn;
}

QString boardLineOf(const GameSummary& game, Language language)
{
    // Not translated as other texts are: these words are read back, and so belong to the format.
    const bool polish = language == Language::Polish;
    QStringList parts;
    if (!game.city.isEmpty()) {
        const QString side = polish ? " (uszkodzone miasto)" : " (damaged)";
        parts << cityNameOf(game, language).left(40) + (game.damaged ? side : QString());
    }
    if (game.threat) {
        parts << QString(polish ? "zagrożenie %1" : "threat %1").arg(*game.threat);
    }
    return parts.join(", ");
}

QString returnMarkOf(const GameSummary& game)
{
    return "skylog:" + game.id;
}

void fillSetUp(OutsidePlay& play, const WrittenSetUp& setUp)
{
    GameSummary& game = play.game;
    game.city = game.city.isEmpty() ? setUp.city : game.city;
    game.threat = game.threat ? game.threat : setUp.threat;
    game.scenario = game.scenario.isEmpty() ? setUp.scenario : game.scenario;
    if (setUp.damaged && !play.knowsSide) {
        game.damaged = *setUp.damaged;
        play.knowsSide = true;
    }
    game.team += setUp.team;
    game.team.removeDuplicates();
    game.team = game.team.mid(0, maxTeamSize);
}

QString PlayIds::idFor(const QString& content)
{
    return derivedEntryId(content + '#' + QString::number(++contentsSeen_[content]));
}

} // namespace skylog
