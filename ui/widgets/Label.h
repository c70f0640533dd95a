#pragma once

#include "ui/widgets/Look.h"

#include <QLabel>

namespace gpusmith {

/// Wraps, and never reads its text as markup: it may come from a log, a path or a tool.
class Label : public QLabel
{
    Q_OBJECT

public:
    enum class Style { Body, Muted, Strong, Section, Title, Code };

    explicit Label(Style style = Style::Body, const QString &text = {}, QWidget *parent = nullptr);

    /// Takes no room while the text is empty.
    void display(const Text &text);
    Label *onOneLine();

protected:
    void changeEvent(QEvent *event) override;

private:
    void applyColour();

    Style m_style;
};

class SymbolLabel : public QLabel
{
    Q_OBJECT

public:
    explicit SymbolLabel(look::Symbol symbol, int side = look::iconSize, QWidget *parent = nullptr);
    void setSymbol(look::Symbol symbol);
};

} // namespace gpusmith
