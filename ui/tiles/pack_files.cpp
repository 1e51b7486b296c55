#include "ui/tiles/pack_files.h"

#include "core/player/player.h"
#include "core/wording/errors.h"
#include "ui/common/prompts.h"
#include "ui/tiles/box.h"

#include <QFileDialog>
#include <QStandardPaths>

#include "core/exchange/files/decoded_text.h"
#include "core/exchange/files/output_file.h"
#include <algorithm>
#include <utility>

namespace skylog {
namespace {

constexpr qsizetype mostNamesListed = 12;

QFileDialog* newPackDialog(QWidget* window, const QString& title)
{
    auto* dialog =
        new QFileDialog(window, title, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters({PackFiles::tr("Tile packs (*.json)"), PackFiles::tr("All files (*)")});
    return dialog;
}

QString listed(QStringList names)
{
    if (names.size() > mostNamesListed) {
        names = names.first(mostNamesListed) << QStringLiteral("…");
    }
    return names.join(QStringLiteral("; "));
}

} // namespace

PackFiles::PackFiles(Player& player, Box& box, QWidget& window)
    : QObject(&window), player_(&player), box_(&box), window_(&window)
{
}

void PackFiles::askToImport()
{
    QFileDialog* dialog = newPackDialog(window_, tr("Import a pack"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &PackFiles::load);
    dialog->open();
}

void PackFiles::askToShare(const Tiles& tiles)
{
    QFileDialog* dialog = newPackDialog(window_, tr("Save a pack"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QStringLiteral("json"));
    dialog->selectFile(QStringLiteral("skylog-pack.json"));
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, tiles](const QString& path) { share(tiles, path); });
    dialog->open();
}

void PackFiles::load(const QString& path)
{
    const QString refused = tr("The pack was refused, and nothing has changed");
    QFile file{path};
    if (!file.open(QIODevice::ReadOnly)) {
        tell(window_, refused, wording::whyUnreadable(path));
        return;
    }
    const QByteArray bytes = file.read(maxPackBytes + 1);
    const auto pack = std::cmp_greater(bytes.size(), maxPackBytes)
                          ? PackError{PackFault::TooLarge}
                          : readPack(decodeText(bytes).text.toStdString(), player_->catalogue());
    if (const auto* error = std::get_if<PackError>(&pack)) {
        tell(window_, refused, wording::explain(*error));
        return;
    }
    Tiles tiles = tilesOf(std::get<Catalogue>(pack));
    std::ranges::transform(tiles, tiles.begin(), withSafeChapter);
    const Tiles known = tilesOf(player_->catalogue());
    std::erase_if(tiles, [&known](const Tile& tile) { return versionIn(known, tile) == tile; });
    if (tiles.empty()) {
        tell(window_, tr("Your box already has everything in this pack"));
    } else {
        offer(tiles);
    }
}

/// Says what would change before it does, and names nothing that is still sealed.
void PackFiles::offer(const Tiles& tiles)
{
    Catalogue after = player_->catalogue();
    after.overlay(catalogueOf(tiles));
    const Tiles opened = tilesOf(player_->spoilers().opened(after));
    if (!std::ranges::all_of(box_->tiles(),
                             [&opened](const Tile& tile) { return versionIn(opened, tile).has_value(); })) {
        tell(window_, tr("The pack was refused, and nothing has changed"),
             tr("It changes something that you play with so that it needs a chapter which you have not "
                "opened."));
        return;
    }
    QStringList added;
    QStringList replaced;
    for (const Tile& tile : tiles) {
        if (versionIn(opened, tile)) {
            (versionIn(box_->tiles(), tile) ? replaced : added) << titleOf(tile);
        }
    }
    QStringList lines;
    if (!added.isEmpty()) {
        lines << tr("New: %1").arg(listed(added));
    }
    if (!replaced.isEmpty()) {
        lines << tr("Instead of what you have now: %1").arg(listed(replaced));
    }
    if (const auto sealed = std::ssize(tiles) - added.size() - replaced.size(); sealed > 0) {
        lines << tr("Hidden until you open their chapter: %1").arg(sealed);
    }
    lines << tr("Games that you have started or finished keep their tiles.");
    confirm(window_, tr("Import this pack?"), lines.join(QStringLiteral("\n\n")), tr("Import"),
            [this, tiles] {
                box_->add(tiles);
                box_->select(tiles.front());
            });
}

void PackFiles::share(const Tiles& tiles, const QString& path)
{
    const QByteArray bytes = QByteArray::fromStdString(writePack(catalogueOf(tiles)));
    if (const MaybeError trouble = writeFile(path, bytes)) {
        tell(window_, tr("The pack was not saved"), trouble->message);
    } else {
        tell(window_, tr("The pack is saved"), tr("Anyone with Skylog can import %1.").arg(path));
    }
}

} // namespace skylog
