#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace skylog {

/// Lays its parts side by side, or one under another when it is narrower than `foldWidth` at the current
/// scale.
class FoldingRow : public QWidget {
public:
    explicit FoldingRow(int foldWidth, QWidget* parent = nullptr);

    [[nodiscard]] QBoxLayout* parts() const { return parts_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int foldWidth_;
    QBoxLayout* parts_;
};

} // namespace skylog
