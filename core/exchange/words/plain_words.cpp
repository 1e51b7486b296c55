#include "core/exchange/words/plain_words.h"

#include "core/journal/game_query.h"

namespace skylog {

QString plainWords(const QString& text)
{
    QString words = foldForSearch(text);
    for (QChar& letter : words) {
        if (!letter.isLetterOrNumber()) {
            letter = ' ';
        }
    }
    return words.simplified();
}

QRegularExpression wholly(const QString& alternatives)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(alternatives));
}

QRegularExpression anyWordOf(const QString& alternatives)
{
    return QRegularExpression("\\b(?:" + alternatives + ")\\b");
}

bool saysNothing(const QString& text)
{
    static const QRegularExpression nothing(
        R"(\A\s*(?:[-–—?.:()\[\]`_\s]*+|#?n/?a|n/d|null|none|nan|brak|b/d|b\.d\.|nie wiem|nie pamiętam|don.t (?:know|remember))\s*\z)",
        QRegularExpression::CaseInsensitiveOption);
    return text.isEmpty() || text.contains(nothing);
}

} // namespace skylog
