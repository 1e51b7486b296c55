#pragma once

#include <QWidget>

#include <array>
#include <vector>

class QVBoxLayout;

namespace skylog {

class SetupDraft;

/// The cards that edit a draft, in one column or two.
class SetupForm : public QWidget {
public:
    explicit SetupForm(SetupDraft& draft, QWidget* parent = nullptr);

    void setWide(bool wide);

private:
    void arrange();

    const SetupDraft& draft_;
    std::array<QVBoxLayout*, 2> columns_{};
    std::vector<QWidget*> cards_;
    std::size_t inFirstColumn_ = 0;
    bool wide_ = false;
};

} // namespace skylog
