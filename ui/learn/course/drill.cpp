#include "ui/learn/course/drill.h"

#include "core/record/notation.h"
#include "core/record/record_text.h"
#include "core/teach/puzzle_idea.h"
#include "core/wording/log_lines.h"
#include "core/wording/names.h"
#include "core/wording/rule_texts.h"
#include "ui/learn/teaching_text.h"

#include <QCoreApplication>

namespace skylog {
namespace {

class LessonDrill : public Drill {
    Q_DECLARE_TR_FUNCTIONS(LessonDrill)

public:
    LessonDrill(const teach::Lesson& lesson, int task) : lesson_(&lesson), task_(task) {}

    const teach::Exercise& exercise() const override { return task().exercise; }
    Spots highlights() const override { return spotsOf(task().marks); }
    teach::Foresight foresight() const override { return teach::Foresight::DeadEnds; }
    QString entry() const override { return QString::fromStdString(lesson_->entry); }
    void noteSolved(StudyLog& studies) const override { studies.noteDone(*lesson_, task_); }

    DrillTexts texts() const override
    {
        return {.caption = lesson_->tasks.size() == 1
                               ? QString{}
                               : tr("step %1 of %2").arg(task_ + 1).arg(lesson_->tasks.size()),
                .title = inLanguage(lesson_->title),
                .teaching = inLanguage(task().teaching),
                .request = inLanguage(task().request),
                .praise = inLanguage(task().praise),
                .miss = tr("That does not reach the goal."),
                .nextLabel = !isLastTask() ? tr("Go on")
                             : runsOn()    ? tr("Next lesson")
                                           : tr("Finish")};
    }

    std::unique_ptr<Drill> next(const StudyLog& studies) const override
    {
        if (!isLastTask()) {
            return lessonDrill(*lesson_, task_ + 1);
        }
        return runsOn() ? lessonDrill(following(), studies.taskToStartFrom(following())) : nullptr;
    }

    std::unique_ptr<Drill> previous() const override
    {
        return task_ > 0 ? lessonDrill(*lesson_, task_ - 1) : nullptr;
    }

private:
    const teach::Task& task() const { return lesson_->tasks[static_cast<std::size_t>(task_)]; }
    bool isLastTask() const { return task_ + 1 == std::ssize(lesson_->tasks); }
    std::size_t number() const { return static_cast<std::size_t>(lesson_ - teach::lessons().data()) + 1; }
    const teach::Lesson& following() const { return teach::lessons()[number()]; }
    /// A run stays within its part of the course and its chapter. A habit's lesson stands alone.
    bool runsOn() const
    {
        return number() < teach::lessons().size() && following().part == lesson_->part &&
               following().chapter == lesson_->chapter && lesson_->part != teach::CoursePart::Habits;
    }

    const teach::Lesson* lesson_;
    int task_;
};

class PuzzleDrill : public Drill {
    Q_DECLARE_TR_FUNCTIONS(PuzzleDrill)

public:
    explicit PuzzleDrill(std::size_t index) : index_(index) {}

    const teach::Exercise& exercise() const override { return puzzle().exercise; }
    void noteSolved(StudyLog& studies) const override { studies.noteSolved(puzzle()); }

    DrillTexts texts() const override
    {
        const Setup& setup = exercise().record.setup;
        const bool wins = puzzle().aim == teach::Aim::Win;
        return {.caption = tr("Puzzle %1").arg(index_ + 1) + " · " + nameOf(puzzle().grade()),
                .title = nameOf(puzzle().aim),
                .teaching =
                    setup.city.ability == Ability::Roswell
                        ? QString{}
                        : "**" + wording::nameOf(setup.city) + "**: " + wording::ruleText(setup.city.ability),
                .request = wins ? tr("Take research to the top space, with no reroll.")
                                : tr("Get to the next round, with no reroll."),
                .praise = tr("About 1 in %1 ways to place these dice works.").arg(puzzle().oneIn),
                .miss = tr("The round is over, and research is short of the top."),
                .nextLabel = index_ + 1 < teach::puzzles().size() ? tr("Next puzzle") : tr("Finish")};
    }

