#pragma once

#include "core/rules/events/cause.h"

#include <QObject>

#include <cstdint>
#include <functional>

namespace skylog {

enum class PageId : std::uint8_t { Table, Campaign, Journal, Learn };

/// How a page asks for another, without knowing it. The shell answers.
///
/// A page is built when it is first shown. Each request therefore sends `pageRequested` before its own
/// signal, so that a page which connects in its constructor misses nothing.
class Navigator : public QObject {
    Q_OBJECT

public:
    void showPage(PageId page) { emit pageRequested(page); }
    /// Shows the new-game form, starting from `proposal` if there is one.
    void showNewGame(const std::optional<Setup>& proposal = {});
    void showCampaign(const QString& id);
    void showInJournal(const QString& gameId);
    void showLesson(const QString& id);
    /// These two open over the current page.
    void explain(const Cause& cause) { emit ruleRequested(cause); }
    void review(const QString& gameId) { emit reviewRequested(gameId); }
    /// A passing line of plain text at the top of the window, with a button if there is an action.
    void announce(const QString& text, const QString& actionLabel = {},
                  const std::function<void()>& action = {})
    {
        emit announced(text, actionLabel, action);
    }

signals:
    /// The game just opened is half played on the real table: offer the editor that joins it.
    void joinRequested();
    void pageRequested(skylog::PageId page);
    void newGameRequested();
    void proposalMade(const skylog::Setup& setup);
    void campaignRequested(const QString& id);
    void journalEntryRequested(const QString& gameId);
    void lessonRequested(const QString& id);
    void ruleRequested(const skylog::Cause& cause);
    void reviewRequested(const QString& gameId);
    void announced(const QString& text, const QString& actionLabel, const std::function<void()>& action);
};

} // namespace skylog
