#include "core/campaign/campaign_text.h"
#include "core/journal/journal.h"
#include "core/journal/journal_limits.h"
#include "core/player/player.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "tests/support/widget_search.h"
#include "ui/common/chooser.h"
#include "ui/common/navigator.h"
#include "ui/journal/games/games_model.h"
#include "ui/journal/journal_page.h"
#include "ui/reports/pictures/photo.h"
#include "ui/writing/writing_page.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTableView>

namespace skylog {
namespace {

/// The Journal page, with one game on it.
struct Diary {
    Player player;
    Navigator navigator;
    Journal& journal = player.journal();
    QString game = journal.startGame(loadCase("won-roswell")).bookmark.id;
    JournalPage page{player, navigator};

    void open()
    {
        page.resize(1366, 720);
        page.show();
        std::ignore = QTest::qWaitForWindowActive(&page);
    }

    QTextEdit& write()
    {
        open();
        pressButton(page, "Write…");
        return shown<QTextEdit>(page, "entryText");
    }

    void choose(const QString& name, const QString& text) const
    {
        auto& chooser = shown<Chooser>(page, name);
        chooser.setCurrentText(text);
        emit chooser.activated(chooser.currentIndex());
    }

    /// "2 pl Title: text", with a star for Markdown.
    QStringList entries() const
    {
        QStringList lines;
        for (const WrittenEntry& entry : journal.entries(game)) {
            lines << QString("%1 %2%3 %4: %5")
                         .arg(entry.part)
                         .arg(entry.language ? languageCode(*entry.language) : "-",
                              entry.format == TextFormat::Markdown ? "*" : "", entry.title, entry.text);
        }
        return lines;
    }

    void addPhotos(int count)
    {
        QImage picture(400, 200, QImage::Format_RGB32);
        for (int number = 0; number < count; ++number) {
            picture.fill(QColor(number * 30, 0, 0));
            QVERIFY(journal.addPhoto(game, jpegOf(picture), 0, QString(60, 'W')));
        }
    }
};

} // namespace

class WritingTest : public QObject {
    Q_OBJECT

private slots:
    void eachKeyIsStoredWithItsFormatting()
    {
        Diary diary;
        QTextEdit& text = diary.write();
        QTest::keyClicks(&shown<QLineEdit>(diary.page, "entryTitle"), "Close");
        QTest::keyClicks(&text, "<b>=1*1 ");
        QCOMPARE(diary.entries(), QStringList{"0 en Close: <b>=1*1 "});
        QVERIFY(QTest::qWaitForWindowActive(text.window()));
        QTest::keyClick(&text, Qt::Key_B, Qt::ControlModifier);
        QTest::keyClicks(&text, "yes");
        pressButton(diary.page, "Bold");
        QTest::keyClicks(&text, "\r- one\rtwo\r\rend");
        diary.choose("entryPart", "Round 2");
        QTest::keyClicks(&text, "ouch");
        QCOMPARE(diary.entries(),
                 QStringList({"0 en* Close: \\<b\\>=1\\*1 **yes**\n\n- one\n- two\n\nend", "2 en : ouch"}));
        pressButton(diary.page, "Done (Esc)");
        QTRY_VERIFY(shown<QLabel>(diary.page, "entry").text().contains("&lt;b&gt;=1*1 <b>yes</b>"));
        QCOMPARE(shown<QTableView>(diary.page, "gameList")
                     .model()
                     ->index(0, GamesModel::Threat)
                     .data(Qt::AccessibleDescriptionRole),
                 "written about");
    }

    void anOldNoteBecomesOneOfTwoVersions()
    {
        Diary diary;
        QVERIFY(!diary.journal.setNote(diary.game, {0, "*as* typed\n- here"}));
        QTextEdit& text = diary.write();
        QCOMPARE(text.toPlainText(), "*as* typed\n- here");
        QCOMPARE(diary.entries(), QStringList{"0 - : *as* typed\n- here"});
        pressButton(diary.page, "In Polish");
        QTest::keyClicks(&text, "po polsku");
        QCOMPARE(diary.entries(), QStringList({"0 en : *as* typed\n- here", "0 pl : po polsku"}));
    }

