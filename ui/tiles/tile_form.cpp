#include "ui/tiles/tile_form.h"

#include "ui/common/stepper.h"
#include "ui/common/widgets.h"

#include <QGridLayout>
#include <QLineEdit>

#include <utility>

namespace skylog {
namespace {

constexpr std::size_t fieldsOfAKind = 3;
constexpr int longestTypedName = 40;

template <typename Field>
Field fieldAt(const std::vector<Field>& fields, std::size_t index)
{
    return index < fields.size() ? fields[index] : Field{};
}

void showRow(Label* caption, QWidget* editor, const QString& text)
{
    caption->setText(text);
    caption->setVisible(!text.isEmpty());
    editor->setAccessibleName(text);
    editor->setVisible(!text.isEmpty());
}

} // namespace

TileForm::TileForm(const QString& name, QWidget* parent) : QWidget(parent)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setColumnStretch(1, 1);
    for (std::size_t index = 0; index < fieldsOfAKind; ++index) {
        auto* line = new QLineEdit;
        line->setObjectName(QStringLiteral("%1Text%2").arg(name).arg(index + 1));
        line->setMaxLength(longestTypedName);
        texts_.push_back({addRow(*grid, line), line});
        connect(line, &QLineEdit::textEdited, this,
                [this, index](const QString& text) { fieldAt(fields_.texts, index).set(text); });
    }
    for (std::size_t index = 0; index < fieldsOfAKind; ++index) {
        auto* list = new Chooser(QStringLiteral("%1List%2").arg(name).arg(index + 1));
        lists_.push_back({addRow(*grid, list), list});
    }
    for (std::size_t index = 0; index < fieldsOfAKind; ++index) {
        numbers_.push_back(new Stepper(QStringLiteral("%1Number%2").arg(name).arg(index + 1)));
        grid->addWidget(numbers_.back(), grid->rowCount(), 0, 1, 2);
        connect(numbers_.back(), &Stepper::stepped, this, [this, index](int value) {
            // Hiding a field that was being typed in sends its value once more.
            if (const NumberField field = fieldAt(fields_.numbers, index); field.set) {
                field.set(value);
            }
        });
    }
}

Label* TileForm::addRow(QGridLayout& grid, QWidget* editor)
{
    auto* caption = new Label;
    const int row = grid.rowCount();
    grid.addWidget(caption, row, 0);
    grid.addWidget(editor, row, 1);
    return caption;
}

void TileForm::present(Fields fields)
{
    fields_ = std::move(fields);
    for (std::size_t index = 0; index < fieldsOfAKind; ++index) {
        const TextField text = fieldAt(fields_.texts, index);
        showRow(texts_[index].caption, texts_[index].editor, text.caption);
        if (texts_[index].editor->text().trimmed() != text.text.trimmed()) {
            texts_[index].editor->setText(text.text);
        }
        const ListField list = fieldAt(fields_.lists, index);
        showRow(lists_[index].caption, lists_[index].editor, list.caption);
        lists_[index].editor->offer(list.choices);
        const NumberField number = fieldAt(fields_.numbers, index);
        numbers_[index]->present(number.caption, number.value, number.least, number.most);
        numbers_[index]->setVisible(!number.caption.isEmpty());
    }
}

} // namespace skylog
