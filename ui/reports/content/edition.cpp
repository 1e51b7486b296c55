#include "ui/reports/content/edition.h"

#include "core/journal/journal.h"
#include "ui/reports/report_text.h"
#include "ui/reports/summary_text.h"

namespace skylog {

QString roundText(int round)
{
    return round > 0 ? ReportText::tr("Round %1").arg(round) : QString();
}

QString chapterText(int chapter)
{
    switch (chapter) {
    case 1: return ReportText::tr("Chapter one");
    case 2: return ReportText::tr("Chapter two");
    case 3: return ReportText::tr("Chapter three");
    default: return ReportText::tr("Chapter four");
    }
}

bool hidesChronicle(const Journal& journal, const QString& campaignId, int chapter, const QString& gameId)
{
    return (!gameId.isEmpty() && journal.isChronicleHidden(gameId)) ||
           (!campaignId.isEmpty() &&
            (journal.isChronicleHidden(campaignId) || journal.isChronicleHidden(campaignId, chapter)));
}

namespace report {
namespace {

QList<Block> turningPoint(const chronicle::GameStory& story)
{
    const chronicle::Course& course = story.course;
    if (!course.knowsMoves || course.rounds.empty() || course.result == PlayResult::InProgress) {
        return {};
    }
    const chronicle::RoundFacts& round = story.turn ? course.rounds[*story.turn] : course.rounds.back();
    if (!story.turn && !course.endsOnTheBoard()) {
        return {BoardFigure{course.rules, round.end,
                            ReportText::tr("Round %1, where the log ends").arg(round.round)}};
    }
    return {BoardFigure{
        course.rules, round.placed,
        (story.turn ? ReportText::tr("Round %1, the turning point") : ReportText::tr("Round %1, the last"))
            .arg(round.round)}};
}

} // namespace

QList<Block> Edition::writing(const QString& ownerId, int part) const
{
    QList<Block> blocks;
    for (const WrittenEntry& entry : entriesToShow(journal.entries(ownerId))) {
        if (choices.notes && entry.part == part) {
            blocks << Writing{{}, entry.title, proseOf(entry)};
        }
    }
    return blocks;
}

QList<Block> Edition::roundNotes(const QString& gameId) const
{
    QList<Block> blocks;
    for (const WrittenEntry& entry : entriesToShow(journal.entries(gameId))) {
        if (choices.notes && entry.part > 0) {
            blocks << Writing{roundText(entry.part), entry.title, proseOf(entry)};
        }
    }
    return blocks;
}

QList<Block> Edition::photos(const QString& gameId) const
{
    Pictures pictures;
    for (const Photo& photo : choices.photos && !isPost ? journal.photos(gameId) : QList<Photo>()) {
        pictures.pictures << Picture{journal.photoBytes(photo.id), photo.mimeType,
                                     dotted({roundText(photo.round), photo.caption}), photo.quarterTurns};
    }
    return pictures.pictures.isEmpty() ? QList<Block>() : QList<Block>{pictures};
}

QList<Block> Edition::telling(const QString& gameId, const chronicle::GameStory& story,
                              bool withChronicle) const
{
    QList<Block> blocks = isPost ? QList<Block>() : turningPoint(story);
    blocks << writing(gameId, 0);
    for (const QString& paragraph : withChronicle ? story.paragraphs() : QStringList()) {
        blocks << Paragraph{paragraph, story.middle.contains(paragraph) ? Voice::Detail : Voice::Story};
    }
    return blocks << roundNotes(gameId);
}

} // namespace report
} // namespace skylog
