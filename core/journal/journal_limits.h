#pragma once

#include <QtGlobal>

#include <chrono>

namespace skylog {

inline constexpr qint64 mebibyte = qint64{1} << 20U;

inline constexpr qint64 maxPhotoBytes = 25 * mebibyte;
inline constexpr qint64 maxNoteLength = 30'000; ///< In characters; an Excel cell holds 32,767.
inline constexpr qint64 maxNameLength = 200;
inline constexpr qint64 maxPlayFileBytes = 128 * mebibyte; ///< CSV, BG Stats and BoardGameGeek files.
inline constexpr qint64 maxImportedGames = 500'000;
inline constexpr int maxPlayQuantity = 100; ///< Of one BoardGameGeek entry.
inline constexpr int maxXmlNesting = 64;
inline constexpr int maxCsvColumns = 16'384;
inline constexpr int maxRounds = 999;
inline constexpr int maxMinutes = 100'000;

/// A longer gap between two moves is a break, and is not counted as time played.
inline constexpr std::chrono::minutes longestThought{10};

} // namespace skylog
