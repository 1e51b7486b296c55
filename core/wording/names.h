#pragma once

#include "core/rules/rules.h"

#include <QString>

/// What the game says, as plain text in the language of the installed translators.
/// Nothing here hides sealed content: whoever lists things asks only about what is open.
namespace skylog::wording {

// Names are labels: each starts with a capital and stands alone or after a colon, never inside a sentence.

/// A player's own city keeps the name that they typed.
QString nameOf(const City& city);
/// "New York (damaged)"
QString nameOf(const City& city, bool damaged);
/// "in New York", "w Nowym Jorku". This and `overCity` are the only names made to stand inside a sentence.
QString inCity(const City& city);
/// "over New York", "nad Nowym Jorkiem"
QString overCity(const City& city);
/// A title: "The battle for Havana", "Bitwa o Hawanę".
QString battleFor(const City& city);
/// A city, a character, a scenario, or the command room.
QString nameOf(Ability ability);
/// "Jackson Moss (promoted)"
QString nameOf(TeamMember member);
QString nameOf(RoomType type);
/// "Energy room + Fighter room"
QString nameOf(const RoomEffects& effects);
/// "Grey 5", "Robot 3", or "Grey die" while it has no value.
QString nameOf(Die die);
QString nameOf(DieColour colour);
QString nameOf(ShipColour colour);
QString nameOf(Phase phase);
/// "In progress" for `Result::None`.
QString nameOf(Result result);
QString nameOf(HouseRule rule);
QString nameOf(Rolls rolls);
QString nameOf(Track track);
QString nameOf(TokenSpot spot);
/// "Explosion 4"
QString nameOf(SkyMark mark);
/// "Excavator back 2"
QString nameOf(RowAction action);

/// The characters, with commas between them.
QString teamLine(const std::vector<TeamMember>& team);
/// The sky's tiles from the top: "1a 2b 3a 4a".
QString skyLine(const Setup& setup);
/// "New York (damaged) · threat 1", then any scenario, team and house rules.
QString setupLine(const Setup& setup);
/// "Round 2 · Dice phase"
QString roundLine(const State& state);
/// "Energy 4/7 · Research 2/16 · Damage 0/7"
QString tracksLine(const Rules& rules, const State& state);

} // namespace skylog::wording
