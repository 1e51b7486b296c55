#pragma once

#include "core/campaign/campaign_text.h"
#include "core/campaign/correction.h"

#include <QCoreApplication>
#include <QStringList>

namespace skylog {

/// The Campaign page's names and sentences. Cities go by the names on the retail tiles.
class CampaignWords {
    Q_DECLARE_TR_FUNCTIONS(CampaignWords)

public:
    static QString city(const std::string& id);
    /// "Chapter 2, battle 1"
    static QString place(const Battle& battle);
    /// The scenario and the team.
    static QString cast(const Battle& battle);
    static QString fate(CityFate fate);
    /// "Won at threat 2"
    static QString result(const BattleResult& result);
    /// With a real minus sign.
    static QString score(int points);
    static QString nextStep(const Campaign& campaign);
    static QString takeBack(const Campaign& campaign);
    static QString newIn(int chapter);
    /// All that a correction would change, a sentence each.
    static QStringList changes(const Campaign& before, std::size_t battle, const Correction& correction);
    static QString unreadable(const CampaignTextError& error);
};

} // namespace skylog
