#pragma once

#include "core/journal/game_query.h"
#include "ui/reports/plot.h"

namespace skylog {

class Journal;
class Spoilers;

/// A game that no other has bettered in one respect.
struct PersonalBest {
    QString name;   ///< "Fastest win"
    QString figure; ///< "7 rounds"
    QString game;   ///< Its city and date.
    QString gameId;
};

/// What the games that a query finds come to. Nothing in it names what is sealed.
struct Statistics {
    Statistics(const Journal& journal, const GameQuery& query, const Spoilers& spoilers);

    Tally total;
    QList<PersonalBest> records;
    /// Sentences on the games that some of the figures leave out.
    QString leftOut;

    BarPlot byThreat;
    BarPlot byCity;
    BarPlot losses;
    // These have no bars until a game with anything from the campaign has been played.
    BarPlot byChapter;
    BarPlot byScenario;
    BarPlot byCharacter;

    QList<BarPlot> plots() const { return {byThreat, byCity, byChapter, byScenario, byCharacter, losses}; }
};

/// Rounded, but never to 0 or 100 unless it is so. `whole` must be more than none.
int percentOf(int part, int whole);

} // namespace skylog
