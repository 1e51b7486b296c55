#pragma once

class QWidget;

namespace skylog {

class NewGameView;
class Player;
class PlaySurface;

/// Adds Hint and the tutor to the surface, and the hint's action to `page`.
void attachCoach(Player& player, PlaySurface& surface, QWidget& page);
/// Has the view say how hard its set-up is for the player, and which threat level would be even.
void attachCoach(Player& player, NewGameView& view);

} // namespace skylog
