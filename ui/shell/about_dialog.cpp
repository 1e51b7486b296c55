#include "ui/shell/about_dialog.h"

#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"

#include <QApplication>
#include <QDialogButtonBox>

namespace skylog {

AboutDialog::AboutDialog(QWidget* parent) : QDialog(parent)
{
    auto* icon = new QLabel;
    icon->setPixmap(QApplication::windowIcon().pixmap(theme::scaled(72)));
    auto* heading = new QHBoxLayout;
    heading->addWidget(icon);
    heading->addWidget(new Label("Skylog " + QApplication::applicationVersion(), Type::Title), 1);

    auto* credits = new Label;
    credits->setMinimumWidth(theme::scaled(560));
    credits->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addLayout(heading);
    column->addWidget(credits);
    column->addWidget(buttons);

    retranslate(this, [this, credits] {
        const QStringList transcriptions{"Tannoiser2/Under-Falling-Skyes",
                                         "ConradoZA/under_falling_skies",
                                         "ajmitc/underfallingskies",
                                         "FENG-MASTER/boardgamehelper",
                                         "luc-noel/bgtools",
                                         "Iximiel/ufs"};
        const QStringList paragraphs{
            tr("A companion for the solo board game Under Falling Skies, designed by Tomáš Uhlíř and "
               "published by Czech Games Edition."),
            tr("Skylog is an unofficial aid, neither made nor endorsed by the designer or the publisher. It "
               "holds none of their art or text, and is meant for owners of the game."),
            tr("The facts on the tiles were compared across the transcriptions of these fan projects: %1.")
                .arg(transcriptions.join(", ")),
            tr("Skylog makes no network request. It is built with Qt %1, SQLite, JSON for Modern C++ and "
               "Nayuki's QR Code generator.")
                .arg(qVersion())};
        setWindowTitle(tr("About Skylog"));
        credits->setText(paragraphs.join("\n\n"));
    });
}

} // namespace skylog
