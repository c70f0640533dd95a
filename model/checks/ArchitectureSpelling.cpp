#include "model/checks/ArchitectureSpelling.h"

#include "model/core/TextValues.h"

#include <QRegularExpression>

namespace gpusmith {

namespace {

QString flagFor(const Architecture &architecture)
{
    const QString name = architecture.toString().section(u'-', 0, 0);
    return architecture.backend == Backend::Cuda ? QString("-gencode=arch=compute_%1,code=sm_%1").arg(name)
                                                 : "--offload-arch=" + architecture.toString();
}

} // namespace

bool isNameOf(const Architecture &architecture, const QString &name)
{
    return name.contains(QRegularExpression(R"((?<![\da-z]))" + architecture.base + R"((?!\d))"));
}

QStringList spellingsOf(const Target &target, const QString &example, const QString &hints)
{
    QStringList plain;
    QStringList prefixed;
    QStringList dotted;
    for (const Architecture &architecture : target.architectures) {
        const bool isCuda = architecture.backend == Backend::Cuda;
        plain << architecture.base;
        prefixed << (isCuda ? "sm_" + architecture.base : architecture.base);
        dotted << (isCuda ? QString(architecture.base).insert(architecture.base.size() - 1, u'.')
                          : architecture.base);
    }
    const qsizetype gap = example.indexOf(QRegularExpression("[ ,]"));
    const QChar separator = gap < 0 ? u';' : example[gap];
    QStringList spellings{plain.join(separator), prefixed.join(separator), dotted.join(separator)};
    const QString shown = example.contains(QRegularExpression(R"(\d\.?\d)")) ? example : hints;
    if (shown.contains(QRegularExpression(R"(sm_\d)")))
        spellings.move(1, 0);
    else if (shown.contains(QRegularExpression(R"(\b\d\.\d\b)")))
        spellings.move(2, 0);
    else if (shown.contains(QRegularExpression(R"(^compute_\d)")))
        spellings.prepend(prefixed.join(separator).replace("sm_", "compute_"));
    spellings.removeDuplicates();
    spellings.removeAll(QString());
    return spellings;
}

bool holdsArchitectures(const QString &value, const QStringList &compiled)
{
    bool isCompiled = false;
    for (const QString &word : splitList(value)) {
        const Result<Architecture> architecture = Architecture::parse(word);
        if (!architecture)
            return false;
        isCompiled |= isNameOf(*architecture, compiled.join(u' '));
    }
    return isCompiled;
}

QString flagsFor(const Target &target)
{
    // -arch wins over a project's own, and adds to its list.
    if (target.architectures.size() == 1 && target.uses(Backend::Cuda))
        return "-arch=sm_" + target.architectures.first().toString().section(u'-', 0, 0);
    QStringList flags;
    std::ranges::transform(target.architectures, std::back_inserter(flags), flagFor);
    return flags.join(u' ');
}

QString withOnlyFlagsFor(const Target &target, const QString &flags)
{
    static const QRegularExpression flag(
        R"((?<!\S)((-gencode|--generate-code)[= ]+\S*compute_\d\S*|(-arch|--gpu-architecture|-code|--gpu-code)[= ]+((sm|compute)_\d\S*|native|all\S*)|(--offload-arch|--amdgpu-target)=(gfx\S+|native))\s*)");
    const qsizetype first = flags.indexOf(flag);
    if (first < 0 || target.architectures.isEmpty())
        return flags;
    QStringList kept;
    for (const Architecture &architecture : target.architectures) {
        const qsizetype before = kept.size();
        for (const QRegularExpressionMatch &match : flag.globalMatch(flags)) {
            if (isNameOf(architecture, match.captured()))
                kept << match.captured().trimmed();
        }
        if (kept.size() == before)
            kept << flagFor(architecture);
    }
    kept.removeDuplicates();
    return QString(flags).remove(flag).insert(first, kept.join(u' ') + u' ').trimmed();
}

} // namespace gpusmith
