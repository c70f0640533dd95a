#include "model/wizard/OptionsModel.h"

#include "model/checks/Checks.h"
#include "model/place/Place.h"
#include "model/service/Draft.h"
#include "model/service/OptionDiscovery.h"

namespace gpusmith {

Findings conflictsIn(const Configuration &configuration, const OptionDiscovery &discovery)
{
    Findings conflicts = placeOf(configuration.inputs.choices.site)->check(configuration)
                         + checkOptions(configuration) + discovery.findings();
    conflicts.removeIf([](const Finding &finding) { return finding.severity == Severity::Note; });
    return ranked(conflicts);
}

Findings subfolderQuestion(const Draft &draft)
{
    constexpr qsizetype mostButtons = 8;
    const Checkout checkout = draft.checkout().value_or(Checkout());
    if (draft.configuration() || checkout.subprojects.isEmpty() || !draft.choices().subfolder.isEmpty())
        return {};
    Findings question = badInput(Text::tr("The sources hold several projects. Which one is to be built?"));
    for (const QString &folder : checkout.subprojects.mid(0, mostButtons))
        question.first().fixes.append(
            {.text = Text::verbatim(folder), .patch = ChoicesPatch{.subfolder = folder}});
    if (checkout.subprojects.size() > mostButtons)
        question.first().fixes.append({Text::tr("The others are listed under Advanced.")});
    return question;
}

} // namespace gpusmith
