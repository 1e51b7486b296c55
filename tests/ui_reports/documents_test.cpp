#include "core/campaign/campaign_text.h"
#include "core/journal/journal.h"
#include "core/language/language.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "ui/reports/documents.h"

#include <QBuffer>
#include <QImage>
#include <QTest>
#include <QTextDocument>

namespace skylog {
namespace {

constexpr auto typedNote =
    "<b>Żółć’\"&amp; =1+1 *so* _close_ [x](y) | %1 `z` \\ ~~no~~\n# one\n1. two\n- three";

QByteArray photoOfATable()
{
    QImage image(800, 600, QImage::Format_RGB32);
    image.fill(Qt::darkCyan);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QString textOf(const Expected<QByteArray>& document)
{
    return document ? QString::fromUtf8(*document) : document.error().message;
}

/// What a reader of the Markdown or HTML sees.
QString shown(const Expected<QByteArray>& document, DocumentFormat format)
{
    QTextDocument reader;
    if (format == DocumentFormat::Html) {
        reader.setHtml(textOf(document));
    } else {
        reader.setMarkdown(textOf(document));
    }
    return reader.toPlainText().simplified();
}

qsizetype pagesOf(const Expected<QByteArray>& pdf)
{
    return pdf && pdf->startsWith("%PDF") ? pdf->count("/Type /Page\n") : 0;
}

} // namespace

class DocumentsTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        journal_ = Journal::inMemory();
        Record record = loadCase("won-new-york");
        record.date = "2026-12-25";
        game_ = journal_->startGame(record).bookmark.id;
        QVERIFY(!journal_->setNote(game_, {0, typedNote}));
        QVERIFY(journal_->addPhoto(game_, photoOfATable(), 3, "<img src=x> \"cat\""));

        const CampaignEvents steps{
            ChapterOpened{1},
            PilesDrawn{{Pile{"havana", Ability::Satellites, Ability::Moss},
                        Pile{"rio", Ability::Evacuation, Ability::Harper}}},
            CityPicked{"havana"},
            BattleResult{.won = false, .threat = 2, .date = "2026-11-30"},
            GameBegun{game_.toStdString()},
            BattleResult{.won = true, .threat = 3, .game = game_.toStdString()},
        };
        campaign_ =
            journal_
                ->startCampaign("<i>Zima</i> & *my*", QString::fromStdString(writeCampaign(Campaign(steps))))
                .bookmark.id;
    }

    void whatWasTypedReadsAsTyped()
    {
        for (const DocumentFormat format : {DocumentFormat::Html, DocumentFormat::Markdown}) {
            const QString text = shown(campaignDocument(*journal_, campaign_, format), format);
            QVERIFY2(text.contains(QString(typedNote).simplified()), qPrintable(text));
            QVERIFY(text.contains("<i>Zima</i> & *my*"));
            QVERIFY(text.contains("Round 3 · <img src=x> \"cat\""));
        }
    }

    void aGameHasItsChronicleSheetPlotsAndPhotoInOneFile()
    {
        const QString html = textOf(gameDocument(*journal_, game_, DocumentFormat::Html));
        for (const auto* part : {"<h1>The battle for New York</h1>", "Won · 25 December 2026",
                                 "<h2>Chronicle</h2>", "<dt>City</dt><dd>New York"}) {
            QVERIFY2(html.contains(part), part);
        }
        QCOMPARE(html.count("src=\"data:image/svg+xml"), 4);
        QCOMPARE(html.count("src=\"data:image/png"), 1);
        QVERIFY(!html.contains("http"));
    }

    void polishIsPolishThroughout()
    {
        const ScopedLanguage polish(Language::Polish);
        const QString markdown = textOf(gameDocument(*journal_, game_, DocumentFormat::Markdown));
        QVERIFY(markdown.startsWith("# Bitwa o Nowy Jork\n\nWygrana · 25 grudnia 2026\n\n## Kronika"));
    }

    void aCampaignScoresEachGameAndKeepsTheOtherPileHidden()
    {
        const QString markdown = textOf(campaignDocument(*journal_, campaign_, DocumentFormat::Markdown));
        QVERIFY(
            markdown.contains("| 1 | 30 Nov 2026 | Havana | Satellites | Jackson Moss | 2 | Lost | −1 |"));
        QVERIFY(markdown.contains("In progress · score 2"));
        QVERIFY(!markdown.contains("Evacuation") && !markdown.contains("Harper"));
    }

    void theJournalLeavesSealedCitiesUnnamed()
    {
        journal_->addResult(
            {.date = QDate(2026, 1, 2), .city = "singapore", .threat = 1, .result = PlayResult::Lost});
        const auto journal = [this](const Spoilers& spoilers) {
            return textOf(journalDocument(*journal_, spoilers, DocumentFormat::Markdown));
        };
        QVERIFY(!journal({}).contains("Singapore"));
        QVERIFY(journal(Spoilers::everything()).contains("| 2 Jan 2026 | Singapore | 1 | Lost |"));
    }

    void aLongNoteRunsOnToFurtherPages()
    {
        const qsizetype pages = pagesOf(gameDocument(*journal_, game_, DocumentFormat::Pdf));
        QVERIFY(pages >= 1);
        QVERIFY(!journal_->setNote(game_, {2, QString("line\n").repeated(200)}));
        QVERIFY(pagesOf(gameDocument(*journal_, game_, DocumentFormat::Pdf)) >= pages + 3);
    }

    void anEmptyJournalAndAResultAloneStillMakeDocuments()
    {
        const auto empty = Journal::inMemory();
        QCOMPARE(pagesOf(journalDocument(*empty, {}, DocumentFormat::Pdf)), 1);
        QCOMPARE(
            pagesOf(gameDocument(*empty, empty->addResult({.result = PlayResult::Won}), DocumentFormat::Pdf)),
            1);
    }

    void anUnknownIdIsRefused()
    {
        QCOMPARE(textOf(gameDocument(*journal_, "nope", DocumentFormat::Pdf)),
                 "The journal has no game “nope”.");
        QCOMPARE(textOf(campaignDocument(*journal_, "nope", DocumentFormat::Pdf)),
                 "The journal has no campaign “nope”.");
    }

private:
    std::unique_ptr<Journal> journal_;
    QString game_;
    QString campaign_;
};

SKYLOG_TEST(DocumentsTest)

} // namespace skylog

#include "documents_test.moc"
