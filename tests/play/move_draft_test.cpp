#include "core/content/catalogue.h"
#include "core/play/draft/move_draft.h"
#include "core/play/moment/pick_rows.h"
#include "core/play/moment/prompt_text.h"
#include "core/play/moment/shown_dice.h"
#include "core/record/chance.h"
#include "core/record/notation.h"
#include "core/record/record_text.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

#include <algorithm>

namespace skylog {
namespace {

/// Types keys into a game as the table would, and tells what each move and slip came to.
QString outcomeOfKeys(Game game, const QString& keys)
{
    MoveDraft draft;
    draft.setPosition(game.sharedRules(), game.state());
    QStringList told;
    for (const QChar key : keys) {
        const Drafted entered = key == u'\n' ? draft.enter() : draft.type(key.toLatin1());
        if (entered.stray != StrayInput::None) {
            told.append("slip");
        }
        const std::size_t before = game.cursor();
        for (const Event& step : entered.move) {
            const Verdict verdict = game.play(step);
            told.append(
                QString::fromStdString(verdict ? std::string{codeOf(verdict->fault)} : writeEvent(step)));
        }
        if (game.cursor() != before) {
            draft.setPosition(game.sharedRules(), game.state());
        }
    }
    return told.join("; ");
}

MoveDraft draftAt(const std::string& position)
{
    const Game game = play(position);
    MoveDraft draft;
    draft.setPosition(game.sharedRules(), game.state());
    return draft;
}

Drafted typeAll(MoveDraft& draft, const std::string& keys)
{
    Drafted entered;
    for (const char key : keys) {
        entered = draft.type(key);
    }
    return entered;
}

/// Follows every option of every question by its keys, and gathers the positions reached.
void gatherOutcomes(const MoveDraft& draft, const Drafted& entered, std::vector<State>& outcomes)
{
    if (!entered.move.empty()) {
        State state = draft.state();
        if (std::ranges::none_of(entered.move, [&](const Event& step) {
                return draft.rules().apply(state, step).has_value();
            })) {
            outcomes.push_back(state);
        }
        return;
    }
    if (draft.choice() == nullptr || entered.stray != StrayInput::None) {
        return;
    }
    for (const Option& option : draft.choice()->options) {
        MoveDraft next = draft;
        Drafted answer = typeAll(next, option.keys);
        if (answer.move.empty() && !next.typed().empty()) {
            answer = next.enter();
        }
        gatherOutcomes(next, answer, outcomes);
    }
}

std::vector<State> outcomesByKeys(const MoveDraft& draft)
{
    std::vector<std::string> openings{"", "u"};
    for (const Space space :
         draft.state().phase() == Phase::Rooms ? draft.state().base.occupied() : SpaceSet{}) {
        openings.push_back('o' + spell(space));
    }
    std::vector<State> outcomes;
    for (const std::string& opening : openings) {
        MoveDraft next = draft;
        const Drafted entered = typeAll(next, opening);
        gatherOutcomes(next, entered, outcomes);
    }
    return outcomes;
}

bool needsAChoice(const Event& event)
{
    return std::holds_alternative<Use>(event) || std::holds_alternative<Act>(event) ||
           std::holds_alternative<Spawn>(event) || std::holds_alternative<Token>(event);
}

} // namespace

class MoveDraftTest : public QObject {
    Q_OBJECT

private slots:
    void readsKeys_data()
    {
        QTest::addColumn<QString>("position");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("outcome");
        const QString start = "city roswell";
        const QString rolled = start + "; roll 3 5 1 / 5 6";
        const QString rooms =
            start + "; rolls unlogged; place 5 d2; place 6 e2; place 4 b2; place 2 a1; place 3 c3";
        const QString robotRoom =
            "city new-york; rolls unlogged; place 4 a2; place 1 b1; place 1 c1; place 1 d1";
        const QString robot = robotRoom + "; place 1 e1; use a2 robot c2; end";

        QTest::newRow("a roll") << start << "35126" << "roll 3 5 1 / 2 6";
        QTest::newRow("a 7 in a roll") << start << "357126" << "slip; roll 3 5 1 / 2 6";
        QTest::newRow("the set six") << "city washington" << "3512" << "roll 3 5 1 / 2 6";
        QTest::newRow("a placement where a roll is due")
            << start << "5d235126" << "slip; wrong-phase; roll 3 5 1 / 2 6";
        QTest::newRow("a forced spawn named before the roll") << start << "d35126" << "roll 3 5 1 / 2 6";
        QTest::newRow("grey before white") << rolled << "5d2" << "place g5 d2";
        QTest::newRow("white by name") << rolled << "w5d2" << "place w5 d2";
        QTest::newRow("only a white one") << rolled << "6d2" << "place w6 d2";
        QTest::newRow("another die") << rolled << "53d2" << "place g3 d2";
        QTest::newRow("another column") << rolled << "5ad2" << "place g5 d2";
        QTest::newRow("a die not in hand") << rolled << "4" << "no-such-die";
        QTest::newRow("no die picked") << rolled << "d2" << "slip";
        QTest::newRow("a refused die stays picked") << rolled << "5e3d2" << "excavator-space; place g5 d2";
        QTest::newRow("the last die")
            << rolled + "; place g3 a1; place g5 b1; place g1 c1; place w5 d1; roll / 2" << "e1"
            << "place w2 e1";
        QTest::newRow("no rolls") << start + "; rolls unlogged" << "5d2" << "place 5 d2";
        QTest::newRow("a room by either space") << rooms << "e2" << "use d2";
        QTest::newRow("the dig die") << rooms << "c3" << "dig";
        QTest::newRow("a gun") << rooms << "a1" << "no-effect";
        QTest::newRow("skip") << rooms << "sb2" << "skip b2";
        QTest::newRow("research less") << rooms << "ob21" << "use b2 steps 1";
        QTest::newRow("a placement among the rooms") << rooms << "5d2" << "slip; slip; wrong-phase";
        QTest::newRow("accept, then end") << rooms << "\n\n" << "use b2; use d2; dig; end";
        QTest::newRow("ending early asks") << rooms << "n" << "";
        QTest::newRow("ending early anyway") << rooms << "n\n" << "end";
        QTest::newRow("nothing to waste") << rooms + "; use b2; skip c3; fix energy 7" << "n" << "end";
        QTest::newRow("a robot is asked for") << robotRoom + "; place 1 e1" << "a2" << "";
        QTest::newRow("a robot") << robotRoom + "; place 1 e1" << "a2c2" << "use a2 robot c2";
        QTest::newRow("no robot") << robotRoom + "; place 1 e1" << "a20" << "use a2";
        QTest::newRow("an order stops at its robot")
            << robotRoom + "; place 2 e3" << "\n\ne2" << "dig; use a2 robot e2";
        const QString winning =
            "city havana; rolls unlogged; fix excavator e6; fix energy 7; fix research 16; "
            "place 6 b6; place 6 c6; place 1 a1; place 1 d1; place 1 e1";
        QTest::newRow("a room that wins asks for no robot") << winning << "b6" << "use b6";
        QTest::newRow("nor does an order that wins") << winning << "\n" << "use b6";
        QTest::newRow("scrap") << robot << "xc2" << "scrap c2";
        QTest::newRow("scrap and place") << robot << "5c2\n" << "space-occupied; scrap c2; place 5 c2";
        QTest::newRow("scrap for a new robot")
            << robot + "; place 5 a2; place 1 b1; place 1 c1; place 1 d1; place 1 e1" << "a2b2"
            << "scrap c2; use a2 robot b2";
        QTest::newRow("Washington's 6") << "city washington damaged; roll 3 5 1 / 2 4" << "u1" << "set g1";
        QTest::newRow("no ability") << rolled << "u" << "slip";
        QTest::newRow("the last token goes by its number")
            << "city roswell; scenario satellites; deal 3 1 4 5" << "2" << "token 2";
        const QString paris =
            "city paris; fix phase rooms; fix worker c2 g5; fix worker b2 g3; fix worker a2 g2";
        QTest::newRow("Paris asks for its raise")
            << paris << "c2d2b2" << "use c2 robot d2; raise b2 1 with paris";
        QTest::newRow("Paris can be declined") << paris << "c2d2\nb2" << "use c2 robot d2; use b2";
        const QString dangerous =
            "city roswell; scenario dangerous-research; fix phase rooms; fix worker b2 g6";
        QTest::newRow("research stops only where that spares damage")
            << dangerous << "b201" << "slip; use b2 steps 1";
    }

