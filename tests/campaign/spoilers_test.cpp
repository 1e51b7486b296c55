#include "core/campaign/spoilers.h"
#include "tests/campaign/stories.h"
#include "tests/support/runner.h"

#include <QTest>

#include <array>

namespace skylog {

class SpoilersTest : public QObject {
    Q_OBJECT

    template <typename Thing>
    static int firstChapterShowing(Thing thing)
    {
        Spoilers spoilers;
        while (!spoilers.shows(thing) && spoilers.chapter() < finalChapter) {
            spoilers.openChapter(spoilers.chapter() + 1);
        }
        return spoilers.shows(thing) ? spoilers.chapter() : -1;
    }

private slots:
    void opensTheBoxChapterByChapter()
    {
        constexpr std::array<std::size_t, 5> cities{3, 7, 12, 17, 17};
        constexpr std::array<std::size_t, 5> skySides{8, 8, 10, 14, 17};
        Spoilers spoilers;
        for (std::size_t chapter = 0; chapter < cities.size(); ++chapter) {
            spoilers.openChapter(static_cast<int>(chapter));
            QCOMPARE(spoilers.opened(builtInCatalogue()).cities.size(), cities.at(chapter));
            QCOMPARE(spoilers.opened(builtInCatalogue()).sky.size(), skySides.at(chapter));
        }
        QVERIFY(!spoilers.showsEverything());
    }

    void eachMechanicComesWithItsChapter()
    {
        QCOMPARE(firstChapterShowing(RoomType::Robot), 0);
        QCOMPARE(firstChapterShowing(Mechanic::TwoEffectRooms), 1);
        QCOMPARE(firstChapterShowing(ShipColour::Orange), 1);
        QCOMPARE(firstChapterShowing(RoomType::Command), 2);
        QCOMPARE(firstChapterShowing(SkySymbol::Void), 2);
        QCOMPARE(firstChapterShowing(SkySymbol::TeleportC), 3);
        QCOMPARE(firstChapterShowing(ActionKind::Descend), 3);
        QCOMPARE(firstChapterShowing(SkySymbol::RedExplosion), 4);
        QCOMPARE(firstChapterShowing(Ability::FinalBattle), 4);
        QCOMPARE(firstChapterShowing(Ability::Storm), -1);
    }

    void onlyThePickedScenarioShowsItsRules()
    {
        const auto* drawn = "open 1\ndraw havana satellites moss / rio evacuation harper";
        QVERIFY(!stories::after(drawn).spoilers().shows(Ability::Satellites));
        const Spoilers picked = stories::after(drawn, "pick havana").spoilers();
        QVERIFY(picked.shows(Ability::Satellites));
        QVERIFY(picked.showsNameOf(Ability::Evacuation) && !picked.shows(Ability::Evacuation));
        QVERIFY(!picked.showsNameOf(Ability::Storm));
    }

    void aSetUpShowsOnlyIfAllOfItDoes()
    {
        Setup setup = builtInCatalogue().setupFor("roswell").value_or(Setup{});
        QVERIFY(Spoilers{}.shows(setup));
        setup.team = {{Ability::Moss, true}};
        QCOMPARE(Spoilers::neededFor(setup).text(), "1 chapter 2");
        setup.scenario = Ability::Storm;
        QVERIFY(!Spoilers::fromText("1 chapter 4").shows(setup));
        QVERIFY(Spoilers::fromText("1 chapter 3 storm").shows(setup));
    }

    void growsAndSurvivesItsText()
    {
        Spoilers spoilers = Spoilers::fromText("1 chapter 3 satellites");
        spoilers.merge(Spoilers::fromText("1 chapter 1 evacuation"));
        spoilers.openChapter(2);
        QCOMPARE(spoilers.text(), "1 chapter 3 satellites evacuation");
        QVERIFY(Spoilers::fromText(Spoilers::everything().text()).showsEverything());
        for (const char* unreadable : {"", "1 chapter", "2 chapter 4", "1 chapter -3 what"}) {
            QCOMPARE(Spoilers::fromText(unreadable), Spoilers{});
        }
    }
};

SKYLOG_TEST(SpoilersTest)

} // namespace skylog

#include "spoilers_test.moc"
