#pragma once

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Theme>
#include <QTextCharFormat>

class QPalette;

namespace gpusmith {

enum class Syntax { BuildLog, CommandLine };

KSyntaxHighlighting::Definition syntaxDefinition(Syntax syntax);
KSyntaxHighlighting::Definition syntaxDefinition(const QString &fileName);
KSyntaxHighlighting::Theme syntaxTheme(const QPalette &palette);

/// The theme's colour is moved until it can be read, also on a line that is marked as an error.
QTextCharFormat readableFormat(const KSyntaxHighlighting::Format &format,
                               const KSyntaxHighlighting::Theme &theme);

} // namespace gpusmith
