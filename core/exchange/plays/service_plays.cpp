#include "core/exchange/plays/service_plays.h"

#include "core/exchange/words/plain_words.h"
#include "core/journal/journal_limits.h"
#include "core/rules/position/setup.h"

#include <algorithm>

namespace skylog {
namespace {

/// Fills in what is still unknown, if the words leave no doubt about it.
void takeSetUpFromProse(const QString& text, bool isBoard, OutsidePlay& play)
{
    static const QRegularExpression damagedSide(
        R"(\b(?<!not |not the |nie )(?:damaged side|uszkodzon\w+ stron))");
    const QList<int> threats = threatsIn(text);
    const QStringList cities = citiesIn(text);
    WrittenSetUp plain;
    if (threats.size() == 1 && threats.first() <= maxThreat) {
        plain.threat = threats.first();
    }
    // A comment may well name the town where it was played; taking that for a tile would also be a spoiler.
    if (play.game.city.isEmpty() && cities.size() == 1 &&
        (isBoard || !threats.isEmpty() || isBaseCity(cities.first()))) {
        plain.city = cities.first();
        plain.damaged = plainWords(text).contains(damagedSide)
                            ? true
                            : readSetUp(text.left(1000).replace(". ", ",")).damaged;
        // BoardGameGeek gets a board as Skylog writes it: "New York (damaged)".
        static const QRegularExpression inBrackets(R"(\((?:damaged\)|uszkodzon))");
        plain.damaged = foldForSearch(text).contains(inBrackets) ? true : plain.damaged;
    }
    fillSetUp(play, plain);
}

QString withoutEntities(QString text)
{
    static const QRegularExpression entity(
        R"(&(?:(amp|quot|apos|lt|gt|nbsp)|#(\d{2,7})|#x([0-9a-fA-F]{1,6}));)");
    static const QHash<QString, char32_t> named{{"amp", U'&'}, {"quot", U'"'}, {"apos", U'\''},
                                                {"lt", U'<'},  {"gt", U'>'},   {"nbsp", U' '}};
    // From where the last one stood, since an entity may have been escaped more than once.
    for (auto found = entity.match(text); found.hasMatch();
         found = entity.match(text, found.capturedStart())) {
        const char32_t code = named.value(found.captured(1),
                                          found.captured(2).toUInt() + found.captured(3).toUInt(nullptr, 16));
        text.replace(found.capturedStart(), found.capturedLength(), QString::fromUcs4(&code, 1));
    }
    return text;
}

} // namespace

QString bggPlayId(qulonglong number, int copy)
{
    return "bgg-" + QString::number(number) + (copy > 1 ? '-' + QString::number(copy) : QString());
}

OutsidePlay ServicePlays::begin(QStringList ids, const QString& board, const QString& comments)
{
    static const QRegularExpression mark(R"((?:^|\s)skylog:([a-z0-9-]{1,64})(?=\s|$))");
    static const QRegularExpression tag(R"([ \t]?#bgstats\b)", QRegularExpression::CaseInsensitiveOption);
    OutsidePlay play{.game = {.note = comments}};
    GameSummary& game = play.game;
    if (const auto found = mark.match(comments); found.hasMatch()) {
        game.note.remove(found.capturedStart(), found.capturedLength());
        // A play that was duplicated in the other program carries the same mark, and is another game.
        play.isFromSkylog = !marksSeen_.contains(found.captured(1));
        marksSeen_ << found.captured(1);
        ids = play.isFromSkylog ? QStringList{found.captured(1)} + ids : ids;
    }
    if (game.note.contains(tag)) {
        reading_->remarks.count(tr("Notes from which the tag #bgstats is removed: %1"));
    }
    game.note = game.note.remove(tag).replace("\r\n", "\n").trimmed();
    game.id = ids.first();
    play.ids = std::move(ids);

    WrittenSetUp setUp = readSetUp(board.left(maxNoteLength));
    if (play.isFromSkylog && setUp.city.isEmpty() && !setUp.rest.isEmpty()) {
        setUp.city = setUp.rest.takeFirst().left(maxNameLength); // The player's own, from a pack.
    }
    fillSetUp(play, setUp);
    takeSetUpFromProse(setUp.rest.join(", "), true, play);
    takeSetUpFromProse(game.note.left(maxNoteLength), false, play);
    if (!setUp.rest.isEmpty()) {
        game.note = (game.note + '\n' + setUp.rest.join(", ")).trimmed();
        reading_->remarks.count(
            tr("Plays whose board says more than the set-up, which is kept in the note: %1"));
    }
    return play;
}

QString ServicePlays::withoutMarkup(const QString& comments)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression link(R"(\[url=["']?([^\]"']{1,500})["']?\]([^\[]{1,500})\[/url\])",
                                         anyCase);
    static const QRegularExpression bareThing(R"(\[(\w{1,12})=(\d{1,12})\]\[/\1\])");
    static const QRegularExpression tag(
        R"(\[/?(?:b|i|u|s|o|c|q|-|quote|spoiler|code|url|color|bgcolor|size|center|floatleft|floatright|thing|user|username|person|family|company|geeklist|geekurl|thread|article)(?:=[^\]\n]{0,200})?\])",
        anyCase);
    static const QRegularExpression lineBreak(R"(<br ?/?>\n?)", anyCase);
    if (comments.size() > 2 * maxNoteLength) {
        return comments;
    }
    const QString plain = withoutEntities(comments)
                              .replace(link, R"(\2 (\1))")
                              .replace(bareThing, R"(\1 \2)")
                              .remove(tag)
                              .replace(lineBreak, "\n");
    if (plain != comments) {
        reading_->remarks.count(tr("Notes whose forum markup becomes plain text: %1"));
    }
    return plain;
}

bool ServicePlays::leavesOutAnothersPlay()
{
    reading_->report.hasOthersPlays = true;
    if (!reading_->choices.everyonesPlays) {
        reading_->remarks.count(tr("Plays in which the file's owner had no part, left out: %1"));
    }
    return !reading_->choices.everyonesPlays;
}

void ServicePlays::noteUnusedDetails()
{
    reading_->remarks.add(tr("Places, scores and the other players are left out."));
}

void ServicePlays::takeMinutes(const QString& written, int plays, OutsidePlay& play)
{
    bool isNumber = false;
    const double minutes = written.toDouble(&isNumber);
    if (minutes >= 1 && minutes <= maxMinutes) {
        play.game.secondsPlayed = qRound(minutes) * 60 / plays;
    } else if (!written.isEmpty() && (!isNumber || minutes != 0)) {
        reading_->remarks.add(
            tr("The length “%1” is no number of minutes, and is left out.").arg(excerpt(written)), play.line);
    }
}

void ServicePlays::finish()
{
    constexpr int lossesThatLookOdd = 3;
    const auto isLost = [](const OutsidePlay& play) { return isLoss(play.game.result); };
    reading_->report.hasNoWinner = !hasAWinner_ && std::ranges::any_of(reading_->plays, isLost);
    if (reading_->report.hasNoWinner && reading_->choices.winsUnmarked) {
        for (OutsidePlay& play : reading_->plays) {
            play.game.result = PlayResult::Unknown;
        }
    } else if (!hasAWinner_ && std::ranges::count_if(reading_->plays, isLost) >= lossesThatLookOdd) {
        reading_->remarks.add(tr("Nobody wins any play in this file, so all are read as losses. If you never "
                                 "marked your wins, say so, and the results will stay unknown."));
    }
}

} // namespace skylog
