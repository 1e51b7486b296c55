#pragma once

#include "core/play/input.h"

#include <QCoreApplication>

namespace skylog {

class MoveDraft;

/// A room to resolve, or an answer to give.
struct PickRow {
    QString keys;
    QString text;
    Input input;
    Events move{}; ///< For the preview, where it is settled.
    int turn = 0;  ///< Its place in the proposed order; 0 for none.
    bool dimmed = false;

    bool isAnswer() const { return !std::holds_alternative<Spot>(input); }
    bool operator==(const PickRow&) const = default;
};

using PickRows = std::vector<PickRow>;

class PickText {
    Q_DECLARE_TR_FUNCTIONS(PickText)

public:
    /// Those in the proposed order come first.
    static PickRows roomsOf(const MoveDraft& draft, bool withValues);
    /// A long list of places is left to the board's marks, where the board shows.
    static PickRows optionsOf(const MoveDraft& draft, bool boardShows);

private:
    static QString describeRoom(const MoveDraft& draft, Space anchor, bool withValue);
};

} // namespace skylog
