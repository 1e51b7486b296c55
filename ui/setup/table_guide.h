#pragma once

#include "core/rules/rules.h"

#include <QWidget>

#include <memory>
#include <vector>

class QScrollArea;

namespace skylog {

class BoardSplit;
class Card;
class Label;

/// A position to copy onto the table: its picture, and what goes where.
class TableGuide : public QWidget {
    Q_OBJECT

public:
    explicit TableGuide(QWidget* parent = nullptr);

    void present(std::shared_ptr<const Rules> rules, const State& state);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void listSteps();
    void fitSteps();

    Card* card_;
    QWidget* steps_;
    QScrollArea* area_ = nullptr;
    std::vector<Label*> sentences_;
    BoardSplit* split_ = nullptr;
};

} // namespace skylog