    void theChronicleCanBeTakenOverInEitherLanguage()
    {
        Diary diary;
        diary.write();
        pressButton(diary.page, "In Polish");
        pressButton(diary.page, "Start from the chronicle");
        QVERIFY2(diary.entries().join(' ').contains(QRegularExpression("^0 pl : .*Roswell(.|\n)*rundzie")),
                 qPrintable(diary.entries().join(' ')));
        pressButton(diary.page, "Done (Esc)");
        QTRY_VERIFY(findShown<QLabel>(diary.page, "chronicle") == nullptr);
        pressButton(diary.page, "Show the chronicle");
        QVERIFY(shown<QLabel>(diary.page, "chronicle").text().contains("Roswell"));
    }

    void anEntryThatIsTooLongIsNotLostInSilence()
    {
        Diary diary;
        QTextEdit& text = diary.write();
        text.insertPlainText(QString("word ").repeated(maxNoteLength / 4));
        pressButton(diary.page, "Done (Esc)");
        QVERIFY(shown<QLabel>(diary.page, "entryStatus").text().contains("not saved"));
        text.undo();
        QTest::keyClicks(&text, "short");
        pressButton(diary.page, "Done (Esc)");
        QVERIFY(findShown<WritingPage>(diary.page) == nullptr);
        QCOMPARE(diary.entries(), QStringList{"0 en : short"});
    }

    void aPhotoGetsACaptionARoundATurnAndAPlace()
    {
        Diary diary;
        diary.addPhotos(3);
        const QString first = diary.journal.photos(diary.game).first().id;
        diary.open();
        shown<QPushButton>(diary.page, "photo").click();
        auto& caption = shown<QLineEdit>(diary.page, "caption");
        caption.selectAll();
        QTest::keyClicks(&caption, "The cat");
        diary.choose("photoRound", "Round 3");
        pressButton(diary.page, "Turn left");
        pressButton(diary.page, "Move later");
        QVERIFY(diary.journal.photos(diary.game).at(1) == (Photo{first, 3, "image/jpeg", "The cat", 3}));
    }

    void photosPushNothingOffThePage()
    {
        Diary diary;
        diary.addPhotos(7);
        diary.open();
        const auto& chronicle = shown<QLabel>(diary.page, "chronicle");
        QVERIFY(chronicle.mapTo(&diary.page, chronicle.rect().topRight()).x() < diary.page.width());
        for (const QScrollArea* area : diary.page.findChildren<QScrollArea*>()) {
            QVERIFY(!area->horizontalScrollBar()->isVisible());
        }
    }

    void aPostIsPreviewedAsItIsCopied()
    {
        Diary diary;
        diary.journal.linkToCampaign(
            diary.game,
            diary.journal.startCampaign("Winter", QString::fromStdString(writeCampaign({}))).bookmark.id);
        QVERIFY(!diary.journal.setNote(diary.game, {0, "my words"}));
        diary.open();
        chooseItem(shown<QPushButton>(diary.page, "gameActions").menu(), {"Copy as a post…"});
        diary.choose("postPlace", "BoardGameGeek");
        const auto& preview = shown<QPlainTextEdit>(diary.page, "previewText");
        QTRY_VERIFY(preview.toPlainText().contains("[o]"));
        QVERIFY(preview.toPlainText().contains("my words"));
        shown<QCheckBox>(diary.page, "withNotes").click();
        QTRY_VERIFY(!preview.toPlainText().contains("my words"));
        QVERIFY(preview.toPlainText().contains("Roswell"));
        shown<QCheckBox>(diary.page, "withSpoilers").click();
        QTRY_VERIFY(!preview.toPlainText().contains("Roswell"));
        const QString previewed = preview.toPlainText();
        pressButton(diary.page, "Copy");
        QCOMPARE(QGuiApplication::clipboard()->text(), previewed);
    }

    void theSummaryPictureIsCopied()
    {
        Diary diary;
        diary.open();
        chooseItem(shown<QPushButton>(diary.page, "gameActions").menu(), {"Export", "Summary picture…"});
        pressButton(diary.page, "Copy");
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(1800, 945));
    }
};

SKYLOG_TEST(WritingTest)

} // namespace skylog

#include "writing_test.moc"
