#pragma once

#include "core/teach/advice.h"
#include "core/teach/puzzle.h"
#include "core/teach/reminder.h"

#include <QString>

#include <map>
#include <optional>
#include <vector>

namespace skylog {

class Journal;

/// A costly move in one of the journal's games.
struct CostlyMoveInGame {
    QString gameId;
    teach::CostlyMove move;
};

/// What a player has learned and got wrong, kept as facts in their journal.
class StudyLog {
public:
    explicit StudyLog(Journal& journal) : journal_(&journal) {}

    bool hasUnboxed() const;
    void noteUnboxed();

    bool hasTaken(const teach::Lesson& lesson) const;
    bool hasDone(const teach::Lesson& lesson, int task) const;
    /// The first that is not done, or else the first.
    int taskToStartFrom(const teach::Lesson& lesson) const;
    /// The last task completes the lesson, and settles what spoke for taking it.
    void noteDone(const teach::Lesson& lesson, int task);

    bool hasSolved(const teach::Puzzle& puzzle) const;
    void noteSolved(const teach::Puzzle& puzzle);

    /// From the reviews, the costliest first.
    std::vector<CostlyMoveInGame> costlyMoves() const;
    bool hasMended(const CostlyMoveInGame& costly) const;
    void noteMended(const CostlyMoveInGame& costly);

    void noteRefusal(Rule rule);
    std::optional<teach::Suggestion> suggestion(int chapter) const;

    bool hasSeen(const teach::Reminder& reminder) const;
    void noteSeen(const teach::Reminder& reminder);

    bool isGuided(const QString& gameId) const;
    void setGuided(const QString& gameId, bool guided);
    /// Empty if no guided game is in progress.
    QString guidedGame() const;

private:
    bool has(const QString& key) const;
    void note(const QString& key);
    /// Ever, by lesson id.
    std::map<std::string, teach::Evidence> allEvidence() const;

    Journal* journal_;
};

} // namespace skylog
