#include "model/machine/Machine.h"

#include <algorithm>
#include <utility>

namespace gpusmith {

QString vendorName(Vendor vendor)
{
    switch (vendor) {
    case Vendor::Nvidia:
        return "NVIDIA";
    case Vendor::Amd:
        return "AMD";
    case Vendor::Intel:
        return "Intel";
    case Vendor::Apple:
        return "Apple";
    }
    std::unreachable();
}

Backend nativeBackend(Vendor vendor)
{
    switch (vendor) {
    case Vendor::Nvidia:
        return Backend::Cuda;
    case Vendor::Amd:
        return Backend::Hip;
    case Vendor::Intel:
        return Backend::Vulkan;
    case Vendor::Apple:
        return Backend::Metal;
    }
    std::unreachable();
}

QList<Gpu> Machine::gpusFor(Backend backend) const
{
    QList<Gpu> matching = gpus;
    matching.removeIf(
        [&](const Gpu &gpu) { return backend != Backend::Vulkan && nativeBackend(gpu.vendor) != backend; });
    // Hidden, unusable and integrated GPUs count only when there is nothing better.
    const auto rank = [](const Gpu &gpu) { return std::tuple(gpu.hidden, !gpu.usable(), gpu.integrated); };
    if (!matching.isEmpty()) {
        const auto best = rank(std::ranges::min(matching, {}, rank));
        matching.removeIf([&](const Gpu &gpu) { return rank(gpu) != best; });
    }
    return matching;
}

qint64 memoryBudget(const Capacity &capacity)
{
    constexpr qint64 mostReservedMib = 2048;
    return capacity.availableMemoryMib
           - std::min({capacity.memoryMib / 10, capacity.availableMemoryMib / 4, mostReservedMib});
}

} // namespace gpusmith
