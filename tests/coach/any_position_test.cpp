#include "core/coach/rating/performance.h"
#include "core/coach/review/review.h"
#include "core/coach/search/budget.h"
#include "core/coach/words/coach_words.h"
#include "core/record/record_text.h"
#include "tests/rules/random_games.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {
namespace {

/// What is wrong with the coach's answers at the end of a game; empty if nothing is.
std::string faultInAnswers(Coach& coach, const Game& game)
{
    const State& state = game.state();
    const Advice advice = coach.advise(state);
    if (advice.moves.empty() && wording::explain(advice.silence).isEmpty()) {
        return "neither a move nor a message";
    }
    if (advice.silence == Silence::NoMove && !coach.rules().legalEvents(state).empty()) {
        return "a legal move was missed";
    }
    for (const RatedMove& move : advice.moves) {
        State after = state;
        for (const Event& event : move.line) {
            if (coach.rules().apply(after, event)) {
                return "an illegal line after " + writeEvent(move.event);
            }
        }
        const bool isOrdered = move.yours >= 0 && move.yours <= move.win && move.win <= 1;
        if (after != move.outcome || !isOrdered) {
            return "a wrong outcome or chance after " + writeEvent(move.event);
        }
    }
    const double yours = coach.yourChance(state).value_or(0);
    return yours >= 0 && yours <= 1 ? "" : "a chance beyond the scale";
}

} // namespace

class AnyPositionTest : public QObject {
    Q_OBJECT

private slots:
    void saysSoWhereNoMoveIsLegal()
    {
        const Game game = play("city beijing; fix hand /");
        Coach coach{game.record().setup, Rating{}};
        const Advice advice = coach.advise(game.state());
        QVERIFY(advice.moves.empty());
        QCOMPARE(advice.silence, Silence::NoMove);
        QVERIFY(reviewGame(game.record()));
        Random random{1};
        QCOMPARE(coach.playOut(game.state(), random), game.state());
    }

    void answersWhereverFixesLead()
    {
        const int games = std::max(150, qEnvironmentVariableIntValue("SKYLOG_FIXED_GAMES"));
        constexpr SearchBudget narrow{.lines = {3, 0.6F, 2}, .rollBatches = 1, .contest = 0.2F};
        Events scratch;
        for (int seed = 0; seed < games; ++seed) {
            Random random{static_cast<std::uint64_t>(seed)};
            Game game{Record{randomSetup(random)}};
            Coach coach{game.record().setup, narrow, shippedNetwork()};
            coach.setPlayer(Rating{}, shippedPlayerNetwork());
            for (int step = 0; step < 40 && !game.state().isOver(); ++step) {
                const bool stuck =
                    !awaitsChance(game.state()) && game.rules().legalEvents(game.state()).empty();
                if (!stuck && random.below(2) == 0) {
                    game.play(drawRandomMove(game.rules(), game.state(), random, scratch));
                } else if (!game.play(randomFix(random)) && random.below(2) == 0) {
                    const std::string fault = faultInAnswers(coach, game);
                    QVERIFY2(fault.empty(), (fault + " in\n" + writeRecord(game.record())).c_str());
                }
            }
            QVERIFY(std::isfinite(performanceOf(game.record()).strength));
            QVERIFY(seed % 25 != 0 || reviewGame(game.record(), {}, Effort::Quick));
        }
    }
};

SKYLOG_TEST(AnyPositionTest)

} // namespace skylog

#include "any_position_test.moc"
