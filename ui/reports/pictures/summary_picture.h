#pragma once

#include "ui/reports/content/campaign_account.h"

#include <QImage>

namespace skylog::report {

// In the shape that chats and social sites show whole.

QImage summaryPicture(const GameSummary& game, const chronicle::Course& course, bool withSpoilers);
QImage summaryPicture(const CampaignAccount& account, bool withSpoilers);

} // namespace skylog::report
