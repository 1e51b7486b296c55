#include "core/player/study_log.h"

#include "core/journal/journal.h"

#include <algorithm>

namespace skylog {
namespace {

QString lessonKey(const std::string& id)
{
    return "lesson/" + QString::fromStdString(id);
}

QString taskKey(const teach::Lesson& lesson, int task)
{
    return QString("task/%1/%2").arg(QString::fromStdString(lesson.id)).arg(task + 1);
}

QString puzzleKey(const teach::Puzzle& puzzle)
{
    return "puzzle/" + QString::fromStdString(puzzle.id());
}

QString mendedKey(const CostlyMoveInGame& costly)
{
    return QString("mended/%1/%2").arg(costly.move.index).arg(costly.gameId);
}

QString reminderKey(const teach::Reminder& reminder)
{
    return "reminder/" + QString::fromStdString(reminder.id);
}

} // namespace

bool StudyLog::has(const QString& key) const
{
    return !journal_->fact(key).isEmpty();
}

void StudyLog::note(const QString& key)
{
    if (!has(key)) {
        journal_->setFact(key, "1");
    }
}

bool StudyLog::hasUnboxed() const
{
    return has("unboxed");
}

void StudyLog::noteUnboxed()
{
    note("unboxed");
}

bool StudyLog::hasTaken(const teach::Lesson& lesson) const
{
    return has(lessonKey(lesson.id));
}

bool StudyLog::hasDone(const teach::Lesson& lesson, int task) const
{
    return has(taskKey(lesson, task));
}

int StudyLog::taskToStartFrom(const teach::Lesson& lesson) const
{
    for (int task = 0; task < std::ssize(lesson.tasks); ++task) {
        if (!hasDone(lesson, task)) {
            return task;
        }
    }
    return 0;
}

void StudyLog::noteDone(const teach::Lesson& lesson, int task)
{
    note(taskKey(lesson, task));
    if (task + 1 == std::ssize(lesson.tasks)) {
        // The counts only ever grow, so the lesson keeps what they stood at when it was taken.
        const teach::Evidence settled = allEvidence()[lesson.id];
        journal_->setFact(lessonKey(lesson.id),
                          QString("%1 %2").arg(settled.refusals).arg(settled.pointsLost));
    }
}

bool StudyLog::hasSolved(const teach::Puzzle& puzzle) const
{
    return has(puzzleKey(puzzle));
}

void StudyLog::noteSolved(const teach::Puzzle& puzzle)
{
    note(puzzleKey(puzzle));
}

std::vector<CostlyMoveInGame> StudyLog::costlyMoves() const
{
    std::vector<CostlyMoveInGame> costlyMoves;
    const QMap<QString, StoredReview> byGame = journal_->reviews();
    for (auto game = byGame.begin(); game != byGame.end(); ++game) {
        for (const teach::CostlyMove& costly :
             teach::readCostlyMoves(game->payload.section('\n', 1).toStdString())) {
            costlyMoves.push_back({game.key(), costly});
        }
    }
    std::ranges::stable_sort(costlyMoves, std::greater{},
                             [](const CostlyMoveInGame& each) { return each.move.points; });
    return costlyMoves;
}

bool StudyLog::hasMended(const CostlyMoveInGame& costly) const
{
    return has(mendedKey(costly));
}

void StudyLog::noteMended(const CostlyMoveInGame& costly)
{
    note(mendedKey(costly));
}

void StudyLog::noteRefusal(Rule rule)
{
    if (rule != Rule::None) {
        journal_->addToFact(QString("illegal/%1").arg(static_cast<int>(rule)));
    }
}

std::map<std::string, teach::Evidence> StudyLog::allEvidence() const
{
    std::map<std::string, teach::Evidence> evidence;
    const QMap<QString, QString> refusals = journal_->facts("illegal/");
    for (auto rule = refusals.begin(); rule != refusals.end(); ++rule) {
        if (const teach::Lesson* lesson = teach::lessonTeaching(static_cast<Rule>(rule.key().toInt()))) {
            evidence[lesson->id].refusals += rule.value().toShort();
        }
    }
    for (const CostlyMoveInGame& each : costlyMoves()) {
        evidence[each.move.lesson].pointsLost += each.move.points;
    }
    return evidence;
}

std::optional<teach::Suggestion> StudyLog::suggestion(int chapter) const
{
    auto evidence = allEvidence();
    const QMap<QString, QString> taken = journal_->facts("lesson/");
    for (auto lesson = taken.begin(); lesson != taken.end(); ++lesson) {
        teach::Evidence& since = evidence[lesson.key().toStdString()];
        since.taken = true;
        since.refusals = std::max(0, since.refusals - lesson.value().section(' ', 0, 0).toInt());
        since.pointsLost = std::max(0, since.pointsLost - lesson.value().section(' ', 1, 1).toInt());
    }
    // Whoever has won a game is past the basics, unless their moves say otherwise.
    if (journal_->countGames({.results = {PlayResult::Won}}) > 0) {
        for (const teach::Lesson& lesson : teach::lessons()) {
            evidence[lesson.id].taken = evidence[lesson.id].taken || lesson.precedesFirstGame();
        }
    }
    // Nor does anyone who has begun the rules go back to the opening.
    if (hasDone(teach::lessonsOf(teach::CoursePart::Rules).front(), 0)) {
        for (const teach::Lesson& lesson : teach::lessonsOf(teach::CoursePart::Opening)) {
            evidence[lesson.id].taken = true;
        }
    }
    return teach::suggestLesson(evidence, chapter);
}

bool StudyLog::hasSeen(const teach::Reminder& reminder) const
{
    return has(reminderKey(reminder));
}

void StudyLog::noteSeen(const teach::Reminder& reminder)
{
    note(reminderKey(reminder));
}

bool StudyLog::isGuided(const QString& gameId) const
{
    return has("guided/" + gameId);
}

void StudyLog::setGuided(const QString& gameId, bool guided)
{
    if (guided) {
        note("guided/" + gameId);
    } else {
        journal_->removeFact("guided/" + gameId);
    }
}

QString StudyLog::guidedGame() const
{
    const QStringList ids = journal_->facts("guided/").keys();
    const auto found = std::ranges::find_if(ids, [this](const QString& id) {
        const auto summary = journal_->summary(id);
        return summary && summary->result == PlayResult::InProgress;
    });
    return found == ids.end() ? QString{} : *found;
}

} // namespace skylog
