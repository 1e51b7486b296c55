#include "ui/learn/reference/player_aid.h"

#include "core/teach/reference.h"
#include "core/teach/reminder.h"
#include "ui/learn/teaching_text.h"

#include <QAbstractTextDocumentLayout>
#include <QCoreApplication>
#include <QPagedPaintDevice>
#include <QPainter>
#include <QTextDocument>

namespace skylog {
namespace {

class AidWriter {
    Q_DECLARE_TR_FUNCTIONS(AidWriter)

public:
    explicit AidWriter(bool onDark) : onDark_(onDark) {}

    QString columns() const
    {
        return QString("<table width='100%' cellpadding='8'><tr><td width='50%'>%1</td><td "
                       "width='50%'>%2</td></tr></table>")
            .arg(rules(), warnings());
    }

    QString sheet() const
    {
        return "<h1>" + tr("Under Falling Skies: player aid") + "</h1>" + columns() +
               line(tr("An unofficial aid from Skylog. Blue marks what the first game leaves out."),
                    Colour::Muted);
    }

private:
    static QString heading(const QString& title)
    {
        return "<h3 style='margin-top:12px; margin-bottom:3px'>" + title.toHtmlEscaped() + "</h3>";
    }

    QString line(const QString& starred, Colour ink = Colour::Text) const
    {
        return QString("<p style='margin-top:0; margin-bottom:4px; color:%1'>%2</p>")
            .arg(theme::colour(ink, onDark_).name(), starsToHtml(starred));
    }

    QString rules() const
    {
        QString html;
        for (const teach::AidBlock& block : teach::playerAid()) {
            html += heading(inLanguage(block.title));
            for (const teach::Paragraph& each : block.lines) {
                html += line(inLanguage(each.text),
                             each.source == teach::Source::Addition ? Colour::Link : Colour::Text);
            }
        }
        return html;
    }

    QString warnings() const
    {
        QString html = heading(tr("Easy to get wrong"));
        for (const teach::Reminder& reminder : teach::reminders()) {
            html += line("**" + inLanguage(reminder.title) + ".** " + inLanguage(reminder.text));
        }
        const teach::Reference reference = teach::referenceFor(Spoilers{});
        const teach::Entry& misleading = *reference.entry("misleading");
        html += heading(inLanguage(misleading.title));
        for (const teach::Paragraph& paragraph : misleading.paragraphs) {
            html += line(inLanguage(paragraph.text));
        }
        return html;
    }

    bool onDark_;
};

} // namespace

QString playerAidHtml(bool onDark)
{
    return AidWriter{onDark}.columns();
}

bool printPlayerAid(QPagedPaintDevice& device)
{
    // The text is laid out on a sheet of the page's shape, which grows until all fits, and is then scaled
    // down.
    constexpr int typePixels = 15;
    constexpr double widthStep = 10;
    QTextDocument document;
    QFont font = theme::font(Type::Body);
    font.setPixelSize(typePixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    document.setDefaultFont(font);
    document.setUseDesignMetrics(true);
    document.setHtml(AidWriter{false}.sheet());

    QPainter painter;
    if (!painter.begin(&device)) {
        return false;
    }
    const QSizeF page = painter.viewport().size();
    document.setTextWidth(40 * typePixels);
    while (document.size().height() * page.width() > page.height() * document.textWidth()) {
        document.setTextWidth(document.textWidth() + widthStep);
    }
    const double scale = page.width() / document.textWidth();
    painter.scale(scale, scale);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, Qt::black);
    document.documentLayout()->draw(&painter, context);
    return painter.end();
}

} // namespace skylog
