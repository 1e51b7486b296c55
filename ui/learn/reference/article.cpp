#include "ui/learn/reference/article.h"

#include "core/journal/game_query.h"
#include "core/language/say_in.h"
#include "core/teach/lesson.h"
#include "core/teach/reminder.h"
#include "core/wording/names.h"
#include "core/wording/rule_texts.h"
#include "ui/learn/reference/player_aid.h"
#include "ui/learn/teaching_text.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace skylog {
namespace {

QString bothLanguages(const teach::Text& text)
{
    return QString::fromStdString(text.en + ' ' + text.pl + ' ');
}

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
    ArticleWriter(const teach::Reference& reference, const Spoilers& spoilers)
        : reference_(&reference), spoilers_(&spoilers)
    {
    }

    QList<Article> all() const
    {
        QList<Article> articles;
        for (const teach::Entry& entry : reference_->entries) {
            articles.append(fromEntry(entry));
        }
        articles << mistakes() << gathered(teach::Source::Ruling) << gathered(teach::Source::House)
                 << glossary() << page(playerAidId, tr("Player aid"), playerAidHtml(theme::isDark()));
        articles.last().names = "player aid print summary pomoc gracza sciaga skrot druk";
        for (Article& article : articles) {
            for (const teach::Term& term : reference_->glossary) {
                if (article.id.toStdString() == term.entry) {
                    article.names += ' ' + bothLanguages(term.name) + bothLanguages(term.synonyms);
                }
            }
            article.names = foldForSearch(article.title + ' ' + article.names);
            article.words = article.names + ' ' + foldForSearch(article.words);
        }
        return articles;
    }

private:
    static QString nameOfSection(teach::Section section)
    {
        return std::array{tr("Basics"),    tr("Dice phase"), tr("Rooms phase"), tr("Mothership phase"),
                          tr("The end"),   tr("Cities"),     tr("Campaign"),    tr("Characters"),
                          tr("Scenarios"), tr("More")}[indexOf(section)];
    }

    static QString titleOf(const teach::Entry& entry)
    {
        return entry.title.empty() ? wording::nameOf(entry.ability) : inLanguage(entry.title);
    }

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

    /// The texts that the table shows for a city, a character or a scenario.
    QStringList abilityTexts(const teach::Entry& entry) const
    {
        const QString normal = wording::ruleText(entry.ability);
        const QString strong = wording::ruleText(entry.ability, true);
        if (entry.section == teach::Section::Cities) {
            return {tr("**Normal side:** %1").arg(normal), tr("**Damaged side:** %1").arg(strong)};
        }
        if (entry.section == teach::Section::Characters && spoilers_->shows(Mechanic::Promotion)) {
            return {normal, tr("**Promoted:** %1").arg(strong)};
        }
        return {normal};
    }

