#include "core/exchange/export.h"

#include "core/exchange/files/output_file.h"
#include "core/journal/journal.h"
#include "core/journal/opened_content.h"
#include "core/journal/store/storage.h"

#include <QCoreApplication>
#include <QDir>

namespace skylog {

std::optional<ExportRefusal> refusalOf(const Format& format, const Journal& journal,
                                       const ExportRequest& request)
{
    const auto game = journal.summary(request.gameId);
    return game && format.refuses != nullptr ? format.refuses(journal, *game) : std::nullopt;
}

bool namesSealedContent(const Format& format, const Journal& journal, const ExportRequest& request)
{
    const int opened = openedContent(journal).chapter();
    if (!request.gameId.isEmpty()) {
        return request.games(journal).first().chapter > opened;
    }
    GameQuery sealed =
        request.campaignId.isEmpty() ? request.listed : GameQuery{.campaignId = request.campaignId};
    sealed.afterChapter = opened;
    return format.scopes.testFlag(ExportScope::ListedGames) && journal.countGames(sealed) > 0;
}

MaybeError streamExport(const Format& format, const Journal& journal, const ExportRequest& request,
                        const std::function<MaybeError(const QByteArray&)>& take)
{
    if (format.copy == nullptr) {
        const bool wasSound = !journal.savingError();
        const auto bytes = format.write(journal, request);
        if (!bytes) {
            return bytes.error();
        }
        // Damage that shows only now has left something out.
        return wasSound && journal.savingError() ? journal.savingError() : take(*bytes);
    }
    return streamArchiveFile(std::bind_front(format.copy, std::cref(journal)), take);
}

MaybeError saveExport(const Format& format, const Journal& journal, const ExportRequest& request,
                      const QString& path, const std::function<bool()>& isCancelled)
{
    if (journal.storage().ownsFile(path)) {
        return JournalError{
            JournalFault::BadInput,
            QCoreApplication::translate("Journal", "“%1” is the journal itself. Choose another file.")
                .arg(QDir::toNativeSeparators(path))};
    }
    if (format.copy != nullptr) {
        return writeArchiveFile(path, std::bind_front(format.copy, std::cref(journal)));
    }
    return writeFile(path, [&](const ByteSink& take) {
        return streamExport(format, journal, request, [&](const QByteArray& bytes) {
            return isCancelled && isCancelled() ? JournalError{} : take(bytes);
        });
    });
}

MaybeError exportArchive(const Journal& journal, const QString& path)
{
    return saveExport(archiveFormat(), journal, {}, path);
}

} // namespace skylog
