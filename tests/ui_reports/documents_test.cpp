#include "core/campaign/campaign_text.h"
#include "core/journal/journal.h"
#include "core/journal/opened_content.h"
#include "core/language/language.h"
#include "core/tracks/track_log.h"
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

qsizetype pageCount(const Expected<QByteArray>& pdf)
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
            const QString text =
                shown(documentOf(*journal_,
                                 {.campaignId = campaign_, .choices = {.picturesInMarkdown = true}}, format),
                      format);
            QVERIFY2(text.contains(QString(typedNote).simplified()), qPrintable(text));
            QVERIFY(text.contains("<i>Zima</i> & *my*"));
            QVERIFY(text.contains("Round 3 · <img src=x> \"cat\""));
        }
    }

    void aGameHasItsChronicleSheetPlotsAndPhotoInOneFile()
    {
        const QString html = textOf(documentOf(*journal_, {.gameId = game_}, DocumentFormat::Html));
        for (const auto* part : {"<h1>The battle for New York</h1>", "Won · 25 December 2026",
                                 "the turning point", "<dt>City</dt><dd>New York"}) {
            QVERIFY2(html.contains(part), part);
        }
        QCOMPARE(html.count("src=\"data:image/svg+xml"), 4);
        QCOMPARE(html.count("src=\"data:image/png"), 1);
        QVERIFY(!html.contains("http"));
    }

    void polishIsPolishThroughout()
    {
        const ScopedLanguage polish(Language::Polish);
        const QString markdown = textOf(documentOf(*journal_, {.gameId = game_}, DocumentFormat::Markdown));
        QVERIFY(markdown.startsWith("# Bitwa o Nowy Jork\n\nWygrana · 25 grudnia 2026\n\n"));
        QVERIFY(markdown.contains("rundzie") && !markdown.contains("round"));
    }

    void theBookHasEveryBattleAndKeepsTheOtherPileHidden()
    {
        const QString book = shown(documentOf(*journal_, {.campaignId = campaign_}, DocumentFormat::Html),
                                   DocumentFormat::Html);
        qsizetype at = 0;
        for (const auto* part :
             {"Chapter one", "The battle for Havana Lost", "30 November 2026 · threat 2", "five satellites",
              "Havana: the second try Won", "the turning point", "The team", "Timeline", "−1 −1", "+3 2",
              "Campaign in progress", "Score so far"}) {
            at = book.indexOf(part, at);
            QVERIFY2(at >= 0, qPrintable(part + (" in " + book)));
        }
        QVERIFY(!book.contains("Evacuation") && !book.contains("Harper"));
        QCOMPARE(pagesOf(*journal_, {.campaignId = campaign_}, 100, 30)->size(),
                 pageCount(documentOf(*journal_, {.campaignId = campaign_}, DocumentFormat::Pdf)));
        QCOMPARE(pagesOf(*journal_, {.campaignId = campaign_}, 100, 2)->size(), 2);
    }

    void eachExportTakesItsLanguageOrElseTheOther()
    {
        QVERIFY(!journal_->setEntry(campaign_,
                                    {0, Language::Polish, "Wstęp", "po **polsku**", TextFormat::Markdown}));
        QVERIFY(!journal_->setEntry(campaign_, {0, Language::English, {}, "in English"}));
        QVERIFY(!journal_->setEntry(campaign_, {1, Language::Polish, {}, "tylko tak"}));
        QVERIFY(post().contains("in English") && post().contains("tylko tak") && !post().contains("polsku"));
        const ScopedLanguage polish(Language::Polish);
        QVERIFY(post().contains("[b]Wstęp[/b]\n\npo [b]polsku[/b]") && !post().contains("in English"));

        const QString id = journal_->addResult({.result = PlayResult::Won});
        QVERIFY(!journal_->setEntry(id, {0, Language::English, {}, "close"}));
        QVERIFY(!journal_->setEntry(id, {0, Language::Polish, {}, "blisko"}));
        QCOMPARE(ExportRequest{.gameId = id}.games(*journal_).first().note, "blisko");
        QCOMPARE((ExportRequest{.gameId = id, .choices = {.notes = false}}).games(*journal_).first().note,
                 "");
    }

    void thePlayersWordsComeFirstAndTheChronicleCanBeHidden()
    {
        QVERIFY(!post({.notes = false}).contains("Żółć"));
        QVERIFY(post().indexOf("Żółć") < post().indexOf("in round", 0, Qt::CaseInsensitive));
        journal_->setChronicleHidden(game_, true);
        QVERIFY(!post().contains("in round", Qt::CaseInsensitive) && post().contains("five satellites"));
        journal_->setChronicleHidden(campaign_, true, 1);
        QVERIFY(!post().contains("five satellites") && post().contains("Żółć"));
    }

    void everyDocumentKeepsRoundNotes()
    {
        QVERIFY(!journal_->setNote(game_, {4, "the fourth"}));
        for (const ExportRequest& request : QList<ExportRequest>{
                 {.gameId = game_}, {.campaignId = campaign_}, {.campaignId = campaign_, .chapter = 1}, {}}) {
            for (const DocumentFormat format : {DocumentFormat::Html, DocumentFormat::Markdown}) {
                QVERIFY(textOf(documentOf(*journal_, request, format))
                            .contains(QRegularExpression("(?s)Round 4.{1,12}the fourth")));
            }
        }
    }

    void aPostKeepsTheCampaignInsideItsTags_data()
    {
        QTest::addColumn<bool>("markdown");
        QTest::addColumn<SpoilerTag>("tag");
        QTest::addColumn<QString>("hidden");
        QTest::newRow("spoiler") << false << SpoilerTag::Usual << R"((?si)\[spoiler\].*?\[/spoiler\])";
        QTest::newRow("o") << false << SpoilerTag::BoardGameGeek << R"((?si)\[o\].*?\[/o\])";
        QTest::newRow("details") << true << SpoilerTag::Usual << "(?s)<details>.*?</details>";
        QTest::newRow("reddit") << true << SpoilerTag::Reddit << ">!.*?!<";
    }

    void aPostKeepsTheCampaignInsideItsTags()
    {
        QFETCH(bool, markdown);
        QFETCH(SpoilerTag, tag);
        QFETCH(QString, hidden);
        journal_->linkToCampaign(game_, campaign_);
        for (const QString& owner : {game_, campaign_}) {
            QVERIFY(!journal_->setEntry(
                owner, {1, {}, "[/o][/spoiler] secret", "[/SPOILER] [/o] </details> !< secret\n\nsecret"}));
        }
        const QRegularExpression secrets("Havana|New York|atellite|Moss|secret|Żółć|\"cat\"");
        for (ExportRequest request : QList<ExportRequest>{
                 {.gameId = game_}, {.campaignId = campaign_}, {.campaignId = campaign_, .chapter = 1}}) {
            request.choices.tag = tag;
            QString text = textOf(
                documentOf(*journal_, request, markdown ? DocumentFormat::Markdown : DocumentFormat::Bbcode));
            QVERIFY(text.contains("secret") && !text.contains("data:"));
            QVERIFY2(!text.remove(QRegularExpression(hidden)).contains(secrets), qPrintable(text));
            request.choices.spoilers = false;
            text = shown(documentOf(*journal_, request, DocumentFormat::Html), DocumentFormat::Html);
            QVERIFY2(!text.contains(secrets), qPrintable(text));
        }
    }

    void aSpoilerFreePictureIsTheSameForAnyCity()
    {
        const auto picture = [this](const QString& city, bool spoilers) {
            const QString id =
                journal_->addResult({.city = city, .scenario = "storm", .result = PlayResult::Won});
            return *documentOf(*journal_, {.gameId = id, .choices = {.spoilers = spoilers}},
                               DocumentFormat::Picture);
        };
        const QByteArray nameless = picture("seoul", false);
        QVERIFY(nameless == picture("tokyo", false));
        QVERIFY(nameless != picture("seoul", true));
    }

    void aLongPostIsShortenedAndSaysSo()
    {
        QVERIFY(!post().contains("Shortened"));
        for (int round = 1; round <= 5; ++round) {
            QVERIFY(
                !journal_->setNote(game_, {round, QString("żółw ").repeated(round == 5 ? 3 : 5000) + "end"}));
        }
        const qsizetype bytes = post().toUtf8().size();
        QVERIFY2(bytes > 30'000 && bytes < 40'000, qPrintable(QString::number(bytes)));
        QVERIFY(post().contains("Shortened to fit") && post().contains("Round 5[/b]\n\nżółw żółw żółw end"));
    }

    void aGameFollowedByItsTracksIsToldFromThem()
    {
        OpenGame opened = journal_->startGame(play("city roswell").record());
        TrackStretch stretch;
        for (const auto& [round, research, damage] :
             QList<std::array<int, 3>>{{1, 0, 0}, {2, 1, 0}, {3, 2, 3}, {4, 9, 3}, {5, 12, 6}, {5, 16, 6}}) {
            stretch.steps.push_back(
                {.round = round, .research = research, .damage = damage, .mothership = round - 1});
        }
        journal_->saveTracks(opened.bookmark, opened.game,
                             {QString::fromStdString(writeTracks({{stretch}})), PlayResult::Won, 5});
        const QString html =
            textOf(documentOf(*journal_, {.gameId = opened.bookmark.id}, DocumentFormat::Html));
        for (const auto* told : {"7 spaces", "3 damage", "Research: 0 → 1 → 2 → 9 → 12 → 16"}) {
            QVERIFY2(html.contains(told), told);
        }
        QVERIFY(!html.contains("class=\"board\"") && !html.contains("hot down"));
    }

    void theJournalLeavesSealedCitiesUnnamed()
    {
        journal_->addResult(
            {.date = QDate(2026, 1, 2), .city = "singapore", .threat = 1, .result = PlayResult::Lost});
        const auto journal = [this](bool spoilers) {
            return textOf(
                documentOf(*journal_, {.choices = {.spoilers = spoilers}}, DocumentFormat::Markdown));
        };
        QVERIFY(!journal(true).contains("Singapore"));
        openContent(*journal_, Spoilers::everything());
        QVERIFY(journal(true).contains("| 2 Jan 2026 | Singapore | 1 | Lost |"));
        QVERIFY(!journal(false).contains(QRegularExpression("Singapore|Havana")));
    }

    void aLongNoteRunsOnToFurtherPages()
    {
        const qsizetype pages = pageCount(documentOf(*journal_, {.gameId = game_}, DocumentFormat::Pdf));
        QVERIFY(pages >= 1);
        QVERIFY(!journal_->setNote(game_, {2, QString("line\n").repeated(200)}));
        QVERIFY(pageCount(documentOf(*journal_, {.gameId = game_}, DocumentFormat::Pdf)) >= pages + 3);
    }

    void anEmptyJournalAndAResultAloneStillMakeDocuments()
    {
        const auto empty = Journal::inMemory();
        QCOMPARE(pageCount(documentOf(*empty, {}, DocumentFormat::Pdf)), 1);
        QCOMPARE(pageCount(documentOf(*empty, {.gameId = empty->addResult({.result = PlayResult::Won})},
                                      DocumentFormat::Pdf)),
                 1);
    }

    void anUnknownIdIsRefused()
    {
        QCOMPARE(textOf(documentOf(*journal_, {.gameId = "nope"}, DocumentFormat::Pdf)),
                 "The journal has no game “nope”.");
        QCOMPARE(textOf(documentOf(*journal_, {.campaignId = "nope"}, DocumentFormat::Pdf)),
                 "The journal has no campaign “nope”.");
    }

private:
    QString post(const ExportChoices& choices = {}) const
    {
        return textOf(
            documentOf(*journal_, {.campaignId = campaign_, .choices = choices}, DocumentFormat::Bbcode));
    }

    std::unique_ptr<Journal> journal_;
    QString game_;
    QString campaign_;
};

SKYLOG_TEST(DocumentsTest)

} // namespace skylog

#include "documents_test.moc"
