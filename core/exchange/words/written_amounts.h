#pragma once

#include <QString>
#include <QTime>

#include <optional>

namespace skylog {

/// "9", "9.0", "1E+01", and with its name: "9 rounds", "level 2", "2/4". "1,500" is not guessed at.
std::optional<double> readCount(const QString& text);

/// What a heading says of the durations under it.
struct DurationUnit {
    int seconds = 60;           ///< Of a bare number.
    bool endsInSeconds = false; ///< Whether 1:05 is a minute and five seconds.
};

DurationUnit durationUnitOf(const QString& heading);
/// In seconds: "45", "ok. 45 min", "1:05", "1h 5m", "1,5 godz.". From 10:00 on, it is minutes and seconds.
std::optional<double> readDuration(const QString& text, DurationUnit unit = {});
/// "20:15" or "8:15 pm". Invalid for anything else.
QTime readTimeOfDay(const QString& text);

} // namespace skylog
