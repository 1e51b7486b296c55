#include "tests/ui_campaign/driver.h"

#include "ui/campaign/campaign_words.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QTest>

#include <stdexcept>

namespace skylog::driver {
namespace {

template <typename Widget>
Widget* usable(const QWidget& root, const QString& name)
{
    auto* widget = qobject_cast<Widget*>(visible(root, name));
    if (widget == nullptr || !widget->isEnabled()) {
        throw std::runtime_error("No usable control: " + name.toStdString());
    }
    return widget;
}

} // namespace

void settle()
{
    for (int pass = 0; pass < 3; ++pass) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

QWidget* visible(const QWidget& root, const QString& name)
{
    settle();
    for (QWidget* widget : root.findChildren<QWidget*>(name)) {
        if (widget->isVisible()) {
            return widget;
        }
    }
    return nullptr;
}

void click(const QWidget& root, const QString& name)
{
    auto* widget = usable<QWidget>(root, name);
    QTest::mouseClick(widget, Qt::LeftButton, {}, QPoint(widget->height() / 2, widget->height() / 2));
    settle();
}

void choose(const QWidget& root, const QString& comboName, const QString& text)
{
    auto* box = usable<QComboBox>(root, comboName);
    QTest::keyClick(box, Qt::Key_Home);
    for (int item = 0; item < box->count() && box->currentText() != text; ++item) {
        QTest::keyClick(box, Qt::Key_Down);
    }
    if (box->currentText() != text) {
        throw std::runtime_error("Not on offer: " + text.toStdString());
    }
    settle();
}

void type(const QWidget& root, const QString& name, const QString& text)
{
    auto* field = usable<QLineEdit>(root, name);
    field->selectAll();
    field->insert(text);
}

QString textOf(const QWidget& root, const QString& labelName)
{
    return usable<QLabel>(root, labelName)->text();
}

void clickBattle(const QWidget& root, int row)
{
    const auto* list = usable<QListView>(root, "battles");
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                      list->visualRect(list->model()->index(row, 0)).center());
    settle();
}

void startCampaign(const QWidget& root, const QString& name)
{
    click(root, "startCampaign");
    type(root, "name", name);
    click(root, "accept");
}

void drawAndPick(const QWidget& root, const QString& cityId, const QString& scenario,
                 const QString& character)
{
    click(root, "enterPiles");
    choose(root, "firstCity", CampaignWords::city(cityId.toStdString()));
    choose(root, "firstScenario", scenario);
    choose(root, "firstCharacter", character);
    click(root, "accept");
    click(root, "pick-" + cityId);
}

void enterResult(const QWidget& root, bool won, int threat)
{
    click(root, "enterResult");
    click(root, won ? "game1Won" : "game1Lost");
    click(root, "game1Threat" + QString::number(threat));
    click(root, "accept");
}

} // namespace skylog::driver
