#pragma once

class QObject;

namespace skylog {

class Journal;

/// Carries the results of games into their campaigns for as long as `owner` lives, whichever page shows.
/// It begins by catching up on games that ended just before the app was last closed.
void followCampaignGames(Journal& journal, QObject* owner);

} // namespace skylog
