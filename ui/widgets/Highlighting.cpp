#include "ui/widgets/Highlighting.h"

#include "ui/widgets/Look.h"

#include <KSyntaxHighlighting/Repository>
#include <QApplicationStatic>
#include <QGuiApplication>
#include <QPalette>

namespace gpusmith {

using KSyntaxHighlighting::Repository;

// One for the program, outliving every highlighter.
Q_APPLICATION_STATIC(Repository, repository)

KSyntaxHighlighting::Definition syntaxDefinition(Syntax syntax)
{
    switch (syntax) {
    case Syntax::BuildLog:
        return repository->definitionForName("GPUsmith Build Log");
    case Syntax::CommandLine:
        return repository->definitionForName("GPUsmith Command Line");
    }
    std::unreachable();
}

KSyntaxHighlighting::Definition syntaxDefinition(const QString &fileName)
{
    const bool isGpuCode = fileName.endsWith(".cu") || fileName.endsWith(".cuh") || fileName.endsWith(".hip");
    return repository->definitionForFileName(isGpuCode ? QString("kernel.cpp") : fileName);
}

KSyntaxHighlighting::Theme syntaxTheme(const QPalette &palette)
{
    return repository->defaultTheme(look::isDark(palette) ? Repository::DarkTheme : Repository::LightTheme);
}

QTextCharFormat readableFormat(const KSyntaxHighlighting::Format &format,
                               const KSyntaxHighlighting::Theme &theme)
{
    QTextCharFormat style;
    if (format.hasTextColor(theme))
        style.setForeground(
            look::readableAgainst(look::errorBand(QGuiApplication::palette()), format.textColor(theme)));
    style.setFontWeight(format.isBold(theme) ? QFont::Bold : QFont::Normal);
    return style;
}

} // namespace gpusmith
