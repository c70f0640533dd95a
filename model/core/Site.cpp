#include "model/core/Site.h"

#include "model/core/Hash.h"
#include "model/core/ShellWords.h"

namespace gpusmith {

QStringList loadingCommand(const Site &site)
{
    if (!site.loadsAnything())
        return {};
    // "module" and a site's own commands are functions of login shells. Debian's profile resets PATH.
    QStringList lines{
        "path=$PATH modules=${MODULEPATH-}", "[ ! -r /etc/profile ] || . /etc/profile >/dev/null 2>&1",
        "export PATH=$path:$PATH MODULEPATH=${modules:-${MODULEPATH-}}",
        R"sh(type module >/dev/null 2>&1 || module() { loading=$("${LMOD_CMD:-${MODULES_CMD:?module: command not found}}" bash "$@") && eval "$loading"; })sh"};
    for (const QString &line : site.setupLines)
        lines << "{ " + line << "} >&2 || exit";
    for (const QString &module : site.modules)
        lines << "module load " + shellQuote(module) + " >&2 || exit";
    for (const QString &spec : site.spackSpecs)
        lines << "loading=$(spack load --first --sh " + shellQuote(spec) + R"() && eval "$loading" || exit)";
    lines << R"(exec "${command[@]}")";
    return {"bash", "-c", "command=(\"$@\"); set --\n" + lines.join(u'\n'), "set-up"};
}

QString toolsPrefix(const Site &site, const QString &dataFolder)
{
    return site.packages.isEmpty() ? QString() : dataFolder + "/tools/" + shortHash(site.packages.join(u' '));
}

} // namespace gpusmith
