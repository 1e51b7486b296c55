// All that another journal holds: its games, then its campaigns, which name them, and then its facts.

#include "core/journal/merge/merge.h"

#include "core/journal/store/backups.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace skylog {
namespace {

/// A campaign's text is read no further than this, so that one from a newer Skylog is merged too.
const QRegularExpression& gameInStep()
{
    static const QRegularExpression pattern(R"((?:^begin| game) ([a-z0-9-]+))",
                                            QRegularExpression::MultilineOption);
    return pattern;
}

QStringList gamesNamedBy(const CampaignVersion& campaign)
{
    QStringList ids;
    for (const QRegularExpressionMatch& match : gameInStep().globalMatch(campaign.row.text)) {
        ids << match.captured(1);
    }
    return ids;
}

/// Gives whether any name changed. That is no edit, so the lineage stays.
bool renameGames(CampaignVersion& campaign, const std::function<QString(const QString&)>& ourId)
{
    const QString before = campaign.row.text;
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : gameInStep().globalMatch(before)) {
        text += before.sliced(copied, match.capturedStart(1) - copied) + ourId(match.captured(1));
        copied = match.capturedEnd(1);
    }
    campaign.row.text = text + before.sliced(copied);
    if (campaign.row.text == before) {
        return false;
    }
    campaign.row.bookmark.revision = newRevision();
    return true;
}

/// Whoever imports their own backup is looking for something, such as a note that was wiped by mistake.
template <typename Member, typename Version>
void bringBackEntries(Member& ours, const Version& backedUp)
{
    const Parts before = ours.version.parts();
    ours.version.entries = unitedEntries(ours.version.entries, backedUp.entries);
    recordEdits(ours.version.lineages, before, ours.version.parts());
    ours.changed = ours.changed || ours.version.parts() != before;
}

/// Empty unless the two sides gave the game different days, neither knowing of the other's.
QString warningOfDates(const GameVersion& ours, const GameVersion& theirs)
{
    const Lineage mine = ours.lineages.value(part::when);
    const Lineage other = theirs.lineages.value(part::when);
    const auto [early, late] = std::minmax(ours.row.summary.date, theirs.row.summary.date);
    if (!early.isValid() || early == late || mine.supersedes(other) || other.supersedes(mine)) {
        return {};
    }
    return QCoreApplication::translate(
               "Journal", "Game %1 is dated %2 in one journal and %3 in the other. The earlier date is kept.")
        .arg(ours.id(), early.toString(Qt::ISODate), late.toString(Qt::ISODate));
}

bool isTally(const QString& value)
{
    static const QRegularExpression numbers(R"(\A[0-9 ]*\z)");
    return numbers.match(value).hasMatch();
}

/// Of two values that were set apart. Only a tally can be settled without losing what somebody entered.
std::optional<QString> joinedFact(const std::optional<QString>& ours, const std::optional<QString>& theirs)
{
    if (!ours || !theirs) {
        return ours ? ours : theirs;
    }
    const bool greater = std::pair(ours->size(), *ours) < std::pair(theirs->size(), *theirs);
    return greater && isTally(*ours) && isTally(*theirs) ? theirs : ours;
}

} // namespace

bool Merge::isOwnBackup(const OtherJournal& other) const
{
    return !other.path.isEmpty() && !journal_.path().isEmpty() &&
           QFileInfo(other.path).dir() == QDir(backupFolderOf(journal_.path()));
}

void Merge::warnOnce(const QString& warning)
{
    if (!plan_.warnings.contains(warning)) {
        plan_.warnings << warning;
    }
}

void Merge::takeJournal(const OtherJournal& other)
{
    const Ids games = takeGames(other);
    const Ids campaigns = takeCampaigns(other, games);
    linkGames(other, games, campaigns);
    for (const auto& [key, stored] : other.facts.asKeyValueRange()) {
        FactVersion fact = stored;
        const QString owner = key.section('/', -1);
        if (isLocalFact(key) && fact.value) {
            fact.value = games.value(*fact.value, *fact.value);
        }
        takeFact(key.contains('/')
                     ? key.chopped(owner.size()) + games.value(owner, campaigns.value(owner, owner))
                     : key,
                 fact);
    }
}

