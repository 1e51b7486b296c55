#pragma once

#include <QCommandLineOption>
#include <QCommandLineParser>
#include <QCoreApplication>
#include <QJsonDocument>
#include <QString>
#include <QStringList>

#include <cstdint>
#include <limits>
#include <optional>

namespace skylog {

enum class ExitCode : std::uint8_t {
    Success = 0,
    /// The input was understood, but breaks a rule or cannot be acted on.
    Refused = 1,
    /// The command line or a file cannot be read.
    BadInput = 2,
};

/// A command's checked arguments, with the options that all commands share.
class Invocation {
    Q_DECLARE_TR_FUNCTIONS(Invocation)

public:
    explicit Invocation(const QCommandLineParser& parser) : parser_(parser) {}

    [[nodiscard]] QStringList operands() const { return parser_.positionalArguments(); }
    [[nodiscard]] bool has(const QString& option) const { return parser_.isSet(option); }
    [[nodiscard]] QString value(const QString& option) const { return parser_.value(option); }
    /// Of an option that may be given several times.
    [[nodiscard]] QStringList values(const QString& option) const { return parser_.values(option); }
    /// The option's value or default as a whole number. Otherwise reports why not: return BadInput then.
    [[nodiscard]] std::optional<qint64> number(const QString& option, qint64 least,
                                               qint64 most = std::numeric_limits<qint64>::max()) const;

    [[nodiscard]] bool json() const { return has("json"); }
    /// The file given with --journal, or empty for the current player's journal.
    [[nodiscard]] QString journal() const { return value("journal"); }

    /// Reports on standard error, or as {"error": {"code", "message"}} with --json, and returns `exit`.
    [[nodiscard]] ExitCode fail(const QString& message, ExitCode exit = ExitCode::BadInput,
                                const QString& code = "usage") const;

private:
    const QCommandLineParser& parser_;
};

struct Command {
    static constexpr int anyNumber = std::numeric_limits<int>::max();

    QString name;
    /// One translated sentence.
    QString summary;
    /// As the help shows them: "FILE...".
    QString operands;
    int leastOperands = 0;
    int mostOperands = 0;
    QList<QCommandLineOption> options;
    /// Needs fonts and QPainter, which it gets without a display.
    bool paints = false;
    ExitCode (*run)(const Invocation&) = nullptr;
};

// Output is UTF-8 whatever the locale.
void printBytes(const QByteArray& bytes);
void printLine(const QString& text);
void printJson(const QJsonDocument& document);
/// To standard error, for progress and warnings.
void printNote(const QString& text);

} // namespace skylog
