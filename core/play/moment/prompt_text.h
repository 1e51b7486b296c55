#pragma once

#include "core/play/moment/moment.h"

#include <QCoreApplication>
#include <QString>

namespace skylog {

class GameLog;

/// The words that guide a move while it is being entered.
class PromptText {
    Q_DECLARE_TR_FUNCTIONS(PromptText)

public:
    /// What the player is asked for.
    static QString question(const MoveDraft& draft);
    /// How to answer, by keys or by mouse.
    static QString hint(const MoveDraft& draft, const ViewOptions& options);
    static ShownButton enterButton(EnterAction action);
    static QString ofEnter(EnterAction action);
    static QString ofOption(const MoveDraft& draft, const OpenChoice& choice, const Option& option);
    /// A reminder of the abilities that the next move would forgo; empty if there are none.
    static QString ofLapses(const MoveDraft& draft);
    /// "Energy room (d2)", for a step of an order.
    static QString ofStep(const MoveDraft& draft, const Event& step);
    /// The log's line that begins at the event `index`.
    static QString ofLine(const GameLog& log, std::size_t index);

private:
    static QString questionOfChoice(const MoveDraft& draft, const OpenChoice& choice);
    static QString questionOfNumber(const Act& act);
    static QString questionOfSpawn(ShipColour colour);
    static QString ofPlainWay(const MoveDraft& draft, Facet facet, const Events& move);
    static QString hintForPlacing(const MoveDraft& draft);
    static QString hintForMouseAndKeys(const MoveDraft& draft);
    static QString hintForKeys(const MoveDraft& draft);
};

} // namespace skylog
