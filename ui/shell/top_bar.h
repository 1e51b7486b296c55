#pragma once

#include "core/player/player.h"
#include "ui/common/folding_row.h"
#include "ui/common/navigator.h"

class QButtonGroup;
class QMenuBar;
class QPushButton;

namespace skylog {

class Label;

/// The tabs, the open game with the way to the others, whether all is saved, the language, and the menus.
class TopBar : public FoldingRow {
    Q_OBJECT

public:
    explicit TopBar(Player& player, Navigator& navigator, QWidget* parent = nullptr);

    [[nodiscard]] QMenuBar& menuBar() const { return *menuBar_; }
    void markPage(PageId page);
    void showGames();

    static QString nameOf(PageId page);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QBoxLayout* newTabs();
    QBoxLayout* newLanguageSwitch();
    void listGames();
    void showStatus();
    void fitTitle();

    Player& player_;
    Navigator& navigator_;
    QButtonGroup* tabs_;
    QPushButton* games_;
    Label* saved_;
    QMenuBar* menuBar_;
    QString title_;
};

} // namespace skylog
