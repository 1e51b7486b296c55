#pragma once

#include "ui/common/session.h"

#include <array>

class QWidget;

namespace skylog {

class Page;

inline constexpr std::array allPages{PageId::Table, PageId::Campaign, PageId::Journal, PageId::Learn};

// The one place that knows every page, and joins the parts that do not know each other.

/// For `PageId::Table`, the page of the open game.
Page* newPage(PageId id, Session& session);
/// The form that the Table tab shows while no game is open.
Page* newSetupPage(Session& session);
/// Answers the requests that open over the current page.
void connectOverlays(Session& session, QWidget* window);

} // namespace skylog