    Article fromEntry(const teach::Entry& entry) const
    {
        Article article{QString::fromStdString(entry.id),
                        nameOfSection(entry.section),
                        titleOf(entry),
                        {},
                        entry.diagram};
        article.names = bothLanguages(entry.title) + QString::fromStdString(entry.keywords + ' ' + entry.id);
        if (entry.title.empty()) {
            for (const QString& text : abilityTexts(entry)) {
                article.html += inked(text, Colour::Link);
            }
            for (const Language language : allLanguages) {
                article.names += ' ' + sayIn(language, [&] { return titleOf(entry); });
                article.words += sayIn(language, [&] { return abilityTexts(entry).join(' '); }) + ' ';
            }
        }
        for (const teach::Paragraph& paragraph : entry.paragraphs) {
            article.html += htmlOf(paragraph);
            article.words += bothLanguages(paragraph.text);
        }
        for (const teach::Entry& other : reference_->entries) {
            if (entry.rule != Rule::None && other.extends == entry.rule) {
                article.html += "<p><b>" + linkTo(other.id, titleOf(other)) + "</b></p>" +
                                htmlOf(other.paragraphs.front());
            }
        }
        article.lesson = lessonOn(entry);
        return article;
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

    static Article page(const QString& id, const QString& title, const QString& html)
    {
        return {id, nameOfSection(teach::Section::More), title, html};
    }

    Article mistakes() const
    {
        Article article = page("mistakes", tr("What new players get wrong"), {});
        article.names = "mistakes reminders bledy przypomnienia";
        for (const teach::Reminder& reminder : teach::reminders()) {
            article.html +=
                QString("<p><b>%1</b><br>%2</p>")
                    .arg(linkTo(reference_->entryFor(reminder.rule).id, inLanguage(reminder.title)),
                         starsToHtml(inLanguage(reminder.text)));
            article.words += bothLanguages(reminder.title) + bothLanguages(reminder.text);
        }
        return article;
    }

    Article gathered(teach::Source source) const
    {
        const bool house = source == teach::Source::House;
        Article article =
            house ? page("house-rules", tr("House rules"),
                         inked(tr("Choose them when you set up a game. They are red wherever they act."),
                               Colour::Text))
                  : page("rulings", tr("Our rulings"),
                         inked(tr("Where the published rules are silent or differ, Skylog plays like this."),
                               Colour::Text));
        article.names = house ? "house rules zasady domowe" : "rulings rozstrzygniecia";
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
                article.html += "<p><b>" + linkTo(entry.id, titleOf(entry)) + "</b></p>" + html;
            }
        }
        return article;
    }

    Article glossary() const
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

        Article article =
            page("glossary", tr("Glossary, English and Polish"), "<table width='100%' cellpadding='4'>");
        article.names = "glossary slownik";
        for (const teach::Term& term : terms) {
            const QString other =
                QString::fromStdString(polish ? term.name.en : term.name.pl).toHtmlEscaped();
            article.html += "<tr>" +
                            cell(linkTo(term.entry, inLanguage(term.name)),
                                 polish ? term.synonyms.pl : term.synonyms.en) +
                            cell(other, polish ? term.synonyms.en : term.synonyms.pl) + "</tr>";
            article.words += bothLanguages(term.name) + bothLanguages(term.synonyms);
        }
        article.html +=
            "</table>" + inked(tr("The Polish terms were not checked against the printed Polish rulebook."),
                               Colour::Muted);
        return article;
    }

    const teach::Reference* reference_;
    const Spoilers* spoilers_;
};

/// Drops the ending of a longer word, which in Polish changes with its case: "koparką" finds "koparka".
QString stemOf(const QString& word)
{
    constexpr qsizetype shortestStem = 4;
    constexpr qsizetype longestEnding = 2;
    return word.left(std::max(shortestStem, word.size() - longestEnding));
}

} // namespace

QList<Article> articlesOf(const teach::Reference& reference, const Spoilers& spoilers)
{
    return ArticleWriter{reference, spoilers}.all();
}

QList<Article> searchArticles(const QList<Article>& articles, const QString& query)
{
    static const QRegularExpression betweenWords("\\W+", QRegularExpression::UseUnicodePropertiesOption);
    const QStringList words = foldForSearch(query).split(betweenWords, Qt::SkipEmptyParts);
    QList<QRegularExpression> stems;
    QList<QRegularExpression> wholes;
    for (const QString& word : words) {
        stems.append(QRegularExpression("\\b" + QRegularExpression::escape(stemOf(word))));
        wholes.append(QRegularExpression("\\b" + QRegularExpression::escape(word) + "\\b"));
    }
    const auto hits = [](const QList<QRegularExpression>& patterns, const QString& text) {
        return std::ranges::count_if(patterns,
                                     [&](const QRegularExpression& each) { return text.contains(each); });
    };

    QList<Article> found = articles;
    found.removeIf([&](const Article& article) { return hits(stems, article.words) < stems.size(); });
    std::ranges::stable_sort(found, std::greater{}, [&](const Article& article) {
        return std::tuple{hits(stems, article.names), hits(stems, foldForSearch(article.title)),
                          hits(wholes, article.words)};
    });
    return found;
}

} // namespace skylog
