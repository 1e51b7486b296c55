#pragma once

#include "core/player/player.h"
#include "ui/common/navigator.h"

#include <array>

class QWidget;

namespace skylog {

class Page;

inline constexpr std::array allPages{PageId::Table, PageId::Campaign, PageId::Journal, PageId::Learn};

// The one place that knows every page, and joins the parts that do not know each other.

/// For `PageId::Table`, the page of the open game.
Page* newPage(PageId id, Player& player, Navigator& navigator);
/// The form that the Table tab shows while no game is open.
Page* newSetupPage(Player& player, Navigator& navigator);
/// Answers the requests that open over the current page.
void connectOverlays(Player& player, Navigator& navigator, QWidget* window);

} // namespace skylog
