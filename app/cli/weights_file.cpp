#include "app/cli/weights_file.h"

#include "core/exchange/files/output_file.h"
#include <QFile>

namespace skylog {
namespace {

class WeightsText {
    Q_DECLARE_TR_FUNCTIONS(WeightsText)
};

constexpr qint64 mostWeightsBytes = qint64{8} << 20U;

} // namespace

std::optional<Network> readWeightsFile(const Invocation& invocation, const QString& path)
{
    QFile file{path};
    if (!file.open(QIODevice::ReadOnly)) {
        static_cast<void>(
            invocation.fail(WeightsText::tr("Cannot read %1: %2").arg(path, file.errorString())));
        return std::nullopt;
    }
    std::optional<Network> network = readNetwork(file.read(mostWeightsBytes).toStdString());
    if (!network) {
        static_cast<void>(
            invocation.fail(WeightsText::tr("%1 does not hold weights for this version's coach.").arg(path)));
    }
    return network;
}

bool writeWholeFile(const Invocation& invocation, const QString& path, const std::string& bytes)
{
    const MaybeError trouble = writeFile(path, QByteArray::fromStdString(bytes));
    if (trouble) {
        static_cast<void>(invocation.fail(trouble->message));
    }
    return !trouble;
}

} // namespace skylog
