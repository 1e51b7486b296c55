#include "core/campaign/spoilers.h"
#include "core/journal/journal.h"
#include "core/language/language.h"
#include "core/player/player.h"
#include "core/record/notation.h"
#include "core/wording/names.h"
#include "core/wording/rule_texts.h"
#include "tests/campaign/stories.h"
#include "tests/support/paths.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "tests/ui_campaign/window_walk.h"
#include "ui/common/navigator.h"
#include "ui/common/page.h"
#include "ui/shell/main_window.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

namespace skylog {

class SpoilerWalkTest : public QObject {
    Q_OBJECT

    static QStringList namesOf(const AbilityInfo& info)
    {
        QStringList names{wording::nameOf(info.ability)};
        if (info.kind != AbilityKind::Room) {
            names.append(QString::fromStdString(spell(info.ability)));
        }
        if (const City* city = builtInCatalogue().city(info.id)) {
            names.append(wording::inCity(*city));
        }
        return names;
    }

    /// What must not show, in the current language.
    static QStringList secretsOf(const Spoilers& spoilers)
    {
        QStringList secrets;
        for (const AbilityInfo& info : allAbilities()) {
            if (!spoilers.showsNameOf(info.ability)) {
                secrets += namesOf(info);
            } else if (!spoilers.shows(info.ability)) {
                secrets += wording::ruleText(info.ability).left(60).section(' ', 0, -2);
            }
        }
        for (const SkyMark mark :
             {SkyMark{SkySymbol::Void}, {SkySymbol::TeleportP}, {SkySymbol::RedExplosion}}) {
            if (!spoilers.shows(mark.symbol)) {
                secrets += wording::nameOf(mark).remove(QRegularExpression(" [0I]$"));
            }
        }
        if (!spoilers.shows(ShipColour::Orange)) {
            secrets += wording::nameOf(ShipColour::Orange);
        }
        return secrets;
    }

    static QStringList leaksIn(const Sightings& sightings, const QStringList& secrets)
    {
        QStringList escaped;
        for (const QString& secret : secrets) {
            escaped.append(QRegularExpression::escape(secret));
        }
        const QRegularExpression pattern("\\b(" + escaped.join('|') + ")(?!\\w)",
                                         QRegularExpression::CaseInsensitiveOption |
                                             QRegularExpression::UseUnicodePropertiesOption);
        QStringList leaks;
        for (const auto& [text, place] : sightings.asKeyValueRange()) {
            if (const auto match = pattern.match(text); match.hasMatch()) {
                leaks.append(match.captured() + " in " + place + ": " +
                             text.mid(match.capturedStart() - 40, 100));
            }
        }
        return leaks;
    }

    /// The start of each name, so that a field which repeats what was typed gives nothing away.
    static QStringList searchesFor(const Spoilers& spoilers)
    {
        QStringList searches;
        for (const AbilityInfo& info : allAbilities()) {
            if (!spoilers.shows(info.ability)) {
                const QString word = wording::nameOf(info.ability).section(' ', -1);
                searches.append(word.chopped(1));
            }
        }
        return searches << "telepor" << "o";
    }

    static QString commandLine(const QStringList& arguments)
    {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(programPath("skylog-cli"),
                      arguments + QStringList{"--lang", languageCode(currentLanguage())});
        process.closeWriteChannel();
        process.waitForFinished();
        return QString::fromUtf8(process.readAll());
    }

    static void readCommandLine(Sightings& sightings, const Player& player, const QString& game)
    {
        const auto run = [&](const QString& line, const QStringList& more = {}) {
            sightings.insert(commandLine(line.split(' ') + more), "skylog-cli " + line);
        };
        const QString help = commandLine({"--help"});
        sightings.insert(help, "skylog-cli --help");
        QVERIFY(help.contains("\n  replay "));
        const QRegularExpression command("^  ([a-z]+) ", QRegularExpression::MultilineOption);
        for (const auto& match : command.globalMatch(help)) {
            run(match.captured(1) + " --help");
        }
        run("simulate --city nowhere");
        const QStringList journal{"--journal", player.journal().path()};
        run("list", journal);
        const QString campaign = player.journal().campaigns().constFirst().bookmark.id;
        for (const QString format : {"html", "md", "bbcode", "csv", "bgsplay"}) {
            run("export --format " + format, journal);
            run("export --game " + game + " --format " + format, journal);
            run("export --campaign " + campaign + " --format " + format, journal);
        }
    }

private slots:
    void cleanup() { setLanguage(Language::English); }

