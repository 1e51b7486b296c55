#pragma once

#include "core/exchange/format.h"

namespace skylog {

void readBgStats(const ImportFile& file, Parcel& parcel);

} // namespace skylog
