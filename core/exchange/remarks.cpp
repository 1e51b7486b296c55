#include "core/exchange/remarks.h"

#include "core/wording/errors.h"

#include <algorithm>

namespace skylog {
namespace {

constexpr qsizetype mostRemarks = 300;

/// "3, 7–9"
QString lineRanges(QList<qint64> lines)
{
    std::ranges::sort(lines);
    QStringList ranges;
    for (qsizetype first = 0, last = 0; first < lines.size(); first = ++last) {
        while (last + 1 < lines.size() && lines[last + 1] <= lines[last] + 1) {
            ++last;
        }
        ranges << QString::number(lines[first]) +
                      (last > first ? u'–' + QString::number(lines[last]) : QString());
    }
    return ranges.mid(0, mostRemarks).join(", ") + (ranges.size() > mostRemarks ? "…" : "");
}

} // namespace

Remarks::Remark* Remarks::remarkFor(const QString& sentence)
{
    if (!places_.contains(sentence)) {
        if (remarks_.size() == mostRemarks) {
            ++unsaid_;
            return nullptr;
        }
        places_.insert(sentence, remarks_.size());
        remarks_.append({sentence});
    }
    return &remarks_[places_.value(sentence)];
}

void Remarks::add(const QString& sentence, qint64 line)
{
    Remark* remark = remarkFor(sentence);
    if (remark != nullptr && line > 0 && !remark->lines.endsWith(line)) {
        remark->lines << line;
    }
}

void Remarks::count(const QString& sentence)
{
    if (Remark* remark = remarkFor(sentence)) {
        ++remark->count;
    }
}

QStringList Remarks::sentences() const
{
    QStringList said;
    for (const Remark& remark : remarks_) {
        if (remark.count > 0) {
            said << remark.sentence.arg(remark.count);
        } else if (remark.lines.size() > 1) {
            said << tr("Lines %1: %2").arg(lineRanges(remark.lines), remark.sentence);
        } else {
            said << wording::atLine(static_cast<int>(remark.lines.value(0)), remark.sentence);
        }
    }
    if (unsaid_ > 0) {
        said << tr("Further warnings, too many to list: %1").arg(unsaid_);
    }
    return said + explanations_;
}

} // namespace skylog
