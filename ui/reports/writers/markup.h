#pragma once

#include "ui/reports/content/report.h"

namespace skylog::report {

/// How one kind of markup says things. Each call takes plain text, unless it says otherwise.
class Markup {
public:
    Markup() = default;
    virtual ~Markup() = default;
    Q_DISABLE_COPY_MOVE(Markup)

    /// One line, which cannot be taken for markup.
    virtual QString text(const QString& plain) const = 0;
    virtual QString styled(const Prose& prose) const = 0;
    /// Level 1 is the title's.
    virtual QString heading(const QString& plain, int level) const = 0;
    virtual QString table(const Table& table) const = 0;
    // These two take marked-up text.
    virtual QString quoted(const QString& marked) const = 0;
    virtual QString spoiler(const QString& marked) const = 0;
    /// Empty if it holds no pictures.
    virtual QString picture(const QString& /*url*/, const QString& /*description*/) { return {}; }
};

/// The whole report as text in that markup, without its colophon.
QString markedUp(const Report& report, Markup& markup);

} // namespace skylog::report
