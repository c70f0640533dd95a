#include "ui/log/LogView.h"

#include "model/log/LogDocument.h"
#include "ui/log/LineHighlighter.h"
#include "ui/log/MarkedScrollBar.h"
#include "ui/widgets/Highlighting.h"
#include "ui/widgets/Look.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace gpusmith {
namespace {

constexpr qsizetype mostPaintedColumns = 3000;
constexpr qsizetype endOfLine = std::numeric_limits<int>::max();
// More would hold up the window and the clipboard; the file is there for that.
constexpr qint64 mostCopiedLines = 100'000;
constexpr int padding = 8;

} // namespace

LogView::LogView(const LogDocument &document, QWidget *parent)
    : QAbstractScrollArea(parent)
    , m_document(document)
    , m_highlighter(std::make_unique<LineHighlighter>())
{
    setFont(look::fixedFont());
    setAccessibleName(tr("Build log"));
    setVerticalScrollBar(new MarkedScrollBar(document));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setCursor(Qt::IBeamCursor);

    connect(&document, &LogDocument::grew, this, &LogView::updateScrollRange);
    connect(&document, &LogDocument::loaded, viewport(), qOverload<>(&QWidget::update));
    connect(&document, &LogDocument::opened, this, [this] {
        m_anchor = m_cursor = {};
        horizontalScrollBar()->setRange(0, 0);
        setFollowing(true);
    });
    // Only the user's own scrolling: up leaves the end of the log, and down to it returns there.
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] {
        setFollowing(verticalScrollBar()->sliderPosition() == verticalScrollBar()->maximum());
    });
}

LogView::~LogView() = default;

void LogView::setFollowing(bool following)
{
    if (std::exchange(m_following, following) != following)
        Q_EMIT followingChanged(following);
    if (following)
        updateScrollRange();
}

void LogView::showLine(qint64 line, qsizetype column, qsizetype length)
{
    setFollowing(false);
    m_anchor = {line, column};
    m_cursor = {line, column + length};
    verticalScrollBar()->setValue(int(line) - visibleLines() / 3);

    m_document.withLines(line, 1, m_scrolling,
                         [this](const QStringList &lines) { scrollToCursorIn(lines.value(0)); });
    viewport()->update();
}

void LogView::scrollToCursorIn(const QString &line)
{
    const auto layout = layOut(line);
    const int right = int(layout->lineAt(0).cursorToX(int(std::min(m_cursor.column, layout->text().size()))));
    const int offset = std::max(0, right + gutterWidth() + 4 * padding - viewport()->width());
    horizontalScrollBar()->setMaximum(std::max(horizontalScrollBar()->maximum(), offset));
    horizontalScrollBar()->setValue(offset);
    viewport()->update();
}

void LogView::copy()
{
    Position start = std::min(m_anchor, m_cursor);
    Position end = std::max(m_anchor, m_cursor);
    if (start == end) { // The marked line: the error that was just jumped to.
        start.column = 0;
        end.column = endOfLine;
    }
    const qint64 count = end.line - start.line + 1;
    const QString rest =
        count > mostCopiedLines ? tr("[The rest is in %1]").arg(m_document.path()) : QString();
    m_document.withLines(start.line, std::min(count, mostCopiedLines), m_copying,
                         [start, end, rest](QStringList lines) {
                             if (lines.isEmpty())
                                 return;
                             if (rest.isEmpty())
                                 lines.last().truncate(end.column);
                             else
                                 lines << rest;
                             lines.first().remove(0, start.column);
                             QGuiApplication::clipboard()->setText(lines.join(u'\n'));
                         });
}

void LogView::selectAll()
{
    m_anchor = {0, 0};
    m_cursor = {m_document.lineCount() - 1, endOfLine};
    viewport()->update();
}

int LogView::lineHeight() const
{
    return fontMetrics().height() + 2;
}

int LogView::visibleLines() const
{
    return std::max(1, viewport()->height() / lineHeight());
}

int LogView::gutterWidth() const
{
    return fontMetrics().horizontalAdvance(QString::number(std::max<qint64>(m_document.lineCount(), 100)))
           + 2 * padding;
}

std::unique_ptr<QTextLayout> LogView::layOut(const QString &text) const
{
    const QString shown = text.size() > mostPaintedColumns ? text.first(mostPaintedColumns) + "…" : text;
    auto layout = std::make_unique<QTextLayout>(shown, font());
    layout->setFormats(m_highlighter->formats(shown));
    layout->beginLayout();
    layout->createLine();
    layout->endLayout();
    return layout;
}

