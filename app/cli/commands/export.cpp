#include "core/exchange/export.h"

#include "app/cli/command_table.h"
#include "app/cli/journal_file.h"
#include "core/campaign/spoilers.h"
#include "core/journal/people.h"
#include "ui/reports/document_formats.h"

#include <QFileInfo>
#include <QJsonObject>

namespace skylog {
namespace {

class ExportCommand {
    Q_DECLARE_TR_FUNCTIONS(ExportCommand)

public:
    static Command describe()
    {
        return {
            .name = "export",
            .summary = tr("Write a game, a campaign or the whole journal in another format."),
            .options =
                {{"format", tr("One of these: %1.").arg(formats().join(", ")), "FORMAT"},
                 {"game", tr("Only this game."), "ID"},
                 {"campaign", tr("Only this campaign."), "ID"},
                 {"chapter", tr("Only this chapter of the campaign."), "N"},
                 {"no-notes", tr("Leave out what you have written.")},
                 {"no-photos", tr("Leave out the photos.")},
                 {"no-spoilers", tr("Leave out whatever could spoil the campaign.")},
                 {"spoiler-tag",
                  tr("How a post hides spoilers: spoiler or o (BoardGameGeek) in BBCode, details or reddit "
                     "in Markdown."),
                  tr("NAME")},
                 {"embed-pictures",
                  tr("Write the whole document as Markdown, with its pictures, instead of a short post.")},
                 {"out", tr("Write to this file instead of standard output."), tr("FILE")},
                 {"separator", tr("Between the cells of a CSV file: comma, semicolon, tab or system."),
                  tr("NAME")}},
            .paints = true,
            .run = run};
    }

private:
    static QStringList formats()
    {
        QStringList ids;
        for (const Format& format : allFormats()) {
            ids << (format.scopes ? QStringList{format.id} : QStringList());
        }
        return ids;
    }

    /// Null for any other name.
    static QChar separatorNamed(const QString& name)
    {
        const QHash<QString, QChar> separators{{"comma", ','},
                                               {",", ','},
                                               {"semicolon", ';'},
                                               {";", ';'},
                                               {"tab", '\t'},
                                               {"\t", '\t'},
                                               {"system", systemListSeparator()}};
        return separators.value(name.toLower());
    }

    /// Empty if the format has no tag of that name.
    static std::optional<SpoilerTag> tagOf(const Invocation& invocation, const Format& format)
    {
        const QHash<QString, std::optional<SpoilerTag>> tags{{"bbcode spoiler", SpoilerTag::Usual},
                                                             {"bbcode o", SpoilerTag::BoardGameGeek},
                                                             {"md details", SpoilerTag::Usual},
                                                             {"md reddit", SpoilerTag::Reddit}};
        return invocation.has("spoiler-tag")
                   ? tags.value(format.id + ' ' + invocation.value("spoiler-tag").toLower())
                   : SpoilerTag::Usual;
    }

    /// A choice that cannot be honoured is refused, or the file would show what was to be left out.
    static QString misusedChoice(const Invocation& invocation, const Format& format)
    {
        if (invocation.has("chapter") &&
            (!invocation.has("campaign") || !format.scopes.testFlag(ExportScope::Chapter))) {
            return tr("--chapter goes with --campaign, as pdf, html, md or bbcode.");
        }
        if (!tagOf(invocation, format)) {
            return tr("--spoiler-tag takes spoiler or o for bbcode, and details or reddit for md.");
        }
        if (invocation.has("no-spoilers") && !format.isDocument) {
            return tr("--no-spoilers goes with pdf, html, md, bbcode or png.");
        }
        if ((invocation.has("no-notes") || invocation.has("no-photos")) &&
            format.scopes == ExportScope::WholeJournal) {
            return tr("An archive always holds the notes and the photos.");
        }
        return {};
    }

