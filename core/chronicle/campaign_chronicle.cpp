#include "core/campaign/campaign_text.h"
#include "core/chronicle/parts.h"
#include "core/journal/journal.h"
#include "core/wording/names.h"

#include <QLocale>

#include <algorithm>

namespace skylog::chronicle {
namespace {

QString cityList(const std::vector<std::string>& ids)
{
    QStringList names;
    for (const std::string& id : ids) {
        names << wording::nameOf(cityCalled(id));
    }
    return QLocale().createSeparatedList(names);
}

/// The cities that chapters `first` to `last` left with this fate.
std::vector<std::string> citiesOf(const Campaign& campaign, int first, int last, CityFate fate)
{
    std::vector<std::string> cities;
    for (const Battle& battle : campaign.battles()) {
        if (battle.pile && battle.chapter >= first && battle.chapter <= last && battle.fate() == fate) {
            cities.push_back(battle.pile->city);
        }
    }
    return cities;
}

QString chapterOpening(const Campaign& campaign, int chapter)
{
    const auto saved = static_cast<int>(citiesOf(campaign, 1, chapter - 1, CityFate::Saved).size());
    const auto lost = static_cast<int>(citiesOf(campaign, 1, chapter - 1, CityFate::Destroyed).size());
    switch (chapter) {
    case 1:
        return Tale::tr("Nobody knows yet what the aliens can do, or what might stop them. There is only a "
                        "base under each city, and a handful of people in it.");
    case 2:
        return lost == 0 ? Tale::tr("Two cities have shown that the aliens can be beaten. But the aliens "
                                    "have learned something too.")
                         : Tale::tr("The first battles have been paid for dearly. The bases dig deeper, and "
                                    "those who came through teach the rest.");
    case 3:
        return lost == 0
                   ? Tale::tr("Four battles, and not one city lost. The aliens stop sparing their strength.")
                   : Tale::tr("The war drags on, and has already cost %n cities. Each one that is saved now "
                              "may be needed at the end.",
                              nullptr, lost);
    default:
        return saved == 0 ? Tale::tr("The last attack is coming, and there is nowhere left to meet it.")
                          : Tale::tr("Everything now rests on a single victory, and there are %n cities left "
                                     "in which to fight for it.",
                                     nullptr, saved);
    }
}

QString chapterClosing(const Campaign& campaign, int chapter, Narrator& narrator)
{
    if (const Battle* open = campaign.currentBattle(); open != nullptr && open->chapter == chapter) {
        return open->pile && open->gameUnderWay.empty()
                   ? filled(Tale::tr("The defenders %1 are waiting for the next attack."),
                            wording::inCity(cityCalled(open->pile->city)))
                   : QString();
    }
    const auto saved = citiesOf(campaign, chapter, chapter, CityFate::Saved);
    const auto lost = citiesOf(campaign, chapter, chapter, CityFate::Destroyed);
    if (chapter == finalChapter || saved.size() + lost.size() < battlesPerChapter) {
        return {};
    }
    if (lost.empty()) {
        return filled(
            narrator.tell("both saved", {Tale::tr("%1 are safe, and for a while the sky is quiet."),
                                         Tale::tr("So %1 both live to see the next chapter."),
                                         Tale::tr("%1 begin to clear away the rubble. Neither has fallen.")}),
            cityList(saved));
    }
    if (saved.empty()) {
        return filled(
            narrator.tell("both lost", {Tale::tr("%1 lie in ruins, and the war goes on without them."),
                                        Tale::tr("%1 are gone from the map."),
                                        Tale::tr("%1 no longer answer the radio.")}),
            cityList(lost));
    }
    return filled(
        narrator.tell("one saved", {Tale::tr("%1 stands, but %2 lies in ruins."),
                                    Tale::tr("%1 takes in the people who have fled. %2 is no more."),
                                    Tale::tr("%1 celebrates, though quietly, for %2 does not answer.")}),
        cityList(saved), cityList(lost));
}

/// What a game's result means for its city, where the ending does not say so itself.
QString consequence(const Battle& battle, std::size_t number, Narrator& narrator)
{
    if (number >= battle.results.size() || !battle.isDamagedIn(number)) {
        return {};
    }
    if (!battle.results[number].won) {
        return narrator.tell("city falls",
                             {Tale::tr("The city falls."), Tale::tr("This time nothing is left to rebuild."),
                              Tale::tr("The team gets out, but the city is lost for good."),
                              Tale::tr("By morning the city is gone."),
                              Tale::tr("The last convoy leaves a city that nobody will return to."),
                              Tale::tr("Only a name on the map remains of the city.")});
    }
    return battle.isFinal()
               ? QString()
               : narrator.mention("avenged", {Tale::tr("The first defeat is avenged."),
                                              Tale::tr("The city is scarred, but it lives."),
                                              Tale::tr("The second chance has not been wasted.")});
}

/// The campaign has the last word on who won.
Course courseAsCounted(const Battle& battle, const Attempt& attempt, const CourseSource& games)
{
    Course course = attempt.gameId.isEmpty() ? Course{} : games(attempt.gameId.toStdString());
    if (attempt.number >= battle.results.size()) {
        course.result = PlayResult::InProgress;
    } else if (battle.results[attempt.number].won) {
        course.result = PlayResult::Won;
    } else if (!isLoss(course.result)) {
        course.result = PlayResult::Lost;
    }
    return course;
}

void tellBattle(ChapterStory& chapter, const Campaign& campaign, std::size_t index, const CourseSource& games,
                Narrator& narrator)
{
    const Battle& battle = campaign.battles()[index];
    const std::size_t played = battle.results.size();
    for (std::size_t number = 0; battle.pile && number < played + (battle.gameUnderWay.empty() ? 0 : 1);
         ++number) {
        Attempt attempt{
            index, number,
            QString::fromStdString(number < played ? battle.results[number].game : battle.gameUnderWay)};
        GameStory& story = attempt.story;
        story.course = courseAsCounted(battle, attempt, games);
        story.opening = openingOf(campaign, attempt, narrator);
        tellIncidents(story, narrator);
        story.ending = paragraph({endingOf(story.course, cityCalled(battle.pile->city),
                                           battle.isFinal() ? Stakes::War : Stakes::City, narrator),
                                  consequence(battle, number, narrator)});
        chapter.attempts.push_back(std::move(attempt));
    }
}

QString campaignStanding(const Campaign& campaign)
{
    if (campaign.battles().empty()) {
        return Tale::tr("The sky is still quiet. The first battle lies ahead.");
    }
    QString verdict = Tale::tr("The war goes on.");
    if (campaign.isOver()) {
        verdict = campaign.step() == CampaignStep::Won
                      ? Tale::tr("Earth wins the war.")
                      : Tale::tr("With no city left to fight for, Earth loses the war.");
    }
    const auto saved = campaign.savedCities();
    const auto destroyed = campaign.destroyedCities();
    return paragraph(
        {verdict,
         saved.empty()
             ? QString()
             : filled(Tale::tr("Still standing are %n cities: %1.", nullptr, static_cast<int>(saved.size())),
                      cityList(saved)),
         destroyed.empty()
             ? QString()
             : filled(Tale::tr("In ruins lie %n cities: %1.", nullptr, static_cast<int>(destroyed.size())),
                      cityList(destroyed))});
}

} // namespace

City cityCalled(const std::string& id)
{
    const City* city = builtInCatalogue().city(id);
    return city != nullptr ? *city : City{.id = id, .nameEn = id, .namePl = id};
}

std::optional<Campaign> replayed(const StoredCampaign& stored)
{
    auto parsed = parseCampaign(stored.text.toStdString());
    const Campaign* campaign = std::get_if<Campaign>(&parsed);
    return campaign == nullptr ? std::nullopt : std::optional(*campaign);
}

QStringList ChapterStory::inBrief() const
{
    QStringList paragraphs{opening};
    for (const Attempt& attempt : attempts) {
        paragraphs << attempt.story.inBrief();
    }
    return closing.isEmpty() ? paragraphs : paragraphs << closing;
}

QStringList CampaignStory::inBrief() const
{
    QStringList paragraphs;
    for (const ChapterStory& chapter : chapters) {
        for (const Attempt& attempt : chapter.attempts) {
            paragraphs << attempt.story.inBrief();
        }
    }
    return paragraphs << standing;
}

CampaignStory storyOf(const Campaign& campaign, const CourseSource& games)
{
    const std::vector<Battle>& battles = campaign.battles();
    const Pile firstPile = battles.empty() ? Pile{} : battles.front().pile.value_or(Pile{});
    Narrator narrator(firstPile.city + std::to_string(indexOf(firstPile.character)) +
                      std::to_string(indexOf(firstPile.scenario)));
    CampaignStory story{.standing = campaignStanding(campaign)};
    for (int number = 1; number <= campaign.chapter(); ++number) {
        ChapterStory chapter{number, chapterOpening(campaign, number)};
        for (std::size_t index = 0; index < battles.size(); ++index) {
            if (battles[index].chapter == number) {
                tellBattle(chapter, campaign, index, games, narrator);
            }
        }
        chapter.closing = chapterClosing(campaign, number, narrator);
        story.chapters.push_back(std::move(chapter));
    }
    return story;
}

CampaignStory storyOf(const Journal& journal, const Campaign& campaign)
{
    return storyOf(campaign, [&journal](const std::string& id) {
        const std::optional<GameSummary> game = journal.summary(QString::fromStdString(id));
        return game && !game->deleted ? courseOf(journal, *game) : Course{};
    });
}

} // namespace skylog::chronicle
