#include "core/exchange/export.h"

#include "app/cli/command_table.h"
#include "app/cli/journal_file.h"
#include "core/journal/journal_limits.h"
#include "core/journal/opened_content.h"
#include "core/journal/people.h"
#include "ui/reports/documents.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonObject>
#include <QTemporaryDir>

namespace skylog {
namespace {

class ExportCommand {
    Q_DECLARE_TR_FUNCTIONS(ExportCommand)

public:
    static Command describe()
    {
        return {.name = "export",
                .summary = tr("Write a game, a campaign or the whole journal in another format."),
                .options = {{"format", tr("One of these: %1.").arg(formats().join(", ")), "FORMAT"},
                            {"game", tr("Only this game."), "ID"},
                            {"campaign", tr("Only this campaign."), "ID"},
                            {"out", tr("Write to this file instead of standard output."), tr("FILE")}},
                .paints = true,
                .run = run};
    }

private:
    ExportCommand(const Invocation& invocation, const Journal& journal)
        : journal_(&journal),
          format_(invocation.value("format").toLower()),
          gameId_(invocation.value("game").toLower()),
          campaignId_(invocation.value("campaign").toLower()),
          out_(invocation.value("out") == "-" ? QString() : invocation.value("out"))
    {
    }

    static QStringList formats()
    {
        return {"record", "pdf", "html", "md", "csv", "bgsplay", "link", "qr", "archive"};
    }

    /// Empty if the options go together.
    static QString misuse(const Invocation& invocation)
    {
        const QString format = invocation.value("format").toLower();
        if (!formats().contains(format)) {
            return tr("--format takes one of these: %1.").arg(formats().join(", "));
        }
        if (invocation.has("game") && invocation.has("campaign")) {
            return tr("Give --game or --campaign, not both.");
        }
        if (QStringList{"record", "link", "qr"}.contains(format) && !invocation.has("game")) {
            return tr("This format holds one game: name it with --game. “skylog-cli list” shows the ids.");
        }
        if (format == "archive" && (invocation.has("game") || invocation.has("campaign"))) {
            return tr("An archive holds the whole journal: leave out --game and --campaign.");
        }
        return {};
    }

    static ExitCode run(const Invocation& invocation)
    {
        if (const QString complaint = misuse(invocation); !complaint.isEmpty()) {
            return invocation.fail(complaint);
        }
        const auto journal = openJournal(invocation, JournalUse::Copy);
        if (!journal) {
            return ExitCode::BadInput;
        }
        const ExportCommand command(invocation, *journal);
        if (const Trouble trouble = checkCampaignId(invocation, *journal)) {
            return report(invocation, *trouble);
        }
        if (const ExitCode exit = command.checkGame(invocation); exit != ExitCode::Success) {
            return exit;
        }
        if (const Trouble trouble =
                command.format_ == "archive" ? command.writeArchive() : command.writeBytes()) {
            return report(invocation, *trouble);
        }
        if (command.namesSealedContent()) {
            printNote(tr("This export names things from campaign chapters that you have not opened."));
        }
        if (invocation.json() && !command.out_.isEmpty()) {
            printJson(QJsonDocument(QJsonObject{{"format", command.format_}, {"file", command.out_}}));
        }
        return ExitCode::Success;
    }

    bool isForBgStats() const { return QStringList{"bgsplay", "link", "qr"}.contains(format_); }

    /// Reports why the game that --game names cannot be written in this format.
    ExitCode checkGame(const Invocation& invocation) const
    {
        if (!invocation.has("game")) {
            return ExitCode::Success;
        }
        const auto game = journal_->summary(gameId_);
        if (!game) {
            return report(
                invocation,
                {JournalFault::NotFound,
                 tr("The journal has no game “%1”. “skylog-cli list” shows the ids.").arg(gameId_)});
        }
        if (format_ == "record" && !game->hasRecord) {
            return invocation.fail(journal_->openGame(gameId_).error().message, ExitCode::Refused,
                                   "no-record");
        }
        if (isForBgStats() && game->result == PlayResult::InProgress) {
            return invocation.fail(tr("BG Stats takes finished games only, and this one is in progress."),
                                   ExitCode::Refused, "in-progress");
        }
        return ExitCode::Success;
    }

    bool namesSealedContent() const
    {
        const int opened = openedContent(*journal_).chapter();
        if (!gameId_.isEmpty()) {
            return games().first().chapter > opened;
        }
        return (format_ == "csv" || isForBgStats()) &&
               journal_->countGames({.campaignId = campaignId_, .afterChapter = opened}) > 0;
    }

    Trouble writeArchive() const
    {
        if (!out_.isEmpty()) {
            return exportArchive(*journal_, out_);
        }
        const QTemporaryDir scratch;
        QFile file(scratch.filePath("archive"));
        Trouble trouble = exportArchive(*journal_, file.fileName());
        if (!trouble && !file.open(QIODevice::ReadOnly)) {
            trouble = JournalError{JournalFault::Other, file.errorString()};
        }
        while (!trouble && !file.atEnd()) {
            printBytes(file.read(mebibyte));
        }
        return trouble;
    }

    Trouble writeBytes() const
    {
        const auto bytes = render();
        if (!bytes) {
            return bytes.error();
        }
        if (Trouble trouble = journal_->trouble(); trouble && trouble->fault == JournalFault::Damaged) {
            return trouble;
        }
        if (!out_.isEmpty()) {
            return writeExport(*journal_, out_, *bytes);
        }
        printBytes(*bytes);
        return std::nullopt;
    }

    Expected<QByteArray> render() const
    {
        if (format_ == "record") {
            return exportRecord(*journal_, gameId_);
        }
        if (format_ == "csv") {
            return exportCsv(games(), currentLanguage());
        }
        if (!isForBgStats()) {
            return document();
        }
        const QList<GameSummary> plays = games();
        if (format_ == "bgsplay") {
            return exportBgStats(plays, playerName(), currentLanguage());
        }
        const QString link = playLink(plays.first(), playerName(), currentLanguage());
        return format_ == "qr" ? qrCodeSvg(qrCodeOf(link)) : link.toUtf8() + '\n';
    }

    Expected<QByteArray> document() const
    {
        const auto format = format_ == "pdf"    ? DocumentFormat::Pdf
                            : format_ == "html" ? DocumentFormat::Html
                                                : DocumentFormat::Markdown;
        if (!gameId_.isEmpty()) {
            return gameDocument(*journal_, gameId_, format);
        }
        return campaignId_.isEmpty() ? journalDocument(*journal_, openedContent(*journal_), format)
                                     : campaignDocument(*journal_, campaignId_, format);
    }

    /// Oldest first, as on a paper sheet.
    QList<GameSummary> games() const
    {
        if (!gameId_.isEmpty()) {
            return {journal_->summary(gameId_).value_or(GameSummary{})};
        }
        return journal_->games({.campaignId = campaignId_, .descending = false});
    }

    QString playerName() const
    {
        for (const Person& person : People().all()) {
            if (QFileInfo(person.journalPath).canonicalFilePath() == journal_->path()) {
                return person.name;
            }
        }
        return {};
    }

    const Journal* journal_;
    QString format_;
    QString gameId_;
    QString campaignId_;
    QString out_;
};

} // namespace

Command exportCommand()
{
    return ExportCommand::describe();
}

} // namespace skylog
