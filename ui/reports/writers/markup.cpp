#include "ui/reports/writers/markup.h"

#include "ui/reports/summary_text.h"
#include "ui/reports/writers/embedding.h"

#include <utility>

namespace skylog::report {
namespace {

ProseBlock inBold(const QString& text)
{
    return {{{text.simplified(), true}}};
}

ProseBlock inItalics(const QString& text)
{
    return {{{text, false, true}}};
}

class MarkupWriter {
public:
    explicit MarkupWriter(Markup& markup) : markup_(markup) {}

    QString finish() const { return parts_.join("\n\n"); }
    void add(const QString& marked)
    {
        if (!marked.isEmpty()) {
            (hiding_ ? hidden_ : parts_) << marked;
        }
    }

    void operator()(Spoiler mark)
    {
        hiding_ = mark == Spoiler::Begins;
        if (!hiding_ && !hidden_.isEmpty()) {
            add(markup_.spoiler(std::exchange(hidden_, {}).join("\n\n")));
        }
    }

    void operator()(const Part& part)
    {
        add(markup_.heading(part.label.isEmpty() ? part.title : part.label, 2));
    }
    void operator()(const Heading& heading) { add(markup_.heading(heading.text, heading.minor ? 3 : 2)); }
    void operator()(const Table& table) { add(markup_.table(table)); }

    void operator()(const BattleHeading& battle)
    {
        add(markup_.heading(dotted({battle.title, battle.result}), 3));
        add(markup_.styled({inItalics(battle.details)}));
    }

    void operator()(const Paragraph& paragraph)
    {
        add(paragraph.voice == Voice::Aside ? markup_.styled({inItalics(paragraph.text)})
                                            : markup_.text(paragraph.text));
    }

    void operator()(const Facts& facts)
    {
        Prose list;
        for (const Fact& fact : facts.facts) {
            list << ProseBlock{{{fact.label + u':', true}, {u' ' + fact.value.simplified()}},
                               ListKind::Bullets,
                               static_cast<int>(list.size()) + 1};
        }
        add(markup_.styled(list));
    }

    void operator()(const Writing& writing)
    {
        Prose prose = writing.prose;
        if (const QString head = dotted({writing.label, writing.title}); !head.isEmpty()) {
            prose.prepend(inBold(head));
        }
        add(markup_.quoted(markup_.styled(prose)));
    }

    void operator()(const Plots& plots)
    {
        for (const Plot& plot : plots.plots) {
            add(markup_.picture(dataUrl(plot, plots.twoAbreast), describePlot(plot)));
        }
    }

    void operator()(const Pictures& pictures)
    {
        for (const Picture& picture : pictures.pictures) {
            addFigure(dataUrl(picture), picture.caption);
        }
    }

    void operator()(const BoardFigure& board) { addFigure(dataUrl(board), board.caption); }

    void operator()(const Team& team)
    {
        Facts facts;
        for (const Portrait& portrait : team.portraits) {
            facts.facts << Fact{portrait.name, portrait.role + ". " + portrait.text};
        }
        (*this)(facts);
    }

    void operator()(const Timeline& timeline)
    {
        Prose list;
        for (const Milestone& stop : timeline.milestones) {
            const QString points = stop.points.isEmpty() ? QString() : " (" + stop.points + u')';
            list << ProseBlock{
                {{dotted({stop.date, stop.title, stop.details}) + " · "}, {stop.result, true}, {points}},
                ListKind::Numbers,
                static_cast<int>(list.size()) + 1};
        }
        add(markup_.styled(list));
    }

    void operator()(const Finale& finale)
    {
        add(markup_.heading(finale.verdict, 2));
        (*this)(Facts{QList{finale.score} + finale.figures});
        add(finale.text.isEmpty() ? QString() : markup_.spoiler(markup_.text(finale.text)));
    }

private:
    void addFigure(const QString& url, const QString& caption)
    {
        add(markup_.picture(url, caption));
        add(markup_.text(caption));
    }

    Markup& markup_;
    QStringList parts_;
    QStringList hidden_;
    bool hiding_ = false;
};

} // namespace

QString markedUp(const Report& report, Markup& markup)
{
    MarkupWriter writer(markup);
    writer.add(markup.heading(report.title, 1));
    writer.add(markup.text(report.subtitle));
    for (const Block& block : report.blocks) {
        std::visit(writer, block);
    }
    return writer.finish();
}

} // namespace skylog::report
