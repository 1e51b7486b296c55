#pragma once

#include "core/chronicle/chronicle.h"
#include "ui/reports/content/report.h"

namespace skylog::report {

/// A campaign with its story, and each of its games as the campaign counts it.
struct CampaignAccount {
    CampaignAccount(const Journal& journal, const StoredCampaign& stored, Campaign steps);

    struct Played {
        chronicle::Attempt attempt;
        int chapter = 1;
        GameSummary game{}; ///< Its id is empty if the journal does not have it.
        std::optional<int> points{};
    };

    QString id;
    QString name; ///< Never empty.
    Campaign campaign;
    chronicle::CampaignStory story; ///< Its attempts have moved to `games`.
    std::vector<Played> games;

    /// "Campaign won"
    QString verdict() const;
    /// From its first game to its last.
    QString dates() const;
    Fact score() const;
    /// Games, cities and time, with no names.
    QList<Fact> figures() const;
    Cityscape cityscape() const;
};

} // namespace skylog::report
