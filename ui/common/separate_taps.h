#pragma once

namespace skylog {

/// Qt 6.8 reports two quick taps as a double click, however far apart they are. From this call on, the second
/// is an ordinary press unless it falls where the first did.
void keepTapsSeparate();

} // namespace skylog
