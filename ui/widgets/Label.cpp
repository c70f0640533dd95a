#include "ui/widgets/Label.h"

#include <QEvent>

namespace gpusmith {

namespace {

QString spokenName(look::Symbol symbol)
{
    switch (symbol) {
    case look::Symbol::Ok:
        return SymbolLabel::tr("Fine");
    case look::Symbol::Error:
        return SymbolLabel::tr("Error");
    case look::Symbol::Warning:
        return SymbolLabel::tr("Warning");
    case look::Symbol::Note:
        return SymbolLabel::tr("Note");
    case look::Symbol::Active:
        return SymbolLabel::tr("In progress");
    case look::Symbol::Waiting:
        return SymbolLabel::tr("Waiting");
    case look::Symbol::Absent:
        return SymbolLabel::tr("Absent");
    case look::Symbol::Application:
        return {};
    }
    std::unreachable();
}

} // namespace

Label::Label(Style style, const QString &text, QWidget *parent)
    : QLabel(parent)
    , m_style(style)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setWordWrap(true);
    setForegroundRole(QPalette::WindowText); // Also inside a button.
    setMinimumWidth(1);                      // A long path is cut off rather than widening the window.
    QFont styled = style == Style::Code ? look::fixedFont() : font();
    styled.setBold(style == Style::Strong || style == Style::Section || style == Style::Title);
    if (style == Style::Title || style == Style::Section)
        styled.setPointSizeF(styled.pointSizeF() * (style == Style::Title ? 1.6 : 1.1));
    setFont(styled);
    if (style == Style::Code)
        setTextInteractionFlags(Qt::TextSelectableByMouse);
    applyColour();
}

void Label::display(const Text &text)
{
    setText(text.toString());
    setVisible(!text.isEmpty());
}

Label *Label::onOneLine()
{
    setWordWrap(false);
    setMinimumWidth(0);
    return this;
}

void Label::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        applyColour();
    QLabel::changeEvent(event);
}

void Label::applyColour()
{
    const QColor muted = look::mutedText(palette());
    if (m_style != Style::Muted || palette().color(QPalette::WindowText).rgb() == muted.rgb())
        return;
    QPalette own;
    own.setColor(QPalette::WindowText, muted);
    setPalette(own);
}

SymbolLabel::SymbolLabel(look::Symbol symbol, int side, QWidget *parent)
    : QLabel(parent)
{
    setFixedSize(side, side);
    setSymbol(symbol);
}

void SymbolLabel::setSymbol(look::Symbol symbol)
{
    setAccessibleName(spokenName(symbol));
    setPixmap(look::icon(symbol).pixmap(size(), devicePixelRatio()));
}

} // namespace gpusmith
