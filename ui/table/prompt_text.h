#pragma once

#include "ui/table/move_entry.h"

#include <QCoreApplication>
#include <QString>

namespace skylog {

/// The words that guide a move while it is being entered.
class PromptText {
    Q_DECLARE_TR_FUNCTIONS(PromptText)

public:
    /// What the player is asked for.
    static QString question(const MoveEntry& entry);
    /// How to answer, by keys or by mouse.
    static QString hint(const MoveEntry& entry);
    static QString ofSlip(Slip slip);
    static QString ofEnter(EnterAction action);
    static QString ofOption(const MoveEntry& entry, const OpenChoice& choice, const Option& option);
    /// A reminder of the abilities that the next move would forgo; empty if there are none.
    static QString ofLapses(const MoveEntry& entry);
    /// "Energy room (d2)", for a step of an order.
    static QString ofStep(const MoveEntry& entry, const Event& step);

private:
    static QString questionOfChoice(const MoveEntry& entry, const OpenChoice& choice);
    static QString questionOfNumber(const Act& act);
    static QString questionOfSpawn(ShipColour colour);
    static QString ofPlainWay(const MoveEntry& entry, Facet facet, const Events& move);
    static QString hintForPlacing(const MoveEntry& entry);
};

} // namespace skylog
