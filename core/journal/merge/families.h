#pragma once

#include "core/journal/merge/joined_version.h"
#include "core/journal/store/database.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <deque>
#include <tuple>
#include <utility>

namespace skylog {

/// A journal's games, or its campaigns, as a merge has left them so far. A family is read when it is first
/// asked for, and nothing is written. Throws `JournalFailure`.
template <typename Version>
class Families {
public:
    struct Member {
        Version version;
        bool changed = false;
        Member* heir = nullptr; ///< Set once another member has taken in all that this one held.
    };
    using Join = std::function<std::optional<Version>(const Version& ours, const Version& theirs, Meeting)>;
    /// Where another journal's version has gone.
    struct Arrival {
        Member* member = nullptr;
        std::optional<Version> before{}; ///< Empty if the member is new.
        bool rival = false;              ///< It is new, and differs from a version that was here.
    };

    Families(Database& journal, Join join) : journal_(&journal), join_(std::move(join)) {}

    /// All that have been read or added, in that order.
    std::deque<Member>& members() { return members_; }

    /// Our name for the family of another journal's version.
    QString familyOf(const QString& id, const QString& theirFamily)
    {
        for (const QString& each : {id, theirFamily}) {
            if (const auto family = familyOfOurs(each)) {
                return *family;
            }
        }
        return theirFamily;
    }

    /// The oldest first.
    QList<Member*> inFamily(const QString& family)
    {
        if (!families_.contains(family)) {
            families_.insert(family, {});
            const QString sql = QString("SELECT id FROM %1 WHERE (id = ? AND origin = '') OR "
                                        "(origin <> '' AND origin = ?) ORDER BY origin, rowid");
            for (const QString& id : firstColumn(*journal_, sql.arg(Version::table), {family, family})) {
                hold(Version::find(*journal_, id).value_or(Version{}));
            }
        }
        return families_.value(family);
    }

    void readAll() { readFamilies("SELECT DISTINCT iif(origin = '', id, origin) FROM %1"); }

    /// The id that has taken this one's place, if any has.
    QString heirOf(const QString& id) const
    {
        const Member* member = byId_.value(id);
        while (member != nullptr && member->heir != nullptr) {
            member = member->heir;
        }
        return member == nullptr ? id : member->version.id();
    }

    /// Under its own id, or if that is taken, one that follows from it and `seed`.
    Member* add(Version version, const QString& family, const QString& seed)
    {
        QString id = version.id();
        while (familyOfOurs(id)) {
            id = derivedEntryId(id + seed);
        }
        version.rename(id, family);
        Member* member = hold(std::move(version));
        member->changed = true;
        return member;
    }

    /// One of ours may fit several of another journal's, and goes to the first. So those come first that have
    /// taken one of ours in already, and then those that are not deleted.
    std::vector<const Version*> inOrderOfTaking(const std::vector<Version>& versions)
    {
        std::vector<const Version*> ordered;
        ordered.reserve(versions.size());
        for (const Version& version : versions) {
            ordered.push_back(&version);
        }
        std::ranges::stable_partition(ordered, [](const Version* theirs) { return !theirs->isDeleted(); });
        std::ranges::stable_partition(ordered, [this](const Version* theirs) {
            return std::ranges::any_of(
                inFamily(familyOf(theirs->id(), theirs->family())),
                [theirs](const Member* ours) { return hasTakenIn(*theirs, ours->version); });
        });
        return ordered;
    }

    /// Joins it to the member that suits it best, or else adds it. `taken` has the members that the same
    /// journal's other versions have gone to.
    Arrival receive(const Version& theirs, const QSet<const Member*>& taken)
    {
        const QString family = familyOf(theirs.id(), theirs.family());
        Member* best = nullptr;
        std::optional<Version> bestJoin;
        for (Member* member : inFamily(family)) {
            if (member->version.matches(theirs)) {
                return {member, member->version};
            }
            const Meeting meeting = taken.contains(member) ? Meeting::OneJournal : Meeting::TwoJournals;
            auto both = join_(member->version, theirs, meeting);
            if (both && (!bestJoin ||
                         fitOf(best->version, theirs, *bestJoin) < fitOf(member->version, theirs, *both))) {
                best = member;
                bestJoin = std::move(both);
            }
        }
        if (!bestJoin) {
            const bool rival = std::ranges::any_of(
                inFamily(family), [&taken](const Member* each) { return !taken.contains(each); });
            return {add(theirs, family, theirs.lineages.value(Version::mainPart).bytes().toHex()),
                    std::nullopt, rival};
        }
        best->changed = best->changed || !bestJoin->matches(best->version);
        Arrival arrival{best, std::exchange(best->version, std::move(*bestJoin))};
        // What the other journal has made one becomes one here, before a third version can claim a piece.
        for (Member* member : inFamily(family)) {
            if (member != best && !taken.contains(member) && hasTakenIn(theirs, member->version)) {
                foldInto(*best, *member);
            }
        }
        return arrival;
    }

    /// Makes one of any two members of a family that no longer differ. Gives how many have gone since the
    /// last call.
    int fold()
    {
        readFamilies("SELECT DISTINCT origin FROM %1 WHERE origin <> ''");
        for (const QString& family : families_.keys()) {
            for (bool more = true; more;) {
                more = foldTwoOf(families_.value(family));
            }
        }
        return std::exchange(folded_, 0);
    }

private:
    static bool hasTakenIn(const Version& later, const Version& earlier)
    {
        return united(later.lineages, earlier.lineages) == later.lineages;
    }

    /// Best is one that has it all already, so that an old archive adds nothing.
    static auto fitOf(const Version& ours, const Version& theirs, const Version& both)
    {
        const Lineage mine = ours.lineages.value(Version::mainPart);
        const Lineage other = theirs.lineages.value(Version::mainPart);
        return std::tuple(both.matches(ours), hasTakenIn(theirs, ours), mine == other,
                          mine.supersedes(other) || other.supersedes(mine), !ours.isDeleted(),
                          ours.id() == theirs.id());
    }

    void readFamilies(const QString& sql)
    {
        for (const QString& family : firstColumn(*journal_, sql.arg(Version::table))) {
            inFamily(family);
        }
    }

    std::optional<QString> familyOfOurs(const QString& id)
    {
        if (const Member* member = byId_.value(id)) {
            return member->version.family();
        }
        const QVariant origin =
            journal_->value(QString("SELECT origin FROM %1 WHERE id = ?").arg(Version::table), {id});
        if (!origin.isValid()) {
            return std::nullopt;
        }
        return origin.toString().isEmpty() ? id : origin.toString();
    }

    Member* hold(Version version)
    {
        Member* member = &members_.emplace_back(Member{std::move(version)});
        byId_.insert(member->version.id(), member);
        families_[member->version.family()] << member;
        return member;
    }

    bool foldInto(Member& heir, Member& member)
    {
        auto both = join_(heir.version, member.version, Meeting::OneJournal);
        if (!both) {
            return false;
        }
        heir.version = std::move(*both);
        heir.changed = true;
        member.heir = &heir;
        families_[member.version.family()].removeOne(&member);
        ++folded_;
        return true;
    }

    bool foldTwoOf(const QList<Member*>& family)
    {
        for (qsizetype younger = 1; younger < family.size(); ++younger) {
            for (Member* older : family.first(younger)) {
                if (foldInto(*older, *family[younger])) {
                    return true;
                }
            }
        }
        return false;
    }

    Database* journal_;
    Join join_;
    std::deque<Member> members_;
    QHash<QString, Member*> byId_;
    QHash<QString, QList<Member*>> families_;
    int folded_ = 0;
};

} // namespace skylog
