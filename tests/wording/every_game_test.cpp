#include "core/chronicle/chronicle.h"
#include "core/language/language.h"
#include "core/record/chance.h"
#include "core/record/game.h"
#include "core/wording/errors.h"
#include "core/wording/labels.h"
#include "core/wording/landmarks.h"
#include "core/wording/log_lines.h"
#include "core/wording/names.h"
#include "core/wording/preview.h"
#include "core/wording/rule_texts.h"
#include "core/wording/table_moves.h"
#include "tests/support/runner.h"
#include "tests/wording/finished_text.h"

#include <QSet>
#include <QTest>

#include <algorithm>
#include <stdexcept>

namespace skylog {
namespace {

void demand(bool holds, const QString& what)
{
    if (!holds) {
        throw std::runtime_error(what.toStdString());
    }
}

void demandFinished(const QString& text)
{
    demand(isFinishedText(text), "Unfinished text: “" + text + "”");
}

void demandFinished(const wording::Lines& lines)
{
    for (const wording::Line& line : lines) {
        demandFinished(line.detail.isEmpty() ? line.text : line.text + ' ' + line.detail);
    }
}

Game anyGame(std::uint64_t seed)
{
    Random random(seed);
    Setup setup = drawAnySetup(builtInCatalogue(), random);
    setup.rolls = seed % 7 == 0 ? Rolls::Unlogged : Rolls::Logged;
    Game game(Record{setup});
    Events scratch;
    while (!game.state().isOver()) {
        game.play(drawRandomMove(game.rules(), game.state(), random, scratch));
    }
    return game;
}

/// The other effects are told with one that goes with them, or move no piece.
bool needsALineOfItsOwn(const Effect& effect)
{
    return effect.as<WorkerPlaced>() == nullptr && effect.as<RoundStarted>() == nullptr &&
           effect.as<RoomResolved>() == nullptr;
}

void demandDistinctLabels(const Rules& rules, const State& state)
{
    QSet<QString> labels;
    const Events legal = rules.legalEvents(state);
    for (const Event& event : legal) {
        const QString label = wording::fullLabelOf(rules, state, event);
        demandFinished(label);
        demand(!labels.contains(label), "Two choices read “" + label + "”");
        labels.insert(label);
    }
}

void demandDistinctLandmarks(const Rules& rules, const State& state)
{
    QStringList names;
    for (const Column column : allColumns) {
        for (int row = state.mothership; row <= rules.board().lowestRow(); ++row) {
            names << wording::landmark(rules, state, {column, row});
            demandFinished(wording::describeCell(rules, state, {column, row}));
        }
    }
    for (const Room& room : rules.board().rooms()) {
        names << wording::landmark(rules, room);
    }
    for (const Space space : allSpaces) {
        demandFinished(wording::describeSpace(rules, state, space));
    }
    std::ranges::for_each(names, [](const QString& name) { demandFinished(name); });
    demand(names.removeDuplicates() == 0, "Two places share a landmark");
}

} // namespace

class EveryGameTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("polish");
        QTest::newRow("English") << false;
        QTest::newRow("Polish") << true;
    }

    void init()
    {
        QFETCH_GLOBAL(const bool, polish);
        setLanguage(polish ? Language::Polish : Language::English);
    }

    void cleanup() { setLanguage(Language::English); }

    void everyEventIsTold()
    {
        BitSet<std::size_t> kinds;
        for (std::uint64_t seed = 0; seed < 1000; ++seed) {
            const Game game = anyGame(seed);
            for (std::size_t index = 0; index < game.reach(); ++index) {
                const wording::Lines moves = wording::tableMoves(game, index);
                demandFinished(moves);
                demandFinished(wording::logLine(game, index));
                const Effects& effects = game.effectsOf(index);
                QVERIFY2(!moves.empty() || std::ranges::none_of(effects, needsALineOfItsOwn),
                         qPrintable(wording::logLine(game, index)));
                std::ranges::for_each(effects, [&](const Effect& effect) { kinds.add(effect.what.index()); });
            }
            std::ranges::for_each(chronicle::storyOf(chronicle::courseOf(game)).paragraphs(),
                                  [](const QString& text) { demandFinished(text); });
        }
        QCOMPARE(kinds.size(), static_cast<int>(std::variant_size_v<Effect::What>));
    }

    void everyPositionCanBeDescribed()
    {
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const Game game = anyGame(seed);
            const Rules& rules = game.rules();
            demandFinished(wording::setupLine(rules.setup()));
            demandDistinctLandmarks(rules, game.stateAt(game.reach() / 2));
            demandFinished(wording::rebuildList(rules, game.stateAt(game.reach() / 2)));
            for (std::size_t index = 0; index < game.reach(); ++index) {
                const State& state = game.stateAt(index);
                const wording::Preview preview = wording::preview(rules, state, game.record().events[index]);
                demandFinished(preview.title);
                demandFinished(preview.lines);
                demandFinished(wording::promptFor(rules, state));
                demandDistinctLabels(rules, state);
            }
        }
    }

    void everyWrongMoveIsExplained()
    {
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            const Game game = anyGame(seed);
            const Events strangers = anyGame(seed + 1).record().events;
            for (std::size_t index = 0; index <= game.reach(); ++index) {
                const Event& event = strangers[index % strangers.size()];
                if (const Verdict refusal = game.rules().check(game.stateAt(index), event)) {
                    demandFinished(wording::explain(*refusal, game.rules(), game.stateAt(index), event));
                }
            }
        }
    }

    void everyFaultHasASentence()
    {
        const Game game = anyGame(1);
        for (std::size_t fault = 0; fault <= indexOf(Fault::FixBadPlace); ++fault) {
            demandFinished(wording::explain({static_cast<Fault>(fault), {}, Space{}, 3, 2}, game.rules(),
                                            game.stateAt(0), Dig{}));
        }
        for (std::size_t fault = 0; fault <= indexOf(SyntaxFault::BadTiles); ++fault) {
            demandFinished(wording::explain(SyntaxError{static_cast<SyntaxFault>(fault), "word"}));
        }
        for (std::size_t fault = 0; fault <= indexOf(PackFault::NoSkull); ++fault) {
            demandFinished(wording::explain(PackError{static_cast<PackFault>(fault), "12", "found", 1, 5}));
        }
    }

    void everyAbilityHasANameAndItsOwnText()
    {
        QStringList texts;
        for (const AbilityInfo& info : allAbilities()) {
            texts << wording::nameOf(info.ability) << wording::ruleText(info.ability);
            if (info.kind == AbilityKind::City || info.kind == AbilityKind::Character) {
                texts << wording::ruleText(info.ability, true);
            }
        }
        std::ranges::for_each(texts, [](const QString& text) { demandFinished(text); });
        QCOMPARE(texts.removeDuplicates(), 0);
    }
};

SKYLOG_TEST(EveryGameTest)

} // namespace skylog

#include "every_game_test.moc"
