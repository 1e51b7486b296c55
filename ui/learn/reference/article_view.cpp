#include "ui/learn/reference/article_view.h"

#include "core/record/game.h"
#include "ui/board/picture/board_picture.h"
#include "ui/learn/teaching_text.h"

#include <QPainter>

#include <algorithm>

namespace skylog {
namespace {

QImage drawBand(const teach::Diagram& diagram, const BoardCrop& band, int width, double pixelRatio)
{
    const Game game{diagram.record};
    BoardPicture picture{&game.rules(), game.state()};
    picture.crop = band;
    picture.look = theme::isDark() ? BoardLook::Dark : BoardLook::Light;
    picture.overlay.highlighted = spotsOf(diagram.marks);
    for (std::size_t index = game.reach() - diagram.shownEvents; index < game.reach(); ++index) {
        const Effects& effects = game.effectsOf(index);
        picture.overlay.trail.insert(picture.overlay.trail.end(), effects.begin(), effects.end());
    }

    const QSizeF size(width, width / naturalAspect(game.rules(), picture.crop));
    QImage image((size * pixelRatio).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintBoard(painter, {{}, size}, picture);
    painter.end();
    return image;
}

} // namespace

ArticleView::ArticleView(QWidget* parent) : QTextBrowser(parent)
{
    setOpenLinks(false);
    setFrameShape(NoFrame);
    viewport()->setAutoFillBackground(false);
}

void ArticleView::display(const Article& article, const teach::Text& answer)
{
    shown_ = article;
    answer_ = answer;
    write();
}

void ArticleView::write()
{
    drawnWidth_ = diagramWidth();
    clear();
    document()->setDefaultStyleSheet(QString("a { color: %1; }").arg(theme::colour(Colour::Text).name()));
    const QString opening = QString("<h3 style='color:%1'>%2</h3><p style='font-size:x-large'>%3</p>")
                                .arg(theme::colour(Colour::Accent).name(), shown_.title.toHtmlEscaped(),
                                     starsToHtml(inLanguage(answer_)));
    setHtml(opening + shown_.html + (shown_.diagram ? diagramHtml(*shown_.diagram) : QString{}) +
            otherAnswersHtml());
    setAccessibleName(shown_.title);
}

QString ArticleView::otherAnswersHtml() const
{
    QString html;
    for (const teach::Answer& other : shown_.answers) {
        if (other.text != answer_) {
            const teach::Text question{other.askedInEnglish.front(), other.askedInPolish.front()};
            html += QString("<p><b>%1</b><br>%2</p>")
                        .arg(starsToHtml(inLanguage(question)), starsToHtml(inLanguage(other.text)));
        }
    }
    return html.isEmpty() ? html
                          : QString("<h3 style='color:%1'>%2</h3>")
                                    .arg(theme::colour(Colour::Accent).name(), tr("People also ask")) +
                                html;
}

void ArticleView::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    if (shown_.diagram && drawnWidth_ != diagramWidth()) {
        write();
    }
}

int ArticleView::diagramWidth() const
{
    // It leaves room for a scroll bar, whose coming and going would otherwise redraw it.
    return std::clamp(width() - theme::scaled(30), theme::scaled(200), theme::scaled(500));
}

QString ArticleView::diagramHtml(const teach::Diagram& diagram)
{
    // The sky and the base are separate pictures, so that the rows between them can be left out.
    std::vector<BoardCrop> bands;
    if (!diagram.sky.empty()) {
        bands.push_back(BoardCrop::sky(diagram.sky.first, diagram.sky.last));
    }
    if (!diagram.base.empty()) {
        bands.push_back(BoardCrop::base(diagram.base.first, diagram.base.last));
    }
    const int width = drawnWidth_;
    QString html;
    for (const BoardCrop& band : bands) {
        const QString name = QString("band%1").arg(html.size());
        document()->addResource(QTextDocument::ImageResource, QUrl(name),
                                drawBand(diagram, band, width, devicePixelRatioF()));
        html += QString("<p style='margin-bottom:6px; margin-top:0'><img src='%1' width='%2'></p>")
                    .arg(name)
                    .arg(width);
    }
    return html + QString("<p style='margin-top:0; color:%1'>%2</p>")
                      .arg(theme::colour(Colour::Muted).name(), starsToHtml(inLanguage(diagram.caption)));
}

} // namespace skylog
