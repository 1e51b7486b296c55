#include "ui/reports/summary_text.h"

#include "core/content/catalogue.h"
#include "core/wording/names.h"
#include "ui/reports/report_text.h"

#include <QLocale>

namespace skylog {

QString cityText(const PlayedCity& city, bool damaged)
{
    const auto named = [&city](const QString& name) {
        return (name.isEmpty() ? city.id : name).toStdString();
    };
    return city.id.isEmpty() ? QString()
                             : wording::nameOf(City{.id = city.id.toStdString(),
                                                    .nameEn = named(city.nameEn),
                                                    .namePl = named(city.namePl)},
                                               damaged);
}

QString cityText(const GameSummary& game)
{
    return cityText(PlayedCity{game.city, game.cityEn, game.cityPl}, game.damaged);
}

QString sealedText()
{
    return ReportText::tr("Sealed chapter");
}

QString durationText(qint64 seconds)
{
    const qint64 minutes = minutesIn(seconds);
    if (minutes < 60) {
        return minutes > 0 ? ReportText::tr("%1 min").arg(minutes) : QString();
    }
    return minutes % 60 == 0 ? ReportText::tr("%1 h").arg(minutes / 60)
                             : ReportText::tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
}

QString roundsText(int rounds)
{
    return ReportText::tr("%n rounds", nullptr, rounds);
}

QString resultText(PlayResult result)
{
    switch (result) {
    case PlayResult::InProgress: return wording::nameOf(Result::None);
    case PlayResult::Won: return wording::nameOf(Result::Won);
    case PlayResult::LostDamage: return wording::nameOf(Result::LostDamage);
    case PlayResult::LostMothership: return wording::nameOf(Result::LostMothership);
    case PlayResult::Lost: return ReportText::tr("Lost");
    case PlayResult::Unknown: break;
    }
    return {};
}

QString resultText(const GameSummary& game)
{
    return game.stated == StatedResult::GivenUp && isLoss(game.result) ? ReportText::tr("Given up")
                                                                       : resultText(game.result);
}

QString shortDateText(QDate date)
{
    return QLocale().toString(date, QStringLiteral("d MMM yyyy"));
}

QString longDateText(QDate date)
{
    return QLocale().toString(date, QStringLiteral("d MMMM yyyy"));
}

QString numberText(std::optional<int> number)
{
    return number ? QString::number(*number).replace(u'-', u'−') : QString();
}

QString dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

} // namespace skylog
