#pragma once

#include "core/exchange/import_choices.h"
#include "core/exchange/plays/outside_play.h"
#include "core/exchange/sheets/csv_table.h"
#include "core/exchange/words/written_amounts.h"

#include <vector>

namespace skylog {

/// From the best.
enum class CellFit : std::uint8_t {
    Whole,
    Partly,  ///< What it says besides belongs in the note.
    AsTyped, ///< A city that is not from the box.
    NotAtAll,
    BadNumber, ///< It is a number, but not one that the column can hold.
};

/// One column of a sheet, and the way in which its cells are written.
class SheetColumn {
public:
    /// `isOwnSheet`: the headings are all that Skylog writes, so the ids may be Skylog's in any shape.
    SheetColumn(qsizetype index, QString name, const ImportChoices& choices, bool isOwnSheet);

    const QString& name() const { return name_; }
    CsvColumn meaning() const { return meaning_; }
    /// `rows` show how a column of marks is meant.
    void setMeaning(CsvColumn meaning, const std::vector<const CsvRow*>& rows);

    QString textIn(const CsvRow& row) const;
    /// What the player says that the text means, or else the text. Empty if it says nothing.
    QString valueIn(const CsvRow& row) const;
    /// Puts a value that is not empty into the play. A date is only tried: its order is the whole column's.
    CellFit take(const QString& value, OutsidePlay& play) const;

    /// "Won?" or "Lost?", as against "Result".
    bool asksYesOrNo() const { return yesMeans_.has_value(); }
    bool asksIfLost() const { return yesMeans_ == PlayResult::Lost; }
    /// In a column of nothing but ticks, an empty cell is a no.
    bool hasOnlyTicks() const { return hasOnlyTicks_; }

private:
    std::optional<bool> answerOf(const QString& value) const;
    CellFit takeResult(const QString& value, GameSummary& game) const;
    CellFit takeSide(const QString& value, OutsidePlay& play) const;
    CellFit takeId(const QString& value, OutsidePlay& play) const;

    qsizetype index_;
    QString name_;
    const ImportChoices* choices_;
    bool isOwnSheet_;
    CsvColumn meaning_ = CsvColumn::LeftOut;
    DurationUnit unit_;
    std::optional<PlayResult> yesMeans_;
    bool hasTicks_ = false; ///< Beside ticks an x is a no, and alone it is a yes.
    bool hasOnlyTicks_ = false;
    bool hasScores_ = false; ///< Beside other numbers, 0 and 1 are no answers.
};

} // namespace skylog
