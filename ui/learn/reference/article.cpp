#include "ui/learn/reference/article.h"

#include "core/journal/game_query.h"
#include "core/language/language.h"
#include "core/teach/lesson.h"
#include "core/teach/reminder.h"
#include "core/wording/names.h"
#include "ui/learn/reference/player_aid.h"
#include "ui/learn/teaching_text.h"

#include <QCoreApplication>

#include <algorithm>

namespace skylog {
namespace {

QString inked(const QString& starred, Colour ink)
{
    return QString("<p style='color:%1'>%2</p>").arg(theme::colour(ink).name(), starsToHtml(starred));
}

QString linkTo(const std::string& id, const QString& text)
{
    return QString("<a href='%1'>%2</a>").arg(QString::fromStdString(id), text.toHtmlEscaped());
}

class ArticleWriter {
    Q_DECLARE_TR_FUNCTIONS(ArticleWriter)

public:
    explicit ArticleWriter(const teach::Reference& reference) : reference_(&reference) {}

    QList<Article> all(const std::vector<Ability>& inPlay) const
    {
        QList<Article> playing;
        QList<Article> others;
        for (const teach::Entry& entry : reference_->entries) {
            const bool plays = std::ranges::count(inPlay, entry.ability) > 0;
            (plays ? playing : others)
                .append({QString::fromStdString(entry.id),
                         plays ? tr("In this game") : nameOfSection(entry.section), titleOf(entry),
                         bodyOf(entry), entry.diagram, lessonOn(entry), entry.answers});
        }
        return playing + others;
    }

private:
    static QString nameOfSection(teach::Section section)
    {
        return std::array{tr("Basics"),     tr("Dice phase"),       tr("Rooms phase"), tr("Mothership phase"),
                          tr("The end"),    tr("Not in this game"), tr("Cities"),      tr("Campaign"),
                          tr("Characters"), tr("Scenarios"),        tr("More")}[indexOf(section)];
    }

    static QString titleOf(const teach::Entry& entry) { return inLanguage(entry.title); }

    static QString htmlOf(const teach::Paragraph& paragraph)
    {
        const QString text = inLanguage(paragraph.text);
        switch (paragraph.source) {
        case teach::Source::Addition: return inked(text, Colour::Link);
        case teach::Source::Ruling: return inked(tr("**Our ruling:** %1").arg(text), Colour::Muted);
        case teach::Source::House:
            return inked(tr("**House rule, off unless you choose it:** %1").arg(text), Colour::Damage);
        case teach::Source::FirstGame: break;
        }
        return inked(text, Colour::Text);
    }

    QString bodyOf(const teach::Entry& entry) const
    {
        QString html;
        for (const teach::Paragraph& paragraph : entry.paragraphs) {
            html += htmlOf(paragraph);
        }
        for (const teach::Entry& other : reference_->entries) {
            if (entry.rule != Rule::None && other.extends == entry.rule) {
                html += "<p><b>" + linkTo(other.id, titleOf(other)) + "</b></p>" +
                        htmlOf(other.paragraphs.front());
            }
        }
        return html + gatheredFor(entry.id);
    }

    /// Some pages gather their text from the others.
    QString gatheredFor(const std::string& id) const
    {
        if (id == "rulings" || id == "house-rules") {
            return gathered(id == "rulings" ? teach::Source::Ruling : teach::Source::House);
        }
        if (id == playerAidId) {
            return playerAidHtml(theme::isDark());
        }
        if (id == "glossary") {
            return glossary();
        }
        return id == "mistakes" ? mistakes() : QString{};
    }

    static QString lessonOn(const teach::Entry& entry)
    {
        if (const teach::Lesson* lesson = teach::lessonTeaching(entry.rule)) {
            return QString::fromStdString(lesson->id);
        }
        const auto all = teach::lessons();
        const auto found = std::ranges::find(all, entry.id, &teach::Lesson::entry);
        return found == all.end() ? QString{} : QString::fromStdString(found->id);
    }

    QString mistakes() const
    {
        QString html;
        for (const teach::Reminder& reminder : teach::reminders()) {
            html += QString("<p><b>%1</b><br>%2</p>")
                        .arg(linkTo(reference_->entryFor(reminder.rule).id, inLanguage(reminder.title)),
                             starsToHtml(inLanguage(reminder.text)));
        }
        return html;
    }

    QString gathered(teach::Source source) const
    {
        const bool house = source == teach::Source::House;
        QString page;
        for (const teach::Entry& entry : reference_->entries) {
            QString html;
            for (const teach::Paragraph& paragraph : entry.paragraphs) {
                if (paragraph.source == source) {
                    const QString name =
                        paragraph.house ? "**" + wording::nameOf(*paragraph.house) + ".** " : QString{};
                    html += inked(name + inLanguage(paragraph.text), house ? Colour::Damage : Colour::Text);
                }
            }
            if (!html.isEmpty()) {
                page += "<p><b>" + linkTo(entry.id, titleOf(entry)) + "</b></p>" + html;
            }
        }
        return page;
    }

    QString glossary() const
    {
        const bool polish = currentLanguage() == Language::Polish;
        const auto cell = [](const QString& name, const std::string& synonyms) {
            const QString also = QString("<br><span style='color:%1'>%2</span>")
                                     .arg(theme::colour(Colour::Muted).name(),
                                          QString::fromStdString(synonyms).toHtmlEscaped());
            return "<td width='50%'>" + name + (synonyms.empty() ? QString{} : also) + "</td>";
        };
        std::vector<teach::Term> terms = reference_->glossary;
        std::ranges::sort(terms, {},
                          [](const teach::Term& term) { return foldForSearch(inLanguage(term.name)); });

        QString html = "<table width='100%' cellpadding='4'>";
        for (const teach::Term& term : terms) {
            const QString other =
                QString::fromStdString(polish ? term.name.en : term.name.pl).toHtmlEscaped();
            html += "<tr>" +
                    cell(linkTo(term.entry, inLanguage(term.name)),
                         polish ? term.synonyms.pl : term.synonyms.en) +
                    cell(other, polish ? term.synonyms.en : term.synonyms.pl) + "</tr>";
        }
        return html + "</table>" +
               inked(tr("The Polish terms were not checked against the printed Polish rulebook."),
                     Colour::Muted);
    }

    const teach::Reference* reference_;
};

} // namespace

QList<Article> articlesOf(const teach::Reference& reference, const std::vector<Ability>& inPlay)
{
    return ArticleWriter{reference}.all(inPlay);
}

} // namespace skylog
