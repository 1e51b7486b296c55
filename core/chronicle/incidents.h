#pragma once

#include "core/chronicle/course.h"

#include <QStringList>

namespace skylog::chronicle {

/// Something in a game that is worth a sentence.
struct Incident {
    QByteArray topic;
    int round = 0;
    int weight = 0;     ///< The heavier ones are kept when there are too many.
    QStringList ways{}; ///< %1 is the round.
    // Without the round's number, to follow another incident. Each may be empty.
    QString inTheSameRound{};
    QString aRoundLater{};
};

/// Among the course's rounds: the one before the last in which the balance swung most towards the result.
std::optional<std::size_t> turnOf(const Course& course);
/// All that could be told of a course that has rounds, but for the characters' deeds.
std::vector<Incident> incidentsOf(const Course& course);

} // namespace skylog::chronicle
