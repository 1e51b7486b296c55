#pragma once

#include <QList>
#include <QWidget>

namespace skylog {

class Session;

/// A row of the shortcut sheet.
struct KeyHelp {
    QString keys;
    QString meaning;
};

/// One tab of the window. While it shows, its `actions()` are in the Game menu, and it has the keyboard
/// focus.
class Page : public QWidget {
public:
    explicit Page(Session& session, QWidget* parent = nullptr) : QWidget(parent), session_(session) {}

    [[nodiscard]] Session& session() const { return session_; }
    /// The keys that are not the shortcut of one of its actions, in the current language.
    [[nodiscard]] virtual QList<KeyHelp> keyHelp() const { return {}; }

private:
    Session& session_;
};

} // namespace skylog
