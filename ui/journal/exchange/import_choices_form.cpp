#include "ui/journal/exchange/import_choices_form.h"

#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>

#include <algorithm>

namespace skylog {
namespace {

/// Each name once: a choice holds for all the files.
QList<ColumnReport> columnsOfAll(const QList<FileReport>& files)
{
    constexpr qsizetype mostShown = 60;
    QList<ColumnReport> columns;
    for (const FileReport& file : files) {
        for (const ColumnReport& column : file.columns.mid(0, mostShown)) {
            const auto known = std::ranges::find(columns, column.name, &ColumnReport::name);
            if (known == columns.end()) {
                columns << column;
                continue;
            }
            for (const SheetValue& value : column.values) {
                if (std::ranges::count(known->values, value.text, &SheetValue::text) == 0) {
                    known->values << value;
                }
            }
        }
    }
    return columns;
}

bool isInACodePage(const FileReport& file)
{
    return !file.encoding.isEmpty() && !file.encoding.startsWith("UTF");
}

QString shortened(const QString& text)
{
    constexpr qsizetype longest = 24;
    return text.size() > longest ? text.simplified().left(longest - 1) + u'…' : text.simplified();
}

} // namespace

ImportChoicesForm::ImportChoicesForm(QWidget* parent) : QWidget(parent), grid_(new QGridLayout)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, theme::scaled(8), 0);
    column->addLayout(grid_);
    column->addStretch();
    grid_->setColumnStretch(0, 1);
}

bool ImportChoicesForm::hasQuestions(const QList<FileReport>& files)
{
    return std::ranges::any_of(files, [](const FileReport& file) {
        return !file.columns.isEmpty() || isInACodePage(file) || file.hasChangedPlays ||
               file.hasOthersPlays || file.hasNoWinner;
    });
}

void ImportChoicesForm::showFiles(const QList<FileReport>& files)
{
    QWidget* focus = window()->focusWidget();
    const QString focused = isAncestorOf(focus) ? focus->objectName() : QString();
    if (!focused.isEmpty()) {
        focus->clearFocus(); // Or it would run down the rows as they go, and scroll the form with it.
    }
    for (QWidget* old : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        old->setObjectName({}); // It lives until the event loop deletes it.
    }
    clearLayout(grid_);
    rows_ = 0;
    const QList<ColumnReport> columns = columnsOfAll(files);
    // What is not understood comes first, since it may be what stops the import.
    const auto addValues = [&](bool understood) {
        for (const ColumnReport& column : columns) {
            for (const SheetValue& value : column.values) {
                const bool isChosen =
                    choices_.values.contains(ImportChoices::keyOf(column.name + ':' + value.text));
                if ((!value.reading.isEmpty() && !isChosen) == understood) {
                    addHeading(understood ? tr("Values in your own words") : tr("What do these mean?"));
                    addValue(column, value);
                }
            }
        }
    };
    addValues(false);
    addFileQuestions(files);
    for (const ColumnReport& column : columns) {
        addHeading(tr("Columns"));
        addColumn(column);
    }
    addValues(true);
    if (auto* again = focused.isEmpty() ? nullptr : findChild<QWidget*>(focused)) {
        again->setFocus();
    }
}

/// Once, however often it is asked for.
void ImportChoicesForm::addHeading(const QString& text)
{
    if (findChild<Label*>(text) == nullptr) {
        auto* heading = new Label(text, Type::Strong);
        heading->setObjectName(text);
        heading->setContentsMargins(0, rows_ == 0 ? 0 : theme::scaled(10), 0, 0);
        grid_->addWidget(heading, rows_++, 0, 1, 2);
    }
}

void ImportChoicesForm::addRow(const QString& caption, const QString& detail, QWidget* control)
{
    auto* words = new QWidget;
    auto* lines = new QVBoxLayout(words);
    lines->setContentsMargins({});
    lines->setSpacing(0);
    lines->addWidget(new Label(caption));
    if (!detail.isEmpty()) {
        lines->addWidget(new Label(detail, Type::Caption, Colour::Muted));
    }
    control->setAccessibleName(caption);
    control->setAccessibleDescription(detail);
    grid_->addWidget(words, rows_, 0);
    grid_->addWidget(control, rows_++, 1);
}

void ImportChoicesForm::addChooser(const QString& name, const QString& caption, const QString& detail,
                                   std::vector<ChooserItem> items)
{
    auto* chooser = new Chooser(name);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    chooser->setPlaceholderText(tr("Choose…"));
    chooser->offer(std::move(items));
    addRow(caption, detail, chooser);
}

void ImportChoicesForm::addSwitch(const QString& name, const QString& caption, bool& choice)
{
    auto* box = new QCheckBox(caption);
    box->setObjectName(name);
    box->setChecked(choice);
    connect(box, &QCheckBox::toggled, this, [this, &choice](bool isOn) {
        choice = isOn;
        emit changed();
    });
    grid_->addWidget(box, rows_++, 0, 1, 2);
}

