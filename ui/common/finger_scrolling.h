#pragma once

class QAbstractScrollArea;

namespace skylog {

/// Lets a finger drag the contents. Whatever lay under it is not clicked when it lifts.
void scrollByFinger(QAbstractScrollArea& area);

} // namespace skylog
