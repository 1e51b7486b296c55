#pragma once

#include <QDir>
#include <QStringList>

namespace skylog {

struct Message {
    QString context;
    QString source;
    QString comment;
    bool plural = false;
    bool unfinished = false;
    QStringList forms;

    [[nodiscard]] QString key() const
    {
        return context + ": " + source + (comment.isEmpty() ? "" : " @" + comment);
    }
};

QList<Message> messagesIn(const QByteArray& ts);
QList<Message> messagesInFolder(const QDir& folder);

} // namespace skylog