template <typename Value>
ChooserItem ImportChoicesForm::itemFor(const QString& text, Value& choice, const Value& value)
{
    return {text, choice == value, [this, &choice, value] {
                choice = value;
                emit changed();
            }};
}

void ImportChoicesForm::addFileQuestions(const QList<FileReport>& files)
{
    const auto asks = [&](bool isChosen, const auto& raises) {
        const bool isAsked = isChosen || std::ranges::any_of(files, raises);
        if (isAsked) {
            addHeading(tr("Reading"));
        }
        return isAsked;
    };
    if (asks(!choices_.encoding.isEmpty(), isInACodePage)) {
        QString& chosen = choices_.encoding;
        addChooser("encoding", tr("Encoding"), tr("Change it if letters look wrong."),
                   {itemFor(tr("Polish (Windows-1250)"), chosen, QString()),
                    itemFor(tr("Western (Windows-1252)"), chosen, QString("Windows-1252")),
                    itemFor(tr("Cyrillic (Windows-1251)"), chosen, QString("Windows-1251")),
                    itemFor("ISO-8859-2", chosen, QString("ISO-8859-2")),
                    itemFor("UTF-8", chosen, QString("UTF-8"))});
    }
    if (asks(choices_.dateOrder.has_value(), &FileReport::datesCanTurn)) {
        auto& chosen = choices_.dateOrder;
        addChooser("dates", tr("Order of dates"), {},
                   {itemFor(tr("As the dates show"), chosen, std::optional<DateOrder>()),
                    itemFor(tr("Day, month, year"), chosen, std::optional(DateOrder::DayFirst)),
                    itemFor(tr("Month, day, year"), chosen, std::optional(DateOrder::MonthFirst)),
                    itemFor(tr("Year, month, day"), chosen, std::optional(DateOrder::YearFirst))});
    }
    if (asks(choices_.year != 0, &FileReport::datesLackYear)) {
        std::vector<ChooserItem> years;
        for (int year = QDate::currentDate().year(); isLikelyDay({year, 1, 1}); --year) {
            years.push_back(itemFor(QString::number(year), choices_.year, year));
        }
        addChooser("year", tr("Year of dates that have none"), {}, std::move(years));
    }
    if (asks(choices_.changed != ChangedPlays::Mend, &FileReport::hasChangedPlays)) {
        ChangedPlays& chosen = choices_.changed;
        addChooser("changed", tr("Plays that are like games in the journal"), {},
                   {itemFor(tr("Bring those up to date"), chosen, ChangedPlays::Mend),
                    itemFor(tr("Replace those"), chosen, ChangedPlays::Replace),
                    itemFor(tr("Add as other games"), chosen, ChangedPlays::Add)});
    }
    if (asks(choices_.everyonesPlays, &FileReport::hasOthersPlays)) {
        addSwitch("everyone", tr("Take other people's plays too"), choices_.everyonesPlays);
    }
    if (asks(choices_.winsUnmarked, &FileReport::hasNoWinner)) {
        addSwitch("unmarked", tr("I never marked my wins"), choices_.winsUnmarked);
    }
    if (asks(choices_.anyway, &FileReport::hasUnreadCells)) {
        addSwitch("anyway", tr("Keep what is not understood in the notes"), choices_.anyway);
    }
}

void ImportChoicesForm::addColumn(const ColumnReport& column)
{
    std::vector<ChooserItem> items;
    for (const auto& word : columnMeanings()) {
        const bool isLeftOut = word.meaning == CsvColumn::LeftOut;
        items.insert(isLeftOut ? items.begin() : items.end(),
                     {isLeftOut ? tr("Left out") : word.in(currentLanguage()), word.meaning == column.meaning,
                      [this, name = column.name, meaning = word.meaning] {
                          choices_.columns.insert(ImportChoices::keyOf(name), meaning);
                          emit changed();
                      }});
    }
    addChooser("column " + column.name, shortened(column.name), shortened(column.examples.join(", ")),
               std::move(items));
}

void ImportChoicesForm::addValue(const ColumnReport& column, const SheetValue& value)
{
    const QString key = ImportChoices::keyOf(column.name + ':' + value.text);
    const auto choose = [this, key](const QString& meaning) {
        choices_.values.insert(key, meaning);
        emit changed();
    };
    const QStringList usual = usualCsvCells(column.meaning, currentLanguage());
    if (usual.isEmpty()) {
        auto* field = new QLineEdit(choices_.values.value(key, value.reading));
        field->setObjectName("value " + key);
        connect(field, &QLineEdit::editingFinished, this, [field, choose] {
            if (field->isModified()) {
                field->setModified(false);
                choose(field->text());
            }
        });
        addRow(shortened(value.text), shortened(column.name), field);
        return;
    }
    std::vector<ChooserItem> items;
    for (const QString& meaning : usual + QStringList{"-"}) {
        items.push_back({meaning == "-" ? tr("nothing") : meaning, meaning == value.reading,
                         [choose, meaning] { choose(meaning); }});
    }
    addChooser("value " + key, shortened(value.text), shortened(column.name), std::move(items));
}

} // namespace skylog
