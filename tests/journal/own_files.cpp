#include "tests/journal/own_files.h"

#include <QDir>

namespace skylog {

QString OwnFiles::import(const QByteArray& bytes, const ImportChoices& choices)
{
    const QString path = scratch_.write("file", bytes);
    const ImportPreview preview = previewImport(*journal_, {path}, choices);
    const auto done = preview.plan ? applyImport(*journal_, *preview.plan) : preview.plan;
    return QString(done ? done->warnings.join('\n') : done.error().message)
        .remove(QDir::toNativeSeparators(path) + ": ");
}

QString OwnFiles::games() const
{
    const auto number = [](const char* form, const std::optional<int>& known) {
        return known ? QString(form).arg(*known) : QString();
    };
    QStringList lines;
    for (const GameSummary& game : journal_->games({.descending = false})) {
        QStringList parts{game.date.toString(Qt::ISODate),
                          game.city + (game.damaged ? "*" : ""),
                          number("t%1", game.threat),
                          resultKey(game.result),
                          number("r%1", game.rounds),
                          number("%1m", game.minutesPlayed()),
                          game.scenario,
                          game.team.join(' '),
                          game.note.isEmpty() ? QString() : '\'' + game.note + '\''};
        parts.removeAll(QString());
        lines << parts.join(' ');
    }
    return lines.join("; ");
}

} // namespace skylog
