#include "ui/campaign/campaign_editor.h"

#include "core/campaign/correction.h"
#include "core/journal/journal.h"
#include "core/player/campaign_keeper.h"
#include "core/player/player.h"
#include "core/player/track_play.h"
#include "ui/campaign/campaign_bar.h"
#include "ui/campaign/dialogs.h"
#include "ui/common/navigator.h"

namespace skylog {
namespace {

constexpr int standardThreat = 1;

} // namespace

CampaignEditor::CampaignEditor(Player& player, Navigator& navigator, CampaignBar& bar, const Campaign& shown,
                               QWidget& page)
    : QObject(&page), player_(&player), navigator_(&navigator), bar_(&bar), shown_(&shown), page_(&page)
{
}

CampaignKeeper CampaignEditor::keeper() const
{
    return {player_->journal(), bar_->current()};
}

void CampaignEditor::play(const CampaignEvents& steps)
{
    CampaignKeeper current = keeper();
    current.play(steps);
    bar_->reload(current.id());
    page_->setFocus();
}

void CampaignEditor::takeBack()
{
    CampaignKeeper current = keeper();
    const Campaign before = current.campaign();
    current.takeBack();
    bar_->reload(current.id());
    const auto restore = [player = player_, id = current.id(), before, after = current.campaign()] {
        if (CampaignKeeper later{player->journal(), id}; later.campaign() == after) {
            later.restore(before);
        }
    };
    const auto game = player_->journal().summary(QString::fromStdString(followedGame(before)));
    navigator_->announce(game && game->kind != GameKind::ResultOnly && !game->deleted
                             ? tr("The game has left the campaign, and stays in the journal.")
                             : tr("The step is taken back."),
                         tr("Restore it"), restore);
}

void CampaignEditor::enterPiles()
{
    auto* dialog = new PilesDialog(*shown_, page_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { play({dialog->piles()}); });
    ask(dialog);
}

void CampaignEditor::enterResult()
{
    const Battle& battle = shown_->battles().back();
    const auto game = player_->journal().summary(QString::fromStdString(battle.gameUnderWay));
    auto* dialog = new ResultDialog(battle, game ? game->threat.value_or(0) : lastThreat(), page_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { play({dialog->battleResult()}); });
    ask(dialog);
}

void CampaignEditor::carryOver()
{
    if (shown_->step() == CampaignStep::OpenChapter) {
        play({ChapterOpened{shown_->chapter() + 1}});
    }
    if (shown_->step() != CampaignStep::DrawPiles) {
        return;
    }
    auto* dialog = new CarryDialog(*shown_, lastThreat(), page_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        play(dialog->steps());
        // Opening a chapter cannot be taken back, so a sealed one waits for a click of its own.
        const bool meetsSeal = shown_->step() == CampaignStep::OpenChapter &&
                               !player_->spoilers().showsChapter(shown_->chapter() + 1);
        if (dialog->wantsMore() && !meetsSeal) {
            carryOver();
        }
    });
    ask(dialog);
}

void CampaignEditor::correct(std::size_t battle)
{
    if (const auto* open = page_->findChild<CorrectionDialog*>(); open != nullptr && open->isVisible()) {
        return; // Some desktops report one click as both a click and an activation.
    }
    auto* dialog = new CorrectionDialog(*shown_, battle, page_);
    connect(dialog, &CorrectionDialog::gameRequested, navigator_, &Navigator::showInJournal);
    connect(dialog, &QDialog::accepted, this, [this, dialog, battle] {
        CampaignKeeper current = keeper();
        current.correct(battle, dialog->results());
        bar_->reload(current.id());
    });
    ask(dialog);
}

void CampaignEditor::ask(QDialog* dialog) const
{
    connect(this, &CampaignEditor::outdated, dialog, [dialog] {
        if (dialog->isVisible()) {
            dialog->reject();
        }
    });
    dialog->open();
}

void CampaignEditor::begin(const Setup& setup)
{
    CampaignKeeper current = keeper();
    const QString game = current.begin(setup);
    bar_->reload(current.id());
    player_->openGame(game);
}

void CampaignEditor::beginByTracks(const Setup& setup)
{
    CampaignKeeper current = keeper();
    const QString game = current.begin(setup);
    bar_->reload(current.id());
    followByTracks(*player_, game);
}

int CampaignEditor::lastThreat() const
{
    int threat = standardThreat;
    for (const Battle& battle : shown_->battles()) {
        threat = battle.results.empty() ? threat : battle.results.back().threat;
    }
    return threat;
}

} // namespace skylog
