#pragma once

#include "core/journal/journal.h"
#include "core/record/chance.h"

namespace skylog {

/// Does to a journal whatever a player can, at random. Each text that it enters is a new "<number>".
class RandomWriter {
public:
    explicit RandomWriter(std::uint64_t seed) : random_(seed) {}

    void act(Journal& journal);

private:
    QString newWord() { return QString("<%1>").arg(++words_); }
    bool oneIn(std::size_t count) { return random_.below(count) == 0; }
    template <typename Item>
    Item anyOf(const QList<Item>& items)
    {
        return items[static_cast<qsizetype>(random_.below(static_cast<std::size_t>(items.size())))];
    }

    void play(Journal& journal, OpenGame open);
    void actOnGame(Journal& journal, GameSummary game);
    void actOnPhotos(Journal& journal, const QString& gameId);
    void actOnCampaign(Journal& journal, StoredCampaign campaign);
    void write(Journal& journal, const QString& ownerId);

    Random random_;
    int words_ = 0;
};

} // namespace skylog
