#pragma once

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <string>

namespace skylog::wording {

/// The translation context of this library.
class Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

inline QString asText(const QString& text)
{
    return text;
}
inline QString asText(const std::string& text)
{
    return QString::fromStdString(text);
}
inline QString asText(int number)
{
    return QString::number(number);
}

/// Fills %1, %2 and so on in one pass, so that a "%1" in something the player typed stays as it is.
template <typename... Values>
QString filled(const QString& pattern, const Values&... values)
{
    return pattern.arg(asText(values)...);
}

inline QString capitalised(QString text)
{
    if (!text.isEmpty()) {
        text.front() = text.front().toUpper();
    }
    return text;
}

/// For a label that goes after a colon or a comma. Not for proper names.
inline QString uncapitalised(QString text)
{
    if (!text.isEmpty()) {
        text.front() = text.front().toLower();
    }
    return text;
}

/// "+2", "−1"
inline QString withSign(int number)
{
    return number < 0 ? QStringLiteral("−%1").arg(-number) : QStringLiteral("+%1").arg(number);
}

inline QString withCommas(const QStringList& items)
{
    return items.join(QStringLiteral(", "));
}

/// Joins the sentences that are not empty.
inline QString paragraph(QStringList sentences)
{
    sentences.removeAll(QString());
    return sentences.join(QLatin1Char(' '));
}

} // namespace skylog::wording
