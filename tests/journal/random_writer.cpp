#include "tests/journal/random_writer.h"

#include "core/record/margins.h"
#include "tests/journal/scratch.h"

namespace skylog {

void RandomWriter::act(Journal& journal)
{
    // Few games, so that the journals often change the same one.
    const QList<GameSummary> games = journal.games() + journal.games({.deleted = true});
    const QList<StoredCampaign> campaigns = journal.campaigns() + journal.campaigns(true);
    if (games.isEmpty() || oneIn(40)) {
        if (oneIn(4)) {
            journal.addResult({.result = PlayResult::Won, .rounds = ++words_});
        } else {
            journal.startGame(roswellAfter(1));
        }
    } else if (oneIn(15)) {
        const QString key = QString("lesson/%1").arg(random_.below(2));
        oneIn(3) ? journal.removeFact(key) : journal.addToFact(key);
    } else if (!oneIn(5)) {
        actOnGame(journal, anyOf(games));
    } else if (campaigns.isEmpty()) {
        journal.startCampaign(newWord(), "steps\n");
    } else {
        actOnCampaign(journal, anyOf(campaigns));
    }
}

void RandomWriter::play(Journal& journal, OpenGame open)
{
    Game& game = open.game;
    if (oneIn(12)) {
        journal.saveTracks(open.bookmark, game, {open.tracks + newWord() + '\n'});
        return;
    }
    if (oneIn(4)) {
        game.seek(random_.below(game.reach() + 1));
    }
    Margins margins = readMargins(open.margins.toStdString());
    // Half the time, the moves that any journal would make here.
    Random usual(game.cursor());
    Random& choice = oneIn(2) ? usual : random_;
    Events scratch;
    for (int moves = random_.between(0, 2); moves > 0 && !game.state().isOver(); --moves) {
        if (game.cursor() < game.reach()) {
            margins.cuts.push_back({game.record().events});
        }
        game.play(drawRandomMove(game.rules(), game.state(), choice, scratch));
    }
    journal.saveGame(open.bookmark, game, QString::fromStdString(writeMargins(margins)));
    if (oneIn(4)) {
        const QString payload = newWord();
        journal.storeReview(open.bookmark.id, game.record(), {words_, payload});
    }
}

void RandomWriter::actOnGame(Journal& journal, GameSummary game)
{
    const auto open = journal.openGame(game.id);
    switch (random_.below(12)) {
    case 0: journal.stateResult(game.id, static_cast<StatedResult>(random_.below(4))); break;
    case 1: journal.setGameDeleted(game.id, !game.deleted); break;
    case 2: actOnPhotos(journal, game.id); break;
    case 3: oneIn(2) ? journal.markHintsUsed(game.id) : journal.setChronicleHidden(game.id, oneIn(2)); break;
    case 4:
        game.date = QDate(2026, 1, random_.between(1, 28));
        game.secondsPlayed = random_.between(1, 5000);
        journal.amend(game);
        break;
    case 5:
    case 6:
    case 7: write(journal, game.id); break;
    default:
        if (open) {
            play(journal, *open);
        } else {
            game.rounds = ++words_;
            journal.amend(game);
        }
    }
}

void RandomWriter::actOnPhotos(Journal& journal, const QString& gameId)
{
    const QList<Photo> photos = journal.photos(gameId) + journal.photos(gameId, true);
    if (photos.isEmpty() || oneIn(4)) {
        journal.addPhoto(gameId, photoOf(newWord().toUtf8()));
        return;
    }
    Photo photo = anyOf(photos);
    if (oneIn(3)) {
        journal.setPhotoDeleted(photo.id, oneIn(2));
    } else if (oneIn(3)) {
        journal.orderPhotos(gameId, {photo.id});
    } else {
        photo.caption = newWord();
        photo.quarterTurns = random_.between(0, 3);
        journal.amendPhoto(photo);
    }
}

void RandomWriter::actOnCampaign(Journal& journal, StoredCampaign campaign)
{
    const QString id = campaign.bookmark.id;
    switch (random_.below(8)) {
    case 0: journal.setCampaignDeleted(id, !campaign.deleted); return;
    case 1: write(journal, id); return;
    case 2: campaign.name = newWord(); break;
    case 3: campaign.text = campaign.text.section('\n', 0, -3) + '\n'; break;
    case 4:
    case 5: campaign.text += "begin " + journal.startGame(roswellAfter(1), id).bookmark.id + '\n'; break;
    default: campaign.text += newWord() + '\n';
    }
    journal.saveCampaign(campaign);
}

void RandomWriter::write(Journal& journal, const QString& ownerId)
{
    const QList<WrittenEntry> entries = journal.entries(ownerId);
    WrittenEntry entry = entries.isEmpty() ? WrittenEntry{} : anyOf(entries);
    switch (random_.below(8)) {
    case 0: entry = {entry.part, entry.language}; break;
    case 1: entry = {random_.between(0, 1), Language::Polish, {}, newWord(), TextFormat::Markdown}; break;
    case 2: entry.title = newWord(); break;
    case 3: entry.text = newWord(); break;
    case 4: entry.text.insert(entry.text.indexOf('>') + 1, ' ' + newWord()); break;
    case 5: entry.text.prepend(newWord() + "\n\n"); break;
    default: entry.text += "\n\n" + newWord();
    }
    journal.setEntry(ownerId, entry);
}

} // namespace skylog
