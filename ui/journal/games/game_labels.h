#pragma once

#include "core/journal/entries.h"
#include "ui/common/theme.h"
#include "ui/reports/summary_text.h"

#include <QCoreApplication>

namespace skylog {

class Player;

/// What lists and headings say of a stored game. One that draws on sealed content, as an imported game may,
/// gives none of its names away.
class GameLabels {
    Q_DECLARE_TR_FUNCTIONS(GameLabels)

public:
    GameLabels(const Player& player, GameSummary game);

    [[nodiscard]] bool isSealed() const { return sealed_; }
    [[nodiscard]] QString city() const;
    /// "Roswell · threat 0"
    [[nodiscard]] QString title() const;
    /// The scenario and the team.
    [[nodiscard]] QString company() const;
    [[nodiscard]] QString result() const;
    [[nodiscard]] QString date() const;
    [[nodiscard]] QString round() const;
    [[nodiscard]] QString timePlayed() const;

    static QString nameOf(PlayResult result);
    static Colour inkOf(PlayResult result);

private:
    GameSummary game_;
    bool sealed_;
};

} // namespace skylog
