#pragma once

#include "model/system/LatestCall.h"

#include <QAbstractScrollArea>

#include <memory>

class QTextLayout;

namespace gpusmith {

class LineHighlighter;
class LogDocument;

/// Reads, highlights and paints only the lines that are on screen.
class LogView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit LogView(const LogDocument &document, QWidget *parent = nullptr);
    ~LogView() override;
    Q_DISABLE_COPY_MOVE(LogView)

    bool isFollowing() const { return m_following; }
    void setFollowing(bool following);

    /// Scrolls to a line, marks it, and selects \a length characters from \a column.
    void showLine(qint64 line, qsizetype column = 0, qsizetype length = 0);
    /// The line that was last shown or clicked; -1 if none.
    qint64 currentLine() const { return m_cursor.line; }
    void copy();
    void selectAll();

Q_SIGNALS:
    void followingChanged(bool following);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    struct Position
    {
        qint64 line = -1;
        qsizetype column = 0;
        auto operator<=>(const Position &) const = default;
    };

    int lineHeight() const;
    int visibleLines() const;
    int gutterWidth() const;
    std::unique_ptr<QTextLayout> layOut(const QString &text) const;
    Position positionAt(QPoint point) const;
    void paintLine(QPainter &painter, qint64 line, const QTextLayout &layout, int top) const;
    void updateScrollRange();
    void scrollToCursorIn(const QString &line);

    const LogDocument &m_document;
    std::unique_ptr<LineHighlighter> m_highlighter;
    LatestCall m_scrolling;
    LatestCall m_copying;
    Position m_anchor;
    Position m_cursor;
    bool m_following = true;
};

} // namespace gpusmith
