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
    std::vector<teach::Answer> answers{};
};

inline constexpr auto playerAidId = "aid";

/// One for each entry, with those of the abilities `inPlay` first.
QList<Article> articlesOf(const teach::Reference& reference, const std::vector<Ability>& inPlay);

} // namespace skylog
