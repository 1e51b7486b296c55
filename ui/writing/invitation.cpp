#include "ui/writing/invitation.h"

#include "core/journal/journal.h"
#include "ui/common/prompts.h"
#include "ui/common/retranslate.h"
#include "ui/reports/content/game_report.h"
#include "ui/writing/writing_page.h"

#include <QLineEdit>

#include <algorithm>
#include <tuple>

namespace skylog {

Invitation::Invitation(Journal& journal, QWidget* parent)
    : Card(parent), journal_(journal), line_(new QLineEdit)
{
    constexpr int longestLine = 2000;
    line_->setObjectName("battleLine");
    line_->setMaxLength(longestLine);
    QPushButton* more = newButton(ButtonLook::Link);
    auto* row = new QHBoxLayout;
    row->addWidget(line_, 1);
    row->addWidget(more);
    body()->addLayout(row);
    hide();

    connect(line_, &QLineEdit::textEdited, this, &Invitation::store);
    connect(line_, &QLineEdit::returnPressed, this, [this] {
        line_->clear();
        askAbout(gameId_);
    });
    connect(more, &QPushButton::clicked, this, &Invitation::openPage);
    connect(&journal, &Journal::gameChanged, this, [this] {
        if (!line_->hasFocus()) {
            askAbout(gameId_);
        }
    });
    retranslate(this, [this, more] {
        line_->setPlaceholderText(tr("How did it go? A line is enough."));
        line_->setAccessibleName(line_->placeholderText());
        more->setText(tr("Write more…"));
        askAbout(gameId_);
    });
}

void Invitation::askAbout(const QString& gameId)
{
    if (gameId != gameId_) {
        line_->clear();
    }
    gameId_ = gameId;
    const std::optional<GameSummary> game = journal_.summary(gameId);
    // While the entry is still this one line, the player may go on with it.
    const auto isOurLine = [this](const WrittenEntry& entry) {
        return entry.part > 0 || (entry.title.isEmpty() && entry.text == line_->text().trimmed());
    };
    setVisible(game && !game->deleted && std::ranges::all_of(journal_.entries(gameId), isOurLine));
    setCaption(game ? tr("%1: a line for the journal").arg(report::gameTitle(*game)) : QString());
}

void Invitation::store()
{
    std::ignore =
        Manuscript(journal_, {gameId_}).store(currentLanguage(), {{}, plainProse(line_->text().trimmed())});
}

void Invitation::openPage()
{
    openOnce(new WritingPage(journal_, {gameId_}, window()));
}

} // namespace skylog
