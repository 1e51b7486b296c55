#pragma once

namespace skylog {

class PlaySurface;
class Session;

/// Adds to the surface of real games: the reminders, the guide of a first game, rules for clicked symbols,
/// and the count of refused moves that "What to learn next" reads.
void addTeaching(Session& session, PlaySurface& surface);

} // namespace skylog
