#pragma once

#include "core/coach/training/forecasts.h"

#include <QtDebug>

namespace skylog {

inline void printTenths(const Tenths& tenths)
{
    for (const Tenth& tenth : tenths) {
        if (tenth.games() > 0) {
            qInfo("shown %.1f%%: error %+.1f, margin %.1f, %d forecasts in %d games", 100 * tenth.shown(),
                  100 * (tenth.won() - tenth.shown()), 100 * tenth.margin(), tenth.forecasts(),
                  tenth.games());
        }
    }
}

} // namespace skylog
