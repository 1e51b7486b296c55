#pragma once

class QWidget;

namespace skylog {

class NewGameView;
class PlaySurface;
class Session;

/// Adds Hint, the tutor and Review to the surface, and their actions to `page`.
void attachCoach(Session& session, PlaySurface& surface, QWidget& page);
/// Has the view say how hard its set-up is for the coach.
void attachCoach(NewGameView& view);

} // namespace skylog
