#pragma once

#include "ui/reports/content/campaign_account.h"
#include "ui/reports/content/edition.h"

namespace skylog::report {

Report campaignBook(const Edition& edition, const CampaignAccount& account);
/// The campaign must have reached it.
Report chapterReport(const Edition& edition, const CampaignAccount& account, int chapter);

} // namespace skylog::report
