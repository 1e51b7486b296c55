#include "ui/reports/content/campaign_account.h"

#include "core/journal/journal.h"
#include "core/record/notation.h"
#include "ui/reports/report_text.h"
#include "ui/reports/summary_text.h"

#include <algorithm>
#include <utility>

namespace skylog::report {
namespace {

GameSummary asCounted(const Journal& journal, const Battle& battle, const chronicle::Attempt& attempt)
{
    GameSummary game = journal.summary(attempt.gameId).value_or(GameSummary{});
    if (game.deleted) {
        game = {};
    }
    const Pile pile = battle.pile.value_or(Pile{});
    const City city = chronicle::cityCalled(pile.city);
    game.city = QString::fromStdString(city.id);
    game.cityEn = QString::fromStdString(city.nameEn);
    game.cityPl = QString::fromStdString(city.namePl);
    game.damaged = battle.isDamagedIn(attempt.number);
    game.scenario = pile.scenario == Ability::None
                        ? QString()
                        : QString::fromStdString(std::string(infoOf(pile.scenario).id));
    game.team.clear();
    for (const TeamMember member : battle.team()) {
        game.team << QString::fromStdString(spell(member));
    }
    game.result = attempt.story.course.result;
    if (attempt.number < battle.results.size()) {
        const BattleResult& result = battle.results[attempt.number];
        game.threat = result.threat;
        game.date = game.date.isValid() ? game.date
                                        : QDate::fromString(QString::fromStdString(result.date), Qt::ISODate);
    }
    return game;
}

} // namespace

CampaignAccount::CampaignAccount(const Journal& journal, const StoredCampaign& stored, Campaign steps)
    : id(stored.bookmark.id),
      name(stored.name.trimmed().isEmpty() ? ReportText::tr("Campaign") : stored.name),
      campaign(std::move(steps)),
      story(chronicle::storyOf(journal, campaign))
{
    for (chronicle::ChapterStory& chapter : story.chapters) {
        for (const chronicle::Attempt& attempt : std::exchange(chapter.attempts, {})) {
            const Battle& battle = campaign.battles()[attempt.battle];
            games.push_back({attempt, chapter.chapter, asCounted(journal, battle, attempt),
                             attempt.number < battle.results.size()
                                 ? std::optional(battle.results[attempt.number].score())
                                 : std::nullopt});
        }
    }
}

QString CampaignAccount::verdict() const
{
    if (!campaign.isOver()) {
        return ReportText::tr("Campaign in progress");
    }
    return campaign.step() == CampaignStep::Won ? ReportText::tr("Campaign won")
                                                : ReportText::tr("Campaign lost");
}

QString CampaignAccount::dates() const
{
    QList<QDate> days;
    for (const Played& played : games) {
        if (played.game.date.isValid()) {
            days << played.game.date;
        }
    }
    if (days.isEmpty()) {
        return {};
    }
    const auto [first, last] = std::ranges::minmax(days);
    return first == last ? longDateText(first)
                         : longDateText(first) + QStringLiteral(" – ") + longDateText(last);
}

Fact CampaignAccount::score() const
{
    return {campaign.isOver() ? ReportText::tr("Final score") : ReportText::tr("Score so far"),
            numberText(campaign.score())};
}

QList<Fact> CampaignAccount::figures() const
{
    int won = 0;
    int finished = 0;
    qint64 seconds = 0;
    for (const Played& played : games) {
        won += played.game.result == PlayResult::Won ? 1 : 0;
        finished += played.points ? 1 : 0;
        seconds += played.game.secondsPlayed.value_or(0);
    }
    QList<Fact> facts{
        {ReportText::tr("Games won"), ReportText::tr("%1 of %2").arg(won).arg(finished)},
        {ReportText::tr("Cities saved"), QString::number(campaign.savedCities().size())},
        {ReportText::tr("Cities destroyed"), QString::number(campaign.destroyedCities().size())}};
    if (seconds > 0) {
        facts << Fact{ReportText::tr("Time played"), durationText(seconds)};
    }
    return facts;
}

Cityscape CampaignAccount::cityscape() const
{
    const Scenery atTheEnd = campaign.step() == CampaignStep::Won ? Scenery::Saved : Scenery::Damaged;
    return {name.toStdString(), campaign.isOver() ? atTheEnd : Scenery::Besieged};
}

} // namespace skylog::report
