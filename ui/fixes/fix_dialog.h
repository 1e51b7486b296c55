#pragma once

#include "core/rules/rules.h"

#include <QDialog>

#include <cstdint>
#include <memory>

namespace skylog {

/// "My table differs": the player makes a copy of the position match the table. Nothing is logged here.
class FixDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { Correct, Join };

    FixDialog(std::shared_ptr<const Rules> rules, const State& state, Purpose purpose = Purpose::Correct,
              QWidget* parent = nullptr);
    ~FixDialog() override;
    Q_DISABLE_COPY_MOVE(FixDialog)

    /// To be logged in order once the dialog is accepted. The rules have accepted each of them.
    Events fixes() const;
    void accept() override;

protected:
    /// Escape and the window's close button ask first, if they would lose changes.
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    struct Parts;
    QWidget* newPanel(Purpose purpose);
    QWidget* newFooter();
    void askToDiscard();

    std::unique_ptr<Parts> parts_;
};

} // namespace skylog
