#pragma once

#include "core/campaign/campaign.h"
#include "core/chronicle/course.h"

#include <QStringList>

#include <functional>
#include <string>

/// Games and campaigns as stories, in the current language. The same events always give the same story.
namespace skylog::chronicle {

struct GameStory {
    Course course{};
    QString opening{};
    QStringList middle{};
    QString ending{};
    /// Among the course's rounds: the one that turned a finished game, if one did.
    std::optional<std::size_t> turn{};

    QStringList paragraphs() const;
    /// Its opening and its ending, as one paragraph.
    QString inBrief() const;
};

/// One game of a campaign.
struct Attempt {
    std::size_t battle = 0; ///< Among the campaign's.
    std::size_t number = 0; ///< From 0. The game under way comes after its battle's results.
    QString gameId{};       ///< Empty if it was played without the app.
    GameStory story{};
};

struct ChapterStory {
    int chapter = 1;
    QString opening{};
    std::vector<Attempt> attempts{};
    QString closing{};

    /// A paragraph for each game, between its opening and its closing.
    QStringList inBrief() const;
};

/// It names only the piles that were picked.
struct CampaignStory {
    std::vector<ChapterStory> chapters{};
    QString standing{};

    /// A paragraph for each game, and how it stands.
    QStringList inBrief() const;
};

/// A game by itself. One that is known by its result alone has no story.
GameStory storyOf(Course course);
/// As its campaign tells it, if it has one.
GameStory storyOf(const Journal& journal, const GameSummary& game);

/// Fetches what is known of a game, by its id.
using CourseSource = std::function<Course(const std::string& id)>;
CampaignStory storyOf(const Campaign& campaign, const CourseSource& games);
CampaignStory storyOf(const Journal& journal, const Campaign& campaign);

/// Empty if its steps cannot be read.
std::optional<Campaign> replayed(const StoredCampaign& stored);
/// A city of a campaign, by its id.
City cityCalled(const std::string& id);

} // namespace skylog::chronicle
