#pragma once

#include "core/rules/rules.h"

#include <QString>

/// Labels that the log, the buttons and the table moves share.
namespace skylog::wording {

/// "Research room", "Gun" or "Tunnel".
QString kindOf(const Board& board, Space space);
/// "Grey 4 on d2"
QString dieOn(Die die, Space space);
QString dieInHand(Die die);
/// "a, c"
QString columnList(ColumnSet columns);
/// "3 5 1 / 2 6"
QString rollText(const Roll& roll);
/// "in the sky, on c12"
QString tokenPlaceText(const Rules& rules, int number, const TokenPlace& place);
QString endingText(Result result);

} // namespace skylog::wording
