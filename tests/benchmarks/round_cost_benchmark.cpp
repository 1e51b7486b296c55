#include "tests/play/sitting.h"
#include "tests/play/typist.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

#include <algorithm>

namespace skylog {

/// Keys and questions for a round that is logged as the dice lie, over the won games.
class RoundCostBenchmark : public QObject {
    Q_OBJECT

private slots:
    void wonGames()
    {
        std::vector<RoundCost> rounds;
        for (const char* name : {"won-roswell", "won-roswell-threat-4", "won-new-york", "won-washington"}) {
            const Record record = loadCase(name);
            Sitting table{Record{record.setup}};
            QStringList keys;
            for (const RoundCost& round : typeWholeRounds(table.play, record)) {
                rounds.push_back(round);
                keys.append(QString::fromStdString(round.keys).replace(u'\n', u'/'));
            }
            qInfo("%s, with / for Enter: %s", name, qPrintable(keys.join(u' ')));
            QCOMPARE(table.play.state().result, Result::Won);
        }
        std::ranges::sort(rounds, {}, [](const RoundCost& round) { return round.keys.size(); });
        qInfo("%zu rounds, each in one visit: %zu to %zu keys, median %zu", rounds.size(),
              rounds.front().keys.size(), rounds.back().keys.size(), rounds[rounds.size() / 2].keys.size());
        for (int most = 0; most <= 3; ++most) {
            qInfo("at most %d questions: %td rounds; counting robots and ties as questions too: %td", most,
                  std::ranges::count_if(
                      rounds, [most](const RoundCost& round) { return round.tableQuestions <= most; }),
                  std::ranges::count_if(rounds, [most](const RoundCost& round) {
                      return round.tableQuestions + round.choices <= most;
                  }));
        }
    }
};

SKYLOG_TEST(RoundCostBenchmark)

} // namespace skylog

#include "round_cost_benchmark.moc"
