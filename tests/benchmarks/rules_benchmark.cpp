#include "tests/rules/random_games.h"
#include "tests/support/runner.h"

#include <QTest>

#include <ctime>

namespace skylog {

class RulesBenchmark : public QObject {
    Q_OBJECT

private slots:
    /// Each event is picked from a fresh legal list. It counts CPU time, so other work on the machine matters
    /// little.
    void eventsPerSecond()
    {
        for (const char* city : {"roswell", "new-york", "washington"}) {
            const Rules rules{builtInCatalogue().setupFor(city).value()};
            Random random{1};
            Events scratch;
            double events = 0;
            const std::clock_t began = std::clock();
            for (int game = 0; game < 100'000; ++game) {
                for (State state = rules.start(); !state.isOver(); ++events) {
                    rules.applyLegal(state, drawRandomMove(rules, state, random, scratch));
                }
            }
            qInfo("%s: %.2f million events a second", city,
                  events * CLOCKS_PER_SEC / static_cast<double>(std::clock() - began) / 1e6);
        }
    }

    void manyRandomGamesStaySound()
    {
        for (std::uint64_t seed = 0; seed < 100'000; ++seed) {
            const std::string broken = faultInRandomGame(seed);
            QVERIFY2(broken.empty(), broken.c_str());
        }
    }
};

SKYLOG_TEST(RulesBenchmark)

} // namespace skylog

#include "rules_benchmark.moc"
