#pragma once

#include "core/ask/worded_reference.h"
#include "core/rules/position/spot.h"
#include "core/teach/marks.h"
#include "ui/common/widgets.h"

namespace skylog {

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
