#include "ui/journal/exchange/export_preview.h"

#include "core/journal/journal.h"
#include "ui/common/chooser.h"
#include "ui/common/settings.h"
#include "ui/common/widgets.h"
#include "ui/journal/exchange/background_job.h"
#include "ui/reports/content/game_report.h"
#include "ui/reports/document_formats.h"
#include "ui/reports/documents.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>

#include <array>

namespace skylog {
namespace {

constexpr auto postPlaceKey = "export/place";
constexpr int mostPreviewPages = 30;
constexpr int mostPreviewGames = 200;
constexpr qsizetype mostPreviewText = 100'000;

struct PostPlace {
    const char* formatId;
    SpoilerTag tag;
    bool pictures = false;
};

constexpr std::array postPlaces{PostPlace{"bbcode", SpoilerTag::Usual},
                                PostPlace{"bbcode", SpoilerTag::BoardGameGeek},
                                PostPlace{"md", SpoilerTag::Usual}, PostPlace{"md", SpoilerTag::Reddit},
                                PostPlace{"md", SpoilerTag::Usual, true}};

bool isPaged(const Format& format)
{
    return format.id == "pdf" || format.id == "html";
}

} // namespace

ExportPreview::ExportPreview(Journal& journal, Format format, ExportRequest request, QWidget* parent)
    : QDialog(parent),
      journal_(journal),
      format_(std::move(format)),
      request_(std::move(request)),
      place_(new Chooser("postPlace")),
      chapter_(new Chooser("exportChapter")),
      remark_(new Label(Type::Caption, Colour::Muted)),
      copy_(newButton(ButtonLook::Primary)),
      save_(newButton()),
      text_(new QPlainTextEdit),
      pictures_(newScrollArea(new QWidget))
{
    text_->setObjectName("previewText");
    text_->setReadOnly(true);
    text_->setTabChangesFocus(true);
    text_->setAccessibleName(tr("Preview"));
    pictures_->setObjectName("previewPictures");
    new QVBoxLayout(pictures_->widget());
    auto* side = new QWidget;
    side->setLayout(newChoices());
    side->setFixedWidth(theme::scaled(270));
    auto* row = new QHBoxLayout(this);
    row->addWidget(text_, 1);
    row->addWidget(pictures_, 1);
    row->addWidget(side);
    resize(QSize(theme::scaled(1040), theme::scaled(700)).boundedTo(parent->window()->size() * 0.94));
    showChoices();
    QMetaObject::invokeMethod(this, &ExportPreview::refresh, Qt::QueuedConnection);
}

ExportPreview* ExportPreview::ofAPost(Journal& journal, ExportRequest request, QWidget* parent)
{
    const PostPlace place = postPlaces.at(preferences().recall(postPlaceKey, 0).toUInt() % postPlaces.size());
    request.choices.tag = place.tag;
    return new ExportPreview(journal, formatWithId(place.formatId), std::move(request), parent);
}

Expected<ExportPreview::Sample> ExportPreview::sampleOf(const Journal& journal, const Format& format,
                                                        ExportRequest request, int width)
{
    if (isPaged(format)) {
        const auto pages = pagesOf(journal, request, width, mostPreviewPages);
        return pages ? Expected<Sample>({{}, *pages}) : pages.error();
    }
    request.listed.limit = mostPreviewGames;
    const auto bytes = format.write(journal, request);
    if (!bytes) {
        return bytes.error();
    }
    return format.id == "png" ? Sample{{}, {QImage::fromData(*bytes)}} : Sample{*bytes, {}};
}

QLayout* ExportPreview::newChoices()
{
    notes_ = newChoice("withNotes", tr("What you have written"), &ExportChoices::notes);
    photos_ = newChoice("withPhotos", tr("Photos"), &ExportChoices::photos);
    spoilers_ = newChoice("withSpoilers", tr("Campaign spoilers"), &ExportChoices::spoilers);
    place_->setAccessibleName(tr("Where you will post it"));
    chapter_->setAccessibleName(tr("How much of the campaign"));
    QPushButton* cancel = newButton();
    copy_->setText(tr("Copy"));
    save_->setObjectName("saveExport");
    save_->setText(tr("Save…"));
    cancel->setText(tr("Close"));
    connect(copy_, &QPushButton::clicked, this, &ExportPreview::copy);
    connect(save_, &QPushButton::clicked, this, [this] {
        accept();
        emit saveRequested(format_, request_);
    });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);

