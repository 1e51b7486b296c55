#pragma once

#include "core/coach/review/habit.h"

#include <QString>

#include <functional>

class QPushButton;

namespace skylog {

/// Leads to a habit's lesson, by passing its id to `open`. Null if the course has none.
QPushButton* newLessonButton(Habit habit, const std::function<void(const QString& id)>& open);

} // namespace skylog
