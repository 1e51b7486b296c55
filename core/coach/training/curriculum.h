#pragma once

#include "core/record/chance.h"

#include <map>
#include <string>
#include <utility>

namespace skylog {

/// Chooses what to practise. A game that is always lost, or always won, teaches nothing, so each city and
/// threat level gets a head start, or a handicap, until it is won some of the time.
class Curriculum {
public:
    struct Lesson {
        Setup setup;
        int headStart = 0; ///< Below 0, a handicap.
    };

    explicit Curriculum(int gamesTrained);

    Lesson next(Random& random);
    void record(const Lesson& lesson, bool won);

    static State startOf(const Rules& rules, int headStart, Random& random);

private:
    double& headStartOf(const Setup& setup);

    double firstHeadStart_;
    int games_;
    std::map<std::pair<Ability, int>, double> headStarts_;
};

} // namespace skylog
