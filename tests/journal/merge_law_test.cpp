#include "tests/journal/holdings.h"
#include "tests/journal/random_writer.h"
#include "tests/journal/scratch.h"
#include "tests/support/runner.h"

#include <QTest>

#include <array>

namespace skylog {

/// The law of docs/storage.md. SKYLOG_SEEDS sets how many histories are tried.
class MergeLawTest : public QObject {
    Q_OBJECT

    struct Computers {
        explicit Computers(std::uint64_t seed) : random(seed), writer(seed + 1)
        {
            for (const auto& journal : journals) {
                journal->setClock(clockAt("2026-12-01T20:00:00Z"));
            }
        }

        Random random;
        RandomWriter writer;
        std::array<std::unique_ptr<Journal>, 3> journals{Journal::inMemory(), Journal::inMemory(),
                                                         Journal::inMemory()};
        std::vector<Parcel> archives;
        QHash<const Journal*, QSet<QString>> held;
        QSet<QString> takenBack; ///< What some player removed or typed over, while seeing it.
        QSet<QString> lost;

        Journal& any() { return *random.pick(journals); }

        /// What it held when this was last asked, or has been given since, and now lacks.
        QSet<QString> goneFrom(const Journal& journal, const QSet<QString>& given)
        {
            const QSet<QString> now = thingsIn(parcelOf(journal));
            return (std::exchange(held[&journal], now) + given) - now;
        }

        void act(Journal& journal, bool erases)
        {
            erases ? journal.purgeDeleted() : writer.act(journal);
            takenBack += goneFrom(journal, {});
        }

        bool take(Journal& journal, const Parcel& archive)
        {
            const ImportPlan plan = mergeInto(journal, archive);
            lost += goneFrom(journal, thingsIn(archive)) - takenBack;
            return plan.writes || !plan.counts.addsNothing();
        }

        void liveApart(bool erasing)
        {
            act(*journals[0], false);
            swapAll();
            for (int turn = 0; turn < 60; ++turn) {
                if (random.below(5) > 0) {
                    act(any(), erasing && random.below(12) == 0);
                } else {
                    archives.push_back(parcelOf(any()));
                    take(any(), random.below(4) == 0 ? random.pick(archives) : archives.back());
                }
            }
        }

        /// The first takes in the others, and they take in the first.
        void swapAll()
        {
            for (const auto& [to, from] : {std::pair{0U, 1U}, {0U, 2U}, {1U, 0U}, {2U, 0U}}) {
                take(*journals.at(to), parcelOf(*journals.at(from)));
            }
        }
    };

    static void addSeeds(int usual)
    {
        QTest::addColumn<int>("seed");
        const int seeds = qEnvironmentVariableIntValue("SKYLOG_SEEDS");
        for (int seed = 0; seed < (seeds > 0 ? seeds : usual); ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

private slots:
    void threeJournalsSettle_data() { addSeeds(9); }

    void threeJournalsSettle()
    {
        QFETCH(const int, seed);
        Computers computers(static_cast<std::uint64_t>(seed) * 2);
        const bool erasing = seed % 3 == 2;
        computers.liveApart(erasing);
        computers.swapAll();
        QCOMPARE(computers.lost.values(), QStringList());

        const QStringList settled = portraitOf(*computers.journals[0]);
        for (const auto& journal : computers.journals) {
            QCOMPARE(portraitOf(*journal), settled);
            for (const auto& other : computers.journals) {
                QVERIFY(!computers.take(*journal, parcelOf(*other)));
            }
        }
    }

    void oneComputerAtATimeMakesNoCopies_data() { addSeeds(4); }

    /// Whatever is changed, deleted or taken back arrives as just that, and old archives undo none of it.
    void oneComputerAtATimeMakesNoCopies()
    {
        QFETCH(const int, seed);
        Computers computers(static_cast<std::uint64_t>(seed) * 2);
        Journal* inUse = &computers.any();
        for (int trip = 0; trip < 12; ++trip) {
            for (int acts = 0; acts < 5; ++acts) {
                computers.writer.act(*inUse);
            }
            const QStringList left = portraitOf(*inUse);
            computers.archives.push_back(parcelOf(*inUse));
            inUse = &computers.any();
            mergeInto(*inUse, computers.archives.back());
            QCOMPARE(portraitOf(*inUse), left);
            QVERIFY(!mergeInto(*inUse, computers.random.pick(computers.archives)).writes);
        }
    }
};

SKYLOG_TEST(MergeLawTest)

} // namespace skylog

#include "merge_law_test.moc"