    QString ideaOf(const Events& line) const override
    {
        QStringList sentences;
        for (const teach::PuzzleIdea& idea : teach::ideasOf(puzzle(), line)) {
            sentences.append(sentenceOf(idea));
        }
        return tr("**The idea:** %1").arg(sentences.join(' '));
    }

    std::unique_ptr<Drill> next(const StudyLog& studies) const override
    {
        for (std::size_t index = index_ + 1; index < teach::puzzles().size(); ++index) {
            if (!studies.hasSolved(teach::puzzles()[index])) {
                return puzzleDrill(index);
            }
        }
        return nullptr;
    }

    static QString nameOfGrade(teach::Grade grade)
    {
        return std::array{tr("Easy"), tr("Medium"), tr("Hard")}[indexOf(grade)];
    }
    static QString nameOfAim(teach::Aim aim)
    {
        return aim == teach::Aim::Win ? tr("Win this round") : tr("Survive this round");
    }

private:
    static QString sentenceOf(const teach::PuzzleIdea& idea)
    {
        using Kind = teach::PuzzleIdea::Kind;
        const QString space = QString::fromStdString(spell(idea.space));
        switch (idea.kind) {
        case Kind::EnergyFirst:
            return tr("The energy room on %1 had to pay for what came after it.").arg(space);
        case Kind::ResearchInOrder:
            return tr("The research room on %1 had to go first, since leftover value is lost.").arg(space);
        case Kind::Robot: return tr("The robot on %1 did the work of an extra die.").arg(space);
        case Kind::Gun:
            return tr("Only the gun on %1 stopped that column’s ships in the right place.").arg(space);
        case Kind::ArrowOrder:
            return tr("The order of the dice mattered, since the one on %1 sent a ship along an arrow.")
                .arg(space);
        case Kind::HitTaken:
            return tr("The city could bear the hit that the die on %1 let through.").arg(space);
        case Kind::EnoughResearch:
            return tr("The dice went where their research value paid for all that was left of the track.");
        case Kind::DieForColumn: break;
        }
        return tr("Each column got a die that its lowest ship could bear.");
    }

    const teach::Puzzle& puzzle() const { return teach::puzzles()[index_]; }

    std::size_t index_;
};

class RetryDrill : public Drill {
    Q_DECLARE_TR_FUNCTIONS(RetryDrill)

public:
    RetryDrill(teach::Exercise exercise, CostlyMoveInGame costly)
        : exercise_(std::move(exercise)), costly_(std::move(costly))
    {
    }

    const teach::Exercise& exercise() const override { return exercise_; }
    void noteSolved(StudyLog& studies) const override { studies.noteMended(costly_); }
    std::unique_ptr<Drill> next(const StudyLog& /*studies*/) const override { return nullptr; }

    DrillTexts texts() const override
    {
        const Game game{exercise_.record};
        const auto played = parseEvent(costly_.move.played, exercise_.record.setup.rolls);
        const QString line = wording::logLine(game.rules(), game.state(), std::get<Event>(played), {});
        return {.caption = wording::setupLine(exercise_.record.setup),
                .title = tr("Try again"),
                .teaching = tr("Your move in that game: **%1**.").arg(line),
                .request = tr("Find a better one."),
                .praise = tr("The coach rates that move among the best."),
                .miss = tr("The coach sees something clearly better."),
                .nextLabel = tr("Finish")};
    }

private:
    teach::Exercise exercise_;
    CostlyMoveInGame costly_;
};

} // namespace

std::unique_ptr<Drill> lessonDrill(const teach::Lesson& lesson, int task)
{
    return std::make_unique<LessonDrill>(lesson, task);
}

std::unique_ptr<Drill> puzzleDrill(std::size_t index)
{
    return std::make_unique<PuzzleDrill>(index);
}

std::unique_ptr<Drill> retryDrill(teach::Exercise exercise, CostlyMoveInGame costly)
{
    return std::make_unique<RetryDrill>(std::move(exercise), std::move(costly));
}

QString nameOf(teach::Grade grade)
{
    return PuzzleDrill::nameOfGrade(grade);
}

QString nameOf(teach::Aim aim)
{
    return PuzzleDrill::nameOfAim(aim);
}

} // namespace skylog
