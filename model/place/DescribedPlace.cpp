#include "model/place/DescribedPlace.h"

#include "model/machine/MachineFile.h"
#include "model/place/NestedPlace.h"
#include "model/place/Opening.h"

namespace gpusmith {

namespace {

class DescribedPlace final : public NestedPlace
{
public:
    using NestedPlace::NestedPlace;

    Traits traits() const override
    {
        return {.isThisComputer = false,
                .sharesTools = false,
                .isProbed = false,
                .canRun = submitter() != nullptr};
    }

    void reach(Opening &opening, const Entrance & /*inner*/) const override
    {
        const Result<Machine> described = readMachine(site().machineFile);
        opening.opened.description = described.value_or(unknownMachine());
        opening.opened.mistake = described.error_or(Text());
    }
};

} // namespace

std::unique_ptr<const Place> describedPlace(const Site &site, std::unique_ptr<const Place> outer)
{
    return std::make_unique<DescribedPlace>(site, std::move(outer));
}

} // namespace gpusmith
