#pragma once

#include "core/rules/rules.h"

#include <QDialog>

#include <memory>

namespace skylog {

/// "Rebuild my table": what goes where, for a game that was packed away.
class RebuildDialog : public QDialog {
    Q_OBJECT

public:
    RebuildDialog(std::shared_ptr<const Rules> rules, const State& state, QWidget* parent = nullptr);
};

} // namespace skylog
