#include "tests/language/ts_file.h"

#include <QFile>
#include <QXmlStreamReader>

namespace skylog {

QList<Message> messagesIn(const QByteArray& ts)
{
    QList<Message> messages;
    QString context;
    QXmlStreamReader xml(ts);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"message") {
            messages.append({.context = context, .plural = xml.attributes().hasAttribute("numerus")});
        } else if (xml.name() == u"source") {
            messages.last().source = xml.readElementText();
        } else if (xml.name() == u"comment") {
            messages.last().comment = xml.readElementText();
        } else if (xml.name() == u"translation") {
            messages.last().unfinished = xml.attributes().hasAttribute("type");
            if (!messages.last().plural) {
                messages.last().forms.append(xml.readElementText());
            }
        } else if (xml.name() == u"numerusform") {
            messages.last().forms.append(xml.readElementText());
        }
    }
    return messages;
}

QList<Message> messagesInFolder(const QDir& folder)
{
    QList<Message> messages;
    for (const auto& name : folder.entryList({"*.ts"})) {
        QFile file(folder.filePath(name));
        if (file.open(QIODevice::ReadOnly)) {
            messages += messagesIn(file.readAll());
        }
    }
    return messages;
}

} // namespace skylog
