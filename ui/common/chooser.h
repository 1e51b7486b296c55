#pragma once

#include <QComboBox>

#include <functional>
#include <vector>

namespace skylog {

struct ChooserItem {
    QString text;
    bool current = false;
    std::function<void()> choose;
};

/// A drop-down list whose items act when the player picks them, and never when they are offered.
class Chooser : public QComboBox {
    Q_OBJECT

public:
    explicit Chooser(const QString& name, QWidget* parent = nullptr);

    /// A choice may call this from its own action.
    void offer(std::vector<ChooserItem> choices);

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    std::vector<ChooserItem> choices_;
};

} // namespace skylog
