#include "ui/learn/teaching_text.h"

#include "core/language/language.h"

#include <QRegularExpression>

namespace skylog {

QString starsToHtml(const QString& text)
{
    static const QRegularExpression starred(R"(\*\*(.+?)\*\*)");
    // Polish print leaves no one-letter word at the end of a line.
    static const QRegularExpression loneLetter("(?<=^|[ (\u00A0])([iouwzIOUWZA]) ");
    QString html = text.toHtmlEscaped();
    if (currentLanguage() == Language::Polish) {
        html.replace(loneLetter, "\\1\u00A0");
    }
    return html.replace(starred, "<b>\\1</b>");
}

Spots spotsOf(const teach::Marks& marks)
{
    Spots spots = spotsOf(marks.spaces);
    spots.insert(spots.end(), marks.cells.begin(), marks.cells.end());
    for (const int row : marks.actionRows) {
        spots.emplace_back(ActionSpot{row});
    }
    for (const int advanced : marks.researchSpaces) {
        spots.emplace_back(ResearchSpot{advanced});
    }
    return spots;
}

TeachingLabel::TeachingLabel(Type type, Colour ink) : Label(type, ink)
{
    setTextFormat(Qt::RichText);
    setTextInteractionFlags(Qt::NoTextInteraction);
}

void TeachingLabel::say(const QString& starred)
{
    setText(starsToHtml(starred));
    setHidden(starred.isEmpty());
}

} // namespace skylog
