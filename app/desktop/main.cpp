#include "core/language/language.h"
#include "ui/common/settings.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QRegularExpression>

#ifdef Q_OS_WIN
#include "app/windows/standard_streams.h"
#endif

#include <iostream>

namespace skylog {
namespace {

class Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)

public:
    /// Gives an exit code if there is no window to open: for the help, the version, or a bad argument.
    /// It needs no display.
    std::optional<int> readArguments(int argc, char** argv)
    {
#ifdef Q_OS_WIN
        const StandardStreams streams;
#endif
        const QCoreApplication application(argc, argv);
        auto arguments = QCoreApplication::arguments();
        arguments.replaceInStrings(QRegularExpression("^-(platform|session)$"), "--\\1");
        QCommandLineParser languageOnly;
        describe(languageOnly);
        std::ignore = languageOnly.parse(arguments);
        const auto asked = languageFromCode(languageOnly.value("lang"));
        language_ = asked.value_or(Settings().language());
        setLanguage(language_);

        QCommandLineParser parser;
        describe(parser);
        if (!parser.parse(arguments)) {
            return refuse(parser.errorText());
        }
        if (parser.isSet("help") || parser.isSet("version")) {
            std::cout << (parser.isSet("help") ? parser.helpText().toStdString()
                                               : "skylog " SKYLOG_VERSION "\n");
            return 0;
        }
        if (parser.isSet("lang") && !asked) {
            return refuse(tr("--lang takes en or pl, not “%1”.").arg(parser.value("lang")));
        }
        if (parser.positionalArguments().size() > 1) {
            return refuse(tr("Give one record at most. To take in several, use skylog-cli import."));
        }
        journal_ = parser.value("journal");
        record_ = parser.positionalArguments().value(0);
        return std::nullopt;
    }

    int run(int argc, char** argv) const
    {
        const QApplication application(argc, argv);
        setLanguage(language_);
        MainWindow window(journal_);
        window.show();
        if (!record_.isEmpty()) {
            window.openRecord(record_);
        }
        return QApplication::exec();
    }

private:
    static void describe(QCommandLineParser& parser)
    {
        parser.setApplicationDescription(tr("A companion for the board game Under Falling Skies."));
        parser.addPositionalArgument(tr("RECORD"), tr("A game to take into the journal and open."),
                                     '[' + tr("RECORD") + ']');
        parser.addOptions({{"journal", tr("Use this journal instead of the current player's."), tr("FILE")},
                           {"lang", tr("Speak this language for now."), "en|pl"},
                           {{"h", "help"}, tr("Show this help.")},
                           {"version", tr("Show the version.")}});
        // Qt's own. A desktop that restores its windows at login passes the second.
        for (const char* name : {"platform", "session"}) {
            QCommandLineOption option(name, {}, "name");
            option.setFlags(QCommandLineOption::HiddenFromHelp);
            parser.addOption(option);
        }
    }

    static int refuse(const QString& message)
    {
        std::cerr << message.toStdString() << '\n';
        return 2;
    }

    Language language_ = Language::English;
    QString journal_;
    QString record_;
};

} // namespace
} // namespace skylog

int main(int argc, char** argv)
{
    QCoreApplication::setApplicationName("skylog");
    QCoreApplication::setApplicationVersion(SKYLOG_VERSION);
    QGuiApplication::setDesktopFileName("org.skylog.Skylog");

    skylog::Launch launch;
    if (const auto exitCode = launch.readArguments(argc, argv)) {
        return *exitCode;
    }
    return launch.run(argc, argv);
}
