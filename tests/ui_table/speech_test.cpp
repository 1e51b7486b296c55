#include "tests/support/runner.h"
#include "ui/table/speech/speaker.h"

#include <QLocalServer>
#include <QLocalSocket>
#include <QTemporaryDir>
#include <QTest>

namespace skylog {
namespace {

/// Stands in for Speech Dispatcher, with one voice.
class MockDispatcher : public QLocalServer {
public:
    explicit MockDispatcher(QByteArray language) : language_(std::move(language))
    {
        listen(folder_.filePath("socket"));
        qputenv("SPEECHD_ADDRESS", "unix_socket:" + QFile::encodeName(fullServerName()));
        connect(this, &QLocalServer::newConnection, this, [this] {
            client_ = nextPendingConnection();
            connect(client_, &QLocalSocket::readyRead, this, &MockDispatcher::readLines);
        });
    }

    void hangUp() { client_->abort(); }
    const QStringList& commands() const { return commands_; }
    const QStringList& spoken() const { return spoken_; }

private:
    void readLines()
    {
        while (client_->canReadLine()) {
            client_->write(answerTo(QString::fromUtf8(client_->readLine().trimmed())));
        }
    }

    QByteArray answerTo(const QString& line)
    {
        if (takingText_) {
            takingText_ = line != ".";
            if (takingText_) {
                spoken_ << line;
            }
            return takingText_ ? "" : "225-1\r\n225 OK\r\n";
        }
        commands_ << line.toUpper();
        takingText_ = commands_.last() == "SPEAK";
        if (commands_.last() == "LIST SYNTHESIS_VOICES") {
            return "249-Voice\t" + language_ + "\tnone\r\n249 OK\r\n";
        }
        return commands_.last() == "LIST OUTPUT_MODULES" ? "250-only\r\n250 OK\r\n" : "200 OK\r\n";
    }

    QTemporaryDir folder_;
    QByteArray language_;
    QLocalSocket* client_ = nullptr;
    bool takingText_ = false;
    QStringList commands_;
    QStringList spoken_;
};

} // namespace

/// Each speaker is made before its dispatcher, so that it is never left waiting for an answer.
class SpeechTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { qunsetenv("SPEECHD_ADDRESS"); }

    void cutsShortOnlyItsOwnSpeech()
    {
        Speaker speaker;
        const MockDispatcher dispatcher("en-GB");
        speaker.setOn(true);
        speaker.say("One.");
        speaker.say("Żółć.");
        QTRY_COMPARE(dispatcher.spoken(), (QStringList{"One.", "Żółć."}));
        QCOMPARE(dispatcher.commands().filter(QRegularExpression("^(CANCEL|STOP)")),
                 QStringList(2, "CANCEL SELF"));
        QVERIFY(dispatcher.commands().contains("SET SELF PRIORITY TEXT"));
        QVERIFY(dispatcher.commands().contains("SET SELF LANGUAGE EN"));
    }

    void saysWhenNoVoiceHasTheLanguage()
    {
        Speaker speaker;
        const MockDispatcher dispatcher("de");
        bool missing = false;
        connect(&speaker, &Speaker::voiceMissing, &dispatcher, [&missing] { missing = true; });
        speaker.setOn(true);
        QTRY_VERIFY(missing);
    }

    void goesOnAfterTheDispatcherRestarts()
    {
        Speaker speaker;
        MockDispatcher dispatcher("en");
        speaker.setOn(true);
        speaker.say("One.");
        QTRY_COMPARE(dispatcher.spoken().size(), 1);
        dispatcher.hangUp();
        speaker.say("Two.");
        QTRY_COMPARE(dispatcher.spoken().last(), "Two.");
    }
};

SKYLOG_TEST(SpeechTest)

} // namespace skylog

#include "speech_test.moc"
