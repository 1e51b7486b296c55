#pragma once

#include "ui/common/chooser.h"

#include <QWidget>

#include <functional>
#include <vector>

class QGridLayout;
class QLineEdit;

namespace skylog {

class Label;
class Stepper;

struct ListField {
    QString caption;
    std::vector<ChooserItem> choices;
};

struct NumberField {
    QString caption;
    int value = 0;
    int least = 0;
    int most = 0;
    std::function<void(int)> set;
};

struct TextField {
    QString caption;
    QString text;
    std::function<void(const QString&)> set;
};

/// What can be changed about a tile, or about one place on it: at most three fields of each kind.
struct Fields {
    std::vector<TextField> texts{};
    std::vector<ListField> lists{};
    std::vector<NumberField> numbers{};
};

/// Shows fields in widgets that stay the same, so that the focus survives each change.
class TileForm : public QWidget {
    Q_OBJECT

public:
    /// The widgets are named `name` and "Text1", "List1", "Number1" and so on.
    explicit TileForm(const QString& name, QWidget* parent = nullptr);

    void present(Fields fields);

private:
    template <typename Editor>
    struct Row {
        Label* caption;
        Editor* editor;
    };
    Label* addRow(QGridLayout& grid, QWidget* editor);

    Fields fields_;
    std::vector<Row<QLineEdit>> texts_;
    std::vector<Row<Chooser>> lists_;
    std::vector<Stepper*> numbers_;
};

} // namespace skylog
