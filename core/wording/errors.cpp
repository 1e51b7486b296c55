#include "core/wording/errors.h"

#include "core/wording/text.h"

#include <QDir>
#include <QFileInfo>

namespace skylog::wording {
namespace {

int inMegabytes(std::size_t bytes)
{
    return static_cast<int>(bytes >> 20U);
}

QString causeOf(const PackError& error)
{
    const std::string& found = error.found;
    switch (error.fault) {
    case PackFault::TooLarge:
        return filled(Text::tr("The pack is larger than %1 MB."), inMegabytes(maxPackBytes));
    case PackFault::NotJson:
        return Text::tr("This is not valid JSON. Look for a missing comma, quote or bracket.");
    case PackFault::TooDeep: return Text::tr("Its brackets are nested too deeply for a pack.");
    case PackFault::NewerVersion:
        return Text::tr("The pack was made by a newer Skylog. Update the app to use it.");
    case PackFault::Missing: return Text::tr("This entry is missing.");
    case PackFault::UnknownKey: return Text::tr("A pack has no entry of this name here. Check its spelling.");
    case PackFault::RepeatedKey: return filled(Text::tr("“%1” is given twice. Rename or remove one."), found);
    case PackFault::WrongType:
        return Text::tr("This is the wrong kind of value, such as text in place of a number.");
    case PackFault::OutOfRange:
        return filled(Text::tr("%1 is not between %2 and %3."), found, error.least, error.most);
    case PackFault::WrongCount:
        return filled(Text::tr("The number of entries is %1, but must be %2."), found, error.least);
    case PackFault::BadId:
        return Text::tr("An id has up to 40 letters, digits and hyphens, with no spaces or accents.");
    case PackFault::UnknownWord:
        return filled(Text::tr("“%1” is not a symbol, action, room or city ability that Skylog knows."),
                      found);
    case PackFault::UnknownTile: return filled(Text::tr("There is no base tile “%1”."), found);
    case PackFault::LooseJoin:
        return Text::tr("This space joins its neighbour, but there is no room to join.");
    case PackFault::BadRoom: return Text::tr("These two effects cannot share a room.");
    case PackFault::StartCount:
        return Text::tr("A top base tile needs exactly one start for the excavator, below its first row. A "
                        "bottom tile has none.");
    case PackFault::TeleportPair: return Text::tr("This icon must appear exactly twice on its tile.");
    case PackFault::VoidRow:
        return Text::tr("This symbol must fill whole rows, at the bottom of the lowest sky tile.");
    case PackFault::ArrowOffBoard: return Text::tr("This arrow points off the board.");
    case PackFault::NoSkull: return Text::tr("The third sky tile needs a row with the skull.");
    }
    return {};
}

} // namespace

QString explain(const PackError& error)
{
    const QString place = asText(error.place);
    if (error.fault == PackFault::NotJson) {
        return atLine(place.toInt(), causeOf(error));
    }
    return place.isEmpty() ? causeOf(error) : filled(QStringLiteral("%1: %2"), place, causeOf(error));
}

QString explain(const SyntaxError& error)
{
    const std::string& word = error.word;
    switch (error.fault) {
    case SyntaxFault::TooLarge:
        return filled(Text::tr("The file is larger than %1 MB, so it cannot be a game record."),
                      inMegabytes(maxRecordBytes));
    case SyntaxFault::TooManyEvents:
        return Text::tr("A record holds at most %n events.", nullptr, static_cast<int>(maxRecordEvents));
    case SyntaxFault::NotARecord:
        return Text::tr("This is not a game record: its first line must be “skylog 1”.");
    case SyntaxFault::UnknownVersion:
        return filled(Text::tr("Version “%1” is not known. The record may come from a newer Skylog."), word);
    case SyntaxFault::UnknownWord:
        return filled(Text::tr("“%1” is not a word that Skylog knows here."), word);
    case SyntaxFault::MissingWord:
        return filled(Text::tr("The “%1” line stops short: something is missing at its end."), word);
    case SyntaxFault::ExtraWord:
        return filled(Text::tr("“%1” does not belong on this line. A comment starts with #."), word);
    case SyntaxFault::BadDie:
        return filled(
            Text::tr("“%1” is not a die. Dice show 1 to 6; a placed one is written g5 (grey) or w5 (white)."),
            word);
    case SyntaxFault::BadSpace:
        return filled(Text::tr("“%1” is not a base space. They run from a1 to e6."), word);
    case SyntaxFault::BadCell:
        return filled(Text::tr("“%1” is not a sky space. Write a column and a row, as c12."), word);
    case SyntaxFault::BadColumn: return filled(Text::tr("“%1” is not a column. They run from a to e."), word);
    case SyntaxFault::BadNumber: return filled(Text::tr("“%1” is not a number that fits here."), word);
    case SyntaxFault::BadDate: return filled(Text::tr("“%1” is not a date. Write it as 2026-12-25."), word);
    case SyntaxFault::BadId:
        return filled(Text::tr("“%1” is not a game's id, which has only letters, digits and hyphens."), word);
    case SyntaxFault::MissingSlash:
        return Text::tr(
            "A roll needs one slash between the grey and the white dice, as in “roll 3 5 1 / 2 6”.");
    case SyntaxFault::UnknownCity:
        return filled(Text::tr("There is no city “%1”. The base game has roswell, new-york and washington."),
                      word);
    case SyntaxFault::UnknownTile: return filled(Text::tr("There is no tile “%1”."), word);
    case SyntaxFault::WrongSlot:
        return paragraph({word.empty() ? QString() : filled(Text::tr("The sky goes wrong at “%1”."), word),
                          Text::tr("It takes four tiles, from the top, as in “sky 1a 2b 3a 4a”.")});
    case SyntaxFault::UnknownHouseRule:
        return filled(
            Text::tr("There is no house rule “%1”. Skylog knows robot-die-value and sweep-drop-points."),
            word);
    case SyntaxFault::UnknownScenario:
        return filled(Text::tr("There is no scenario “%1”. Write its English name, with hyphens for spaces."),
                      word);
    case SyntaxFault::UnknownCharacter:
        return filled(
            Text::tr("There is no character “%1”. Write the surname, with + after it for the promoted side."),
            word);
    case SyntaxFault::BadTeam: return Text::tr("A team has at most three characters, each of them once.");
    case SyntaxFault::BadDeal: return Text::tr("This game's set-up cannot draw those numbers.");
    case SyntaxFault::RepeatedHeader: return filled(Text::tr("The “%1” line may appear only once."), word);
    case SyntaxFault::HeaderAfterEvent:
        return filled(Text::tr("The “%1” line belongs at the top, before the first move."), word);
    case SyntaxFault::MissingCity:
        return Text::tr("The record names no city. Add a line such as “city roswell” after the first.");
    case SyntaxFault::BadTiles:
        return paragraph({Text::tr("The tiles stored in this record cannot be used."),
                          error.pack ? explain(*error.pack) : QString()});
    }
    return {};
}

QString whyUnreadable(const QString& path)
{
    const QFileInfo file(path);
    const QString shown = QDir::toNativeSeparators(path);
    if (!file.exists()) {
        return filled(Text::tr("There is no file “%1”."), shown);
    }
    return filled(file.isDir() ? Text::tr("“%1” is a folder, not a file.")
                               : Text::tr("The file “%1” cannot be read. Check its permissions."),
                  shown);
}

QString atLine(int line, const QString& message)
{
    return line > 0 ? filled(Text::tr("Line %1: %2"), line, message) : message;
}

} // namespace skylog::wording
