#include "ui/campaign/next_step.h"

#include "core/campaign/battle_setup.h"
#include "core/journal/journal.h"
#include "core/player/player.h"
#include "core/wording/names.h"
#include "core/wording/rule_texts.h"
#include "ui/campaign/campaign_words.h"
#include "ui/campaign/skyline.h"
#include "ui/common/navigator.h"

#include <algorithm>
#include <utility>

namespace skylog {
namespace {

constexpr int tallBanner = 280;
constexpr int briefingBanner = 110;

} // namespace

NextStep::NextStep(Campaign campaign, Player& player, Navigator& navigator)
    : StepCard(CampaignWords::nextStep(campaign)),
      campaign_(std::move(campaign)),
      player_(&player),
      navigator_(&navigator)
{
    const Battle* battle = campaign_.currentBattle();
    setCaption(battle != nullptr    ? CampaignWords::place(*battle)
               : campaign_.isOver() ? tr("The end")
                                    : tr("Next step"));
    switch (campaign_.step()) {
    case CampaignStep::OpenChapter: showOpenChapter(); break;
    case CampaignStep::DrawPiles: showDraw(); break;
    case CampaignStep::PickPile: showPiles(); break;
    case CampaignStep::PickFinalCity: showFinalCities(); break;
    case CampaignStep::ChooseTeam: showTeam(); break;
    case CampaignStep::SetUp: showSetUp(); break;
    case CampaignStep::Play: showPlay(); break;
    case CampaignStep::Won:
    case CampaignStep::Lost: showEnding(); break;
    }
}

void NextStep::showOpenChapter()
{
    const int chapter = campaign_.chapter() + 1;
    addLastBattle();
    addText(chapter == finalChapter
                ? tr("Unpack the last chapter in your box.")
                : tr("Unpack chapter %1 in your box, and leave any later ones sealed.").arg(chapter));
    addRule(content(), tr("Time for the comic"),
            tr("Read the comic that opens the chapter before you go on."));
    if (!player_->spoilers().showsChapter(chapter)) {
        addText(tr("Once you open it here, the whole app shows what this chapter holds."), Colour::Muted);
    }
    addButton("openChapter", CampaignWords::nextStep(campaign_), ButtonLook::Primary,
              [this, chapter] { emit chosen(ChapterOpened{chapter}); });
    if (chapter < finalChapter) {
        addButton("carry", tr("I have played it on paper…"), ButtonLook::Plain,
                  [this] { emit carryRequested(); });
    }
}

void NextStep::showDraw()
{
    addLastBattle();
    addText(
        tr("Shuffle what is left of the chapter's cities, scenarios and characters. Make two piles, with one "
           "of each in both. Do not read the scenarios' rules yet."));
    addNews();
    addButton("draw", tr("Draw for me"), ButtonLook::Primary, [this] {
        Random random = Random::unpredictable();
        emit chosen(drawPiles(campaign_, random));
    });
    addButton("enterPiles", tr("Enter my piles…"), ButtonLook::Plain, [this] { emit pilesRequested(); });
    addButton("carry", tr("Carry over from paper…"), ButtonLook::Plain, [this] { emit carryRequested(); });
}

void NextStep::showSetUp()
{
    const Battle& battle = campaign_.battles().back();
    addBanner(battle);
    if (battle.isFinal()) {
        addText(campaign_.savedCities().size() > 1
                    ? tr("A win ends the campaign. A loss destroys this city.")
                    : tr("This is your last city: the campaign is won or lost here."),
                Colour::Warning);
    } else if (!battle.results.empty()) {
        addText(tr("Turn the city over, and pick the harder sky tiles afresh. A second loss destroys it."),
                Colour::Warning);
    }
    addBriefing(battle);
    if (!campaign_.check(GameBegun{"next"})) {
        addButton("setUp", tr("Set up the game"), ButtonLook::Primary, [this] { emit setUpRequested(); });
    }
    addButton("enterResult", tr("Enter only the result…"), ButtonLook::Plain,
              [this] { emit resultRequested(); });
}

void NextStep::showPlay()
{
    const Battle& battle = campaign_.battles().back();
    const QString id = QString::fromStdString(battle.gameUnderWay);
    addBanner(battle);
    if (const auto game = player_->journal().summary(id); game && !game->deleted) {
        addText(tr("The game is under way. Its result will come here by itself."));
        addButton("continueGame", tr("Go to the game"), ButtonLook::Primary,
                  [this, id] { player_->openGame(id); });
    } else {
        addText(tr("This game was deleted from the journal. Take it back to set up another, or enter its "
                   "result."),
                Colour::Warning);
    }
    addBriefing(battle);
    addButton("enterResult", tr("I finished it without the app…"), ButtonLook::Plain,
              [this] { emit resultRequested(); });
}

void NextStep::showEnding()
{
    const bool won = campaign_.step() == CampaignStep::Won;
    content()->addWidget(new Skyline(tr("Final score: %1").arg(CampaignWords::score(campaign_.score())),
                                     "ending", won ? Scenery::Saved : Scenery::Damaged, tallBanner));
    addText(won ? tr("The sky is clear at last.") : tr("No city is left to fight from."));
    addRule(content(), tr("Time for the comic"), tr("Read how the story ends in the last chapter's comic."));
    addText(tr("The piles that you did not pick are still there for another campaign."), Colour::Muted);
    addButton("export", tr("Save the story as a document…"), ButtonLook::Primary,
              [this] { emit exportRequested(); });
}

void NextStep::addLastBattle()
{
    const Battle* last = campaign_.battles().empty() ? nullptr : &campaign_.battles().back();
    if (last == nullptr || !last->pile || last->chapter != campaign_.chapter()) {
        const int chapter = std::max(campaign_.chapter(), 1);
        content()->addWidget(new Skyline(tr("Chapter %1").arg(chapter), std::to_string(chapter),
                                         Scenery::Besieged, tallBanner));
        return;
    }
    const QString title = CampaignWords::fate(last->fate()) + ": " + CampaignWords::city(last->pile->city);
    const Scenery scenery = last->fate() == CityFate::Saved ? Scenery::Saved : Scenery::Damaged;
    content()->addWidget(
        new Skyline(title, last->pile->city, scenery, last->isFinal() ? briefingBanner : tallBanner));
}

void NextStep::addNews()
{
    if (!campaign_.battles().empty() && campaign_.battles().back().chapter == campaign_.chapter()) {
        return;
    }
    addRule(content(), tr("New in this chapter"), CampaignWords::newIn(campaign_.chapter()));
    auto* row = new QHBoxLayout;
    row->addWidget(newStepButton("lessons", tr("Go to the lessons"), ButtonLook::Link,
                                 [this] { navigator_->showPage(PageId::Learn); }));
    row->addStretch(1);
    content()->addLayout(row);
}

void NextStep::addBanner(const Battle& battle)
{
    const std::string city = battle.pile.value_or(Pile{}).city;
    const Scenery scenery = battle.isDamagedIn(battle.results.size()) ? Scenery::Damaged : Scenery::Besieged;
    content()->addWidget(new Skyline(CampaignWords::city(city), city, scenery, briefingBanner));
}

void NextStep::addBriefing(const Battle& battle)
{
    const auto setup = setupOf(battle, player_->catalogue());
    if (!setup) {
        return;
    }
    addRule(content(), wording::nameOf(setup->city, setup->damaged),
            cityRule(setup->city.id, setup->damaged));
    if (setup->scenario != Ability::None) {
        addRule(content(), wording::nameOf(setup->scenario), wording::ruleText(setup->scenario));
    }
    for (const TeamMember& member : setup->team) {
        addRule(content(), wording::nameOf(member), wording::ruleText(member.character, member.promoted));
    }
}

QString NextStep::cityRule(const std::string& city, bool damaged) const
{
    const City* tile = player_->catalogue().city(city);
    return tile == nullptr ? QString{} : wording::ruleText(tile->ability, damaged);
}

} // namespace skylog
