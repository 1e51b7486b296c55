#include "ui/common/theme.h"

#include "ui/common/flat_style.h"
#include "ui/common/separate_taps.h"

#include <QApplication>
#include <QPalette>
#include <QScreen>
#include <QStyleHints>
#include <QToolTip>
#include <QWidget>

#include <algorithm>
#include <array>
#include <cmath>

namespace skylog::theme {
namespace {

struct Shades {
    QRgb light;
    QRgb dark;
};

constexpr std::array<Shades, static_cast<std::size_t>(Colour::OnAccent) + 1> shades{{
    {0xeceff5, 0x10131c}, // Window
    {0xffffff, 0x1b2030}, // Card
    {0xe0e5ef, 0x2b3247}, // Raised
    {0xd5e2fa, 0x2a3a5e}, // Selection
    {0xd0d6e3, 0x323a52}, // Divider
    {0x7b849b, 0x6d7794}, // Border
    {0x161a26, 0xeceef5}, // Text
    {0x4f586e, 0xa6aec4}, // Muted
    {0x2148b8, 0xffd447}, // Accent
    {0x1453ad, 0x9ccbff}, // Link
    {0x8f4200, 0xffb366}, // Warning
    {0x765600, 0xffd447}, // Energy
    {0x0d6a39, 0x58d68d}, // Research
    {0xb01d26, 0xff8a8a}, // Damage
    {0xffffff, 0x10131c}, // OnAccent
}};

/// The application's current look.
class Look : public QObject {
    Q_OBJECT

public:
    ThemeChoice choice = ThemeChoice::System;
    bool dark = false;
    /// Where Qt knows no colour scheme, the palette that the platform starts with tells.
    bool startedDark = QApplication::palette().window().color().lightness() < 128;
    double scale = 1;

signals:
    void changed();
};

Look& look()
{
    static Look current;
    return current;
}

QPalette currentPalette()
{
    QPalette palette(colour(Colour::Raised), colour(Colour::Window));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::HighlightedText, QPalette::ToolTipText, QPalette::BrightText}) {
        palette.setColor(role, colour(Colour::Text));
        palette.setColor(QPalette::Disabled, role, colour(Colour::Border));
    }
    palette.setColor(QPalette::Base, colour(Colour::Card));
    palette.setColor(QPalette::AlternateBase, colour(Colour::Window));
    palette.setColor(QPalette::ToolTipBase, colour(Colour::Raised));
    palette.setColor(QPalette::Highlight, colour(Colour::Selection));
    palette.setColor(QPalette::PlaceholderText, colour(Colour::Muted));
    palette.setColor(QPalette::Link, colour(Colour::Link));
    palette.setColor(QPalette::LinkVisited, colour(Colour::Link));
    palette.setColor(QPalette::Mid, colour(Colour::Divider));
    return palette;
}

/// Keeps `value` as a property, and calls `restyle` with the latest one now and at each change of look.
void keep(QWidget* widget, const char* property, int value, void (*restyle)(QWidget*, int))
{
    const auto before = widget->property(property);
    widget->setProperty(property, value);
    if (!before.isValid()) {
        follow(widget, [=] { restyle(widget, widget->property(property).toInt()); });
    } else if (before.toInt() != value) {
        restyle(widget, value);
    }
}

bool systemIsDark()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    if (const auto scheme = QGuiApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark;
    }
#endif
    return look().startedDark;
}

void recolour()
{
    look().dark = look().choice == ThemeChoice::System ? systemIsDark() : look().choice == ThemeChoice::Dark;
    QApplication::setPalette(currentPalette());
    QToolTip::setPalette(currentPalette());
    QApplication::setFont(font(Type::Body));
    emit look().changed();
}

void install()
{
    QApplication::setStyle(new FlatStyle);
    keepTapsSeparate();
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    // Queued, since Qt is still to set its own palette when it says so.
    QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, &look(), recolour,
                     Qt::QueuedConnection);
#endif
}

} // namespace

void apply(ThemeChoice choice)
{
    look().choice = choice;
    if (dynamic_cast<FlatStyle*>(QApplication::style()) == nullptr) {
        install();
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    // For what the system draws, such as the title bar.
    constexpr std::array schemes{Qt::ColorScheme::Unknown, Qt::ColorScheme::Light, Qt::ColorScheme::Dark};
    QGuiApplication::styleHints()->setColorScheme(schemes.at(static_cast<std::size_t>(choice)));
#endif
    recolour();
}

bool isDark()
{
    return look().dark;
}

QColor colour(Colour name)
{
    return colour(name, isDark());
}

QColor colour(Colour name, bool dark)
{
    const auto& shade = shades.at(static_cast<std::size_t>(name));
    return {dark ? shade.dark : shade.light};
}

double scaleFor(const QSize& window)
{
    const auto timesLargerThan = [&window](const QSizeF& size) {
        constexpr double steps = 10;
        return std::floor(std::min(window.width() / size.width(), window.height() / size.height()) * steps) /
               steps;
    };
    // The pages are drawn for the roomy size, and still fit into the tight one.
    const bool upright = window.height() > window.width();
    const QSizeF roomy = upright ? QSizeF(768, 1366) : QSizeF(1366, 768);
    const QSizeF tight = upright ? QSizeF(760, 1000) : QSizeF(1300, 680);
    // Half of what a larger window adds goes to larger type, and half to showing more.
    return timesLargerThan(tight) < 1
               ? std::max(timesLargerThan(tight), 0.7)
               : std::clamp(std::round((timesLargerThan(roomy) + 1) * 5) / 10, 1.0, 3.0);
}

void setScale(double scale)
{
    if (!qFuzzyCompare(scale, look().scale)) {
        look().scale = scale;
        QApplication::setFont(font(Type::Body));
        emit look().changed();
    }
}

int scaled(int pixels)
{
    return qRound(pixels * look().scale);
}

QFont font(Type type)
{
    constexpr std::array pixels{13, 15, 15, 18, 24, 40};
    auto sized = QApplication::font();
    // In points, because Qt's own widgets derive fonts from the point size.
    const auto* screen = QApplication::primaryScreen();
    const double dotsPerInch = screen == nullptr ? 96 : screen->logicalDotsPerInchY();
    sized.setPointSizeF(scaled(pixels.at(static_cast<std::size_t>(type))) * 72 / dotsPerInch);
    sized.setBold(type >= Type::Strong);
    return sized;
}

void follow(QObject* owner, const std::function<void()>& restyle)
{
    restyle();
    QObject::connect(&look(), &Look::changed, owner, restyle);
}

void setType(QWidget* widget, Type type)
{
    keep(widget, "skylogType", static_cast<int>(type),
         [](QWidget* target, int kept) { target->setFont(font(static_cast<Type>(kept))); });
}

void setInk(QWidget* widget, Colour ink)
{
    keep(widget, "skylogInk", static_cast<int>(ink), [](QWidget* target, int kept) {
        QPalette palette;
        for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
            palette.setColor(QPalette::Active, role, colour(static_cast<Colour>(kept)));
            palette.setColor(QPalette::Inactive, role, colour(static_cast<Colour>(kept)));
        }
        target->setPalette(palette);
    });
}

} // namespace skylog::theme

#include "theme.moc"
