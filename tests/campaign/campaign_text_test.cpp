#include "core/campaign/campaign_text.h"
#include "tests/campaign/stories.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

using namespace stories;

class CampaignTextTest : public QObject {
    Q_OBJECT

    static std::pair<CampaignTextFault, int> errorIn(const std::string& text)
    {
        const auto error = std::get<CampaignTextError>(parseCampaign(text));
        return {error.fault, error.line};
    }

private slots:
    void writesVersionOneExactly()
    {
        const std::string text = "skylog-campaign 1\n\nopen 1\ncarry rio ? moss\nwon threat 0\n"
                                 "draw havana satellites ortego / montreal evacuation harper\npick havana\n"
                                 "begin a-1\nwon threat 2 game a-1 date 2026-12-25 by-hand\n\nopen 2\n"
                                 "carry paris reactor-leak aumann\nteam moss\n";
        QCOMPARE(writeCampaign(std::get<Campaign>(parseCampaign(text))), text);
    }

    void readsTextAsPeopleTypeIt()
    {
        const std::string typed = "# ours\r\n Skylog-Campaign\t1\r\nOPEN 1 # at last\r\n\r\n"
                                  "draw Havana, Satellites, Ortega/rio,evacuation,harper";
        QCOMPARE(std::get<Campaign>(parseCampaign(typed)),
                 after("open 1", "draw havana satellites ortego / rio evacuation harper"));
    }

    void namesTheLineAndTheCause()
    {
        using enum CampaignTextFault;
        QCOMPARE(errorIn(""), std::pair(NotACampaign, 0));
        QCOMPARE(errorIn("\nskylog 1"), std::pair(NotACampaign, 2));
        QCOMPARE(errorIn("skylog-campaign 2\nnew words"), std::pair(NewerVersion, 1));
        QCOMPARE(errorIn(std::string(maxCampaignBytes + 1, ' ')), std::pair(TooLarge, 0));
        QCOMPARE(errorIn(textOf("open 2")), std::pair(IllegalStep, 2));
        QCOMPARE(errorIn(textOf("open 1", "carry rio moss satellites")), std::pair(IllegalStep, 3));
        for (const char* line : {"won", "won threat", "won threat x", "won threat 99999999999",
                                 "drawn threat 1", "won threat 1 date 2026-02-30", "won threat 1 date 1",
                                 "won threat 1 twice", "begin <b>", "team nobody"}) {
            QCOMPARE(errorIn(textOf("open 1", "carry rio satellites moss", line)), std::pair(BadLine, 4));
        }
    }
};

SKYLOG_TEST(CampaignTextTest)

} // namespace skylog

#include "campaign_text_test.moc"
