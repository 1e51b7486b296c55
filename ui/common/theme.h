#pragma once

#include <QColor>
#include <QFont>

#include <cstdint>
#include <functional>

class QObject;
class QWidget;

namespace skylog {

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

/// Every ink, from `Text` on, has WCAG AA contrast on each of the surfaces.
enum class Colour : std::uint8_t {
    // Surfaces.
    Window,
    Card,
    Raised, ///< A button, or the empty part of a bar.
    Selection,
    // Lines.
    Divider,
    Border, ///< Of a control: 3 to 1 on a card.
    // Inks.
    Text,
    Muted,
    Accent, ///< Also a surface, for `OnAccent`.
    Link,
    Warning,
    Energy,
    Research,
    Damage,
    OnAccent,
};

/// In a 1366x768 window: 13, 15, 15 bold, 18 bold, 24 bold and 40 bold pixels.
enum class Type : std::uint8_t { Caption, Body, Strong, Heading, Title, Figure };

namespace theme {

/// Sets the application's style, palette and font. From Qt 6.8 on, `System` follows the system as it changes.
void apply(ThemeChoice choice);
bool isDark();
QColor colour(Colour name);
QColor colour(Colour name, bool dark);

/// The size of type and controls for a window of this size: 1 at 1366x768, and from 0.7 to 3 in steps.
double scaleFor(const QSize& window);
void setScale(double scale);
/// A length that was chosen for 1366x768, at the current scale.
int scaled(int pixels);
QFont font(Type type);

/// Calls `restyle` now, and after each change of colours or scale for as long as `owner` lives.
void follow(QObject* owner, const std::function<void()>& restyle);
/// These two hold through later changes of theme and scale.
void setType(QWidget* widget, Type type);
void setInk(QWidget* widget, Colour ink);

} // namespace theme
} // namespace skylog
