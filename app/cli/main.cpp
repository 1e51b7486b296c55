#include "app/cli/command_table.h"
#include "core/language/language.h"

#include <QGuiApplication>

#ifdef Q_OS_WIN
#include "app/windows/standard_streams.h"
#endif

#include <algorithm>
#include <iostream>
#include <memory>

namespace skylog {
namespace {

/// Finds the command that the arguments name, checks them against it, and runs it.
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    explicit CommandLine(QStringList arguments) : arguments_(std::move(arguments))
    {
        // Shared options may stand before the command's name.
        QCommandLineParser shared;
        shared.addOptions(sharedOptions());
        std::ignore = shared.parse(arguments_);
        language_ = languageFromCode(shared.value("lang"));
        const QStringList words = shared.positionalArguments();
        asksForHelp_ = words.value(0) == "help";
        name_ = words.value(asksForHelp_ ? 1 : 0);
        if (const auto at = indexOfName(); at > 0) {
            arguments_.removeAt(at);
        }
    }

    [[nodiscard]] std::optional<Command> command() const
    {
        const auto commands = commandTable();
        const auto found = std::ranges::find(commands, name_, &Command::name);
        return found == commands.end() ? std::nullopt : std::optional(*found);
    }

    [[nodiscard]] ExitCode run() const
    {
        setLanguage(language_.value_or(systemLanguage()));
        const auto chosen = command();
        QCommandLineParser parser;
        parser.addOptions(chosen ? chosen->options + sharedOptions() : sharedOptions());
        const bool parsed = parser.parse(arguments_);
        const Invocation invocation(parser);

        if (parser.isSet("version")) {
            printLine("skylog-cli " SKYLOG_VERSION);
            return ExitCode::Success;
        }
        if (parser.isSet("help") || asksForHelp_) {
            printLine(chosen ? help(*chosen) : overview());
            return ExitCode::Success;
        }
        if (!chosen) {
            return invocation.fail(name_.isEmpty()
                                       ? overview()
                                       : tr("There is no command “%1”. Try skylog-cli --help.").arg(name_));
        }
        if (!parsed) {
            return invocation.fail(parser.errorText());
        }
        if (parser.isSet("lang") && !language_) {
            return invocation.fail(tr("--lang takes en or pl, not “%1”.").arg(parser.value("lang")));
        }
        const auto operands = invocation.operands().size();
        if (operands < chosen->leastOperands || operands > chosen->mostOperands) {
            return invocation.fail(usage(chosen->name, chosen->operands));
        }
        const auto exit = chosen->run(invocation);
        if (!std::cout.flush()) {
            printNote(tr("The output could not be written."));
            return ExitCode::BadInput;
        }
        return exit;
    }

private:
    static QList<QCommandLineOption> sharedOptions()
    {
        return {{"json", tr("Print JSON, for other programs.")},
                {"lang", tr("Speak this language instead of the system's."), "en|pl"},
                {"journal", tr("Use this journal instead of the current player's."), tr("FILE")},
                {{"h", "help"}, tr("Show this help.")},
                {"version", tr("Show the version.")}};
    }

    [[nodiscard]] qsizetype indexOfName() const
    {
        for (qsizetype at = 1; at < arguments_.size(); ++at) {
            if (arguments_[at] == name_ && arguments_[at - 1] != "--journal") {
                return at;
            }
        }
        return -1;
    }

    static QString usage(const QString& name, const QString& operands)
    {
        return tr("Usage: skylog-cli %1 [options] %2").arg(name, operands).trimmed();
    }

    static QString helpRow(const QString& term, const QString& meaning)
    {
        return "\n  " + term.leftJustified(22) + "  " + meaning;
    }

    static QString describe(const QList<QCommandLineOption>& options)
    {
        auto text = tr("Options:");
        for (const auto& option : options) {
            QString meaning = option.description();
            if (!option.defaultValues().isEmpty()) {
                meaning += ' ' + tr("Default: %1.").arg(option.defaultValues().constFirst());
            }
            text += helpRow("--" + option.names().constLast() + ' ' + option.valueName(), meaning);
        }
        return text;
    }

    static QString help(const Command& command)
    {
        return usage(command.name, command.operands) + '\n' + command.summary + "\n\n" +
               describe(command.options + sharedOptions());
    }

    static QString overview()
    {
        auto text = usage(tr("COMMAND"), {}) + "\n\n" + tr("Commands:");
        for (const auto& command : commandTable()) {
            text += helpRow(command.name + ' ' + command.operands, command.summary);
        }
        return text + "\n\n" + describe(sharedOptions()) + "\n\n" +
               tr("“skylog-cli COMMAND --help” lists a command's own options.");
    }

    QStringList arguments_;
    QString name_;
    bool asksForHelp_ = false;
    std::optional<Language> language_;
};

std::unique_ptr<QCoreApplication> startQt(int& argc, char** argv, bool paints)
{
    if (!paints) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
#ifdef Q_OS_WIN
    // The offscreen platform sees none of the system's fonts here, and this one needs no display.
    qputenv("QT_QPA_PLATFORM", "windows");
#else
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QGuiApplication::setDesktopSettingsAware(false);
    // Qt complains when there is no desktop session, which a command does not need.
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.contains("XDG_RUNTIME_DIR")) {
                usual(type, context, message);
            }
        });
    return std::make_unique<QGuiApplication>(argc, argv);
}

} // namespace
} // namespace skylog

int main(int argc, char** argv)
{
    using namespace skylog;
#ifdef Q_OS_WIN
    const StandardStreams streams;
#endif
    QCoreApplication::setApplicationName("skylog");
    QCoreApplication::setApplicationVersion(SKYLOG_VERSION);

    // Which application object to make depends on the command, and only such an object decodes arguments.
    const CommandLine commandLine([&] {
        const QCoreApplication decoder(argc, argv);
        return QCoreApplication::arguments();
    }());
    const auto command = commandLine.command();
    const auto application = startQt(argc, argv, command && command->paints);
    return static_cast<int>(commandLine.run());
}
