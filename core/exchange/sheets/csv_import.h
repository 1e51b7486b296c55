#pragma once

#include "core/exchange/format.h"

namespace skylog {

void readCsv(const ImportFile& file, Parcel& parcel);

} // namespace skylog
