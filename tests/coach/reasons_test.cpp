#include "core/coach/evaluation/network.h"
#include "core/coach/reasons/reason.h"
#include "core/coach/reasons/truths.h"
#include "core/coach/search/budget.h"
#include "core/coach/words/reason_words.h"
#include "core/language/language.h"
#include "core/record/record_text.h"
#include "tests/coach/positions.h"
#include "tests/coach/reason_check.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

#include <set>

namespace skylog {
namespace {

RatedMove lineFrom(const Game& game, const QString& lines)
{
    RatedMove move{.outcome = game.state()};
    for (const QString& line : lines.split("; ")) {
        move.line.push_back(eventFrom(line.toStdString()));
        if (game.rules().apply(move.outcome, move.line.back())) {
            throw std::invalid_argument{line.toStdString()};
        }
    }
    return move;
}

/// Random moves up to the next roll, which ends a round only now and then while rooms are left.
RatedMove randomLine(const Rules& rules, const State& from, Random& random)
{
    RatedMove move{.outcome = from};
    Events scratch;
    while (!move.outcome.isOver() && !awaitsChance(move.outcome)) {
        move.line.push_back(drawRandomMove(rules, move.outcome, random, scratch));
        rules.applyLegal(move.outcome, move.line.back());
    }
    return move;
}

QString caseText(const Record& record, const RatedMove& move, const Reason& reason)
{
    QString text = QString::fromStdString(writeRecord(record)) + "-- " + wording::sentenceOf(reason);
    for (const Event& event : move.line) {
        text += "; " + QString::fromStdString(writeEvent(event));
    }
    return text.right(900);
}

} // namespace

class ReasonsTest : public QObject {
    Q_OBJECT

private slots:
    void saysWhy_data()
    {
        QTest::addColumn<QString>("position");
        QTest::addColumn<QString>("better");
        QTest::addColumn<QString>("worse");
        QTest::addColumn<QString>("forBetter");
        QTest::addColumn<QString>("againstWorse");
        const QString rooms = "city roswell; roll 3 5 1 / 2 6; place g5 d2; place w6 e2; roll 4 2 / 3; "
                              "place g4 b2; place g2 a1; place w3 c3";
        QTest::newRow("no energy to dig")
            << "city roswell; roll 1 1 1 / 1 6; place g1 a1; place g1 d1; place g1 e1; place w1 b2; "
               "roll / 6; place w6 c3"
            << "dig; end" << "use b2; end" << "The die on c3 digs 2 spaces."
            << "This leaves no energy to dig.";
        QTest::newRow("unused rooms") << rooms << "use d2; use b2; end" << "end"
                                      << "The research room on b2 moves research 2 spaces."
                                      << "The round ends with the room on b2 unused.";
        QTest::newRow("reroll") << "city roswell; roll 6 1 1 / 2 2" << "place w2 c1"
                                << "place g6 c1; place w2 e1" << "The white 2 first lets you reroll the 6."
                                << "";
        QTest::newRow("a die worth keeping")
            << "city roswell; roll 6 1 1 / 2 2" << "place g6 c1; place w2 e1" << "place w2 c1"
            << "Placed before a white die, the 6 is safe from the reroll."
            << "The white 2 makes you reroll your 6.";
        QTest::newRow("icon") << "city roswell; roll 3 1 1 / 2 2" << "place g3 a1; place w2 e1"
                              << "place g3 a2; place w2 e1" << "These dice stop no ship on a mothership icon."
                              << "The 3 on a2 stops a ship on a mothership icon.";
        QTest::newRow("win") << QString{winInHand} + "; place g6 c4; place g6 d4; place g1 a1; place w1 b1; "
                                                     "roll / 1; place w1 e1"
                             << "use c4" << "end" << "This wins the game." << "This misses the win.";
    }

