#include "ui/learn/article_view.h"

#include "core/record/game.h"
#include "ui/board/board_picture.h"
#include "ui/learn/teaching_text.h"

#include <QPainter>
#include <QScroller>

namespace skylog {
namespace {

QImage drawDiagram(const teach::Diagram& diagram, int width, double pixelRatio)
{
    const Game game{diagram.record};
    BoardPicture picture{&game.rules(), game.state()};
    picture.crop = {diagram.sky.first, diagram.sky.last, !diagram.sky.empty() && !diagram.base.empty(),
                    diagram.base.first, diagram.base.last};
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
    QScroller::grabGesture(viewport(), QScroller::TouchGesture);
}

void ArticleView::display(const Article& article)
{
    clear();
    document()->setDefaultStyleSheet(QString("a { color: %1; }").arg(theme::colour(Colour::Text).name()));
    setHtml("<h2>" + article.title.toHtmlEscaped() + "</h2>" + article.html +
            (article.diagram ? diagramHtml(*article.diagram) : QString{}));
    setAccessibleName(article.title);
}

QString ArticleView::diagramHtml(const teach::Diagram& diagram)
{
    const int width = theme::scaled(420);
    const QImage image = drawDiagram(diagram, width, devicePixelRatioF());
    document()->addResource(QTextDocument::ImageResource, QUrl("diagram"), image);
    return QString("<p><img src='diagram' width='%1'><br><span style='color:%2'>%3</span></p>")
        .arg(QString::number(width), theme::colour(Colour::Muted).name(),
             starsToHtml(inLanguage(diagram.caption)));
}

} // namespace skylog
