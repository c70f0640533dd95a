#pragma once

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Theme>

class QPalette;

namespace gpusmith {

enum class Syntax { BuildLog, CommandLine, Script, Json };

KSyntaxHighlighting::Definition syntaxDefinition(Syntax syntax);
KSyntaxHighlighting::Theme syntaxTheme(const QPalette &palette);

} // namespace gpusmith
