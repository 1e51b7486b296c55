#include "core/exchange/words/result_words.h"

#include "core/exchange/words/plain_words.h"

namespace skylog {
namespace {

constexpr auto winWords =
    R"(won|wins?|winner|victory|victorious|success|survived|wygr\w*|wyg|zwyci\w*|sukces|udalo sie)";
constexpr auto lossWords = R"(lost|loo?ses?|loss|defeat|defeated|fail\w*|died|dead|przegr\w*|porazka|kleska)";
constexpr auto alienWords = "aliens?|invaders|ai|ufo|obcy|obcymi|obcych|kosmici|kosmitami|kosmitow";
constexpr auto mothershipWords = R"(mother ?ship|ms|skull|stat\w+ mat\w+|statek|czaszka)";
constexpr auto damageWords =
    R"(damage|dmg|(?:base|city) destroyed|obrazen\w*|obra enia|zniszcz\w+ (?:baz|miast)\w+|(?:baza|miasto) zniszcz\w+)";

/// Of the first few words, up to any punctuation.
std::optional<PlayResult> resultOfClause(const QString& words)
{
    static const auto shortWin =
        wholly("w|z|v|me|ja|player|gracz|earth|ziemia|humans?|humanity|ludzie|ludzkosc");
    static const auto shortLoss = wholly(
        QString(
            R"(l|p|game|gra|game over|(?:the )?(?:%1)(?: won| wins?| victory| wygrali)?|(?:wygr|zwyci)\w+ (?:%1|gra)|(?:gave|given) up|resigned|conceded|podda\w+(?: sie)?|(?:did not|didn t|didnt|not|no|nie) (?:a )?(?:%2)|(?:%3)(?: landed| wyladowal)?|%4)")
            .arg(alienWords, winWords, mothershipWords, damageWords));
    static const auto unknown = wholly(
        R"(unknown|nieznany|in progress|w toku|w trakcie|unfinished|not finished|incomplete|dnf|abandoned|aborted|nie ?(?:do|u)konczon\w+|przerwan\w+)");
    static const auto doubt =
        anyWordOf("not|no|nie|never|almost|nearly|prawie|niemal|maybe|chyba|would|should|rate|ratio|streak");
    static const auto win = anyWordOf(winWords);
    static const auto loss = anyWordOf(lossWords);
    static const auto aliens = anyWordOf(
        QString("(?<!to |to the |by |by the |z |against |against the |nad )(?:%1)").arg(alienWords));

    if (words.contains(shortWin) || words.contains(shortLoss)) {
        return words.contains(shortWin) ? PlayResult::Won : PlayResult::Lost;
    }
    if (words.contains(unknown)) {
        return PlayResult::Unknown;
    }
    if (words.contains(win) == words.contains(loss) || words.contains(doubt) || words.contains(aliens)) {
        return std::nullopt;
    }
    return words.contains(win) ? PlayResult::Won : PlayResult::Lost;
}

} // namespace

std::optional<WrittenResult> readResult(const QString& text)
{
    static const QRegularExpression clauseEnd(R"([,;:(!.]|\s[-–—]\s)");
    static const auto cheers = wholly(R"([🏆👍🎉🥇😀😃😊🙂\x{FE0F}]+|:-?[)D])");
    static const auto groans = wholly(R"([💀☠👎💥😞😢🙁☹\x{FE0F}]+|:-?\()");
    static const auto mothership = anyWordOf(mothershipWords);
    static const auto damage = anyWordOf(damageWords);
    static const auto plain = anyWordOf(
        QStringList{winWords, lossWords, alienWords, mothershipWords, damageWords,
                    "w|l|z|p|v|i|a|to|by|the|przez|me|ja|game|gra|unknown|nieznany|in progress|toku"}
            .join('|'));

    const QString written = text.trimmed().left(200);
    if (written.contains(cheers) || written.contains(groans)) {
        return WrittenResult{written.contains(cheers) ? PlayResult::Won : PlayResult::Lost};
    }
    auto result = resultOfClause(plainWords(written.left(written.indexOf(clauseEnd))));
    if (!result || written.contains('?')) {
        return std::nullopt;
    }
    QString words = plainWords(written);
    if (*result == PlayResult::Lost && words.contains(mothership) != words.contains(damage)) {
        result = words.contains(damage) ? PlayResult::LostDamage : PlayResult::LostMothership;
    }
    return WrittenResult{*result, !words.remove(plain).trimmed().isEmpty()};
}

std::optional<bool> readAnswer(const QString& text)
{
    static const auto yes = wholly(R"(yes|y|yep|tak|t|true|prawda|1(?:[.,]0+)?|[✓✔✅☑√+]\x{FE0F}?)");
    static const auto no = wholly(R"(no|n|nope|nie|false|fa[lł]sz|0(?:[.,]0+)?|[✗✘✕✖×❌☐]\x{FE0F}?)");
    const QString word = text.trimmed().toLower().remove('!');
    return word.contains(yes) || word.contains(no) ? std::optional(word.contains(yes)) : std::nullopt;
}

} // namespace skylog
