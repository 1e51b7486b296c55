#include "tests/play/sitting.h"

#include "core/record/record_text.h"
#include "tests/support/play.h"

#include <algorithm>
#include <stdexcept>

namespace skylog {

Sitting::Sitting(const Record& record)
{
    play.setRepeatGuard(0);
    play.setOptions({.rounds = RoundEntry::Either});
    player.startGame(record);
}

Sitting::Sitting(std::string_view lines) : Sitting(playLines(lines).record()) {}

void typeInto(Play& play, std::string_view keys)
{
    for (const char key : keys) {
        // In the order of `Stroke::Kind`.
        const std::size_t kind = std::string_view{" \n\b\x1b<>"}.find(key);
        play.send(kind == std::string_view::npos ? Stroke{.character = key}
                                                 : Stroke{static_cast<Stroke::Kind>(kind)});
    }
}

void Sitting::type(std::string_view keys)
{
    typeInto(play, keys);
}

void Sitting::press(const QString& button)
{
    std::vector boxes{prompt().buttons, prompt().commands, prompt().sequels, moment().abilities};
    for (const GateCard& card : moment().cards) {
        boxes.insert(boxes.end(), {card.choices, card.buttons});
    }
    for (const ShownButtons& box : boxes) {
        if (const auto found = std::ranges::find(box, button, &ShownButton::name); found != box.end()) {
            play.send(found->input);
            return;
        }
    }
    throw std::runtime_error("There is no button " + button.toStdString());
}

Verdict Sitting::take(std::string_view line)
{
    return play.take({eventFrom(line)});
}

QString Sitting::lastLines(std::size_t count) const
{
    return lastLinesOf(play.game(), count);
}

QString lastLinesOf(const Game& game, std::size_t count)
{
    QStringList lines;
    for (std::size_t index = game.cursor() - std::min(count, game.cursor()); index < game.cursor(); ++index) {
        lines.append(QString::fromStdString(writeEvent(game.record().events[index])));
    }
    return lines.join("; ");
}

} // namespace skylog
