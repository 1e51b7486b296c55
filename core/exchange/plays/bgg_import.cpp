#include "core/exchange/plays/play_words.h"
#include "core/exchange/reading.h"
#include "core/exchange/words/written_date.h"
#include "core/journal/journal_limits.h"

#include <QCoreApplication>
#include <QXmlStreamReader>

namespace skylog {
namespace {

class BggReader {
    Q_DECLARE_TR_FUNCTIONS(BggReader)

public:
    BggReader(const QString& text, Parcel& parcel) : parcel_(&parcel)
    {
        // A page copied from a browser starts with the browser's own remark.
        const qsizetype start = std::max<qsizetype>(text.indexOf('<'), 0);
        linesSkipped_ = QStringView(text).first(start).count('\n');
        xml_.addData(text.sliced(start));
    }

    void read()
    {
        while (!xml_.atEnd()) {
            const auto token = xml_.readNext();
            if (token == QXmlStreamReader::StartElement) {
                enter();
            } else if (token == QXmlStreamReader::EndElement) {
                leave();
            } else if (token == QXmlStreamReader::Characters &&
                       path_ == QStringList{"plays", "play", "comments"}) {
                play_.comments += xml_.text();
            } else if (token == QXmlStreamReader::DTD) {
                refuseAsForeign(); // Plays have none, and its entities could expand without end.
            }
        }
        if (xml_.hasError()) {
            refuseInput(line(), tr("The XML is broken here, or cut short. Save the page again as XML."));
        }
    }

private:
    struct Play {
        qint64 line = 0;
        QXmlStreamAttributes attributes{};
        bool isOurs = false;
        QString comments{};
        std::optional<bool> ownerWon{};
        std::optional<bool> anyoneWon{};
    };

    qint64 line() const { return xml_.lineNumber() + linesSkipped_; }
    static QString valueOf(const QXmlStreamAttributes& attributes, const char* name)
    {
        return attributes.value(QLatin1String(name)).trimmed().toString();
    }
    static bool isSet(const QString& flag) { return flag == "1" || flag.toLower() == "true"; }

    [[noreturn]] static void refuseAsForeign()
    {
        refuseInput(0, tr("This is not a list of plays from BoardGameGeek. Save the page again as XML."));
    }

    void enter()
    {
        path_ << xml_.name().toString();
        const QXmlStreamAttributes attributes = xml_.attributes();
        if (path_.size() > maxXmlNesting) {
            refuseInput(line(), QCoreApplication::translate("Journal", "The file is nested too deeply."));
        }
        if (path_.first() != "plays") {
            refuseAsForeign();
        }
        if (path_.size() == 1) {
            owner_ = valueOf(attributes, "username").toLower();
        } else if (path_.size() == 2) {
            play_ = {line(), attributes};
        } else if (path_.last() == "item") {
            play_.isOurs = valueOf(attributes, "objectid").toInt() == bggGameId;
        } else if (path_.last() == "player" && !valueOf(attributes, "win").isEmpty()) {
            const bool won = isSet(valueOf(attributes, "win"));
            play_.anyoneWon = won || play_.anyoneWon.value_or(false);
            if (!owner_.isEmpty() && valueOf(attributes, "username").toLower() == owner_) {
                play_.ownerWon = won;
            }
        }
    }

    void leave()
    {
        if (path_ == QStringList{"plays", "play"}) {
            if (play_.isOurs) {
                addPlay();
            } else {
                ++parcel_->otherPlays;
            }
        }
        path_.removeLast();
    }

    PlayResult result() const
    {
        const auto won = play_.ownerWon ? play_.ownerWon : play_.anyoneWon;
        if (!won || isSet(valueOf(play_.attributes, "incomplete")) ||
            isSet(valueOf(play_.attributes, "nowinstats"))) {
            return PlayResult::Unknown;
        }
        return *won ? PlayResult::Won : PlayResult::Lost;
    }

    QDate date() const
    {
        const QString written = valueOf(play_.attributes, "date");
        const WrittenDate day = readWrittenDate(written);
        const bool undated = written.isEmpty() || written.startsWith("0000");
        if (!undated && (!day.isReadable() || day.dayFirst != day.monthFirst)) {
            refuseInput(play_.line, tr("“%1” is not a date. Write it as 2026-12-25.").arg(excerpt(written)));
        }
        return day.dayFirst;
    }

    int quantity() const
    {
        const QString written = valueOf(play_.attributes, "quantity");
        bool isNumber = written.isEmpty();
        const int count = isNumber ? 1 : written.toInt(&isNumber);
        if (!isNumber || count < 0 || count > maxPlayQuantity) {
            refuseInput(play_.line, tr("The quantity “%1” is not a whole number from 0 to %2.")
                                        .arg(excerpt(written), QString::number(maxPlayQuantity)));
        }
        return count;
    }

    void addPlay()
    {
        const int count = quantity();
        const qulonglong number = valueOf(play_.attributes, "id").toULongLong();
        const QString id = number > 0 ? "bgg-" + QString::number(number)
                                      : plays_.idFor(valueOf(play_.attributes, "date") + play_.comments);
        GameSummary game = plays_.summarise(id, {}, play_.comments);
        game.date = date();
        game.result = result();
        // The length is that of all the entry's plays together.
        if (const int minutes = valueOf(play_.attributes, "length").toInt();
            minutes > 0 && minutes <= maxMinutes && count > 0) {
            game.secondsPlayed = minutes * 60 / count;
        }
        for (int copy = 1; copy <= count; ++copy) {
            parcel_->addResult(game);
            game.id = id + '-' + QString::number(copy + 1);
        }
    }

    Parcel* parcel_;
    QXmlStreamReader xml_;
    qint64 linesSkipped_ = 0;
    QStringList path_;
    QString owner_;
    Play play_;
    OutsidePlays plays_;
};

bool looksLikeXml(const ImportFile& file)
{
    const QStringView start = QStringView(file.text).trimmed();
    return start.startsWith('<') || (file.suffix != "csv" && start.left(1000).contains(u"<plays"));
}

} // namespace

Format bggFormat()
{
    return {.id = "bgg",
            .suffix = "xml",
            .recognises = looksLikeXml,
            .read = [](const ImportFile& file, Parcel& parcel) { BggReader(file.text, parcel).read(); }};
}

} // namespace skylog
