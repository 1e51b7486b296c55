#pragma once

class QWidget;

namespace skylog {

class NewGameView;
class PlaySurface;

/// Adds Hint and the tutor to the surface, and the hint's action to `page`.
void attachCoach(PlaySurface& surface, QWidget& page);
/// Has the view say how hard its set-up is for the coach.
void attachCoach(NewGameView& view);

} // namespace skylog
