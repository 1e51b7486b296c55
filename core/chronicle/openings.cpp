#include "core/chronicle/parts.h"
#include "core/wording/names.h"

#include <QLocale>

#include <algorithm>

namespace skylog::chronicle {
namespace {

using wording::inCity;
using wording::overCity;

QString scenarioSentence(Ability scenario)
{
    switch (scenario) {
    case Ability::Reinforcements:
        return Tale::tr("The crew is short of hands, and must hold out until the reinforcements arrive.");
    case Ability::Satellites:
        return Tale::tr(
            "The research depends on five satellites, and every one of them hangs in the aliens’ path.");
    case Ability::Evacuation:
        return Tale::tr(
            "The streets are full of people waiting to be evacuated, so any hit may cost dearly.");
    case Ability::BattleForTheSky:
        return Tale::tr("The aliens have brought more ships than usual: this will be a battle for the sky.");
    case Ability::DangerousResearch:
        return Tale::tr("The research here is dangerous, and every hurried experiment shakes the base.");
    case Ability::ReactorLeak:
        return Tale::tr("The reactor is leaking, and the harder the generators work, the worse it gets.");
    case Ability::RepairingTheBase:
        return Tale::tr("The base is half wrecked before the first shot, and has to be repaired under fire.");
    case Ability::CommandShip:
        return Tale::tr("A command ship leads the attack, and gives orders of its own.");
    case Ability::Contamination:
        return Tale::tr("Contamination is spreading through the base, one room after another.");
    case Ability::Storm: return Tale::tr("A storm is raging, and the pilots can hardly see their targets.");
    case Ability::KamikazeShips:
        return Tale::tr("Among the attackers flies a kamikaze ship, which hits twice as hard as the rest.");
    case Ability::Saboteur:
        return Tale::tr("There is a saboteur in the base, and nobody knows what will fail next.");
    case Ability::FinalBattle:
        return Tale::tr(
            "The aliens throw in all that they have, and the sky is thick with ships from the first moment.");
    default: return {};
    }
}

QString threatSentence(int threat)
{
    switch (threat) {
    case 0: return Tale::tr("The threat level is 0: the aliens are only testing the defences.");
    case 1: return Tale::tr("The threat level is 1, and the attack is in earnest.");
    case 2: return Tale::tr("At threat level 2, there is little room for mistakes.");
    case 3: return Tale::tr("At threat level 3, the odds are with the aliens.");
    default: return Tale::tr("The threat level is 4. It gets no worse than this.");
    }
}

QString firstAlarm(const City& city, Narrator& narrator)
{
    return narrator.tell(
        "first alarm", {filled(Tale::tr("The war begins %1, on a day like any other."), inCity(city)),
                        filled(Tale::tr("The first mothership comes out of the clouds %1."), overCity(city)),
                        filled(Tale::tr("It all starts with a shadow %1."), overCity(city))});
}

QString newChapterAlarm(const City& city, Narrator& narrator)
{
    return narrator.tell(
        "new chapter",
        {filled(Tale::tr("The lull ends when the radars %1 light up all at once."), inCity(city)),
         filled(Tale::tr("A new wave of the invasion breaks %1."), overCity(city)),
         filled(Tale::tr("Dawn never comes %1: a mothership is in the way."), inCity(city))});
}

QString nextAlarm(const City& city, CityFate lastCity, Narrator& narrator)
{
    if (lastCity == CityFate::Saved) {
        return narrator.tell(
            "after a win",
            {filled(Tale::tr("There is no time to celebrate, for another mothership already hangs %1."),
                    overCity(city)),
             filled(Tale::tr("Driven off once, the aliens try their luck %1."), inCity(city)),
             filled(Tale::tr("News of the victory is still on the air when the sirens start %1."),
                    inCity(city))});
    }
    return narrator.tell(
        "after a fall",
        {filled(Tale::tr("The ruins are still smoking when the sky darkens %1."), overCity(city)),
         filled(Tale::tr("Emboldened by their victory, the aliens gather %1."), overCity(city)),
         filled(Tale::tr("Everyone %1 has seen what becomes of a city that falls."), inCity(city))});
}

QString secondTry(const City& city, Narrator& narrator)
{
    return narrator.tell(
        "second try",
        {filled(Tale::tr("The survivors %1 dig themselves out, and go back to their posts."), inCity(city)),
         filled(Tale::tr("Nobody %1 is ready to give up, and the defence begins again among the ruins."),
                inCity(city)),
         filled(Tale::tr("One chance is left %1, and there will not be another."), inCity(city)),
         filled(Tale::tr("Smoke still hangs %1 when the aliens return to finish the job."), overCity(city)),
         filled(Tale::tr("Emergency lights come on in the battered base %1: the same crew tries again."),
                inCity(city)),
         filled(Tale::tr("Half the streets %1 are rubble, but the guns can still fire."), inCity(city))});
}

QString lastStand(const City& city, bool first, Narrator& narrator)
{
    if (first) {
        return narrator.tell(
            "last stand",
            {filled(Tale::tr(
                        "Earth makes its stand %1, in streets that still bear the scars of the last attack."),
                    inCity(city)),
             filled(Tale::tr("The fate of the war will be settled %1."), overCity(city))});
    }
    return narrator.tell(
        "falling back",
        {filled(Tale::tr("What is left of the defence regroups %1."), inCity(city)),
         filled(Tale::tr("The plans of the weapon are carried out of the ruins, and the work goes on %1."),
                inCity(city)),
         filled(Tale::tr("Still the war is not over: the next line of defence is drawn %1."), inCity(city)),
         filled(Tale::tr("The fleet moves on, and comes to a halt %1."), overCity(city)),
         filled(Tale::tr("All hope now rests with the base %1."), inCity(city))});
}

QString alarmOf(const Campaign& campaign, const Attempt& attempt, const City& city, Narrator& narrator)
{
    const Battle& battle = campaign.battles()[attempt.battle];
    if (battle.isFinal()) {
        return lastStand(city, battle.number == 1, narrator);
    }
    if (attempt.number > 0) {
        return secondTry(city, narrator);
    }
    if (attempt.battle == 0) {
        return firstAlarm(city, narrator);
    }
    return battle.number == 1 ? newChapterAlarm(city, narrator)
                              : nextAlarm(city, campaign.battles()[attempt.battle - 1].fate(), narrator);
}

QString newcomerSentence(Ability character, Narrator& narrator)
{
    if (character == Ability::None) {
        return {};
    }
    return filled(
        narrator.tell("newcomer",
                      {Tale::tr("%1 joins the team."), Tale::tr("%1 reports for duty at the base."),
                       Tale::tr("The defenders have a new ally in %1."),
                       Tale::tr("%1 arrives just before the doors are sealed."),
                       Tale::tr("There is a new face in the crew: %1."), Tale::tr("%1 volunteers to help.")}),
        wording::nameOf(character));
}

QString veteransSentence(const Battle& battle, Narrator& narrator)
{
    if (battle.promoted.empty()) {
        return {};
    }
    const QString names = namesOf(battle.promoted);
    if (battle.isFinal()) {
        return filled(narrator.tell("last team", {Tale::tr("%1 lead the defence."),
                                                  Tale::tr("In the command post are %1."),
                                                  Tale::tr("It falls to %1 to end the war.")}),
                      names);
    }
    return filled(
        battle.promoted.size() == 1
            ? narrator.tell("veteran",
                            {Tale::tr("%1 is back, newly promoted."),
                             Tale::tr("%1, now promoted, brings the experience of an earlier battle.")})
            : narrator.tell("veterans", {Tale::tr("%1 are back, with the promotions that they have earned."),
                                         Tale::tr("%1 have been through this before.")}),
        names);
}

/// The threat level is news only when it changes.
QString threatChange(const Campaign& campaign, const Attempt& attempt, Narrator& narrator)
{
    const auto& results = campaign.battles()[attempt.battle].results;
    if (attempt.number >= results.size() || (attempt.battle == 0 && attempt.number == 0)) {
        return {};
    }
    const int threat = results[attempt.number].threat;
    const int before = attempt.number > 0 ? results[attempt.number - 1].threat
                                          : campaign.battles()[attempt.battle - 1].results.back().threat;
    if (threat > before) {
        return narrator.mention(
            "threat rises",
            {filled(Tale::tr("The threat level rises to %1."), threat),
             filled(Tale::tr("The attack is fiercer than the last, at threat level %1."), threat)});
    }
    if (threat < before) {
        return narrator.mention(
            "threat falls",
            {filled(Tale::tr("The threat level drops to %1, which is some comfort."), threat),
             filled(Tale::tr("At threat level %1, the sky is a little kinder this time."), threat)});
    }
    return {};
}

} // namespace

QString namesOf(const std::vector<Ability>& characters)
{
    QStringList names;
    for (const Ability character : characters) {
        names << wording::nameOf(character);
    }
    return QLocale().createSeparatedList(names);
}

QString openingOf(const Setup& setup, Narrator& narrator)
{
    const City& city = setup.city;
    std::vector<Ability> team;
    for (const TeamMember member : setup.team) {
        team.push_back(member.character);
    }
    const QString company = team.size() == 1 ? Tale::tr("%1 stands with the defenders.")
                                             : Tale::tr("%1 stand with the defenders.");
    return paragraph(
        {narrator.tell(
             "arrival",
             {filled(Tale::tr("The mothership appears %1."), overCity(city)),
              filled(Tale::tr("The sky darkens %1, and the first ships take their places."), overCity(city)),
              filled(Tale::tr("The alarm sounds %1, and the base seals its doors."), inCity(city)),
              filled(Tale::tr("A shadow hangs %1. Below ground, the race for a weapon begins."),
                     overCity(city))}),
         setup.damaged ? Tale::tr("The city already bears the scars of an earlier attack.") : QString(),
         setup.scenario == Ability::None ? threatSentence(setup.threat()) : scenarioSentence(setup.scenario),
         team.empty() ? QString() : filled(company, namesOf(team))});
}

QString openingOf(const Campaign& campaign, const Attempt& attempt, Narrator& narrator)
{
    const Battle& battle = campaign.battles()[attempt.battle];
    const Pile pile = battle.pile.value_or(Pile{});
    const bool again = battle.isFinal() ? battle.number > 1 : attempt.number > 0;
    const bool sameTeam =
        again && (!battle.isFinal() || std::ranges::is_permutation(
                                           battle.promoted, campaign.battles()[attempt.battle - 1].promoted));
    return paragraph({alarmOf(campaign, attempt, cityCalled(pile.city), narrator),
                      again ? QString() : scenarioSentence(pile.scenario),
                      threatChange(campaign, attempt, narrator),
                      sameTeam ? QString() : newcomerSentence(pile.character, narrator),
                      sameTeam ? QString() : veteransSentence(battle, narrator)});
}

} // namespace skylog::chronicle
