#pragma once

#include "ui/reports/plot.h"

#include <QByteArray>
#include <QStringList>

#include <variant>

/// A document's content, apart from its format. All its text is plain: each writer escapes it.
namespace skylog::report {

struct Heading {
    QString text;
    bool minor = false;
};

struct Paragraph {
    QString text;
};

struct Fact {
    QString label;
    QString value;
};

struct Facts {
    QList<Fact> facts;
};

struct Table {
    QStringList head;
    QList<QStringList> rows{};
};

struct Plots {
    QList<Plot> plots;
    bool twoAbreast = false;
};

/// What the player typed, with its line breaks.
struct Quote {
    QString label;
    QString text;
};

struct Picture {
    QByteArray bytes;
    QString mimeType;
    QString caption;
};

using Block = std::variant<Heading, Paragraph, Facts, Table, Plots, Quote, Picture>;

struct Report {
    QString title;
    QString subtitle;
    QList<Block> blocks{};
};

/// A section with nothing in it is left out.
void addSection(Report& report, const QString& heading, const QList<Block>& blocks);

QByteArray toHtml(const Report& report);
QByteArray toMarkdown(const Report& report);
QByteArray toPdf(const Report& report);

/// The line at the foot of every document.
QString colophon();
/// How a picture or a plot travels inside an HTML or Markdown file.
QString dataUrl(const Picture& picture);
QString dataUrl(const Plot& plot, bool halfWidth);

} // namespace skylog::report