    void readsKeys()
    {
        QFETCH(QString, position);
        QFETCH(QString, keys);
        QFETCH(QString, outcome);
        QCOMPARE(outcomeOfKeys(play(position.toStdString()), keys), outcome);
    }

    void asksForANumberByWhatItMeans_data()
    {
        QTest::addColumn<QString>("position");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("question");
        const QString rooms = "city roswell; fix phase rooms; fix worker c2 g4";
        QTest::newRow("set") << "city roswell; team aumann; roll 1 2 6 / 4 5" << "ug1"
                             << "Shanti Aumann: to which value?";
        QTest::newRow("raise") << "team moss+; " + rooms << "u" << "Jackson Moss: by how much?";
        QTest::newRow("advance") << "team legrand+; " + rooms << "u" << "Samantha Legrand: how far?";
        QTest::newRow("repair") << "scenario repairing-the-base; " + rooms << "c2"
                                << "Repairing the Base: which token?";
    }

    void asksForANumberByWhatItMeans()
    {
        QFETCH(QString, position);
        QFETCH(QString, keys);
        QFETCH(QString, question);
        MoveDraft draft = draftAt(position.toStdString());
        typeAll(draft, keys.toStdString());
        QCOMPARE(PromptText::question(draft), question);
        QVERIFY(diceInHand(draft).empty());
    }

