#pragma once

#include "core/plan/ability_gain.h"
#include "core/play/moment/moment.h"

#include <QCoreApplication>

namespace skylog {

class AbilityText {
    Q_DECLARE_TR_FUNCTIONS(AbilityText)

public:
    /// What it does, short enough for a button. Empty for an ability that the player never chooses to use.
    static QString summary(Ability ability, bool strong);
    /// Its name, with the summary under that.
    static ShownButton button(Ability ability, bool strong);
    /// "With Jackson Moss: research +1."
    static wording::Line advice(const AbilityGain& gain);

private:
    static QString ofCharacter(Ability character);
    static QString ofPromoted(Ability character);
};

} // namespace skylog