LogView::Position LogView::positionAt(QPoint point) const
{
    const qint64 row = point.y() < 0 ? -1 : point.y() / lineHeight();
    const qint64 line = std::clamp<qint64>(verticalScrollBar()->value() + row, 0,
                                           std::max<qint64>(m_document.lineCount() - 1, 0));
    const auto layout = layOut(m_document.lines(line, 1).value(0));
    const int column =
        layout->lineAt(0).xToCursor(point.x() - gutterWidth() + horizontalScrollBar()->value());
    return {line, column > mostPaintedColumns ? endOfLine : column};
}

void LogView::updateScrollRange()
{
    QScrollBar *bar = verticalScrollBar();
    bar->setRange(0, int(std::max<qint64>(0, m_document.lineCount() - visibleLines())));
    bar->setPageStep(visibleLines());
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(4 * padding);
    if (m_following)
        bar->setValue(bar->maximum());
    bar->update();
    viewport()->update();
}

void LogView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    m_highlighter->setTheme(syntaxTheme(palette()));
    qint64 line = verticalScrollBar()->value();
    int top = 0;
    int widest = 0;
    for (const QString &text : m_document.lines(line, visibleLines() + 1)) {
        const auto layout = layOut(text);
        paintLine(painter, line++, *layout, top);
        top += lineHeight();
        widest = std::max(widest, int(layout->lineAt(0).naturalTextWidth()));
    }
    // The widest line of the log is unknown without reading all of it, so the range grows as lines are seen.
    const int overflow = widest + gutterWidth() + padding - viewport()->width();
    if (overflow > horizontalScrollBar()->maximum())
        horizontalScrollBar()->setMaximum(overflow);
}

void LogView::paintLine(QPainter &painter, qint64 line, const QTextLayout &layout, int top) const
{
    const QColor base = palette().color(QPalette::Base);
    const QRect band(0, top, viewport()->width(), lineHeight());
    const bool isCurrent = line == m_cursor.line;
    if (std::ranges::binary_search(m_document.errors(), line))
        painter.fillRect(band, look::blend(base, look::errorBand(palette()), isCurrent ? 1 : 0.5F));
    else if (isCurrent)
        painter.fillRect(band, look::blend(base, palette().color(QPalette::Highlight), 0.14F));

    painter.setPen(look::mutedText(palette()));
    painter.drawText(QRect(0, top, gutterWidth() - padding, lineHeight()), Qt::AlignRight | Qt::AlignVCenter,
                     QString::number(line + 1));

    QList<QTextLayout::FormatRange> selections;
    if (const auto [start, end] = std::minmax(m_anchor, m_cursor); line >= start.line && line <= end.line) {
        const qsizetype from = line == start.line ? start.column : 0;
        const qsizetype to = std::min(line == end.line ? end.column : endOfLine, layout.text().size());
        QTextLayout::FormatRange range{int(from), int(std::max<qsizetype>(to - from, 0)), {}};
        range.format.setBackground(palette().highlight());
        range.format.setForeground(palette().highlightedText());
        selections.append(range);
    }
    painter.save();
    painter.setClipRect(band.adjusted(gutterWidth(), 0, 0, 0));
    painter.setPen(palette().color(QPalette::Text));
    layout.draw(&painter, QPointF(gutterWidth() - horizontalScrollBar()->value(), top + 1), selections);
    painter.restore();
}

void LogView::resizeEvent(QResizeEvent * /*event*/)
{
    updateScrollRange();
}

void LogView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_cursor = positionAt(event->pos());
    if (!event->modifiers().testFlag(Qt::ShiftModifier) || m_anchor.line < 0)
        m_anchor = m_cursor;
    viewport()->update();
}

void LogView::mouseMoveEvent(QMouseEvent *event)
{
    if (!event->buttons().testFlag(Qt::LeftButton) || m_anchor.line < 0)
        return;
    setFollowing(false); // Or the text would run away under the pointer.
    const int y = event->pos().y();
    if (y < 0 || y > viewport()->height())
        verticalScrollBar()->setValue(verticalScrollBar()->value() + (y < 0 ? -1 : 1));
    m_cursor = positionAt(event->pos());
    viewport()->update();
}

void LogView::mouseDoubleClickEvent(QMouseEvent *event)
{
    const qint64 line = positionAt(event->pos()).line;
    m_anchor = {line, 0};
    m_cursor = {line, endOfLine};
    viewport()->update();
}

void LogView::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy))
        copy();
    else if (event->matches(QKeySequence::SelectAll))
        selectAll();
    else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)
        verticalScrollBar()->triggerAction(event->key() == Qt::Key_Home ? QScrollBar::SliderToMinimum
                                                                        : QScrollBar::SliderToMaximum);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void LogView::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu menu(this);
    menu.addAction(tr("&Copy"), this, &LogView::copy);
    menu.addAction(tr("Select &all"), this, &LogView::selectAll);
    menu.exec(event->globalPos());
}

} // namespace gpusmith
