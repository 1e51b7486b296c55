#include "ui/common/prompts.h"

#include <QMessageBox>
#include <QPushButton>

namespace skylog {
namespace {

QMessageBox* newPlainBox(QWidget* parent, const QString& headline, const QString& detail)
{
    auto* box = new QMessageBox(parent);
    box->setWindowTitle("Skylog");
    // Qt 6.4 applies the text format to the main text only, so the detail goes there too.
    box->setTextFormat(Qt::PlainText);
    box->setText(detail.isEmpty() ? headline : headline + "\n\n" + detail);
    return box;
}

} // namespace

void openOnce(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void tell(QWidget* parent, const QString& headline, const QString& detail)
{
    openOnce(newPlainBox(parent, headline, detail));
}

void confirm(QWidget* parent, const QString& headline, const QString& detail, const QString& acceptLabel,
             const std::function<void()>& accepted, Risk risk)
{
    auto* box = newPlainBox(parent, headline, detail);
    auto* accept = box->addButton(acceptLabel, QMessageBox::AcceptRole);
    auto* cancel = box->addButton(QMessageBox::Cancel);
    box->setDefaultButton(risk == Risk::Loss ? cancel : accept);
    QObject::connect(box, &QDialog::finished, parent, [box, accept, accepted] {
        if (box->clickedButton() == accept) {
            accepted();
        }
    });
    openOnce(box);
}

} // namespace skylog
