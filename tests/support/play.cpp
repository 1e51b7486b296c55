#include "tests/support/play.h"

#include "core/record/record_text.h"
#include "tests/support/paths.h"

#include <QFile>

#include <algorithm>
#include <sstream>
#include <stdexcept>

namespace skylog {
namespace {

std::string oneEventALine(std::string_view lines)
{
    std::string text{lines};
    std::ranges::replace(text, ';', '\n');
    return text;
}

Record parsedOrThrow(std::string_view text)
{
    auto parsed = parseRecord(text);
    if (const auto* error = std::get_if<SyntaxError>(&parsed)) {
        throw std::invalid_argument("Line " + std::to_string(error->line) +
                                    " does not parse at: " + error->word);
    }
    return std::get<ParsedRecord>(std::move(parsed)).record;
}

[[noreturn]] void throwRefusal(const Event& refused, const Refusal& refusal)
{
    throw std::invalid_argument('"' + writeEvent(refused) +
                                "\" is refused: " + std::string{codeOf(refusal.fault)});
}

} // namespace

Game playLines(std::string_view lines)
{
    Game game{parsedOrThrow("skylog 1\n" + oneEventALine(lines))};
    if (const auto& conflict = game.conflict()) {
        throwRefusal(game.record().events[conflict->index], conflict->refusal);
    }
    return game;
}

void playOn(Game& game, std::string_view lines)
{
    std::istringstream stream{oneEventALine(lines)};
    for (std::string line; std::getline(stream, line);) {
        if (const Verdict refusal = game.play(eventFrom(line))) {
            throwRefusal(eventFrom(line), *refusal);
        }
    }
}

Event eventFrom(std::string_view line)
{
    const auto parsed = parseEvent(line, Rolls::Unlogged);
    if (std::holds_alternative<SyntaxError>(parsed)) {
        throw std::invalid_argument("This does not parse: " + std::string{line});
    }
    return std::get<Event>(parsed);
}

std::string verdictOn(const Game& game, std::string_view line)
{
    const Verdict refusal = game.rules().check(game.state(), eventFrom(line));
    return std::string{refusal ? codeOf(refusal->fault) : "legal"};
}

QString casesFolder()
{
    return sourcePath("tests/cases");
}

Record loadCase(const QString& name)
{
    QFile file{casesFolder() + '/' + name + ".skylog"};
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::invalid_argument("There is no case " + name.toStdString());
    }
    return parsedOrThrow(file.readAll().toStdString());
}

} // namespace skylog
