#pragma once

#include "core/chronicle/course.h"
#include "ui/reports/plot.h"

namespace skylog {

// Both take a course that has rounds.

/// Research, energy, damage and the mothership, each at the end of every round.
QList<Plot> trackPlots(const chronicle::Course& course);
/// The three tracks that can end a game, each as a share of its length.
Plot racePlot(const chronicle::Course& course);

} // namespace skylog
