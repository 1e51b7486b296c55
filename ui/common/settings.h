#pragma once

#include "core/language/language.h"
#include "ui/common/theme.h"

#include <QObject>
#include <QVariant>

#include <cstdint>

namespace skylog {

/// The first four start on, the others off.
enum class Switch : std::uint8_t {
    Previews,
    Proposals,
    Animation,
    Reminders,
    Speech,
    Tutor,
    FarView,
    WholeRounds,
    Terse,
    AbilityAdvice
};

/// The preferences of this computer. Each change is stored at once.
class Settings : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] bool isOn(Switch name) const;
    void set(Switch name, bool on);

    /// The system's language until one is chosen.
    [[nodiscard]] Language language() const;
    /// Also switches the application to it.
    void chooseLanguage(Language language);

    [[nodiscard]] ThemeChoice theme() const;
    /// Also restyles the application.
    void chooseTheme(ThemeChoice choice);

    /// How many percentage points of the chance of winning a move must lose before the tutor speaks.
    [[nodiscard]] int tutorThreshold() const;
    void setTutorThreshold(int points);

    /// What a widget wants back next time, such as a size or a folder. These send no signal.
    [[nodiscard]] QVariant recall(const QString& key, const QVariant& fallback = {}) const;
    void remember(const QString& key, const QVariant& value);

    /// Forgets what it has read, after the file was replaced.
    void reload() { known_.clear(); }

signals:
    void changed();

private:
    void store(const QString& key, const QVariant& value);

    /// Pages ask on every key press, and QSettings looks at its file each time that it is made.
    mutable QVariantHash known_;
};

/// The one that all windows follow.
Settings& preferences();

} // namespace skylog
