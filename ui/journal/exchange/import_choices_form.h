#pragma once

#include "core/exchange/file_report.h"
#include "core/exchange/import_choices.h"
#include "ui/common/chooser.h"

#include <QWidget>

class QGridLayout;

namespace skylog {

/// Shows how the files are read, and lets the player say otherwise. It asks only what the files have raised.
class ImportChoicesForm : public QWidget {
    Q_OBJECT

public:
    explicit ImportChoicesForm(QWidget* parent = nullptr);

    static bool hasQuestions(const QList<FileReport>& files);
    void showFiles(const QList<FileReport>& files);
    const ImportChoices& choices() const { return choices_; }

signals:
    void changed();

private:
    void addHeading(const QString& text);
    void addRow(const QString& caption, const QString& detail, QWidget* control);
    void addChooser(const QString& name, const QString& caption, const QString& detail,
                    std::vector<ChooserItem> items);
    void addSwitch(const QString& name, const QString& caption, bool& choice);
    template <typename Value>
    ChooserItem itemFor(const QString& text, Value& choice, const Value& value);

    void addFileQuestions(const QList<FileReport>& files);
    void addColumn(const ColumnReport& column);
    void addValue(const ColumnReport& column, const SheetValue& value);

    ImportChoices choices_;
    QGridLayout* grid_;
    int rows_ = 0;
};

} // namespace skylog
