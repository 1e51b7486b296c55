#pragma once

#include "core/teach/reference.h"

#include <QList>
#include <QString>

#include <optional>

namespace skylog {

/// A page of the reference, in the current language and colours.
struct Article {
    QString id;
    QString section;
    QString title;
    QString html;
    std::optional<teach::Diagram> diagram{};
    QString lesson{}; ///< The id of the lesson that teaches it, if one does.
    /// Folded for searching, and in both languages.
    QString names{};
    QString words{};
};

inline constexpr auto playerAidId = "aid";

/// The reference's entries, and then the pages that gather from them all.
QList<Article> articlesOf(const teach::Reference& reference, const Spoilers& spoilers);

/// Those that hold every word of the query, whatever its language or ending; the best match first.
QList<Article> searchArticles(const QList<Article>& articles, const QString& query);

} // namespace skylog