Merge::Ids Merge::takeGames(const OtherJournal& other)
{
    Ids ids;
    const bool restoring = isOwnBackup(other);
    QSet<const Games::Member*> taken;
    for (const GameVersion* each : games_.inOrderOfTaking(other.games)) {
        GameVersion theirs = *each;
        if (const QString link = std::exchange(theirs.row.summary.campaignId, {}); !link.isEmpty()) {
            theirs.campaignFamily = campaigns_.familyOf(link, theirs.campaignFamily);
        }
        const auto [member, before, rival] = games_.receive(theirs, taken);
        if (restoring) {
            bringBackEntries(*member, theirs);
        }
        taken << member;
        ids.insert(theirs.id(), member->version.id());
        count(before, member->version, theirs.isDeleted());
        if (rival && !theirs.isDeleted()) {
            warnOnce(QCoreApplication::translate(
                "Journal", "A game differs between the two journals. Both versions are kept."));
        }
        if (const QString warning = before ? warningOfDates(*before, theirs) : QString();
            !warning.isEmpty()) {
            plan_.warnings << warning;
        }
        step_();
    }
    const int folded = games_.fold();
    plan_.counts.continued += folded;
    for (QString& id : ids) {
        id = games_.heirOf(id);
    }
    for (const GameVersion& theirs : other.games) {
        plan_.gameIds << ids.value(theirs.id());
    }
    if (folded > 0) {
        campaigns_.readAll();
        for (Campaigns::Member& ours : campaigns_.members()) {
            if (renameGames(ours.version, [this](const QString& id) { return games_.heirOf(id); })) {
                ours.changed = true;
            }
        }
    }
    return ids;
}

Merge::Ids Merge::takeCampaigns(const OtherJournal& other, const Ids& games)
{
    Ids ids;
    const bool restoring = isOwnBackup(other);
    QSet<const Campaigns::Member*> taken;
    for (const CampaignVersion* each : campaigns_.inOrderOfTaking(other.campaigns)) {
        CampaignVersion theirs = *each;
        renameGames(theirs, [&games](const QString& id) { return games.value(id, id); });
        const auto [member, before, rival] = campaigns_.receive(theirs, taken);
        if (restoring) {
            bringBackEntries(*member, theirs);
        }
        taken << member;
        ids.insert(theirs.id(), member->version.id());
        count(before, member->version);
        if (rival && !theirs.isDeleted()) {
            warnOnce(QCoreApplication::translate("Journal",
                                                 "The campaign “%1” differs between the two journals. "
                                                 "Both versions are kept, each with its own games.")
                         .arg(excerpt(theirs.row.name)));
        }
    }
    plan_.counts.continued += campaigns_.fold();
    for (QString& id : ids) {
        id = campaigns_.heirOf(id);
    }
    return ids;
}

/// A battle that is still being played keeps its campaign, whatever became of its other version.
bool Merge::awaitsAnotherVersion(const CampaignVersion& campaign, const CampaignVersion& other)
{
    if (!campaign.row.text.trimmed().section('\n', -1).startsWith("begin ")) {
        return false;
    }
    const QStringList ours = gamesNamedBy(campaign);
    const QStringList theirs = gamesNamedBy(other);
    if (ours.isEmpty() || theirs.contains(ours.last())) {
        return false;
    }
    const QString family = games_.familyOf(ours.last(), ours.last());
    return std::ranges::any_of(theirs, [&](const QString& id) { return games_.familyOf(id, id) == family; });
}

void Merge::linkGames(const OtherJournal& other, const Ids& games, const Ids& campaigns)
{
    Ids theirLinks;
    for (const GameVersion& theirs : other.games) {
        theirLinks.insert(games.value(theirs.id()), campaigns.value(theirs.row.summary.campaignId));
    }
    for (Games::Member& member : games_.members()) {
        const GameVersion& game = member.version;
        QString& link = member.version.row.summary.campaignId;
        const auto claim = [&](const Campaigns::Member* each) {
            const CampaignVersion& campaign = each->version;
            const bool names = gamesNamedBy(campaign).contains(game.id());
            return std::tuple(names && !campaign.isDeleted(), names, campaign.id() == campaigns_.heirOf(link),
                              campaign.id() == theirLinks.value(game.id()));
        };
        const auto versions = game.campaignFamily.isEmpty() ? QList<Campaigns::Member*>()
                                                            : campaigns_.inFamily(game.campaignFamily);
        const QString chosen = versions.isEmpty()
                                   ? game.campaignFamily
                                   : (*std::ranges::max_element(versions, {}, claim))->version.id();
        member.changed = std::exchange(link, chosen) != chosen || member.changed;
    }
}

void Merge::takeFact(const QString& key, const FactVersion& theirs)
{
    const FactVersion ours = facts_.contains(key) ? facts_.value(key) : FactVersion::find(journal_, key);
    FactVersion both{ours.value, ours.lineage.unitedWith(theirs.lineage)};
    if (isLocalFact(key)) {
        both = ours.value ? ours : FactVersion{theirs.value};
    } else if (theirs.lineage.supersedes(ours.lineage)) {
        both.value = theirs.value;
    } else if (!ours.lineage.supersedes(theirs.lineage)) {
        both.value = joinedFact(ours.value, theirs.value);
        if (both.value != joinedFact(theirs.value, ours.value)) {
            warnOnce(QCoreApplication::translate(
                "Journal", "A tile or a setting differs between the two journals. Each keeps its own "
                           "until you change it again in one of them."));
        }
    }
    if (both != ours) {
        plan_.counts.facts += both.value != ours.value ? 1 : 0;
        facts_.insert(key, both);
    }
}

} // namespace skylog