    /// Empty if the options go together.
    static QString misuse(const Invocation& invocation, const Format& format)
    {
        if (!format.scopes) {
            return tr("--format takes one of these: %1.").arg(formats().join(", "));
        }
        if (invocation.has("separator") && separatorNamed(invocation.value("separator")).isNull()) {
            return tr("--separator takes comma, semicolon, tab or system.");
        }
        if (invocation.has("game") && invocation.has("campaign")) {
            return tr("Give --game or --campaign, not both.");
        }
        if (format.scopes == ExportScope::Game && !invocation.has("game")) {
            return tr("This format holds one game: name it with --game. “skylog-cli list” shows the ids.");
        }
        if (format.scopes == ExportScope::WholeJournal &&
            (invocation.has("game") || invocation.has("campaign"))) {
            return tr("An archive holds the whole journal: leave out --game and --campaign.");
        }
        if (!format.scopes.testAnyFlags(ExportScope::ListedGames | ExportScope::WholeJournal) &&
            !invocation.has("game") && !invocation.has("campaign")) {
            return tr("This format holds a game or a campaign: name it with --game or --campaign.");
        }
        return misusedChoice(invocation, format);
    }

    static ExitCode run(const Invocation& invocation)
    {
        const Format format = formatWithId(invocation.value("format").toLower());
        if (const QString complaint = misuse(invocation, format); !complaint.isEmpty()) {
            return invocation.fail(complaint);
        }
        const auto chapter = invocation.has("chapter") ? invocation.number("chapter", 1, finalChapter) : 0;
        if (!chapter) {
            return ExitCode::BadInput;
        }
        const auto journal = openJournal(invocation, JournalUse::Copy);
        if (!journal) {
            return ExitCode::BadInput;
        }
        const ExportRequest request{.gameId = invocation.value("game").toLower(),
                                    .campaignId = invocation.value("campaign").toLower(),
                                    .chapter = static_cast<int>(*chapter),
                                    .playerName = ownerOf(*journal),
                                    .csvSeparator = separatorNamed(invocation.value("separator")),
                                    .choices = {.notes = !invocation.has("no-notes"),
                                                .photos = !invocation.has("no-photos"),
                                                .spoilers = !invocation.has("no-spoilers"),
                                                .tag = tagOf(invocation, format).value_or(SpoilerTag::Usual),
                                                .picturesInMarkdown = invocation.has("embed-pictures")}};
        if (const MaybeError trouble = checkCampaignId(invocation, *journal)) {
            return report(invocation, *trouble);
        }
        if (invocation.has("game") && !journal->summary(request.gameId)) {
            return report(
                invocation,
                {JournalFault::NotFound,
                 tr("The journal has no game “%1”. “skylog-cli list” shows the ids.").arg(request.gameId)});
        }
        if (const auto refusal = refusalOf(format, *journal, request)) {
            return invocation.fail(refusal->message, ExitCode::Refused, refusal->code);
        }
        return write(invocation, format, *journal, request);
    }

    static ExitCode write(const Invocation& invocation, const Format& format, const Journal& journal,
                          const ExportRequest& request)
    {
        const QString out = invocation.value("out") == "-" ? QString() : invocation.value("out");
        const auto print = [](const QByteArray& bytes) {
            printBytes(bytes);
            return MaybeError();
        };
        if (const MaybeError trouble = out.isEmpty() ? streamExport(format, journal, request, print)
                                                     : saveExport(format, journal, request, out)) {
            return report(invocation, *trouble);
        }
        if (namesSealedContent(format, journal, request)) {
            printNote(tr("This export names things from campaign chapters that you have not opened."));
        }
        for (const QString& warning : format.warnings == nullptr ? QStringList() : format.warnings(journal)) {
            printNote(warning);
        }
        if (invocation.json() && !out.isEmpty()) {
            printJson(QJsonDocument(QJsonObject{{"format", format.id}, {"file", out}}));
        }
        return ExitCode::Success;
    }

    static QString ownerOf(const Journal& journal)
    {
        for (const Person& person : People().all()) {
            if (QFileInfo(person.journalPath).canonicalFilePath() == journal.path()) {
                return person.name;
            }
        }
        return {};
    }
};

} // namespace

Command exportCommand()
{
    return ExportCommand::describe();
}

} // namespace skylog
