#include "app/cli/command.h"

#include <QJsonObject>

#include <iostream>

namespace skylog {

std::optional<qint64> Invocation::number(const QString& option, qint64 least, qint64 most) const
{
    bool isNumber = false;
    const auto given = value(option).toLongLong(&isNumber);
    if (isNumber && given >= least && given <= most) {
        return given;
    }
    std::ignore = fail(tr("--%1 takes a whole number from %2 to %3, not “%4”.")
                           .arg(option, QString::number(least), QString::number(most), value(option)));
    return std::nullopt;
}

ExitCode Invocation::fail(const QString& message, ExitCode exit, const QString& code) const
{
    if (json()) {
        printJson(QJsonDocument(QJsonObject{{"error", QJsonObject{{"code", code}, {"message", message}}}}));
    } else {
        printNote(message);
    }
    return exit;
}

void printBytes(const QByteArray& bytes)
{
    std::cout.write(bytes.constData(), bytes.size());
}

void printLine(const QString& text)
{
    printBytes(text.toUtf8() + '\n');
}

void printJson(const QJsonDocument& document)
{
    printBytes(document.toJson());
}

void printNote(const QString& text)
{
    std::cerr << text.toStdString() << '\n';
}

} // namespace skylog
