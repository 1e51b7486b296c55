#include "ui/learn/reference/reference_view.h"

#include "core/ask/worded_reference.h"
#include "core/exchange/files/output_file.h"
#include "core/player/player.h"
#include "ui/common/navigator.h"
#include "ui/common/prompts.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"
#include "ui/learn/reference/article_model.h"
#include "ui/learn/reference/article_view.h"
#include "ui/learn/reference/player_aid.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QPdfWriter>
#include <QPrintDialog>
#include <QPrinter>
#include <QStandardPaths>

#include <algorithm>

namespace skylog {
namespace {

constexpr QMarginsF aidMargins{12, 12, 12, 12};

MaybeError savePlayerAid(const QString& path)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins(aidMargins, QPageLayout::Millimeter);
    return printPlayerAid(writer) ? writeFile(path, file.data()) : JournalError{.message = path};
}

} // namespace

ReferenceView::ReferenceView(Player& player, Navigator& navigator, QWidget* parent)
    : QWidget(parent),
      player_(&player),
      navigator_(&navigator),
      openId_("overview"),
      search_(new QLineEdit),
      model_(new ArticleModel(this)),
      contents_(new QListView),
      article_(new ArticleView),
      legend_(new Label(Type::Caption, Colour::Muted)),
      practise_(newButton()),
      print_(newButton(ButtonLook::Primary)),
      save_(newButton())
{
    search_->setMaxLength(RulesSearch::longestQuestion);
    search_->setClearButtonEnabled(true);
    search_->installEventFilter(this);
    contents_->setModel(model_);
    contents_->setWordWrap(true);
    contents_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusProxy(search_);

    auto* card = new Card;
    card->body()->addWidget(article_, 1);
    card->body()->addLayout(buildFooter());
    auto* halves = new QHBoxLayout;
    halves->addWidget(contents_);
    halves->addWidget(card, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(search_);
    layout->addLayout(halves, 1);

    connect(search_, &QLineEdit::textEdited, this, &ReferenceView::list);
    connect(contents_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& current) { display(model_->idAt(current)); });
    connect(article_, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { open(link.toString()); });
    connect(&player, &Player::spoilersChanged, this, &ReferenceView::rewrite);
    theme::follow(this, [this] {
        search_->setFont(theme::font(Type::Heading));
        contents_->setFixedWidth(theme::scaled(280));
        if (!articles_.isEmpty()) {
            rewrite();
        }
    });
    retranslate(this, [this] { rewrite(); });
}

QLayout* ReferenceView::buildFooter()
{
    auto* footer = new QHBoxLayout;
    footer->addWidget(legend_, 1);
    for (QPushButton* button : {practise_, save_, print_}) {
        button->setAutoDefault(false);
        footer->addWidget(button);
    }
    practise_->setObjectName("practise");
    connect(practise_, &QPushButton::clicked, this, [this] {
        const QString lesson = lesson_;
        emit leavingForLesson();
        navigator_->showLesson(lesson);
    });
    connect(print_, &QPushButton::clicked, this, &ReferenceView::printAid);
    connect(save_, &QPushButton::clicked, this, &ReferenceView::saveAid);
    return footer;
}

void ReferenceView::rewrite()
{
    search_->setPlaceholderText(tr("Ask in your own words: when do I roll again?"));
    search_->setAccessibleName(tr("Your question about the rules"));
    contents_->setAccessibleName(tr("Contents"));
    legend_->setText(tr("Blue: what the first game leaves out. Red: house rules."));
    practise_->setText(tr("Practise this"));
    print_->setText(tr("Print…"));
    save_->setText(tr("Save as PDF…"));

    found_.clear();
    rulesSearch_.reset();
    reference_ = wordedReference(player_->spoilers());
    inPlay_ = abilitiesInPlay(player_->journal());
    articles_ = articlesOf(reference_, inPlay_);
    list();
}

void ReferenceView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    if (inPlay_ != abilitiesInPlay(player_->journal())) {
        rewrite();
    }
}

void ReferenceView::open(const Cause& cause)
{
    open(QString::fromStdString(reference_.entryFor(cause).id));
}

void ReferenceView::open(const QString& id)
{
    if (std::ranges::count(articles_, id, &Article::id) > 0) {
        openId_ = id;
        search_->clear();
        list();
    }
}

void ReferenceView::list()
{
    found_.clear();
    if (search_->text().trimmed().isEmpty()) {
        model_->setArticles(articles_, true);
        contents_->setCurrentIndex(model_->indexOf(openId_));
        return;
    }
    if (!rulesSearch_) {
        rulesSearch_.emplace(reference_, inPlay_);
    }
    found_ = rulesSearch_->ask(search_->text());
    QList<Article> answering;
    for (const FoundAnswer& each : found_) {
        answering.append(*std::ranges::find(articles_, QString::fromStdString(each.entry->id), &Article::id));
    }
    model_->setArticles(answering, false);
    if (answering.isEmpty()) {
        displayNothingFound();
    }
    contents_->setCurrentIndex(model_->index(0));
}

void ReferenceView::displayNothingFound()
{
    const QString advice = tr(
        "The rules that you have opened say nothing about that. Name the piece or the moment that you mean, "
        "or clear the question to see the contents.");
    article_->display({.id = {},
                       .section = {},
                       .title = tr("No answer found"),
                       .html = "<p>" + advice.toHtmlEscaped() + "</p>"},
                      {});
    for (QPushButton* button : {practise_, print_, save_}) {
        button->hide();
    }
}

void ReferenceView::display(const QString& id)
{
    const auto article = std::ranges::find(std::as_const(articles_), id, &Article::id);
    if (article == articles_.cend()) {
        return;
    }
    const auto found = std::ranges::find(found_, reference_.entry(id.toStdString()), &FoundAnswer::entry);
    const teach::Answer& answer = found == found_.end() ? article->answers.front() : found->answer;
    openId_ = id;
    lesson_ = answer.lesson.empty() ? article->lesson : QString::fromStdString(answer.lesson);
    article_->display(*article, answer.text);
    practise_->setVisible(!lesson_.isEmpty());
    print_->setVisible(id == playerAidId);
    save_->setVisible(id == playerAidId);
}

bool ReferenceView::eventFilter(QObject* watched, QEvent* event)
{
    // The arrows go through the results while the search keeps the keyboard.
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Up || key == Qt::Key_Down) {
            return QCoreApplication::sendEvent(contents_, event);
        }
        // People end a question with Enter, which must not close the answer.
        if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !search_->text().isEmpty()) {
            search_->selectAll();
            return true;
        }
        if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
            return QCoreApplication::sendEvent(article_, event);
        }
    }
    return QWidget::eventFilter(watched, event);
}

void ReferenceView::printAid()
{
    auto* dialog = new QPrintDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->printer()->setDocName("Skylog");
    dialog->printer()->setPageMargins(aidMargins, QPageLayout::Millimeter);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (!printPlayerAid(*dialog->printer())) {
            tell(this, tr("The player aid could not be printed."));
        }
    });
    dialog->open();
}

void ReferenceView::saveAid()
{
    auto* dialog =
        new QFileDialog(this, tr("Save the player aid"),
                        QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation), "PDF (*.pdf)");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("pdf");
    dialog->selectFile(tr("player-aid.pdf"));
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        if (const MaybeError trouble = savePlayerAid(path)) {
            tell(this, tr("The player aid could not be saved."), trouble->message);
        }
    });
    dialog->open();
}

} // namespace skylog
