#pragma once

#include "core/player/study_log.h"
#include "core/rules/position/spot.h"
#include "core/teach/exercise.h"

#include <QString>

#include <memory>

namespace skylog {

/// What is said about an exercise, in the current language. Stars mark bold words.
struct DrillTexts {
    QString caption;
    QString title;
    QString teaching;
    QString request;
    QString praise;
    QString miss;      ///< For a failure that the goal does not explain.
    QString nextLabel; ///< Of the button that goes on.
};

/// An exercise as it is presented: a lesson's task, a puzzle, or a move to try again.
class Drill {
public:
    Drill() = default;
    virtual ~Drill() = default;
    Q_DISABLE_COPY_MOVE(Drill)

    virtual const teach::Exercise& exercise() const = 0;
    virtual DrillTexts texts() const = 0;
    /// What to remember of a line that solved it, besides the praise.
    virtual QString ideaOf(const Events& /*line*/) const { return {}; }
    virtual Spots highlights() const { return {}; }
    /// A lesson tells of a dead end at once.
    virtual teach::Foresight foresight() const { return teach::Foresight::None; }
    /// The reference's entry on its subject, if there is one.
    virtual QString entry() const { return {}; }

    virtual void noteSolved(StudyLog& studies) const = 0;
    /// Null if nothing comes before it.
    virtual std::unique_ptr<Drill> previous() const { return nullptr; }
    /// Null when the run is over.
    virtual std::unique_ptr<Drill> next(const StudyLog& studies) const = 0;
};

std::unique_ptr<Drill> lessonDrill(const teach::Lesson& lesson, int task);
/// `index` is into `teach::puzzles()`.
std::unique_ptr<Drill> puzzleDrill(std::size_t index);
std::unique_ptr<Drill> retryDrill(teach::Exercise exercise, CostlyMoveInGame costly);

QString nameOf(teach::Grade grade);
QString nameOf(teach::Aim aim);

} // namespace skylog
