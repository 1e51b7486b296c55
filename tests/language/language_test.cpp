#include "core/language/language.h"
#include "tests/support/runner.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTest>

namespace skylog {

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void readsCodesAsSystemsWriteThem()
    {
        QCOMPARE(languageFromCode("pl_PL.UTF-8"), Language::Polish);
        QCOMPARE(languageFromCode(" PL"), Language::Polish);
        QCOMPARE(languageFromCode("en-GB"), Language::English);
        QVERIFY(!languageFromCode("plx"));
        QVERIFY(!languageFromCode(""));
    }

    void followsTheFirstPreferenceThatItSpeaks()
    {
        QCOMPARE(firstSpokenLanguage({"de-DE", "pl-PL", "en-US"}), Language::Polish);
        QCOMPARE(firstSpokenLanguage({"en-US", "pl-PL"}), Language::English);
        QCOMPARE(firstSpokenLanguage({"C"}), Language::English);
    }

    void switchesOurTextsQtsTextsAndTheLocale()
    {
        {
            const ScopedLanguage polish(Language::Polish);
            QCOMPARE(currentLanguage(), Language::Polish);
            QCOMPARE(QCoreApplication::translate("CommandLine", "Options:"), "Opcje:");
            QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Anuluj");
            QCOMPARE(QLocale().toString(1.5), "1,5");
        }
        QCOMPARE(QCoreApplication::translate("CommandLine", "Options:"), "Options:");
        QCOMPARE(QLocale().toString(1.5), "1.5");
    }
};

SKYLOG_TEST(LanguageTest)

} // namespace skylog

#include "language_test.moc"
