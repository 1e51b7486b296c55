#pragma once

namespace skylog {

class BoardView;

/// Gives every `BoardView` a named child for each spot. Calling it again does nothing.
void installBoardAccessibility();
/// Tells a screen reader which spot the keyboard cursor is on.
void announcePointed(BoardView& view);

} // namespace skylog