    void saysWhy()
    {
        QFETCH(QString, position);
        QFETCH(QString, better);
        QFETCH(QString, worse);
        const Game game = play(position.toStdString());
        const RatedMove good = lineFrom(game, better);
        const RatedMove bad = lineFrom(game, worse);
        QTEST(wording::whyBetter(game.rules(), game.state(), good, bad).value(0), "forBetter");
        QTEST(wording::whyWorse(game.rules(), game.state(), bad, good).value(0), "againstWorse");
    }

    /// All that could be said of the coach's lines and of random ones, in any set-up, is checked by the
    /// rules. Every kind must come up, or it would go unchecked.
    void everyKindIsTrueOfItsPosition()
    {
        std::set<ReasonKind> met;
        Random random{5};
        for (int number = 0; number < 40; ++number) {
            Setup setup = drawAnySetup(builtInCatalogue(), random);
            setup.rolls = Rolls::Logged;
            Coach coach{setup, SearchBudget{.lines = {2, 0.3F, 1}}, shippedNetwork()};
            const Rules& rules = coach.rules();
            Record record{setup};
            for (State state = rules.start(); !state.isOver() && record.events.size() < 150;) {
                RatedMove best = coach.plan(state);
                const RatedMove other = randomLine(rules, state, random);
                const auto check = [&](const RatedMove& move, const RatedMove& rival) {
                    for (const Reasons& reasons :
                         {truthsOf(rules, state, move.line), reasonsFor(rules, state, move, rival),
                          reasonsAgainst(rules, state, move, rival)}) {
                        for (const Reason& reason : reasons) {
                            met.insert(reason.kind);
                            QVERIFY2(isTrue(reason, rules, state, move.line, rival.line),
                                     qPrintable(caseText(record, move, reason)));
                        }
                    }
                };
                check(best, other);
                check(other, best);
                if (QTest::currentTestFailed()) {
                    return;
                }
                const Events& next = random.below(8) == 0 ? other.line : best.line;
                record.events.push_back(awaitsChance(state) ? drawChance(rules, state, random)
                                                            : next.front());
                rules.applyLegal(state, record.events.back());
            }
        }
        QCOMPARE(met.size(), reasonKindCount);
    }

    void theBestMoveSaysWhatItAchieves()
    {
        int hints = 0;
        int explained = 0;
        for (const char* name : {"won-roswell", "won-new-york", "lost-damage"}) {
            const Game game{loadCase(name)};
            Coach coach{game.record().setup, Effort::Quick};
            for (std::size_t index = 0; index < game.reach(); index += 2) {
                const State& state = game.stateAt(index);
                const std::vector<RatedMove> moves = coach.advise(state).bestDistinct(2);
                if (moves.size() == 2 && state.phase() == Phase::Dice && !moves[0].outcome.isOver()) {
                    const Reasons reasons = reasonsFor(coach.rules(), state, moves[0], moves[1]);
                    QVERIFY(std::ranges::all_of(reasons, &Reason::speaksFor));
                    ++hints;
                    explained += reasons.empty() ? 0 : 1;
                }
            }
        }
        QVERIFY(hints > 30);
        QVERIFY2(explained * 100 >= hints * 95, qPrintable(QString{"%1 of %2"}.arg(explained).arg(hints)));
    }

    void everyKindHasASentenceOfItsOwnInBothLanguages()
    {
        QSet<QString> sentences;
        for (const Language language : {Language::English, Language::Polish}) {
            const ScopedLanguage scope{language};
            for (std::size_t kind = 0; kind < reasonKindCount; ++kind) {
                const QString sentence = wording::sentenceOf(
                    {.kind = static_cast<ReasonKind>(kind), .amount = 2, .ability = Ability::Moss});
                QVERIFY2(sentence.endsWith('.') && !sentence.contains('%'), qPrintable(sentence));
                sentences.insert(sentence);
            }
        }
        QCOMPARE(static_cast<std::size_t>(sentences.size()), 2 * reasonKindCount);
    }
};

SKYLOG_TEST(ReasonsTest)

} // namespace skylog

#include "reasons_test.moc"
