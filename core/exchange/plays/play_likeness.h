#pragma once

#include "core/exchange/plays/outside_play.h"

namespace skylog {

/// Where a play and a stored game gainsay each other. What only one of them knows is no clash.
struct Clashes {
    int inSetUp = 0;     ///< City, side, threat level, scenario, team, result and time of day.
    int inLength = 0;    ///< Rounds and minutes.
    bool inNote = false; ///< The notes are not one note, added to or touched up.
    bool inDate = false;

    int inDetails() const { return inLength + (inNote ? 1 : 0); }
};

Clashes clashesOf(const OutsidePlay& play, const GameSummary& stored);
/// Stands for all that a sheet or a service can say of a game.
QString fingerprintOf(const GameSummary& game);
/// Whether `note` has all the words of `other`. Other programs change spaces and signs, and cut notes short.
bool noteHolds(const QString& note, const QString& other);

/// The stored game with what the play adds to it. Where they clash, the play wins only if it `overrules`;
/// otherwise the game stays as it is, and two notes are both kept.
GameSummary mendedWith(GameSummary stored, const OutsidePlay& play, bool overrules);

} // namespace skylog
