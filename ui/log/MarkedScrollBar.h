#pragma once

#include <QScrollBar>

namespace gpusmith {

class LogDocument;

/// Shows where in the log the errors and warnings are.
class MarkedScrollBar : public QScrollBar
{
    Q_OBJECT

public:
    explicit MarkedScrollBar(const LogDocument &document, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const LogDocument &m_document;
};

} // namespace gpusmith
