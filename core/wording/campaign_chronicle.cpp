#include "core/campaign/campaign.h"
#include "core/record/game.h"
#include "core/wording/chronicle.h"
#include "core/wording/names.h"
#include "core/wording/text.h"
#include "core/wording/variety.h"

#include <QLocale>

namespace skylog::wording {
namespace {

City cityCalled(const std::string& id)
{
    const City* city = builtInCatalogue().city(id);
    return city != nullptr ? *city : City{.id = id, .nameEn = id, .namePl = id};
}

QString cityList(const std::vector<std::string>& ids)
{
    QStringList names;
    for (const std::string& id : ids) {
        names << nameOf(cityCalled(id));
    }
    return QLocale().createSeparatedList(names);
}

QString battleOpening(const Battle& battle, const Pile& pile, const Variety& variety)
{
    const City city = cityCalled(pile.city);
    if (battle.isFinal()) {
        return filled(battle.number == 1 ? Text::tr("The last battle is joined %1.")
                                         : Text::tr("The defenders regroup %1."),
                      battle.number == 1 ? overCity(city) : inCity(city));
    }
    if (battle.number == 1) {
        return variety.pick(
            battle.chapter,
            {filled(Text::tr("Chapter %1 opens %2."), battle.chapter, inCity(city)),
             filled(Text::tr("In chapter %1 the aliens first appear %2."), battle.chapter, overCity(city))});
    }
    return variety.pick(
        battle.chapter,
        {filled(Text::tr("The next alarm sounds %1."), inCity(city)),
         filled(Text::tr("Then the sky darkens %1."), overCity(city)),
         filled(Text::tr("There is no time to rest: the mothership is already %1."), overCity(city))});
}

QString battleCast(const Battle& battle, const Pile& pile)
{
    QStringList veterans;
    for (const Ability character : battle.promoted) {
        veterans << nameOf(character);
    }
    const QString names = QLocale().createSeparatedList(veterans);
    if (battle.isFinal()) {
        return veterans.isEmpty() ? QString() : filled(Text::tr("The team: %1."), names);
    }
    return paragraph(
        {pile.scenario == Ability::None ? QString()
                                        : filled(Text::tr("The scenario is “%1”."), nameOf(pile.scenario)),
         pile.character == Ability::None ? QString()
                                         : filled(Text::tr("%1 joins the team."), nameOf(pile.character)),
         veterans.isEmpty() ? QString()
                            : filled(veterans.size() == 1 ? Text::tr("%1 returns, promoted.")
                                                          : Text::tr("%1 return, promoted."),
                                     names)});
}

/// How a recorded game ended, where that is worth telling.
QString closeCall(const BattleResult& result, const GameSource& games)
{
    const std::optional<Game> game =
        games && !result.game.empty() && !result.byHand ? games(result.game) : std::nullopt;
    if (!game || !game->state().isOver() || (game->state().result == Result::Won) != result.won) {
        return {};
    }
    const Rules& rules = game->rules();
    const State& end = game->state();
    if (!result.won) {
        const int spacesLeft = rules.board().researchTop() - end.research;
        if (spacesLeft > 0 && spacesLeft <= 3) {
            return Text::tr("The research falls just %n spaces short.", nullptr, spacesLeft);
        }
        return filled(end.result == Result::LostDamage ? Text::tr("The base gives way in round %1.")
                                                       : Text::tr("Time runs out in round %1."),
                      end.round);
    }
    if (rules.damageLimit(end) - end.damage == 1) {
        return Text::tr("One more hit would have finished the base.");
    }
    if (rules.board().skullRow() - end.mothership == 1) {
        return Text::tr("The mothership is stopped one row from the skull.");
    }
    return Text::tr("It takes %n rounds.", nullptr, end.round);
}

QString resultPattern(const Battle& battle, std::size_t attempt, const Variety& variety)
{
    const bool won = battle.results[attempt].won;
    if (battle.isFinal()) {
        return won ? Text::tr("At threat level %1, the defence holds, and the war is won.")
                   : Text::tr("At threat level %1, the city is lost.");
    }
    if (attempt > 0) {
        return won ? Text::tr("The second try, among the ruins and at threat level %1, saves the city.")
                   : Text::tr("The second try, at threat level %1, fails too, and the city is destroyed.");
    }
    if (!won) {
        return Text::tr("The first defence breaks, at threat level %1.");
    }
    return variety.pick((battle.chapter * 10) + battle.number,
                        {Text::tr("The city is saved at the first try, at threat level %1."),
                         Text::tr("The defence holds, at threat level %1."),
                         Text::tr("At threat level %1, the aliens are driven off.")});
}

QString battleStory(const Battle& battle, const Pile& pile, const Variety& variety, const GameSource& games)
{
    QStringList sentences{battleOpening(battle, pile, variety), battleCast(battle, pile)};
    for (std::size_t attempt = 0; attempt < battle.results.size(); ++attempt) {
        sentences << filled(resultPattern(battle, attempt, variety), battle.results[attempt].threat)
                  << closeCall(battle.results[attempt], games);
    }
    if (battle.fate() == CityFate::Undecided) {
        sentences << Text::tr("The city's fate is still open.");
    }
    return paragraph(sentences);
}

QString campaignStanding(const Campaign& campaign)
{
    QString verdict = Text::tr("The campaign goes on.");
    if (campaign.isOver()) {
        verdict = campaign.step() == CampaignStep::Won
                      ? Text::tr("The campaign is won.")
                      : Text::tr("With no city left to fight for, the campaign is lost.");
    }
    const auto saved = campaign.savedCities();
    const auto destroyed = campaign.destroyedCities();
    return paragraph(
        {verdict,
         saved.empty() ? QString()
                       : filled(Text::tr("%n cities stand: %1.", nullptr, static_cast<int>(saved.size())),
                                cityList(saved)),
         destroyed.empty()
             ? QString()
             : filled(Text::tr("%n cities lie in ruins: %1.", nullptr, static_cast<int>(destroyed.size())),
                      cityList(destroyed)),
         filled(campaign.isOver() ? Text::tr("The final score is %1.") : Text::tr("The score so far is %1."),
                asText(campaign.score()).replace(u'-', u'−'))});
}

} // namespace

QStringList chronicleOf(const Campaign& campaign, const GameSource& games)
{
    const std::vector<Battle>& battles = campaign.battles();
    const Pile firstPile = battles.empty() ? Pile{} : battles.front().pile.value_or(Pile{});
    if (firstPile.city.empty()) {
        return {Text::tr("The sky is still quiet. The first battle lies ahead.")};
    }
    const Variety variety(firstPile.city + std::to_string(indexOf(firstPile.character)));
    QStringList paragraphs;
    for (const Battle& battle : battles) {
        if (battle.pile) {
            paragraphs << battleStory(battle, *battle.pile, variety, games);
        }
    }
    return paragraphs << campaignStanding(campaign);
}

} // namespace skylog::wording
