#pragma once

#include "model/machine/Machine.h"
#include "model/system/Host.h"

namespace gpusmith {

struct PciGpu
{
    QString address; ///< "0000:01:00.0"
    QString driver;  ///< Empty if none is bound.
    Gpu gpu;         ///< As much as the bus and the system's list of names can tell.
};

/// Needs no driver, so it finds the GPUs that the vendor's tools cannot.
QList<PciGpu> pciGpus(const Host &host, Vendor vendor);

std::optional<Vendor> vendorOfPciId(const QString &hexadecimalId);

} // namespace gpusmith