    auto* column = new QVBoxLayout;
    column->setContentsMargins({});
    for (QWidget* part :
         std::initializer_list<QWidget*>{place_, chapter_, spoilers_, notes_, photos_, remark_}) {
        column->addWidget(part);
    }
    column->addStretch(1);
    for (QPushButton* button : {copy_, save_, cancel}) {
        column->addWidget(button);
    }
    return column;
}

QCheckBox* ExportPreview::newChoice(const char* name, const QString& text, bool ExportChoices::* choice)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    connect(box, &QCheckBox::clicked, this, [this, choice](bool on) {
        request_.choices.*choice = on;
        refresh();
    });
    return box;
}

void ExportPreview::offerPlaces()
{
    const QStringList names{tr("A forum (BBCode)"), "BoardGameGeek", "Markdown", "Reddit",
                            tr("Markdown with pictures")};
    const bool wholeJournal = request_.gameId.isEmpty() && request_.campaignId.isEmpty();
    std::vector<ChooserItem> items;
    for (std::size_t index = 0; index < postPlaces.size(); ++index) {
        const PostPlace place = postPlaces.at(index);
        const ExportChoices& now = request_.choices;
        if (!wholeJournal || (place.tag == SpoilerTag::Usual && place.formatId == format_.id)) {
            items.push_back({names[static_cast<qsizetype>(index)],
                             format_.id == place.formatId && now.tag == place.tag &&
                                 now.picturesInMarkdown == place.pictures,
                             [=, this] {
                                 format_ = formatWithId(place.formatId);
                                 request_.choices.tag = place.tag;
                                 request_.choices.picturesInMarkdown = place.pictures;
                                 preferences().remember(postPlaceKey, static_cast<int>(index));
                                 refresh();
                             }});
        }
    }
    place_->offer(std::move(items));
}

void ExportPreview::offerChapters()
{
    const std::optional<StoredCampaign> stored = journal_.campaign(request_.campaignId);
    const int reached = (stored ? chronicle::replayed(*stored) : std::nullopt).value_or(Campaign()).chapter();
    std::vector<ChooserItem> items;
    for (int chapter = 0; chapter <= reached; ++chapter) {
        items.push_back({chapter == 0 ? tr("The whole campaign") : chapterText(chapter),
                         chapter == request_.chapter, [this, chapter] {
                             request_.chapter = chapter;
                             refresh();
                         }});
    }
    chapter_->setVisible(reached > 0 && format_.scopes.testFlag(ExportScope::Chapter));
    chapter_->offer(std::move(items));
}

void ExportPreview::showChoices()
{
    const ExportChoices& choices = request_.choices;
    const bool isPicture = format_.id == "png";
    const bool copies = (isPost() && !choices.picturesInMarkdown) || isPicture || format_.id == "record";
    const bool wholeJournal = request_.gameId.isEmpty() && request_.campaignId.isEmpty();
    // Words and photos could give away anything, so they go with the spoilers.
    const bool allowed = choices.spoilers || wholeJournal;
    setWindowTitle(format_.name);
    offerPlaces();
    offerChapters();
    place_->setVisible(isPost());
    spoilers_->setVisible(format_.isDocument && holdsSpoilers());
    spoilers_->setChecked(choices.spoilers);
    notes_->setVisible(!isPicture && format_.id != "record");
    notes_->setEnabled(allowed);
    notes_->setChecked(allowed && choices.notes);
    photos_->setVisible(!wholeJournal && (isPaged(format_) || choices.picturesInMarkdown));
    photos_->setEnabled(allowed);
    photos_->setChecked(allowed && choices.photos);
    copy_->setVisible(copies);
    setLook(save_, copies ? ButtonLook::Plain : ButtonLook::Primary);
    (copies ? copy_ : save_)->setDefault(true);
    text_->setVisible(!isPaged(format_) && !isPicture);
    pictures_->setVisible(text_->isHidden());
}