    void findsNothingSealed_data()
    {
        QTest::addColumn<bool>("polish");
        QTest::addColumn<QString>("steps");
        const QString picked = "open 1\ndraw havana satellites moss / rio evacuation harper\npick havana\n"
                               "lost threat 1\nwon threat 1\ndraw montreal reinforcements legrand / "
                               "mexico-city battle-for-the-sky ortego";
        QTest::newRow("new journal, English") << false << QString{};
        QTest::newRow("new journal, Polish") << true << QString{};
        QTest::newRow("one pile picked") << false << picked;
    }

    void findsNothingSealed()
    {
        QFETCH(const bool, polish);
        QFETCH(const QString, steps);
        setLanguage(polish ? Language::Polish : Language::English);
        const Spoilers open = stories::after(steps.toStdString()).spoilers();
        const QTemporaryDir folder;
        MainWindow window(folder.filePath("journal.sqlite"));
        window.show();
        window.setUpdatesEnabled(false); // Painting would take most of the time.
        Player& player = window.player();
        Navigator& navigator = window.navigator();
        WindowWalk walk(window, searchesFor(open));
        for (const PageId page : {PageId::Journal, PageId::Campaign, PageId::Table}) {
            navigator.showPage(page);
            walk.look();
        }
        player.journal().startCampaign("Ours", QString::fromStdString(stories::textOf(steps.toStdString())));
        const QString finished = player.startGame(loadCase("won-roswell"));
        player.startGame(loadCase("first-round"));
        player.reveal(open);

        Sightings sightings;
        readCommandLine(sightings, player, finished);
        walk.visitEverything();
        sightings.insert(walk.sightings());
        QCOMPARE(player.spoilers(), open);
        QCOMPARE(leaksIn(sightings, secretsOf(open)).join('\n'), "");
        QVERIFY(sightings.value("telepor").contains("ReferenceView"));
        const QString places = sightings.values().join(' ');
        for (const char* place : {"NewGameView", "NextStep", "BoardView", "FixDialog", "RebuildDialog",
                                  "BoxDialog", "ShortcutSheet", "AboutDialog", "JournalPage", "CourseView",
                                  "PuzzlesView", "ReferenceView", "ExerciseView"}) {
            QVERIFY2(places.contains(place), place);
        }
    }

    void wouldFindEveryNameOnceItShows()
    {
        const QTemporaryDir folder;
        MainWindow window(folder.filePath("journal.sqlite"));
        window.show();
        window.player().reveal(Spoilers::everything());
        window.navigator().showNewGame();
        window.currentPage().setToolTip("Beware of the Red Explosion");
        WindowWalk walk(window, {});
        walk.look();
        QVERIFY(leaksIn(walk.sightings(), secretsOf({})).join('\n').contains("Beware"));
        for (const AbilityInfo& info : allAbilities()) {
            QVERIFY2(info.kind == AbilityKind::Room || !leaksIn(walk.sightings(), namesOf(info)).isEmpty(),
                     spell(info.ability).c_str());
        }
    }

    void documentsWarnOrSpoilNothing()
    {
        Sightings pages;
        for (const char* folder : {".", "docs"}) {
            for (const QFileInfo& info : QDir(sourcePath(folder)).entryInfoList({"*.md"})) {
                QFile file(info.filePath());
                QVERIFY(file.open(QIODevice::ReadOnly));
                const QString text = QString::fromUtf8(file.readAll());
                if (info.fileName().startsWith("README") || !text.left(300).contains("**Spoiler")) {
                    pages.insert(text, info.fileName());
                }
            }
        }
        QVERIFY(pages.values().contains("campaign.md"));
        for (const Language language : {Language::English, Language::Polish}) {
            setLanguage(language);
            QCOMPARE(leaksIn(pages, secretsOf({})).join('\n'), "");
        }
    }
};

SKYLOG_TEST(SpoilerWalkTest)

} // namespace skylog

#include "spoiler_walk_test.moc"
