#include "tests/support/runner.h"
#include "ui/common/widgets.h"

#include <QApplication>
#include <QTest>

#include <algorithm>
#include <cmath>

namespace skylog {
namespace {

/// As WCAG 2 defines it.
double luminanceOf(const QColor& colour)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return (0.2126 * linear(colour.redF())) + (0.7152 * linear(colour.greenF())) +
           (0.0722 * linear(colour.blueF()));
}

double contrastOf(const QColor& one, const QColor& other)
{
    const double ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { theme::setScale(1); }

    void contrastIsMeasuredAsWcagDoes()
    {
        QCOMPARE(qRound(contrastOf(Qt::black, Qt::white)), 21);
        QCOMPARE(qRound(contrastOf(QColor(0x767676), Qt::white) * 100), 454);
    }

    void everyInkReadsOnEverySurface_data()
    {
        QTest::addColumn<bool>("dark");
        QTest::newRow("light") << false;
        QTest::newRow("dark") << true;
    }

    void everyInkReadsOnEverySurface()
    {
        QFETCH(bool, dark);
        const auto contrast = [dark](Colour ink, Colour surface) {
            return contrastOf(theme::colour(ink, dark), theme::colour(surface, dark));
        };
        for (const auto surface : {Colour::Window, Colour::Card, Colour::Raised, Colour::Selection}) {
            for (auto ink = static_cast<int>(Colour::Text); ink < static_cast<int>(Colour::OnAccent); ++ink) {
                QVERIFY2(contrast(static_cast<Colour>(ink), surface) >= 4.5,
                         qPrintable(QString("ink %1 on %2").arg(ink).arg(static_cast<int>(surface))));
            }
        }
        QVERIFY(contrast(Colour::OnAccent, Colour::Accent) >= 4.5);
        QVERIFY(contrast(Colour::Border, Colour::Card) >= 3);
        QVERIFY(contrast(Colour::Border, Colour::Window) >= 3);
    }

    void typeFollowsTheWindow()
    {
        QCOMPARE(theme::scaleFor({640, 480}), 0.7);
        QCOMPARE(theme::scaleFor({960, 540}), 0.7);
        QCOMPARE(theme::scaleFor({1280, 720}), 0.9);
        QCOMPARE(theme::scaleFor({960, 1050}), 1.0);
        QCOMPARE(theme::scaleFor({1366, 700}), 1.0);
        QCOMPARE(theme::scaleFor({1366, 768}), 1.0);
        QCOMPARE(theme::scaleFor({768, 1366}), 1.0);
        QCOMPARE(theme::scaleFor({1920, 1080}), 1.2);
        QCOMPARE(theme::scaleFor({3840, 2160}), 1.9);
    }

    void aLabelFollowsThemeAndScale()
    {
        theme::apply(ThemeChoice::Dark);
        const Label label("Energy", Type::Title, Colour::Energy);
        const double size = label.font().pointSizeF();
        theme::apply(ThemeChoice::Light);
        theme::setScale(2);
        QCOMPARE(label.palette().color(QPalette::WindowText), theme::colour(Colour::Energy, false));
        QCOMPARE(label.font().pointSizeF(), 2 * size);
    }

    void everyLookOfButtonShowsItsFocus()
    {
        theme::apply(ThemeChoice::Dark);
        for (const auto look : {ButtonLook::Plain, ButtonLook::Primary, ButtonLook::Link, ButtonLook::Tab}) {
            QWidget window;
            auto* column = new QVBoxLayout(&window);
            auto* button = newButton(look);
            column->addWidget(newButton());
            column->addWidget(button);
            window.show();
            QVERIFY(QTest::qWaitForWindowActive(&window));
            const auto resting = button->grab().toImage();
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            QVERIFY(button->hasFocus());
            QVERIFY(button->grab().toImage() != resting);
            QVERIFY(button->height() >= 28);
        }
    }
};

SKYLOG_TEST(ThemeTest)

} // namespace skylog

#include "theme_test.moc"
