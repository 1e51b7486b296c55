#include "ui/journal/exchange/import_dialog.h"

#include "core/player/player.h"
#include "ui/common/widgets.h"
#include "ui/journal/exchange/import_choices_form.h"
#include "ui/journal/games/game_labels.h"
#include "ui/journal/journal_table.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QScreen>
#include <QStandardItemModel>

namespace skylog {
namespace {

/// A file's folder is no news to whoever has just chosen it, and nor is the name of the only one.
QString withoutFolders(QString sentence, const QList<FileReport>& files)
{
    for (const FileReport& file : files) {
        if (const QString start = QDir::toNativeSeparators(file.path) + ": "; sentence.startsWith(start)) {
            return sentence.replace(0, start.size(),
                                    files.size() == 1 ? QString() : QFileInfo(file.path).fileName() + ": ");
        }
    }
    return sentence;
}

} // namespace

ImportDialog::ImportDialog(const Player& player, const ImportPreview& preview, QWidget* parent)
    : QDialog(parent),
      player_(&player),
      summary_(new Label(Type::Strong)),
      objection_(new Label(Type::Strong, Colour::Warning)),
      gamesCaption_(new Label(tr("The first games, as they will be stored"), Type::Caption, Colour::Muted)),
      games_(new QStandardItemModel(this)),
      table_(new JournalTable(games_)),
      remarks_(new QPlainTextEdit),
      form_(new ImportChoicesForm),
      accept_(newButton(ButtonLook::Primary))
{
    setWindowTitle(tr("Import"));
    games_->setHorizontalHeaderLabels(
        {tr("Date"), tr("City"), tr("Threat"), tr("Result"), tr("Length"), tr("Note")});
    table_->setWishedWidths({105, 205, 88, 135, 115, 110});
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setAccessibleName(gamesCaption_->text());
    table_->setEmptyText(tr("No games to show."));
    remarks_->setReadOnly(true);
    remarks_->setAccessibleName(tr("What is left out, and how things are read"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    accept_->setText(tr("Import", "the button"));
    buttons->addButton(accept_, QDialogButtonBox::AcceptRole);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(form_, &ImportChoicesForm::changed, this, [this] {
        accept_->setEnabled(false);
        emit choicesChanged();
    });

    auto* outcome = new QVBoxLayout;
    outcome->addWidget(summary_);
    outcome->addWidget(objection_);
    outcome->addWidget(gamesCaption_);
    outcome->addWidget(table_, 3);
    outcome->addWidget(remarks_, 2);
    auto* questions = newScrollArea(form_);
    auto* row = new QHBoxLayout;
    row->setSpacing(theme::scaled(16));
    row->addLayout(outcome, 7);
    row->addWidget(questions, 4);
    questions->setMinimumWidth(theme::scaled(400));
    auto* column = new QVBoxLayout(this);
    column->addLayout(row, 1);
    column->addWidget(buttons);

    const bool asks = ImportChoicesForm::hasQuestions(preview.files);
    questions->setVisible(asks);
    showPreview(preview);
    accept_->setDefault(true);
    const QSize wished(theme::scaled(asks ? 1280 : 820), theme::scaled(asks ? 620 : 440));
    resize(wished.boundedTo(screen()->availableSize() * 0.95));
}

const ImportChoices& ImportDialog::choices() const
{
    return form_->choices();
}

void ImportDialog::showPreview(const ImportPreview& preview)
{
    plan_ = preview.plan ? *preview.plan : ImportPlan{};
    summary_->setText(preview.plan ? describeImport(plan_.counts).join(" · ")
                                   : tr("Nothing can be imported yet."));
    objection_->setText(preview.plan ? QString()
                                     : withoutFolders(preview.plan.error().message, preview.files));
    objection_->setVisible(!preview.plan);
    QStringList lines;
    if (!player_->spoilers().showsChapter(plan_.chapter)) {
        lines << tr("Some games come from campaign chapters that you have not opened. An archive "
                    "opens what its owner had opened; other games stay nameless until you open them.");
    }
    for (const QString& warning : std::as_const(plan_.warnings)) {
        lines << withoutFolders(warning, preview.files);
    }
    remarks_->setPlainText(lines.join('\n'));
    remarks_->setVisible(!lines.isEmpty());
    showGames(preview.firstGames);
    form_->showFiles(preview.files);
    accept_->setEnabled(!plan_.counts.addsNothing());
}

void ImportDialog::showGames(const QList<GameSummary>& games)
{
    games_->setRowCount(0);
    for (const GameSummary& game : games) {
        const GameLabels labels(*player_, game);
        QList<QStandardItem*> row;
        for (const QString& text :
             {labels.date(), dotted({labels.city(), labels.company()}),
              game.threat ? QString::number(*game.threat) : QString(), GameLabels::nameOf(game.result),
              dotted({labels.timePlayed(), labels.round()}),
              labels.isSealed() ? QString() : game.note.left(300).simplified()}) {
            row << new QStandardItem(text);
            row.last()->setToolTip(text.isEmpty() ? text : plainToolTip(text));
        }
        games_->appendRow(row);
    }
}

/// Enter in a field says what a value means, and must not import before the player has seen the outcome.
void ImportDialog::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isEnter || !form_->isAncestorOf(focusWidget())) {
        QDialog::keyPressEvent(event);
    }
}

} // namespace skylog
