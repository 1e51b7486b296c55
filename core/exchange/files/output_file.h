#pragma once

#include "core/journal/journal_error.h"

#include <QByteArray>

#include <functional>

namespace skylog {

// Every file that Skylog writes for the player goes through here, so that none replaces a journal or a
// backup.

/// Takes the next piece of a file.
using ByteSink = std::function<MaybeError(const QByteArray&)>;

/// Writes the whole file or leaves the old one. A pipe or a device is written to, and stays what it is.
MaybeError writeFile(const QString& path, const QByteArray& bytes);
/// The same, for the pieces that `produce` hands to its sink.
MaybeError writeFile(const QString& path, const std::function<MaybeError(const ByteSink&)>& produce);
/// For a database, which `copyTo` makes beside its place and renames. It may replace an older archive.
MaybeError writeArchiveFile(const QString& path, const std::function<MaybeError(const QString&)>& copyTo);
/// Makes that copy in a temporary folder, and hands it on in pieces.
MaybeError streamArchiveFile(const std::function<MaybeError(const QString&)>& copyTo, const ByteSink& take);

/// Why the file at `path`, if there is one, must stay: it is a database, or a part of one.
MaybeError refusalToReplace(const QString& path);

} // namespace skylog
