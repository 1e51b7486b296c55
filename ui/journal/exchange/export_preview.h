#pragma once

#include "core/exchange/format.h"

#include <QDialog>
#include <QImage>

class QCheckBox;
class QPlainTextEdit;
class QPushButton;
class QScrollArea;

namespace skylog {

class Chooser;
class Label;

/// Shows an export as it will be, with the choices that its format has, and copies or saves it.
class ExportPreview : public QDialog {
    Q_OBJECT

public:
    ExportPreview(Journal& journal, Format format, ExportRequest request, QWidget* parent);
    /// Of the kind that the player last posted in.
    static ExportPreview* ofAPost(Journal& journal, ExportRequest request, QWidget* parent);

signals:
    void saveRequested(const skylog::Format& format, const skylog::ExportRequest& request);
    void copied();

private:
    /// Text, or pictures one below another.
    struct Sample {
        QByteArray text;
        QList<QImage> pictures;
    };
    static Expected<Sample> sampleOf(const Journal& journal, const Format& format, ExportRequest request,
                                     int width);

    QLayout* newChoices();
    QCheckBox* newChoice(const char* name, const QString& text, bool ExportChoices::* choice);
    void offerPlaces();
    void offerChapters();
    void showChoices();
    void refresh();
    void showSample();
    void copy();

    bool isPost() const;
    bool holdsSpoilers() const;

    Journal& journal_;
    Format format_;
    ExportRequest request_;
    Sample sample_;
    int refreshes_ = 0;
    Chooser* place_;
    Chooser* chapter_;
    QCheckBox* notes_ = nullptr;
    QCheckBox* photos_ = nullptr;
    QCheckBox* spoilers_ = nullptr;
    Label* remark_;
    QPushButton* copy_;
    QPushButton* save_;
    QPlainTextEdit* text_;
    QScrollArea* pictures_;
};

} // namespace skylog
