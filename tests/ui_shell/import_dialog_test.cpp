#include "ui/journal/exchange/import_dialog.h"

#include "core/journal/journal.h"
#include "core/player/player.h"
#include "tests/support/runner.h"
#include "tests/support/widget_search.h"
#include "tests/ui_shell/screen_faults.h"
#include "ui/common/navigator.h"
#include "ui/common/theme.h"
#include "ui/journal/exchange/importing.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTableView>

namespace skylog {

class ImportDialogTest : public QObject {
    Q_OBJECT

    struct Pasting {
        Player player;
        Navigator navigator;
        QWidget window;

        ImportDialog& paste(const QString& text)
        {
            window.show();
            QGuiApplication::clipboard()->setText(text);
            QMenu menu;
            offerImports(&menu, player, navigator, &window);
            menu.actions().at(1)->trigger();
            return shown<ImportDialog>(window);
        }
    };

    static QString firstRowOf(const ImportDialog& dialog)
    {
        const auto* model = dialog.findChild<QTableView*>()->model();
        QStringList cells;
        for (int column = 1; column < model->columnCount(); ++column) {
            cells << model->index(0, column).data().toString();
        }
        return cells.join('|');
    }

private slots:
    void thePlayerSaysWhatAColumnAndAValueMean()
    {
        Pasting pasting;
        ImportDialog& dialog =
            pasting.paste("Date\tMap\tResult\tMood\n2026-01-05\tRoswell\tdraw\tgrim\nTotal\t1");
        QVERIFY(dialog.plan().counts.addsNothing());
        shown<QComboBox>(dialog, "value result:draw").setCurrentText("lost");
        QCOMPARE(firstRowOf(dialog), "Roswell||Lost||");
        const QString said = shown<QPlainTextEdit>(dialog).toPlainText();
        QVERIFY2(said.startsWith("Line 3: Rows that are not games") && said.contains("“Mood” is left out"),
                 qPrintable(said));

        shown<QComboBox>(dialog, "column Mood").setCurrentText("Notes");
        QCOMPARE(firstRowOf(dialog), "Roswell||Lost||grim");
        QCOMPARE(pasting.player.journal().countGames(), 0);
        pressButton(dialog, "Import");
        QCOMPARE(pasting.player.journal().games().value(0).note, "grim");
    }

    void aSealedGameGoesUnnamed()
    {
        Pasting pasting;
        const QString row =
            firstRowOf(pasting.paste("Date,City,Result,Notes\n2026-01-05,Seoul,won,Seoul stands"));
        QVERIFY2(row.contains("Won") && !row.contains("Seoul"), qPrintable(row));
    }

    void fitsAndIsNamedInBothLanguages()
    {
        theme::apply(ThemeChoice::Dark);
        for (const Language language : allLanguages) {
            const ScopedLanguage spoken(language);
            Pasting pasting;
            const ImportDialog& dialog =
                pasting.paste("Date,Map,Result,Time\n1/2,Roswell,draw,long\n3/4,Nowhere,W,1:05");
            QTRY_COMPARE((clippedIn(dialog) + unnamedIn(dialog)).join('\n'), "");
        }
    }
};

SKYLOG_TEST(ImportDialogTest)

} // namespace skylog

#include "import_dialog_test.moc"
