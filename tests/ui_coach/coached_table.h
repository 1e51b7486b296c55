#pragma once

#include "core/journal/journal.h"
#include "core/play/play.h"
#include "core/player/player.h"
#include "tests/support/play.h"
#include "ui/coach/attach.h"
#include "ui/common/navigator.h"
#include "ui/table/surface/play_surface.h"
#include "ui/table/table_page.h"

#include <QLabel>
#include <QPushButton>
#include <QTest>
#include <QThreadPool>

namespace skylog {

/// The rooms phase of the last round, where only the laboratory on c4 wins.
inline constexpr const char* lastChance =
    "city roswell; fix research 15; fix excavator a5; fix energy 4; fix mothership 10; roll 6 6 1 / 1 1; "
    "place g6 c4; place g6 d4; place g1 a1; place w1 b1; roll / 1; place w1 e1";
/// Long enough for a debug build on a busy machine.
inline constexpr int patience = 60'000;

inline QString shownText(const QWidget& widget)
{
    QStringList texts;
    for (const QLabel* label : widget.findChildren<QLabel*>()) {
        if (label->isVisibleTo(&widget)) {
            texts.append(label->text());
        }
    }
    return texts.join(QLatin1Char('\n'));
}

/// Lets every job on another thread end, and delivers what it reported.
inline void finishThinking()
{
    QThreadPool::globalInstance()->waitForDone();
    QCoreApplication::processEvents();
}

inline void clickButton(QWidget& parent, const char* name)
{
    QTest::mouseClick(parent.findChild<QPushButton*>(name), Qt::LeftButton);
}

/// The real Table page with the coach attached, on a stored game.
struct CoachedTable {
    explicit CoachedTable(std::string_view lines)
        : id(player.startGame(playLines(lines).record())), page(player, navigator)
    {
        attachCoach(player, page.surface(), page);
        page.surface().play().setRepeatGuard(0);
        page.resize(1366, 690);
        page.show();
        page.activateWindow();
        page.surface().setFocus();
        static_cast<void>(QTest::qWaitForWindowActive(&page));
    }

    [[nodiscard]] QWidget& card(const char* name) const { return *page.findChild<QWidget*>(name); }
    [[nodiscard]] bool isMarked() const
    {
        return player.journal().summary(id).value_or(GameSummary{}).hintsUsed;
    }

    Player player;
    Navigator navigator;
    QString id;
    TablePage page;
};

} // namespace skylog
