#include "core/content/pack.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QCryptographicHash>
#include <QTest>

namespace skylog {

class PackTest : public QObject {
    Q_OBJECT

private slots:
    void theBoxHoldsEveryTile()
    {
        const Catalogue& box = builtInCatalogue();
        QCOMPARE(box.sky.size(), 17U);
        QCOMPARE(box.tops.size() + box.bottoms.size(), 14U);
        QCOMPARE(box.cities.size(), 17U);
        for (const City& city : box.cities) {
            QCOMPARE(infoOf(city.ability).id, city.id);
            QCOMPARE(infoOf(city.ability).chapter, city.chapter);
        }
    }

    /// Stored games name these tiles by id alone: a correction needs a new revision, not an edit.
    void revisionOneNeverChanges()
    {
        const auto text = QByteArray::fromStdString(writePack(builtInCatalogue(1), PackLayout::OneLine));
        QCOMPARE(QCryptographicHash::hash(text, QCryptographicHash::Sha1).toHex(),
                 "7a367711ed8e5124bf61d5f62e62b80c3b035811");
    }

    void survivesWritingAndReading()
    {
        QCOMPARE(std::get<Catalogue>(readPack(writePack(builtInCatalogue()), {})), builtInCatalogue());
    }

    void readsAPackAsPeopleTypeIt()
    {
        const auto pack = std::get<Catalogue>(
            readPack("\xEF\xBB\xBF// mine\r\n{\"Cities\": {\"Lodz\": {\"EN\": \"Lodz,]\", \"top\": \"a\", "
                     "\"bottom\": \" B \", "
                     "\"research\": \"3\", \"research_damaged\": 2.0, \"ability\": \"Roswell\", // 5\" "
                     "wide\n}, /* } */ }, \"author\": \"me\"}",
                     builtInCatalogue()));
        QCOMPARE(pack.cities,
                 (std::vector{City{"lodz", "Lodz,]", "Lodz,]", 0, 3, 2, "a", "B", Ability::Roswell}}));
    }

    void namesThePlaceAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<int>("fault");
        QTest::addColumn<QByteArray>("place");
        const auto row = [](const QByteArray& from, const QByteArray& to, PackFault fault,
                            const QByteArray& place) {
            QTest::newRow(to.constData()) << from << to << static_cast<int>(fault) << place;
        };
        row(". . . > .", ". . . Q .", PackFault::UnknownWord, "sky/1a/rows/1/cells/4");
        row(". . . > .", ". . . >", PackFault::WrongCount, "sky/1a/rows/1/cells");
        row(". . . > .", ". . . . >", PackFault::ArrowOffBoard, "sky/1a/rows/1/cells/5");
        row(". . . > .", ". Tp . . .", PackFault::TeleportPair, "sky/1a");
        row(". . . > .", "V V V V V", PackFault::VoidRow, "sky/1a/rows/1");
        row("\"research\":11", "\"research\":0", PackFault::OutOfRange, "sky/1a/rows/1/research");
        row("\"research\":11", "\"research\":[]", PackFault::WrongType, "sky/1a/rows/1/research");
        row("\"research\":11", "\"cost\":11", PackFault::Missing, "sky/1a/rows/1/research");
        row("\"action\"", "\"acton\"", PackFault::UnknownKey, "sky/1a/rows/1/acton");
        row("\"stars\"", "\"star\"", PackFault::UnknownKey, "sky/1a/star");
        row("\"ability\"", "\"power\"", PackFault::UnknownKey, "cities/roswell/power");
        row("\"cities\"", "\"city\"", PackFault::UnknownKey, "city");
        row("\"1b\"", "\"1A\"", PackFault::RepeatedKey, "");
        row("skull", "damage", PackFault::NoSkull, "sky/3a");
        row("fighter 1 -1", "<", PackFault::LooseJoin, "base_top/A/rows/2/1");
        row("fighter 1 -1", "robot+robot 1 0", PackFault::BadRoom, "base_top/A/rows/2/1");
        row("\"start\"", "\"tunnel\"", PackFault::StartCount, "base_top/A");
        row("\"A\",", "\"Z\",", PackFault::UnknownTile, "cities/roswell/top");
        row("\"1a\"", "\"1 a\"", PackFault::BadId, "sky/1 a");
        row("\"skylog_pack\":1", "\"skylog_pack\":2", PackFault::NewerVersion, "skylog_pack");
        row("\"sky\":", "\n\nsky:", PackFault::NotJson, "3");
        row("\"sky\":", "\"sky\":" + QByteArray(40, '['), PackFault::TooDeep, "");
    }

    void namesThePlaceAndTheCause()
    {
        QFETCH(const QByteArray, from);
        QFETCH(const QByteArray, to);
        QFETCH(const int, fault);
        QFETCH(const QByteArray, place);
        std::string text = writePack(builtInCatalogue(), PackLayout::OneLine);
        text.replace(text.find(from.toStdString()), static_cast<std::size_t>(from.size()), to.toStdString());
        const auto error = std::get<PackError>(readPack(text, {}));
        QCOMPARE(static_cast<int>(error.fault), fault);
        QCOMPARE(QByteArray::fromStdString(error.place), place);
    }
};

SKYLOG_TEST(PackTest)

} // namespace skylog

#include "pack_test.moc"
