#include "tests/language/ts_file.h"
#include "tests/support/paths.h"
#include "tests/support/runner.h"

#include <QDirIterator>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QSet>
#include <QTest>

#include <algorithm>

namespace skylog {

/// All the Polish that a player reads: the translations, the teaching texts and the manual.
class PolishTest : public QObject {
    Q_OBJECT

    struct Sample {
        QString polish;
        QString english; ///< Empty for a page of the manual.
        bool quotesOptions = false;
    };

    static QString textOf(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString{};
    }

    static QRegularExpression pattern(const QString& text)
    {
        return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption |
                                            QRegularExpression::UseUnicodePropertiesOption);
    }

    static QStringList wordsOf(const QString& text)
    {
        static const QRegularExpression between = pattern("[^\\p{L}]+");
        return text.split(between, Qt::SkipEmptyParts);
    }

    /// The lists of questions are left out: they hold the players' own words on purpose.
    static QList<Sample> samplesInJson(const QString& path)
    {
        QList<Sample> samples;
        QList<QJsonValue> pending{QJsonDocument::fromJson(textOf(path).toUtf8()).array()};
        while (!pending.isEmpty()) {
            const QJsonValue value = pending.takeLast();
            if (value["pl"].isString()) {
                samples.append({value["pl"].toString(), value["en"].toString()});
            }
            for (const QJsonValue item : value.toArray()) {
                pending.append(item);
            }
            for (const QJsonValue member : value.toObject()) {
                pending.append(member);
            }
        }
        return samples;
    }

    static QList<Sample> samplesInMarkdown(const QString& path)
    {
        static const QRegularExpression notProse(R"(```[\s\S]*?```|`[^`]*`|\]\([^)]*\)|[\w./-]+\.md\b)");
        QList<Sample> samples;
        for (const QString& line : textOf(path).replace(notProse, " ").split('\n', Qt::SkipEmptyParts)) {
            samples.append({line, {}});
        }
        return samples;
    }

    /// A word that the English has too is a name, a key or a format.
    static QStringList misspeltIn(const QList<Sample>& samples)
    {
        static const QRegularExpression notWords(R"(%L?(\d+|n)|&|\b[a-e]\d+\b|\b\d\w+)");
        const QStringList ownWords = wordsOf(textOf(sourcePath("tests/language/own-words.txt")));
        QSet<QString> words;
        for (const Sample& sample : samples) {
            const QStringList english = wordsOf(QString{sample.english}.remove(notWords));
            for (const QString& word : wordsOf(QString{sample.polish}.remove(notWords))) {
                if (word.size() > 1 && !english.contains(word, Qt::CaseInsensitive) &&
                    !ownWords.contains(word)) {
                    words.insert(word);
                }
            }
        }
        QProcess hunspell;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LC_ALL", "C.UTF-8");
        hunspell.setProcessEnvironment(environment);
        hunspell.start("hunspell", {"-d", "pl_PL", "-i", "UTF-8", "-l"});
        hunspell.write(words.values().join('\n').toUtf8());
        hunspell.closeWriteChannel();
        if (!hunspell.waitForFinished() || hunspell.exitCode() != 0) {
            return {"hunspell and hunspell-pl must be installed"};
        }
        QStringList misspelt =
            QString::fromUtf8(hunspell.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts);
        misspelt.sort();
        return misspelt;
    }

    /// terms.txt has a line for each: the English, the Polish that must render it, and Polish that never may.
    static QStringList strayTermsIn(const QList<Sample>& samples)
    {
        QStringList faults;
        for (const QString& line : termLines()) {
            const QStringList columns = line.split(" ; ");
            const QRegularExpression english = pattern("\\b(" + columns.value(0) + ")s?\\b");
            const QRegularExpression wanted = pattern(columns.value(1));
            const QRegularExpression banned = pattern("\\b(" + columns.value(2) + ")");
            for (const Sample& sample : samples) {
                if ((!sample.quotesOptions && sample.english.contains(english) &&
                     !sample.polish.contains(wanted)) ||
                    (columns.size() > 2 && sample.polish.contains(banned))) {
                    faults.append(columns.first() + ": " + sample.polish);
                }
            }
        }
        return faults;
    }

    static QStringList termLines()
    {
        return textOf(sourcePath("tests/language/terms.txt")).split('\n').filter(QRegularExpression("^[^#]"));
    }

    QList<Sample> samples_;

private slots:
    void initTestCase()
    {
        for (const Message& message : messagesInFolder(QDir(sourcePath("translations/pl")))) {
            for (const QString& form : message.forms) {
                // The words of a command line are the same in both languages.
                samples_.append({form, message.source, message.source.contains("--")});
            }
        }
        const qsizetype translated = samples_.size();
        for (QDirIterator files(sourcePath("resources/teach"), {"*.json"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            samples_ += samplesInJson(files.next());
        }
        const qsizetype taught = samples_.size();
        for (QDirIterator files(sourcePath("docs/pl"), {"*.md"}); files.hasNext();) {
            samples_ += samplesInMarkdown(files.next());
        }
        QVERIFY(0 < translated && translated < taught && taught < samples_.size());
        samples_ += samplesInMarkdown(sourcePath("README.pl.md"));
    }

    void everyWordIsSpeltRight()
    {
#ifdef Q_OS_WIN
        QSKIP("The same texts are checked on Linux, which has hunspell.");
#endif
        QCOMPARE(misspeltIn({{"Żułty &statek na %1, w pliku JSON", "A yellow ship on %1, in a JSON file"}}),
                 QStringList{"Żułty"});
        QCOMPARE(misspeltIn(samples_).join(' '), "");
    }

    void oneTermNamesOneThing()
    {
        QCOMPARE(strayTermsIn({{"Przesuń wiertło.", "Move the excavator."},
                               {"Koparka stoi.", {}},
                               {"Maszyna stoi.", "The excavator stays."}})
                     .size(),
                 2);
        const QStringList faults = strayTermsIn(samples_);
        for (const QString& fault : faults) {
            qWarning().noquote() << fault;
        }
        QCOMPARE(faults.size(), 0);
    }
};

SKYLOG_TEST(PolishTest)

} // namespace skylog

#include "polish_test.moc"
