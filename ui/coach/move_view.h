#pragma once

#include "ui/common/theme.h"

#include <QString>
#include <QStringList>

class QWidget;

namespace skylog {

struct MoveText {
    QString number; ///< Of its marker on the board.
    QString label;
    QString chance; ///< Empty where the coach is not calibrated.
    QString rest{};
    QStringList reasons{};
    bool best = false;
};

/// One rated move, as hints and reviews list it.
QWidget* newMoveView(const MoveText& text, Type reasonsType = Type::Body);

} // namespace skylog
