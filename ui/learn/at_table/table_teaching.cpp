#include "ui/learn/at_table/table_teaching.h"

#include "core/play/gates/guide.h"
#include "core/play/gates/reminding.h"
#include "core/play/play.h"
#include "core/player/player.h"
#include "ui/common/navigator.h"
#include "ui/common/settings.h"
#include "ui/learn/reference/why.h"
#include "ui/table/surface/play_surface.h"

namespace skylog {
namespace {

void addReminders(Player& player, Navigator& navigator, Play& play)
{
    Reminding* reminding = &play.addGate<Reminding>(StudyLog{player.journal()});
    const auto followSettings = [reminding] {
        reminding->setOn(preferences().isOn(Switch::Reminders) && !preferences().isOn(Switch::FarView));
    };
    followSettings();
    QObject::connect(&preferences(), &Settings::changed, reminding, followSettings);
    QObject::connect(reminding, &Reminding::whyRequested, &navigator, &Navigator::explain);
    QObject::connect(reminding, &Reminding::stopped, reminding,
                     [] { preferences().set(Switch::Reminders, false); });
}

} // namespace

void addTeaching(Player& player, Navigator& navigator, PlaySurface& surface)
{
    Play& play = surface.play();
    addReminders(player, navigator, play);
    explainSymbolsOnClick(navigator, surface);

    StudyLog studies{player.journal()};
    auto& guide = play.addGate<Guide>([studies](const QString& gameId) { return studies.isGuided(gameId); });
    const auto followSettings = [&guide] { guide.setSilent(preferences().isOn(Switch::FarView)); };
    followSettings();
    QObject::connect(&preferences(), &Settings::changed, &guide, followSettings);
    QObject::connect(&guide, &Guide::stopped,
                     [studies, &play]() mutable { studies.setGuided(play.gameId(), false); });
    QObject::connect(&play, &Play::refused,
                     [studies](const Refusal& refusal) mutable { studies.noteRefusal(refusal.cause.rule); });
}

} // namespace skylog
