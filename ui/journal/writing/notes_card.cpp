#include "ui/journal/writing/notes_card.h"

#include "core/journal/journal.h"
#include "core/player/player.h"

#include <QComboBox>
#include <QPlainTextEdit>

#include <algorithm>

namespace skylog {

NotesCard::NotesCard(Player& player, QWidget* parent)
    : Card(parent),
      player_(player),
      round_(new QComboBox),
      text_(new QPlainTextEdit),
      refusal_(new Label(Type::Body, Colour::Warning)),
      others_(new Label)
{
    round_->setObjectName("noteRound");
    round_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    text_->setObjectName("note");
    text_->setTabChangesFocus(true);
    others_->setMinimumWidth(1); // A typed word can be any length.
    body()->addWidget(round_, 0, Qt::AlignLeft);
    body()->addWidget(text_);
    body()->addWidget(refusal_);
    body()->addWidget(others_);
    refusal_->hide();
    theme::follow(this, [this] { text_->setFixedHeight(theme::scaled(100)); });

    connect(text_, &QPlainTextEdit::textChanged, this, &NotesCard::store);
    connect(round_, &QComboBox::currentIndexChanged, this, [this](int round) {
        text_->clearFocus();
        showNotes();
        emit roundChosen(round);
    });
}

void NotesCard::showGame(const GameSummary& game)
{
    setCaption(tr("Notes"));
    text_->setPlaceholderText(tr("What do you want to remember?"));
    text_->setAccessibleName(tr("Notes"));
    round_->setAccessibleName(tr("The round that the note is about"));

    const bool sameGame = game.id == gameId_;
    gameId_ = game.id;
    int lastRound = game.rounds.value_or(0);
    for (const auto& note : player_.journal().notes(gameId_)) {
        lastRound = std::max(lastRound, note.round);
    }
    const int chosen = sameGame ? std::clamp(round_->currentIndex(), 0, lastRound) : 0;
    {
        const QSignalBlocker quiet(round_);
        round_->clear();
        for (int round = 0; round <= lastRound; ++round) {
            round_->addItem(nameOfRound(round));
        }
        round_->setCurrentIndex(chosen);
    }
    round_->setVisible(lastRound > 0);
    if (!sameGame) {
        text_->clearFocus();
    }
    showNotes();
    emit roundChosen(chosen);
}

QString NotesCard::nameOfRound(int round)
{
    return round == 0 ? tr("The whole game") : tr("Round %1").arg(round);
}

void NotesCard::showNotes()
{
    QString chosen;
    QStringList others;
    for (const auto& note : player_.journal().notes(gameId_)) {
        if (note.round == round_->currentIndex()) {
            chosen = note.text;
        } else {
            others.append(nameOfRound(note.round) + ": " + note.text);
        }
    }
    others_->setText(others.join('\n'));
    others_->setVisible(!others.isEmpty());
    // While the player types, the editor is ahead of the journal, and must not be set back.
    if (!text_->hasFocus()) {
        const QSignalBlocker quiet(text_);
        text_->setPlainText(chosen);
        refusal_->hide();
    }
}

void NotesCard::store()
{
    const auto trouble = player_.journal().setNote(gameId_, {round_->currentIndex(), text_->toPlainText()});
    refusal_->setText(trouble ? trouble->message : QString());
    refusal_->setVisible(trouble.has_value());
}

} // namespace skylog
