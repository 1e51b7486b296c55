#pragma once

#include "core/rules/position/spot.h"
#include "core/teach/marks.h"
#include "core/teach/text.h"
#include "ui/common/widgets.h"

namespace skylog {

/// In the current language, with its stars.
QString inLanguage(const teach::Text& text);
/// HTML in which `**starred**` words are bold, and all else is text.
QString starsToHtml(const QString& text);
Spots spotsOf(const teach::Marks& marks);

/// Shows text with bold words. It takes no room while it is empty.
class TeachingLabel : public Label {
public:
    explicit TeachingLabel(Type type = Type::Body, Colour ink = Colour::Text);

    void say(const QString& starred);
};

} // namespace skylog
