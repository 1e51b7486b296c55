#include "core/exchange/sheets/csv_table.h"

#include "core/journal/journal_limits.h"
#include "core/journal/merge/parcel.h"

#include <QCoreApplication>

#include <algorithm>

namespace skylog {
namespace {

class CsvScanner {
public:
    CsvScanner(QStringView text, QChar separator, qsizetype textColumn)
        : text_(text), separator_(separator), textColumn_(textColumn)
    {
    }

    bool atEnd() const { return at_ >= text_.size(); }

    CsvRow row()
    {
        CsvRow read{line_};
        do {
            if (read.cells.size() >= maxCsvColumns) {
                refuseInput(read.line,
                            QCoreApplication::translate(
                                "Journal", "The row has more columns than a spreadsheet can hold."));
            }
            read.cells << cell(read);
        } while (!atEnd() && text_[at_++] == separator_);
        ++line_;
        read.width = read.cells.size();
        return read;
    }

private:
    bool atCellEnd() const { return atEnd() || text_[at_] == separator_ || text_[at_] == '\n'; }

    void skipSpaces()
    {
        while (!atCellEnd() && text_[at_].isSpace()) {
            ++at_;
        }
    }

    QString cell(CsvRow& read)
    {
        skipSpaces();
        const qsizetype start = at_;
        if (const int line = line_; !atEnd() && text_[at_] == '"') {
            QString quoted = quotedPart();
            skipSpaces();
            if (atCellEnd()) {
                return quoted;
            }
            // Taken as a quote, it could swallow the rows down to the next such mark.
            at_ = start;
            line_ = line;
            read.hasStrayQuote = true;
        }
        const bool takesRest = read.cells.size() == textColumn_;
        while (!atCellEnd() || (takesRest && !atEnd() && text_[at_] != '\n')) {
            ++at_;
        }
        QStringView bare = text_.sliced(start, at_ - start);
        while (!bare.isEmpty() && (bare.back().isSpace() || bare.back() == separator_)) {
            bare.chop(1);
        }
        read.hasLooseText = read.hasLooseText || bare.contains(separator_);
        return bare.toString();
    }

    QString quotedPart()
    {
        QString part;
        for (++at_;; ++at_) {
            const qsizetype quote = text_.indexOf('"', at_);
            if (quote < 0) {
                refuseInput(line_, QCoreApplication::translate("Journal",
                                                               "A quotation mark opens here and is never "
                                                               "closed. The file may have been cut short."));
            }
            part += text_.sliced(at_, quote - at_);
            at_ = quote + 1;
            if (atEnd() || text_[at_] != '"') {
                line_ += static_cast<int>(part.count('\n'));
                return part;
            }
            part += '"';
        }
    }

    QStringView text_;
    QChar separator_;
    qsizetype textColumn_;
    qsizetype at_ = 0;
    int line_ = 1;
};

bool needsGuard(QStringView text)
{
    // An apostrophe before such text needs one too, or it would be lost on the way back.
    while (text.startsWith('\'')) {
        text = text.sliced(1);
    }
    text = text.trimmed();
    const auto letters = std::ranges::count_if(
        text, [](QChar letter) { return letter.isLetter() && letter.toLower() != 'e'; });
    return !text.isEmpty() && (QStringView(u"=+-@＝＋－＠").contains(text.front()) ||
                               (letters == 0 && !text.front().isLetter()));
}

} // namespace

void splitCsv(QStringView text, QChar separator, const std::function<bool(CsvRow)>& take,
              qsizetype textColumn)
{
    for (CsvScanner scanner(text, separator, textColumn); !scanner.atEnd();) {
        CsvRow row = scanner.row();
        while (!row.cells.isEmpty() && row.cells.last().trimmed().isEmpty()) {
            row.cells.removeLast();
        }
        if (!row.cells.isEmpty() && !take(std::move(row))) {
            return;
        }
    }
}

QString joinCsv(const QStringList& cells, QChar separator)
{
    QStringList written;
    for (QString cell : cells) {
        // Every separator is quoted, in case the file is opened with another one.
        const bool plain = cell == cell.trimmed() && std::ranges::none_of(cell, [](QChar letter) {
                               return QStringView(u"\",;|\t\r\n").contains(letter);
                           });
        written << (plain ? cell : '"' + cell.replace('"', "\"\"") + '"');
    }
    return written.join(separator) + "\r\n";
}

QString guardedCell(const QString& text)
{
    return needsGuard(text) ? '\'' + text : text;
}

QString unguardedCell(const QString& cell)
{
    return cell.startsWith('\'') && needsGuard(cell) ? cell.sliced(1) : cell;
}

} // namespace skylog
