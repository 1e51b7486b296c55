#include "core/campaign/spoilers.h"
#include "tests/journal/scratch.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

class QueryTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Journal> journal_;
    QString campaignId_;

    /// The games found, by their day of the month.
    QString days(const GameQuery& query) const
    {
        QString found;
        for (const GameSummary& game : journal_->games(query)) {
            found += QString::number(game.date.day());
        }
        return found;
    }

private slots:
    void initTestCase()
    {
        journal_ = Journal::inMemory();
        campaignId_ = journal_->startCampaign("Zimowa wyprawa", "").bookmark.id;
        const QList<GameSummary> games{
            {.date = {2026, 5, 3},
             .city = "roswell",
             .threat = 1,
             .result = PlayResult::LostDamage,
             .rounds = 9,
             .note = "Wolny jak żółw"},
            {.date = {2026, 5, 1},
             .city = "roswell",
             .threat = 1,
             .result = PlayResult::Won,
             .rounds = 11,
             .secondsPlayed = 60,
             .note = "Łódź, 100%"},
            {.date = {2026, 5, 2},
             .city = "new-york",
             .threat = 3,
             .team = {"moss+"},
             .result = PlayResult::Lost,
             .campaignId = campaignId_},
            {.date = {2026, 5, 5}, .city = "washington", .threat = 0, .result = PlayResult::LostMothership},
            {.date = {2026, 5, 4}}};
        for (const GameSummary& game : games) {
            journal_->addResult(game);
        }
    }

    void cleanupTestCase() { journal_.reset(); }

    void searchIgnoresCaseAndDiacritics()
    {
        QCOMPARE(days({.search = "zolw"}), "3");
        QCOMPARE(days({.search = "lodz"}), "1");
        QCOMPARE(days({.search = "ŻÓŁW  wolny"}), "3");
        QCOMPARE(days({.search = QString("żółw").normalized(QString::NormalizationForm_D)}), "3");
        QCOMPARE(days({.search = "zolw lodz"}), "");
        QCOMPARE(days({.search = "%"}), "1");
        QCOMPARE(days({.search = "_"}), "");
    }

    void searchCoversCitiesCampaignsRoundNotesAndCaptions()
    {
        QCOMPARE(days({.search = "nowy jork"}), "2");
        QCOMPARE(days({.search = "York zimowa jackson"}), "2");
        const QString id = journal_->games().first().id;
        journal_->setNote(id, {4, "Pech"});
        const QString photo = *journal_->addPhoto(id, photoOf("x"), 0, "Stół");
        QCOMPARE(days({.search = "pech stol"}), "5");
        journal_->setPhotoDeleted(photo, true);
        QCOMPARE(days({.search = "stol"}), "");
    }

    void filters()
    {
        QCOMPARE(days({.city = "roswell"}), "31");
        QCOMPARE(days({.threat = 0}), "5");
        QCOMPARE(days({.results = {PlayResult::Lost}}), "532");
        QCOMPARE(days({.results = {PlayResult::Won, PlayResult::LostDamage}}), "31");
        QCOMPARE(days({.campaignId = campaignId_}), "2");
        QCOMPARE(days({.outsideCampaigns = true}), "5431");
        QCOMPARE(days({.from = {2026, 5, 2}, .to = {2026, 5, 4}}), "432");
        QCOMPARE(journal_->countGames({.city = "roswell", .limit = 1}), 2);
        QStringList cities;
        for (const PlayedCity& city : journal_->citiesPlayed(finalChapter)) {
            cities << city.namePl;
        }
        QCOMPARE(cities, QStringList({"Nowy Jork", "Roswell", "Waszyngton"}));
    }

    void sortsWithTheUnknownLast()
    {
        QCOMPARE(days({}), "54321");
        QCOMPARE(days({.descending = false, .offset = 1, .limit = 3}), "234");
        QCOMPARE(days({.order = GameOrder::Threat}), "23154");
        QCOMPARE(days({.order = GameOrder::Threat, .descending = false}), "53124");
        QCOMPARE(days({.order = GameOrder::CityPl, .descending = false}), "23154");
        QCOMPARE(days({.order = GameOrder::Rounds, .limit = 2}), "13");
        QCOMPARE(days({.order = GameOrder::Campaign, .limit = 1}), "2");
    }

    void talliesFinishedGames()
    {
        QList<Tally> tallies = journal_->tallies();
        QCOMPARE(totalOf(tallies).unknown + totalOf(tallies).inProgress, 1);
        tallies.removeIf([](const Tally& tally) { return tally.games() == 0; });
        QCOMPARE(tallies.size(), 3);
        QCOMPARE(tallies[0].lostSomehow, 1);
        QCOMPARE(tallies[1].city.id, "roswell");
        QCOMPARE(tallies[1].won, 1);
        QCOMPARE(tallies[1].lostToDamage, 1);
        QCOMPARE(tallies[1].secondsPlayed, 60);
        QCOMPARE(tallies[2].lostToMothership, 1);
        QCOMPARE(journal_->tallies({.threat = 3}).size(), 1);
    }
};

SKYLOG_TEST(QueryTest)

} // namespace skylog

#include "query_test.moc"
