#pragma once

#include "core/record/record_text.h"

#include <QCryptographicHash>
#include <QStringList>

namespace skylog {

/// For each event, words that stand for the game up to and with it, under whatever id it is kept.
inline QStringList confirmationsOf(const Record& record)
{
    QStringList confirmations;
    QCryptographicHash soFar(QCryptographicHash::Md5);
    for (const Event& event : record.events) {
        soFar.addData(QByteArray::fromStdString(writeEvent(event) + '\n'));
        confirmations << QString("%1 event %2 %3")
                             .arg(QString::fromStdString(record.date))
                             .arg(confirmations.size() + 1)
                             .arg(QString::fromLatin1(soFar.result().toHex()));
    }
    return confirmations;
}

} // namespace skylog
