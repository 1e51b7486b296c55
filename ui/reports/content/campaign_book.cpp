#include "ui/reports/content/campaign_book.h"

#include "core/journal/journal.h"
#include "core/wording/names.h"
#include "ui/reports/content/game_report.h"
#include "ui/reports/report_text.h"
#include "ui/reports/summary_text.h"
#include "ui/reports/track_plots.h"

#include <QLocale>

#include <algorithm>
#include <utility>

namespace skylog::report {
namespace {

using Played = CampaignAccount::Played;

QString battleTitle(const Played& played)
{
    if (played.chapter == finalChapter) {
        return ReportText::tr("The final battle: %1")
            .arg(cityText({played.game.city, played.game.cityEn, played.game.cityPl}));
    }
    return played.attempt.number == 0
               ? gameTitle(played.game)
               : ReportText::tr("%1: the second try")
                     .arg(cityText({played.game.city, played.game.cityEn, played.game.cityPl}));
}

/// The title of the final battle names its scenario already.
QString castOf(const Played& played)
{
    GameSummary game = played.game;
    if (played.chapter == finalChapter) {
        game.scenario.clear();
    }
    return companyText(game);
}

QList<Block> battleBlocks(const Edition& edition, const BattleHeading& heading, const QString& gameId,
                          const chronicle::GameStory& story, bool withChronicle)
{
    QList<Block> blocks{heading};
    blocks << edition.telling(gameId, story, withChronicle);
    if (story.course.rounds.size() > 1 && !edition.isPost) {
        blocks << Plots{.plots = {racePlot(story.course)}, .isOrnament = true};
    }
    return blocks << edition.photos(gameId);
}

BattleHeading headingOf(const QString& title, const GameSummary& game, const QString& cast)
{
    const QString figures = dotted({longDateText(game.date), figuresText(game)});
    return {title, resultText(game), inkOf(game.result),
            cast.isEmpty() || figures.isEmpty() ? figures + cast : figures + u'\n' + cast};
}

Part partOf(const CampaignAccount& account, int chapter)
{
    QStringList cities;
    Cityscape city;
    for (const Battle& battle : account.campaign.battles()) {
        if (battle.chapter == chapter && battle.pile) {
            cities << wording::nameOf(chronicle::cityCalled(battle.pile->city));
            city.seed += battle.pile->city;
            city.scenery = battle.fate() == CityFate::Destroyed ? Scenery::Damaged : city.scenery;
        }
    }
    return {chapterText(chapter),
            chapter == finalChapter ? wording::nameOf(Ability::FinalBattle)
                                    : QLocale().createSeparatedList(cities),
            city};
}

QList<Block> chapterBlocks(const Edition& edition, const CampaignAccount& account,
                           const chronicle::ChapterStory& chapter)
{
    const auto aside = [&](const QString& text) {
        return text.isEmpty() || hidesChronicle(edition.journal, account.id, chapter.chapter)
                   ? QList<Block>()
                   : QList<Block>{Paragraph{text, Voice::Aside}};
    };
    QList<Block> blocks = edition.writing(account.id, chapter.chapter) + aside(chapter.opening);
    for (const Played& played : account.games) {
        if (played.chapter == chapter.chapter) {
            blocks << battleBlocks(
                edition, headingOf(battleTitle(played), played.game, castOf(played)), played.game.id,
                played.attempt.story,
                !hidesChronicle(edition.journal, account.id, chapter.chapter, played.game.id));
        }
    }
    return asSpoiler(blocks + aside(chapter.closing));
}

/// Games that are filed under the campaign, as an import may do, with no place among its battles.
QList<Block> otherGames(const Edition& edition, const CampaignAccount& account)
{
    QList<Block> blocks;
    for (const GameSummary& game : edition.journal.games({.campaignId = account.id, .descending = false})) {
        if (account.campaign.battleOf(game.id.toStdString()) == nullptr &&
            game.chapter <= edition.opened.chapter()) {
            blocks << battleBlocks(edition, headingOf(gameTitle(game), game, companyText(game)), game.id,
                                   chronicle::storyOf(chronicle::courseOf(edition.journal, game)),
                                   !hidesChronicle(edition.journal, account.id, 0, game.id));
        }
    }
    return asSpoiler(blocks);
}

Portrait portraitOf(const CampaignAccount& account, const Battle& first)
{
    const Pile pile = first.pile.value_or(Pile{});
    QStringList cities;
    int games = 0;
    int won = 0;
    int deeds = 0;
    for (const Played& played : account.games) {
        const std::vector<TeamMember> team = account.campaign.battles()[played.attempt.battle].team();
        if (std::ranges::find(team, pile.character, &TeamMember::character) != team.end()) {
            cities << wording::inCity(chronicle::cityCalled(played.game.city.toStdString()));
            ++games;
            won += played.game.result == PlayResult::Won ? 1 : 0;
            for (const chronicle::RoundFacts& round : played.attempt.story.course.rounds) {
                deeds += static_cast<int>(
                    std::ranges::count(round.deeds, pile.character, &chronicle::Deed::character));
            }
        }
    }
    cities.removeDuplicates();
    const QString role =
        dotted({chapterText(first.chapter), ReportText::tr("games won: %1 of %2").arg(won).arg(games)});
    QStringList sentences;
    if (games > 0) {
        sentences << ReportText::tr("Fights %1.").arg(QLocale().createSeparatedList(cities));
    }
    if (deeds > 0) {
        sentences << ReportText::tr("Steps in to help in %n games.", nullptr, deeds);
    }
    return {wording::nameOf(pile.character), role, sentences.join(u' ')};
}

QList<Block> teamBlocks(const CampaignAccount& account)
{
    Team team;
    for (const Battle& battle : account.campaign.battles()) {
        if (battle.pile && battle.pile->character != Ability::None) {
            team.portraits << portraitOf(account, battle);
        }
    }
    const QList<Block> heading{Heading{.text = ReportText::tr("The team"), .opensPage = true}};
    return team.portraits.isEmpty() ? QList<Block>() : heading + asSpoiler({team});
}

QString namelessTitle(const CampaignAccount& account, const Played& played)
{
    const QString title = played.attempt.number == 0 ? ReportText::tr("Battle %1")
                                                     : ReportText::tr("Battle %1, the second try");
    return title.arg(((played.chapter - 1) * battlesPerChapter) +
                     account.campaign.battles()[played.attempt.battle].number);
}

/// Of one chapter, or of all for 0.
QList<Block> timelineBlocks(const CampaignAccount& account, bool named, int chapter = 0)
{
    Timeline timeline;
    int total = 0;
    int chapterShown = 0;
    for (const Played& played : account.games) {
        total += played.points.value_or(0);
        if (chapter == 0 || chapter == played.chapter) {
            const GameSummary& game = played.game;
            timeline.milestones << Milestone{
                std::exchange(chapterShown, played.chapter) == played.chapter ? QString()
                                                                              : chapterText(played.chapter),
                shortDateText(game.date),
                named ? battleTitle(played) : namelessTitle(account, played),
                figuresText(game),
                isLoss(game.result) ? resultText(PlayResult::Lost) : resultText(game),
                inkOf(game.result),
                (played.points > 0 ? "+" : "") + numberText(played.points),
                played.points ? numberText(total) : QString()};
        }
    }
    return timeline.milestones.isEmpty() ? QList<Block>() : QList<Block>{timeline};
}

} // namespace

Report campaignBook(const Edition& edition, const CampaignAccount& account)
{
    const bool named = edition.choices.spoilers;
    Report book{account.name, account.dates(), {account.name.toStdString()}, true};
    if (named) {
        addSection(book, ReportText::tr("Foreword"), asSpoiler(edition.writing(account.id, 0)));
        for (const chronicle::ChapterStory& chapter : account.story.chapters) {
            book.blocks << partOf(account, chapter.chapter) << chapterBlocks(edition, account, chapter);
        }
        addSection(book, ReportText::tr("Other games"), otherGames(edition, account));
        book.blocks << teamBlocks(account);
    }
    addSection(book, ReportText::tr("Timeline"), timelineBlocks(account, named && !edition.isPost));
    const bool told = named && !hidesChronicle(edition.journal, account.id, 0);
    book.blocks << Finale{account.verdict(), account.score(), account.figures(),
                          told ? account.story.standing : QString(), account.cityscape()};
    return book;
}

Report chapterReport(const Edition& edition, const CampaignAccount& account, int chapter)
{
    const bool named = edition.choices.spoilers;
    Report report{account.name, chapterText(chapter), named ? partOf(account, chapter).city : Cityscape{}};
    if (named) {
        report.blocks << chapterBlocks(edition, account,
                                       account.story.chapters.at(static_cast<std::size_t>(chapter - 1)));
    }
    addSection(report, ReportText::tr("Timeline"),
               timelineBlocks(account, named && !edition.isPost, chapter));
    return report;
}

} // namespace skylog::report
