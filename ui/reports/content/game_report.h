#pragma once

#include "ui/reports/content/edition.h"

namespace skylog::report {

Report gameReport(const Edition& edition, const GameSummary& game);

/// Whether its names, board or notes could spoil the campaign.
bool isSpoiler(const GameSummary& game);
/// "The battle for Havana"
QString gameTitle(const GameSummary& game, bool withSpoilers = true);
/// Its scenario and its team.
QString companyText(const GameSummary& game);
/// "threat 2 · 9 rounds · 35 min"
QString figuresText(const GameSummary& game);
Cityscape cityscapeOf(const GameSummary& game, bool withSpoilers);
PlotInk inkOf(PlayResult result);

} // namespace skylog::report
