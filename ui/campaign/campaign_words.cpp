#include "ui/campaign/campaign_words.h"

#include "core/wording/names.h"

namespace skylog {

QString CampaignWords::city(const std::string& id)
{
    const City* known = builtInCatalogue().city(id);
    return known == nullptr ? QString::fromStdString(id) : wording::nameOf(*known);
}

QString CampaignWords::place(const Battle& battle)
{
    return (battle.isFinal() ? tr("Chapter %1, try %2") : tr("Chapter %1, battle %2"))
        .arg(battle.chapter)
        .arg(battle.number);
}

QString CampaignWords::cast(const Battle& battle)
{
    QStringList parts;
    if (battle.pile && battle.pile->scenario != Ability::None) {
        parts.append(wording::nameOf(battle.pile->scenario));
    }
    QStringList names;
    for (const TeamMember& member : battle.team()) {
        names.append(wording::nameOf(member.character) + (member.promoted ? "\u00A0★" : ""));
    }
    if (!names.isEmpty()) {
        parts.append(names.join(", "));
    }
    return parts.join(" · ");
}

QString CampaignWords::fate(CityFate fate)
{
    switch (fate) {
    case CityFate::Saved: return tr("City saved");
    case CityFate::Destroyed: return tr("City destroyed");
    case CityFate::Undecided: break;
    }
    return tr("Not decided yet");
}

QString CampaignWords::result(const BattleResult& result)
{
    return (result.won ? tr("Won at threat %1") : tr("Lost at threat %1")).arg(result.threat);
}

QString CampaignWords::score(int points)
{
    return QString::number(points).replace('-', "−");
}

QString CampaignWords::nextStep(const Campaign& campaign)
{
    switch (campaign.step()) {
    case CampaignStep::OpenChapter: return tr("Open chapter %1").arg(campaign.chapter() + 1);
    case CampaignStep::DrawPiles: return tr("Draw two piles");
    case CampaignStep::PickPile: return tr("Pick a pile");
    case CampaignStep::PickFinalCity: return tr("Pick the city for the final battle");
    case CampaignStep::ChooseTeam:
        return tr("Choose %n promoted character(s)", nullptr, campaign.promotedNeeded());
    case CampaignStep::SetUp:
        return campaign.battles().back().results.empty() ? tr("Defend the city")
                                                         : tr("Try again on the damaged side");
    case CampaignStep::Play: return tr("Finish the game");
    case CampaignStep::Won: return tr("The campaign is won");
    case CampaignStep::Lost: break;
    }
    return tr("The campaign is lost");
}

QString CampaignWords::takeBack(const Campaign& campaign)
{
    if (campaign.events().empty()) {
        return tr("Take back");
    }
    return std::visit(Overloaded{
                          [](const ChapterOpened&) { return tr("Take back the chapter"); },
                          [](const PilesDrawn&) { return tr("Take back the draw"); },
                          [](const CityPicked&) { return tr("Take back the pick"); },
                          [](const PileCarried&) { return tr("Take back the battle"); },
                          [](const TeamChosen&) { return tr("Take back the team"); },
                          [](const GameBegun&) { return tr("Take back the game"); },
                          [](const BattleResult&) { return tr("Take back the result"); },
                      },
                      campaign.events().back());
}

QString CampaignWords::newIn(int chapter)
{
    switch (chapter) {
    case 1: return tr("Scenarios, characters, base D and rooms with two effects.");
    case 2: return tr("Promoted characters, bases E and F, command rooms, transfers and void rows.");
    case 3: return tr("Base G, upright rooms, teleports and a mothership action that sends every ship down.");
    default: return tr("A taller sky, and red explosions.");
    }
}

QStringList CampaignWords::changes(const Campaign& before, std::size_t battle, const Correction& correction)
{
    const Campaign& after = correction.campaign;
    QStringList lines;
    if (const CityFate now = after.battles()[battle].fate(); now != before.battles()[battle].fate()) {
        lines.append(now == CityFate::Saved       ? tr("The city will be saved.")
                     : now == CityFate::Destroyed ? tr("The city will be destroyed.")
                                                  : tr("The battle will have to be played again."));
    }
    lines.append(after.score() == before.score()
                     ? tr("The score stays at %1.").arg(score(before.score()))
                     : tr("The score goes from %1 to %2.").arg(score(before.score()), score(after.score())));
    for (const Battle& dropped : correction.dropped) {
        const QString name =
            dropped.pile ? place(dropped) + " (" + city(dropped.pile->city) + ')' : place(dropped);
        lines.append(tr("This will be taken back: %1.").arg(name));
    }
    if (nextStep(after) != nextStep(before) || !correction.dropped.empty()) {
        lines.append(tr("The campaign will stand at: %1.").arg(nextStep(after)));
    } else {
        lines.append(tr("No later step changes."));
    }
    if (!correction.dropped.empty()) {
        lines.append(tr("Logged games stay in the journal."));
    }
    return lines;
}

QString CampaignWords::unreadable(const CampaignTextError& error)
{
    switch (error.fault) {
    case CampaignTextFault::NewerVersion:
        return tr("A newer Skylog stored this campaign. Update the app to go on with it.");
    case CampaignTextFault::BadLine: return tr("Line %1 of its stored steps cannot be read.").arg(error.line);
    case CampaignTextFault::IllegalStep:
        return tr("Line %1 of its stored steps breaks the campaign's rules.").arg(error.line);
    case CampaignTextFault::TooLarge:
    case CampaignTextFault::NotACampaign: break;
    }
    return tr("What is stored is not a campaign.");
}

} // namespace skylog
