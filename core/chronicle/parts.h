#pragma once

#include "core/chronicle/chronicle.h"
#include "core/chronicle/narrator.h"

/// The parts that a game's story is put together from.
namespace skylog::chronicle {

QString openingOf(const Setup& setup, Narrator& narrator);
/// Knows what came before in the campaign. The battle must have its pile.
QString openingOf(const Campaign& campaign, const Attempt& attempt, Narrator& narrator);

/// Fills in the story's middle and its turn, from its course.
void tellIncidents(GameStory& story, Narrator& narrator);
/// A sentence with no round in it, whose subject is the character.
QString deedSentence(const Rules& rules, const Deed& deed, Narrator& narrator);

enum class Stakes : std::uint8_t { City, War };
QString endingOf(const Course& course, const City& city, Stakes stakes, Narrator& narrator);

/// "Jackson Moss and Archie Bell"
QString namesOf(const std::vector<Ability>& characters);

} // namespace skylog::chronicle