void ExportPreview::refresh()
{
    showChoices();
    copy_->setEnabled(false);
    const auto sample = std::make_shared<Sample>();
    const int width = qRound(devicePixelRatio() * (pictures_->width() - theme::scaled(48)));
    const auto work = [sample, width, format = format_,
                       request = request_](Journal& journal, JobProgress& /*progress*/) -> MaybeError {
        Expected<Sample> made = sampleOf(journal, format, request, std::max(width, 200));
        if (!made) {
            return made.error();
        }
        *sample = std::move(*made);
        return {};
    };
    const auto finished = [this, sample, number = ++refreshes_](const MaybeError& trouble) {
        if (number == refreshes_) {
            sample_ = std::move(*sample);
            showSample();
            copy_->setEnabled(!trouble);
            remark_->setText(trouble ? trouble->message : remark_->text());
        }
    };
    startJob({tr("Preparing the preview…"), work, finished}, journal_, this);
}

void ExportPreview::showSample()
{
    const QString text = QString::fromUtf8(sample_.text);
    text_->setPlainText(text.left(request_.choices.picturesInMarkdown ? text.indexOf("\n[picture-1]: ") : -1)
                            .left(mostPreviewText));
    QLayout* column = pictures_->widget()->layout();
    clearLayout(column);
    const int width = qRound(devicePixelRatio() * (pictures_->width() - theme::scaled(48)));
    for (const QImage& picture : sample_.pictures) {
        QPixmap pixmap = QPixmap::fromImage(
            picture.width() > width ? picture.scaledToWidth(width, Qt::SmoothTransformation) : picture);
        pixmap.setDevicePixelRatio(devicePixelRatio());
        auto* label = new QLabel;
        label->setAlignment(Qt::AlignCenter);
        label->setPixmap(pixmap);
        label->setAccessibleName(tr("Preview"));
        column->addWidget(label);
    }
    const auto pages = static_cast<int>(sample_.pictures.size());
    QString remark = isPost() && !request_.choices.picturesInMarkdown
                         ? tr("%n characters", nullptr, static_cast<int>(text.size()))
                         : QString();
    if (pages == mostPreviewPages || (text.size() > mostPreviewText) ||
        (!format_.isDocument && request_.gameId.isEmpty() && request_.campaignId.isEmpty() &&
         journal_.countGames(request_.listed) > mostPreviewGames)) {
        remark = tr("The preview shows only the beginning.");
    } else if (isPaged(format_)) {
        remark = format_.id == "pdf" ? tr("%n pages", nullptr, pages)
                                     : tr("The web page holds the same, with no page breaks.");
    }
    remark_->setText(remark);
}

void ExportPreview::copy()
{
    if (sample_.pictures.isEmpty()) {
        QGuiApplication::clipboard()->setText(QString::fromUtf8(sample_.text));
    } else {
        QGuiApplication::clipboard()->setImage(sample_.pictures.first());
    }
    accept();
    emit copied();
}

bool ExportPreview::isPost() const
{
    return format_.id == "bbcode" || format_.id == "md";
}

bool ExportPreview::holdsSpoilers() const
{
    if (const std::optional<GameSummary> game = journal_.summary(request_.gameId)) {
        return report::isSpoiler(*game);
    }
    return !request_.campaignId.isEmpty() || !journal_.campaigns().isEmpty() ||
           journal_.countGames({.afterChapter = 0}) > 0;
}

} // namespace skylog
