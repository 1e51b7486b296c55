#include "tests/language/ts_file.h"
#include "tests/support/paths.h"
#include "tests/support/runner.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

namespace skylog {

namespace {

QSet<QString> placeholdersIn(const QString& text)
{
    static const QRegularExpression placeholder(R"(%L?(\d+|n))");
    QSet<QString> found;
    for (const auto& match : placeholder.globalMatch(text)) {
        found.insert(match.captured(1));
    }
    return found;
}

/// Empty for a good translation. The form for exactly one may spell the number out.
QString faultOf(const Message& message, int pluralForms)
{
    if (message.unfinished || message.forms.contains(QString())) {
        return "unfinished";
    }
    if (message.forms.size() != (message.plural ? pluralForms : 1)) {
        return "wrong number of forms";
    }
    const auto wanted = placeholdersIn(message.source);
    for (qsizetype form = 0; form < message.forms.size(); ++form) {
        auto found = placeholdersIn(message.forms[form]);
        if (message.plural && form == 0 && wanted.contains("n")) {
            found.insert("n");
        }
        if (found != wanted) {
            return "placeholders differ";
        }
    }
    return {};
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const QTemporaryDir folder;
        QCOMPARE(
            QProcess::execute(SKYLOG_LUPDATE, {"-silent", "-locations", "none", "-target-language", "pl",
                                               "-I", sourcePath("."), sourcePath("app"), sourcePath("core"),
                                               sourcePath("ui"), "-ts", folder.filePath("sources.ts")}),
            0);
        inSources_ = messagesInFolder(folder.path());
        QVERIFY(!inSources_.isEmpty());
    }

    void everyTextIsTranslated_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("pluralForms");
        QTest::newRow("Polish") << "pl" << 3;
        QTest::newRow("English plurals") << "en" << 2;
    }

    void everyTextIsTranslated()
    {
        QFETCH(QString, language);
        QFETCH(int, pluralForms);
        QStringList faults;
        QHash<QString, QStringList> translated;
        for (const auto& message : messagesInFolder(sourcePath("translations/" + language))) {
            if (const auto fault = faultOf(message, pluralForms); !fault.isEmpty()) {
                faults.append(fault + ": " + message.key());
            }
            if (translated.value(message.key(), message.forms) != message.forms) {
                faults.append("translated in two ways: " + message.key());
            }
            translated.insert(message.key(), message.forms);
        }
        for (const auto& message : inSources_) {
            if ((language == "pl" || message.plural) && !translated.contains(message.key())) {
                faults.append("missing, run scripts/translate: " + message.key());
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable('\n' + faults.join('\n')));
    }

    void noticesEachKindOfFault()
    {
        const auto messages = messagesIn(R"(<TS><context><name>C</name>
            <message><source>A</source><translation type="unfinished">B</translation></message>
            <message><source>%1 of %2</source><translation>%1 z %3</translation></message>
            <message numerus="yes"><source>%n ship(s)</source><translation>
                <numerusform>%n statek</numerusform><numerusform>%n statki</numerusform></translation></message>
            <message numerus="yes"><source>%n ship(s)</source><translation><numerusform>statek</numerusform>
                <numerusform>%n statki</numerusform><numerusform>statków</numerusform></translation></message>
            </context></TS>)");
        QStringList faults;
        for (const auto& message : messages) {
            faults.append(faultOf(message, 3));
        }
        QCOMPARE(faults, QStringList({"unfinished", "placeholders differ", "wrong number of forms",
                                      "placeholders differ"}));
    }

private:
    QList<Message> inSources_;
};

SKYLOG_TEST(TranslationsTest)

} // namespace skylog

#include "translations_test.moc"
