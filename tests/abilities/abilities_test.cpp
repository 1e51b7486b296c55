// Runs the files in cases/, whose expected values are worked out from the rules and the printed tiles.
//
//   == name                 begins a case, on a new game; its first line is the record's header
//   use a2; end             record lines, which must be legal
//   ? energy = 4; ship c3 = none      facts (see facts.cpp)
//   + use a2                would be legal, and is not played
//   ! use a2 -> no-ability  would be refused, with that code if one is given
//   << and >>               what lies between is undone afterwards
//
// Rolls are unlogged unless the header says otherwise. "rooms a2:5 b2:3" is short for the fixes that begin
// the rooms phase with those workers.

#include "core/record/notation.h"
#include "tests/abilities/facts.h"
#include "tests/support/paths.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QDir>
#include <QTest>

#include <algorithm>

namespace skylog {

class AbilitiesTest : public QObject {
    Q_OBJECT

    struct Line {
        QString text;
        QByteArray place;
    };
    struct Case {
        QString name;
        QList<Line> lines{};
    };

    QList<Case> cases_;

    void readCases(const QFileInfo& info)
    {
        QFile file(info.filePath());
        QVERIFY(file.open(QIODevice::ReadOnly));
        for (int number = 1; !file.atEnd(); ++number) {
            const QString text = QString::fromUtf8(file.readLine()).section('#', 0, 0).trimmed();
            if (text.startsWith("==")) {
                cases_.append({text.mid(2).trimmed()});
            } else if (!text.isEmpty()) {
                cases_.last().lines.append(
                    {text, (info.fileName() + ':' + QString::number(number)).toUtf8()});
            }
        }
    }

    static Game start(const Case& example)
    {
        const QString header = example.lines.first().text;
        return play(header.toStdString(), header.contains("rolls") ? "" : "rolls unlogged");
    }

    /// Each of these four gives what went wrong, or nothing.
    static QString checkFact(const Game& game, const QString& claim)
    {
        const QString found = QString::fromStdString(factOf(game, claim.section('=', 0, 0).toStdString()));
        return found == claim.section('=', 1).trimmed() ? QString{} : "found " + found;
    }

    static QString checkRefused(const Game& game, const QString& claim)
    {
        const QString verdict =
            QString::fromStdString(verdictOn(game, claim.section("->", 0, 0).toStdString()));
        const QString code = claim.section("->", 1).trimmed();
        return verdict != "legal" && (code.isEmpty() || code == verdict) ? QString{} : verdict;
    }

    static QString checkLegal(const Game& game, const QString& line)
    {
        const std::string verdict = verdictOn(game, line.toStdString());
        return verdict == "legal" ? QString{} : QString::fromStdString(verdict);
    }

    static QString perform(Game& game, const QString& line)
    {
        QStringList steps{line};
        if (line.startsWith("rooms")) {
            steps = {"fix phase rooms"};
            for (QString worker : line.split(' ', Qt::SkipEmptyParts).mid(1)) {
                steps.append("fix die " + worker.replace(':', ' '));
            }
        }
        for (const QString& step : std::as_const(steps)) {
            if (QString refusal = checkLegal(game, step); !refusal.isEmpty()) {
                return refusal;
            }
            playOn(game, step.toStdString());
        }
        return {};
    }

    static QString run(Game& game, QChar sign, const QString& part)
    {
        switch (sign.toLatin1()) {
        case '?': return checkFact(game, part);
        case '!': return checkRefused(game, part);
        case '+': return checkLegal(game, part);
        default: return perform(game, part);
        }
    }

private slots:
    void initTestCase()
    {
        for (const QFileInfo& info : QDir(sourcePath("tests/abilities/cases")).entryInfoList({"*.txt"})) {
            readCases(info);
        }
    }

    void holds_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < cases_.size(); ++index) {
            QTest::newRow(qPrintable(cases_[index].name)) << index;
        }
    }

    void holds()
    {
        QFETCH(const int, index);
        Game game = start(cases_[index]);
        QList<std::size_t> marks;
        for (const Line& line : cases_[index].lines.mid(1)) {
            if (line.text == "<<") {
                marks.append(game.cursor());
            } else if (line.text == ">>") {
                game.seek(marks.takeLast());
            } else {
                const QChar sign = line.text.front();
                for (const QString& part : line.text.mid(sign.isLetter() ? 0 : 1).split(';')) {
                    const QString failure = run(game, sign, part.trimmed());
                    QVERIFY2(failure.isEmpty(), line.place + " [" + part.toUtf8() + "] " + failure.toUtf8());
                }
            }
        }
    }

    void everySideOfEveryAbilityHasACase()
    {
        std::vector<std::pair<Ability, bool>> covered;
        for (const Case& example : std::as_const(cases_)) {
            const Game game = start(example);
            for (const ActiveAbility& active : game.rules().abilities()) {
                if (example.name.startsWith(QString::fromStdString(spell(active.ability)))) {
                    covered.emplace_back(active.ability, active.strong);
                }
            }
        }
        for (const AbilityInfo& info : allAbilities()) {
            const bool twoSided = info.kind == AbilityKind::City || info.kind == AbilityKind::Character;
            for (const bool strong : {false, twoSided}) {
                QVERIFY2(std::ranges::count(covered, std::pair{info.ability, strong}) > 0,
                         spell(TeamMember{info.ability, strong}).c_str());
            }
        }
    }
};

SKYLOG_TEST(AbilitiesTest)

} // namespace skylog

#include "abilities_test.moc"
