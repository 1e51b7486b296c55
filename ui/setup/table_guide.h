#pragma once

#include "core/rules/rules.h"

#include <QWidget>

#include <memory>

namespace skylog {

class BoardSplit;
class Card;

/// A position to copy onto the table: its picture, and what goes where.
class TableGuide : public QWidget {
    Q_OBJECT

public:
    explicit TableGuide(QWidget* parent = nullptr);

    void present(std::shared_ptr<const Rules> rules, const State& state);

private:
    void listSteps();

    Card* card_;
    QWidget* steps_;
    BoardSplit* split_ = nullptr;
};

} // namespace skylog
