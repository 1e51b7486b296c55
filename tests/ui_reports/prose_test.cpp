#include "core/record/chance.h"
#include "tests/support/runner.h"
#include "ui/reports/pictures/lettering.h"
#include "ui/reports/prose.h"

#include <QTest>
#include <QTextCursor>
#include <QTextDocument>

namespace skylog {
namespace {

/// Words and marks that Markdown, HTML or BBCode would act on, in any mix of styles.
Prose anyProse(Random& random)
{
    const QStringList words{
        "żółć", "a",     "*", "**", "_x_", "<b>", "&amp;", "[x](y)",   "#", "1.", "-", "+", "\\",
        "`z`",  "„tak”", "!", ">",  "===", "~~",  "😀",    "www.a.pl", " ", " ",  " ", "\n"};
    Prose prose;
    for (int blocks = random.between(1, 4); blocks > 0; --blocks) {
        ProseBlock block{{{"x", random.below(4) == 0}}, static_cast<ListKind>(random.below(3))};
        if (random.below(2) == 0) {
            block.runs.first().text = random.pick(words.first(20));
        }
        for (int runs = random.between(0, 8); runs > 0; --runs) {
            block.runs << ProseRun{random.pick(words), random.below(3) == 0, random.below(3) == 0};
        }
        prose << block;
    }
    QTextDocument document;
    QTextCursor cursor(&document);
    insertProse(cursor, prose);
    return proseOf(document);
}

QStringList wordsOf(const Prose& prose)
{
    QStringList blocks;
    for (const ProseBlock& block : prose) {
        blocks << block.marker() + ' ' + block.text().simplified();
    }
    return blocks;
}

} // namespace

class ProseTest : public QObject {
    Q_OBJECT

private slots:
    void formattingSurvivesMarkdownAndTheEditor()
    {
        const QString markdown = "A **bold** and *slanted* ***start***,  \non two lines.\n\n- one\n- "
                                 "**two**\n\n1. first\n2. second\n\nThe end.";
        const Prose prose = markdownProse(markdown);
        QCOMPARE(
            plainTextOf(prose),
            "A bold and slanted start,\non two lines.\n\n• one\n• two\n\n1. first\n2. second\n\nThe end.");
        QTextDocument document;
        QTextCursor cursor(&document);
        insertProse(cursor, prose);
        QCOMPARE(markdownOf(proseOf(document)), markdown);
    }

    void whatWasTypedComesBackFromMarkdown()
    {
        for (std::uint64_t seed = 0; seed < 1500; ++seed) {
            Random random(seed);
            const Prose prose = anyProse(random);
            const QString markdown = markdownOf(prose);
            QVERIFY2(wordsOf(markdownProse(markdown)) == wordsOf(prose),
                     qPrintable(markdown + "\n---\n" + wordsOf(markdownProse(markdown)).join('\n')));
        }
    }

    void anOldNoteReadsAsTyped()
    {
        const QString note = "*so* close\n- <b>one</b>\n\n# two";
        QCOMPARE(plainTextOf(plainProse(note)), note);
        QCOMPARE(htmlOf(plainProse(note)), "<p>*so* close<br>- &lt;b&gt;one&lt;/b&gt;</p><p># two</p>");
    }

    void htmlInMarkdownIsText()
    {
        QCOMPARE(htmlOf(markdownProse("a <script>b</script>")), "<p>a &lt;script&gt;b&lt;/script&gt;</p>");
    }

    void noLineMayEndOnAOneLetterWord()
    {
        QCOMPARE(report::withTies("W 4. rundzie i w bazie, a „z nami” Iz'o jest. Pole 4. Koniec")
                     .replace(QChar::Nbsp, '~'),
                 "W~4.~rundzie i~w~bazie, a~„z~nami” Iz'o jest. Pole 4. Koniec");
    }
};

SKYLOG_TEST(ProseTest)

} // namespace skylog

#include "prose_test.moc"