    void listsARepairAndRemindsOfItBeforeTheRoundEnds()
    {
        const MoveDraft draft = draftAt("city roswell; scenario repairing-the-base; team almasi+; "
                                        "fix phase rooms; fix worker c2 g4; fix worker a1 g2");
        const PickRows rows = PickText::roomsOf(draft, true);
        QCOMPARE(rows.size(), 1U);
        QCOMPARE(rows.front().keys + ' ' + rows.front().text, "c2 Repair the base.");
        QCOMPARE(PromptText::question(draft), "Resolve your rooms");
        QCOMPARE(PromptText::ofLapses(draft), "Last chance this round (key U): Repairing the Base.");
    }

    void enterClosesOnlyTheAbilityThatIsUnderWay()
    {
        MoveDraft draft = draftAt("city roswell; team aumann+ bell; roll 1 2 6 / 4 5; set g1 5 with aumann");
        QCOMPARE(draft.enterAction(), EnterAction::CloseChoice);
        typeAll(draft, "u");
        QCOMPARE(draft.enterAction(), EnterAction::Nothing);
        QVERIFY(draft.pickAbility(Ability::Bell).move.empty());
        QCOMPARE(draft.enterAction(), EnterAction::Nothing);
    }

    void reachesEveryLegalChoiceOfAnyBattleByKeys()
    {
        Random random{11};
        Events scratch;
        int reached = 0;
        for (int games = 0; games < 60; ++games) {
            Game game{Record{drawAnySetup(builtInCatalogue(), random)}};
            while (!game.state().isOver() && game.state().round < 4) {
                MoveDraft draft;
                draft.setPosition(game.sharedRules(), game.state());
                const std::vector<State> outcomes = outcomesByKeys(draft);
                for (const Event& legal : draft.legal()) {
                    State after = game.state();
                    game.rules().applyLegal(after, legal);
                    QVERIFY2(!needsAChoice(legal) || std::ranges::find(outcomes, after) != outcomes.end(),
                             (writeRecord(game.record()) + "# unreachable: " + writeEvent(legal)).c_str());
                    reached += needsAChoice(legal) ? 1 : 0;
                }
                QVERIFY(!PromptText::question(draft).isEmpty());
                QVERIFY(!game.play(drawRandomMove(game.rules(), game.state(), random, scratch)));
            }
        }
        QVERIFY(reached > 1000);
    }
};

SKYLOG_TEST(MoveDraftTest)

} // namespace skylog

#include "move_draft_test.moc"
