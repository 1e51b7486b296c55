#include "core/exchange/plays/service_plays.h"
#include "core/exchange/words/written_date.h"
#include "core/journal/journal_limits.h"

#include <QCoreApplication>
#include <QXmlStreamReader>

#include <limits>

namespace skylog {
namespace {

class BggReader {
    Q_DECLARE_TR_FUNCTIONS(BggReader)

public:
    BggReader(const QString& text, Reading& reading) : reading_(&reading), plays_(reading)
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
        plays_.finish();
    }

private:
    struct Play {
        qint64 line = 0;
        QXmlStreamAttributes attributes{};
        bool isOurs = false;
        QString comments{};
        std::optional<bool> ownerWon{};
        std::optional<bool> anyoneWon{};
        bool hasOwner = false;
        bool hasOtherMember = false; ///< A player who is only a name may be the owner, and a member is not.
        bool hasMore = false;        ///< Than Skylog keeps.
        int players = 0;
        QStringList colours{};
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
            ownerId_ = valueOf(attributes, "userid").toLongLong();
        } else if (path_.size() == 2) {
            play_ = {line(), attributes};
        } else if (path_.last() == "item") {
            play_.isOurs = valueOf(attributes, "objectid").toInt() == bggGameId;
        } else if (path_.last() == "player") {
            takePlayer(attributes);
        }
    }

    void takePlayer(const QXmlStreamAttributes& attributes)
    {
        const QString name = valueOf(attributes, "username").toLower();
        const qlonglong id = valueOf(attributes, "userid").toLongLong();
        const bool isOwner = (!name.isEmpty() && name == owner_) || (id > 0 && id == ownerId_);
        play_.hasOwner = play_.hasOwner || isOwner;
        play_.hasOtherMember =
            play_.hasOtherMember ||
            (!isOwner && ((!name.isEmpty() && !owner_.isEmpty()) || (id > 0 && ownerId_ > 0)));
        play_.hasMore = play_.hasMore || ++play_.players > 1 || !valueOf(attributes, "score").isEmpty();
        play_.colours << valueOf(attributes, "color").left(maxNameLength);
        if (const QString win = valueOf(attributes, "win"); !win.isEmpty()) {
            play_.anyoneWon = isSet(win) || play_.anyoneWon.value_or(false);
            play_.ownerWon = isOwner ? isSet(win) : play_.ownerWon;
        }
    }

    void leave()
    {
        if (path_ == QStringList{"plays", "play"}) {
            if (play_.anyoneWon.value_or(false)) {
                plays_.noteAWinner();
            }
            if (!play_.isOurs) {
                ++reading_->parcel.otherPlays;
            } else if (play_.hasOwner || !play_.hasOtherMember || !plays_.leavesOutAnothersPlay()) {
                addPlay();
            }
        }
        path_.removeLast();
    }

    PlayResult result() const
    {
        const auto won = play_.ownerWon ? play_.ownerWon : play_.anyoneWon;
        if (isSet(valueOf(play_.attributes, "incomplete")) ||
            isSet(valueOf(play_.attributes, "nowinstats"))) {
            reading_->remarks.count(tr("Plays that are incomplete or kept out of the win statistics, whose "
                                       "results stay unknown: %1"));
            return PlayResult::Unknown;
        }
        return !won ? PlayResult::Unknown : *won ? PlayResult::Won : PlayResult::Lost;
    }

    QDate date() const
    {
        const QString written = valueOf(play_.attributes, "date");
        const WrittenDate day = readWrittenDate(written);
        const bool undated = written.isEmpty() || written.startsWith("0000");
        if (!undated && (!day.dayFirst.isValid() || day.dayFirst != day.monthFirst)) {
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
        if (count == 0) {
            reading_->remarks.count(tr("Plays with a quantity of 0, each read as one game: %1"));
        }
        return std::max(count, 1);
    }

    void addPlay()
    {
        const int count = quantity();
        const qulonglong number = valueOf(play_.attributes, "id").toULongLong();
        const QString id =
            number > 0 ? bggPlayId(number) : plays_.idFor(valueOf(play_.attributes, "date") + play_.comments);
        OutsidePlay play = plays_.begin({id}, {}, plays_.withoutMarkup(play_.comments));
        play.line = play_.line;
        play.game.date = date();
        play.game.result = result();
        // There is no time of day, but a later play has a higher number.
        play.game.placeInDay =
            static_cast<int>(std::min<qulonglong>(number, std::numeric_limits<int>::max()));
        // BG Stats posts a player's role as their colour.
        fillSetUp(play, readSetUp(play_.colours.mid(0, 10).join(',')));
        if (play_.hasMore || !valueOf(play_.attributes, "location").isEmpty()) {
            plays_.noteUnusedDetails();
        }
        // The length is that of all the entry's plays together.
        plays_.takeMinutes(valueOf(play_.attributes, "length"), count, play);
        for (int copy = 1; copy <= count; ++copy) {
            reading_->add(play);
            play.game.id = id + '-' + QString::number(copy + 1);
            play.ids = {play.game.id};
            play.isFromSkylog = false;
        }
    }

    Reading* reading_;
    ServicePlays plays_;
    QXmlStreamReader xml_;
    qint64 linesSkipped_ = 0;
    QStringList path_;
    QString owner_;
    qlonglong ownerId_ = 0;
    Play play_;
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
            .read = [](const ImportFile& file, Reading& reading) { BggReader(file.text, reading).read(); }};
}

} // namespace skylog
