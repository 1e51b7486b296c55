#include "core/exchange/export.h"

#include "core/journal/journal.h"
#include "core/journal/store/storage.h"
#include "core/record/record_text.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <qrcodegen.hpp>

namespace skylog {
namespace {

Trouble refusalToOverwrite(const Journal& journal, const QString& path)
{
    if (!journal.storage().ownsFile(path)) {
        return std::nullopt;
    }
    return JournalError{
        JournalFault::BadInput,
        QCoreApplication::translate("Journal", "“%1” is the journal itself. Choose another file.")
            .arg(QDir::toNativeSeparators(path))};
}

} // namespace

Expected<QByteArray> exportRecord(const Journal& journal, const QString& gameId)
{
    const auto opened = journal.openGame(gameId);
    if (!opened) {
        return opened.error();
    }
    const Game& game = opened->game;
    const bool stuck = game.conflict() && game.cursor() == game.reach();
    return QByteArray::fromStdString(writeRecord(stuck ? game.record() : game.played()));
}

Trouble exportArchive(const Journal& journal, const QString& path)
{
    if (Trouble refusal = refusalToOverwrite(journal, path)) {
        return refusal;
    }
    // The snapshot is renamed into place, which would replace a link or a device instead of writing to it.
    const QFileInfo target(path);
    if (target.exists() && (!target.isFile() || !target.isWritable())) {
        return fileError(JournalFault::ReadOnly, path);
    }
    return journal.storage().copyTo(target.exists() ? target.canonicalFilePath() : path);
}

QrCode qrCodeOf(const QString& text)
{
    try {
        const auto made =
            qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::LOW);
        QrCode code{made.getSize(), {}};
        for (int y = 0; y < code.size; ++y) {
            for (int x = 0; x < code.size; ++x) {
                code.modules.push_back(made.getModule(x, y));
            }
        }
        return code;
    } catch (const qrcodegen::data_too_long&) {
        return {};
    }
}

QByteArray qrCodeSvg(const QrCode& code)
{
    constexpr int margin = 4;
    constexpr int pixelsPerModule = 6;
    QString path;
    for (int y = 0; y < code.size; ++y) {
        for (int x = 0; x < code.size; ++x) {
            if (code.isDark(x, y)) {
                path += QString("M%1 %2h1v1h-1z").arg(x + margin).arg(y + margin);
            }
        }
    }
    const int side = code.size + (2 * margin);
    return QString(
               R"(<svg xmlns="http://www.w3.org/2000/svg" width="%2" height="%2" viewBox="0 0 %1 %1" )"
               R"(shape-rendering="crispEdges"><rect width="%1" height="%1" fill="#fff"/><path d="%3"/></svg>)"
               "\n")
        .arg(QString::number(side), QString::number(side * pixelsPerModule), path)
        .toUtf8();
}

Trouble writeExport(const Journal& journal, const QString& path, const QByteArray& bytes)
{
    if (Trouble refusal = refusalToOverwrite(journal, path)) {
        return refusal;
    }
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        return fileError(JournalFault::ReadOnly, path);
    }
    // Flushed first, so that a failure to write the last buffer is seen before the old file is replaced.
    if (file.write(bytes) != bytes.size() || !file.flush() || !file.commit()) {
        return fileError(JournalFault::DiskFull, path);
    }
    return std::nullopt;
}

} // namespace skylog
