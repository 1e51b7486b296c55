#include "core/campaign/campaign_text.h"

#include "core/content/text_file.h"
#include "core/rules/events/event.h"

#include <charconv>
#include <chrono>
#include <sstream>

namespace skylog {
namespace {

constexpr std::string_view campaignKeyword = "skylog-campaign";

/// A line's words, read from the left. A word that does not fit spoils the whole line.
class StepLine {
public:
    explicit StepLine(std::string_view line)
    {
        std::string spaced;
        for (const char letter : line.substr(0, line.find('#'))) {
            spaced += letter == '/' ? std::string{" / "} : std::string(1, letter == ',' ? ' ' : letter);
        }
        std::istringstream stream{spaced};
        for (std::string word; stream >> word;) {
            words_.push_back(word);
        }
    }

    bool atEnd() const { return next_ == words_.size(); }
    bool readWell() const { return atEnd() && sound_; }
    void require(bool condition) { sound_ = sound_ && condition; }

    bool skip(std::string_view keyword)
    {
        const bool found = !atEnd() && words_[next_] == keyword;
        next_ += found ? 1 : 0;
        return found;
    }
    std::string word()
    {
        require(!atEnd());
        return atEnd() ? std::string{} : words_[next_++];
    }
    int number() { return numberIn(word()); }
    std::string id()
    {
        std::string text = word();
        require(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos);
        return text;
    }
    std::string date()
    {
        std::string text = word();
        require(text.size() == std::string_view{"2026-12-25"}.size() && text[4] == '-' && text[7] == '-');
        if (sound_) {
            const std::chrono::year year{numberIn(text.substr(0, 4))};
            require((year / numberIn(text.substr(5, 2)) / numberIn(text.substr(8, 2))).ok());
        }
        return text;
    }
    Ability ability()
    {
        const auto found = abilityById(word());
        require(found.has_value());
        return found.value_or(Ability::None);
    }
    Pile pile()
    {
        Pile read{id()};
        read.scenario = skip("?") ? Ability::None : ability();
        read.character = ability();
        return read;
    }

private:
    int numberIn(std::string_view text)
    {
        int value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        require(error == std::errc{} && end == text.data() + text.size() && value >= 0);
        return value;
    }

    std::vector<std::string> words_;
    std::size_t next_ = 0;
    bool sound_ = true;
};

BattleResult readBattleResult(StepLine& line, bool won)
{
    line.require(line.skip("threat"));
    BattleResult result{won, line.number()};
    result.game = line.skip("game") ? line.id() : std::string{};
    result.date = line.skip("date") ? line.date() : std::string{};
    result.byHand = line.skip("by-hand");
    return result;
}

CampaignEvent readStep(StepLine& line)
{
    const std::string keyword = line.word();
    if (keyword == "open") {
        return ChapterOpened{line.number()};
    }
    if (keyword == "draw") {
        const Pile first = line.pile();
        line.require(line.skip("/"));
        return PilesDrawn{{first, line.pile()}};
    }
    if (keyword == "pick") {
        return CityPicked{line.id()};
    }
    if (keyword == "carry") {
        return PileCarried{line.pile()};
    }
    if (keyword == "team") {
        TeamChosen team;
        while (!line.atEnd()) {
            team.promoted.push_back(line.ability());
        }
        return team;
    }
    if (keyword == "begin") {
        return GameBegun{line.id()};
    }
    line.require(keyword == "won" || keyword == "lost");
    return readBattleResult(line, keyword == "won");
}

std::optional<CampaignTextFault> readFirstLine(StepLine& line)
{
    line.require(line.skip(campaignKeyword));
    const int version = line.number();
    if (!line.readWell() || version < 1) {
        return CampaignTextFault::NotACampaign;
    }
    return version > campaignVersion ? std::optional{CampaignTextFault::NewerVersion} : std::nullopt;
}

std::optional<CampaignTextFault> playLine(StepLine& line, Campaign& campaign)
{
    const CampaignEvent event = readStep(line);
    if (!line.readWell()) {
        return CampaignTextFault::BadLine;
    }
    return campaign.play(event) ? std::optional{CampaignTextFault::IllegalStep} : std::nullopt;
}

std::string wordFor(Ability ability)
{
    return ability == Ability::None ? "?" : std::string{infoOf(ability).id};
}

std::string wordsFor(const Pile& pile)
{
    return pile.city + ' ' + wordFor(pile.scenario) + ' ' + wordFor(pile.character);
}

std::string lineFor(const CampaignEvent& event)
{
    return std::visit(
        Overloaded{
            [](const ChapterOpened& opened) { return "\nopen " + std::to_string(opened.chapter); },
            [](const PilesDrawn& drawn) {
                return "draw " + wordsFor(drawn.piles[0]) + " / " + wordsFor(drawn.piles[1]);
            },
            [](const CityPicked& picked) { return "pick " + picked.city; },
            [](const PileCarried& carried) { return "carry " + wordsFor(carried.pile); },
            [](const TeamChosen& team) {
                std::string line = "team";
                for (const Ability character : team.promoted) {
                    line += ' ' + wordFor(character);
                }
                return line;
            },
            [](const GameBegun& begun) { return "begin " + begun.game; },
            [](const BattleResult& result) {
                return (result.won ? "won threat " : "lost threat ") + std::to_string(result.threat) +
                       (result.game.empty() ? "" : " game " + result.game) +
                       (result.date.empty() ? "" : " date " + result.date) +
                       (result.byHand ? " by-hand" : "");
            },
        },
        event);
}

} // namespace

std::variant<Campaign, CampaignTextError> parseCampaign(std::string_view bytes)
{
    if (bytes.size() > maxCampaignBytes) {
        return CampaignTextError{CampaignTextFault::TooLarge};
    }
    std::istringstream lines{lowerCase(bytes)};
    Campaign campaign;
    bool begun = false;
    int number = 0;
    for (std::string text; std::getline(lines, text);) {
        ++number;
        StepLine line{text};
        if (line.atEnd()) {
            continue;
        }
        if (const auto fault = begun ? playLine(line, campaign) : readFirstLine(line)) {
            return CampaignTextError{*fault, number};
        }
        begun = true;
    }
    if (!begun) {
        return CampaignTextError{CampaignTextFault::NotACampaign};
    }
    return campaign;
}

std::string writeCampaign(const Campaign& campaign)
{
    std::string text = std::string{campaignKeyword} + ' ' + std::to_string(campaignVersion) + '\n';
    for (const CampaignEvent& event : campaign.events()) {
        text += lineFor(event) + '\n';
    }
    return text;
}

} // namespace skylog
