#include "core/ask/rules_search.h"
#include "core/ask/worded_reference.h"
#include "tests/support/paths.h"
#include "tests/support/runner.h"

#include <QElapsedTimer>
#include <QFile>
#include <QTest>

#include <algorithm>
#include <utility>

namespace skylog {

/// How often the rules search finds the right entry. A line of a set is a question, a tab, and the ids of the
/// entries that answer it; then may come the fact that it was written for. Both sets are model-written and
/// model-labelled. Never tune on "held-out".
class QuestionsBenchmark : public QObject {
    Q_OBJECT

private slots:
    void rightEntry_data()
    {
        QTest::addColumn<QString>("set");
        for (const char* set : {"tuning-en", "tuning-pl", "held-out-en", "held-out-pl"}) {
            QTest::newRow(set) << set;
        }
    }

    void rightEntry()
    {
        QFETCH(const QString, set);
        QFile file(sourcePath("tests/benchmarks/questions/" + set + ".tsv"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QStringList lines = QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts);
        measure("base game", wordedReference({}), lines, set.startsWith("tuning"));
        measure("everything open", wordedReference(Spoilers::everything()), lines, false);
    }

    /// Takes a quarter of the entries' own questions out of them, and asks those.
    void ownQuestionsLeftOut()
    {
        teach::Reference reference = wordedReference({});
        QStringList lines;
        std::size_t turn = 0;
        for (teach::Entry& entry : reference.entries) {
            for (teach::Answer& answer : entry.answers) {
                // The same places in both lists, which mostly say the same.
                const std::size_t first = turn++ % 4;
                for (auto* questions : {&answer.askedInEnglish, &answer.askedInPolish}) {
                    for (std::size_t index = first; index < questions->size(); index += 4) {
                        lines.append(
                            QString::fromStdString(std::exchange((*questions)[index], {}) + '\t' + entry.id));
                    }
                }
            }
        }
        measure("left out", reference, lines, false);
    }

private:
    static void measure(const char* label, const teach::Reference& reference, const QStringList& lines,
                        bool showsMisses)
    {
        QElapsedTimer clock;
        clock.start();
        const RulesSearch search{reference};
        const qint64 indexing = clock.restart();
        int first = 0;
        int amongThree = 0;
        for (const QString& line : lines) {
            const QStringList right = line.section('\t', 1, 1).split(' ');
            QStringList ids;
            for (const FoundAnswer& found : search.ask(line.section('\t', 0, 0))) {
                ids.append(QString::fromStdString(found.entry->id));
            }
            ids.resize(3);
            first += right.contains(ids.first()) ? 1 : 0;
            amongThree +=
                std::ranges::any_of(ids, [&](const QString& id) { return right.contains(id); }) ? 1 : 0;
            if (showsMisses && !right.contains(ids.first())) {
                qInfo().noquote() << line << "->" << ids.join(' ');
            }
        }
        qInfo("%s: of %d, first %d, among three %d; index %d ms, a question %.1f ms", label,
              static_cast<int>(lines.size()), first, amongThree, static_cast<int>(indexing),
              static_cast<double>(clock.elapsed()) / static_cast<double>(lines.size()));
    }
};

SKYLOG_TEST(QuestionsBenchmark)

} // namespace skylog

#include "questions_benchmark.moc"
