#pragma once

#include "core/rules/rules.h"
#include "ui/reports/pictures/cityscape.h"
#include "ui/reports/plot.h"
#include "ui/reports/prose.h"

#include <QByteArray>
#include <QStringList>

#include <memory>
#include <variant>

/// A document's content, apart from its format. All its text is plain: each writer escapes it.
namespace skylog::report {

/// Opens a part of a book.
struct Part {
    QString label; ///< "Chapter one"
    QString title; ///< It may name what is sealed, so a post leaves it out.
    Cityscape city{};
};

struct Heading {
    QString text;
    bool minor = false;
    bool opensPage = false;
};

/// Heads one game of a campaign.
struct BattleHeading {
    QString title;
    QString result;
    PlotInk ink = PlotInk::Neutral;
    QString details{};
};

enum class Voice : std::uint8_t {
    Story,
    Detail, ///< The first thing to go from a post that is too long.
    Aside,  ///< Leads into a part, or out of it.
};

struct Paragraph {
    QString text;
    Voice voice = Voice::Story;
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
    bool isOrnament = false; ///< One plot, which is left out rather than start a page.
};

/// The player's own words.
struct Writing {
    QString label; ///< What it is about, where that is not plain.
    QString title;
    Prose prose;
};

struct Picture {
    QByteArray bytes;
    QString mimeType;
    QString caption;
    int quarterTurns = 0;
};

struct Pictures {
    QList<Picture> pictures;
};

/// A position, with the text that follows running down its side.
struct BoardFigure {
    std::shared_ptr<const Rules> rules;
    State state;
    QString caption;
};

struct Portrait {
    QString name;
    QString role;
    QString text;
};

struct Team {
    QList<Portrait> portraits;
};

struct Milestone {
    QString chapter; ///< For the first of each chapter.
    QString date;
    QString title;
    QString details;
    QString result;
    PlotInk ink = PlotInk::Neutral;
    QString points{};
    QString total{};
};

struct Timeline {
    QList<Milestone> milestones;
};

/// A book's last page.
struct Finale {
    QString verdict;
    Fact score;
    QList<Fact> figures;
    QString text{}; ///< It names cities.
    Cityscape city{};
};

/// What lies between the two would spoil the campaign. Only a post shows them.
enum class Spoiler : std::uint8_t { Begins, Ends };

using Block = std::variant<Part, Heading, BattleHeading, Paragraph, Facts, Table, Plots, Writing, Pictures,
                           BoardFigure, Team, Timeline, Finale, Spoiler>;

struct Report {
    QString title;
    QString subtitle;
    Cityscape city{};
    bool isBook = false; ///< Its title has a page to itself.
    QList<Block> blocks{};
};

/// A section with nothing in it is left out.
void addSection(Report& report, const QString& heading, const QList<Block>& blocks);
/// Between the marks of a spoiler, unless there are none.
QList<Block> asSpoiler(QList<Block> blocks);

/// The line at the foot of every document.
QString colophon();

} // namespace skylog::report
