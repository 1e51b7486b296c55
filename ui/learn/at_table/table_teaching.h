#pragma once

namespace skylog {

class PlaySurface;
class Navigator;
class Player;

/// Adds to the surface of real games: the reminders, the guide of a first game, rules for clicked symbols,
/// and the count of refused moves that "What to learn next" reads.
void addTeaching(Player& player, Navigator& navigator, PlaySurface& surface);

} // namespace skylog
