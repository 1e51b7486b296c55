#include "core/chronicle/incidents.h"
#include "core/chronicle/parts.h"
#include "core/journal/journal.h"

#include <algorithm>
#include <utility>

namespace skylog::chronicle {
namespace {

constexpr std::size_t mostIncidents = 5;
constexpr qsizetype fullParagraph = 3;

/// A kind of incident that the campaign has told before makes way for others.
std::vector<Incident> incidentsWorthTelling(const Course& course, const Narrator& narrator)
{
    constexpr int weightOfRepeating = 15;
    std::vector<Incident> incidents = incidentsOf(course);
    for (Incident& incident : incidents) {
        incident.weight -= weightOfRepeating * narrator.timesTold(incident.topic);
    }
    const bool isClimax = course.rules->setup().scenario == Ability::FinalBattle;
    // The round in which a game is won belongs to its ending.
    const int wonIn =
        course.result == PlayResult::Won && course.endsOnTheBoard() ? course.rounds.back().round : 0;
    std::erase_if(incidents, [=](const Incident& incident) {
        return (incident.weight < 0 && !isClimax) || incident.round == wonIn;
    });
    std::ranges::stable_sort(incidents, std::ranges::greater{}, &Incident::weight);
    incidents.resize(std::min(incidents.size(), mostIncidents));
    return incidents;
}

QString sentenceOf(const Incident& incident, int roundBefore, Narrator& narrator)
{
    narrator.count(incident.topic);
    if (roundBefore == incident.round && !incident.inTheSameRound.isEmpty()) {
        return incident.inTheSameRound;
    }
    const bool follows = roundBefore > 0 && roundBefore + 1 == incident.round;
    const QString sequel =
        follows ? narrator.mention(incident.topic + " next", {incident.aRoundLater}) : QString();
    return sequel.isEmpty() ? filled(narrator.tell(incident.topic + " dated", incident.ways), incident.round)
                            : sequel;
}

QString callForHelp(int round, Narrator& narrator)
{
    return filled(narrator.tell("call", {Tale::tr("Round %1 calls for something special."),
                                         Tale::tr("Help comes in round %1."),
                                         Tale::tr("In round %1 the team shows its worth."),
                                         Tale::tr("The moment to act comes in round %1."),
                                         Tale::tr("In round %1 the defenders play a trump card."),
                                         Tale::tr("Round %1 has a surprise in store for the aliens."),
                                         Tale::tr("In round %1 there is no point in holding back."),
                                         Tale::tr("An opening appears in round %1.")}),
                  round);
}

} // namespace

void tellIncidents(GameStory& story, Narrator& narrator)
{
    const Course& course = story.course;
    if (course.rounds.empty()) {
        return;
    }
    story.turn = turnOf(course);
    std::vector<Incident> incidents = incidentsWorthTelling(course, narrator);
    // Those that must name their round go first in it.
    std::ranges::stable_partition(incidents,
                                  [](const Incident& incident) { return incident.inTheSameRound.isEmpty(); });
    QStringList sentences;
    int roundTold = 0;
    for (const RoundFacts& round : course.rounds) {
        for (const Incident& incident : incidents) {
            if (incident.round == round.round) {
                sentences << sentenceOf(incident, std::exchange(roundTold, round.round), narrator);
            }
        }
        for (const Deed& deed : round.deeds) {
            if (std::exchange(roundTold, round.round) != round.round) {
                sentences << callForHelp(round.round, narrator);
            }
            sentences << deedSentence(*course.rules, deed, narrator);
        }
        if (sentences.size() >= fullParagraph) {
            story.middle << paragraph(std::exchange(sentences, {}));
        }
    }
    // A lone sentence makes no paragraph of its own.
    if (sentences.size() == 1 && !story.middle.isEmpty()) {
        sentences.prepend(story.middle.takeLast());
    }
    if (!sentences.isEmpty()) {
        story.middle << paragraph(sentences);
    }
}

QStringList GameStory::paragraphs() const
{
    // With nothing between them, the opening and the ending are too short to stand apart.
    QStringList all = middle.isEmpty() ? QStringList{inBrief()} : QStringList{opening} << middle << ending;
    all.removeAll(QString());
    return all;
}

QString GameStory::inBrief() const
{
    return paragraph({opening, ending});
}

GameStory storyOf(Course course)
{
    GameStory story{std::move(course)};
    if (story.course.rules == nullptr) {
        return story;
    }
    const Setup& setup = story.course.rules->setup();
    Narrator narrator(setup.city.id + story.course.seed);
    story.opening = openingOf(setup, narrator);
    tellIncidents(story, narrator);
    story.ending = endingOf(story.course, setup.city,
                            setup.scenario == Ability::FinalBattle ? Stakes::War : Stakes::City, narrator);
    return story;
}

GameStory storyOf(const Journal& journal, const GameSummary& game)
{
    const std::optional<StoredCampaign> stored = journal.campaign(game.campaignId);
    if (const auto campaign = stored ? replayed(*stored) : std::nullopt) {
        for (ChapterStory& chapter : storyOf(journal, *campaign).chapters) {
            const auto attempt = std::ranges::find(chapter.attempts, game.id, &Attempt::gameId);
            if (attempt != chapter.attempts.end()) {
                return std::move(attempt->story);
            }
        }
    }
    return storyOf(courseOf(journal, game));
}

} // namespace skylog::chronicle
