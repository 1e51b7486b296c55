#pragma once

#include "core/journal/game_query.h"

namespace skylog {

// What the journal knows of a game, as the window and the documents both write it. Empty where unknown.

QString cityText(const PlayedCity& city, bool damaged = false);
QString cityText(const GameSummary& game);
/// "Sealed chapter", which stands for the city of a game that draws on one.
QString sealedText();
/// Empty for no time at all.
QString durationText(qint64 seconds);
/// "9 rounds"
QString roundsText(int rounds);
QString resultText(PlayResult result);
/// Also "Given up".
QString resultText(const GameSummary& game);
QString shortDateText(QDate date);
QString longDateText(QDate date);
QString numberText(std::optional<int> number);
/// Joins the parts that are not empty with " · ".
QString dotted(QStringList parts);

} // namespace skylog
