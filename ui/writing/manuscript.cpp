#include "ui/writing/manuscript.h"

#include "core/chronicle/chronicle.h"
#include "core/journal/journal.h"
#include "ui/reports/content/game_report.h"
#include "ui/reports/summary_text.h"

#include <algorithm>

namespace skylog {
namespace {

std::optional<Campaign> campaignWithId(const Journal& journal, const QString& id)
{
    const std::optional<StoredCampaign> stored = journal.campaign(id);
    return stored ? chronicle::replayed(*stored) : std::nullopt;
}

Language theOther(Language language)
{
    return language == Language::Polish ? Language::English : Language::Polish;
}

WrittenEntry entryOf(int part, Language language, const Version& version)
{
    const bool formatted = isFormatted(version.prose);
    return {part, language, version.title, formatted ? markdownOf(version.prose) : plainTextOf(version.prose),
            formatted ? TextFormat::Markdown : TextFormat::Plain};
}

} // namespace

Manuscript::Manuscript(Journal& journal, Subject subject) : journal_(&journal), subject_(std::move(subject))
{
}

QString Manuscript::ownerName() const
{
    const std::optional<GameSummary> game = journal_->summary(subject_.ownerId);
    return game ? report::gameTitle(*game)
                : journal_->campaign(subject_.ownerId).value_or(StoredCampaign{}).name;
}

QStringList Manuscript::partNames() const
{
    const std::optional<GameSummary> game = journal_->summary(subject_.ownerId);
    int last = game ? game->rounds.value_or(0)
                    : campaignWithId(*journal_, subject_.ownerId).value_or(Campaign()).chapter();
    for (const WrittenEntry& entry : journal_->entries(subject_.ownerId)) {
        last = std::max(last, entry.part);
    }
    QStringList names{game ? tr("The whole game") : tr("The whole campaign")};
    for (int part = 1; part <= std::max(last, subject_.part); ++part) {
        names << (game ? roundText(part) : chapterText(part));
    }
    return names;
}

Version Manuscript::version(Language language) const
{
    Version version;
    for (const WrittenEntry& entry : journal_->entries(subject_.ownerId)) {
        if (entry.part == subject_.part && entry.language.value_or(unlabelled_) == language) {
            version.title = dotted({version.title, entry.title});
            version.prose << proseOf(entry);
        }
    }
    return version;
}

Language Manuscript::firstLanguage() const
{
    const Language other = theOther(unlabelled_);
    return version(unlabelled_).isBlank() && !version(other).isBlank() ? other : unlabelled_;
}

MaybeError Manuscript::store(Language language, const Version& version)
{
    const QList<WrittenEntry> before = journal_->entries(subject_.ownerId);
    const bool hasUnlabelled = std::ranges::any_of(
        before, [this](const WrittenEntry& entry) { return entry.part == subject_.part && !entry.language; });
    MaybeError trouble;
    journal_->together([&] {
        if (hasUnlabelled && language != unlabelled_) {
            trouble = journal_->setEntry(subject_.ownerId,
                                         entryOf(subject_.part, unlabelled_, this->version(unlabelled_)));
        }
        trouble = trouble ? trouble
                          : journal_->setEntry(subject_.ownerId, entryOf(subject_.part, language, version));
        if (hasUnlabelled && !trouble) {
            trouble = journal_->setEntry(subject_.ownerId, {.part = subject_.part});
        }
    });
    return trouble;
}

QStringList Manuscript::chronicle() const
{
    if (const std::optional<GameSummary> game = journal_->summary(subject_.ownerId)) {
        return subject_.part == 0 ? chronicle::storyOf(*journal_, *game).paragraphs() : QStringList();
    }
    const std::optional<Campaign> campaign = campaignWithId(*journal_, subject_.ownerId);
    if (!campaign || subject_.part > campaign->chapter()) {
        return {};
    }
    const chronicle::CampaignStory story = chronicle::storyOf(*journal_, *campaign);
    return subject_.part == 0 ? story.inBrief()
                              : story.chapters.at(static_cast<std::size_t>(subject_.part - 1)).inBrief();
}

bool Manuscript::hidesChronicle() const
{
    return journal_->isChronicleHidden(subject_.ownerId, subject_.part);
}

void Manuscript::hideChronicle(bool hidden)
{
    journal_->setChronicleHidden(subject_.ownerId, hidden, subject_.part);
}

} // namespace skylog
