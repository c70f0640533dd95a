#pragma once

#include "model/run/Outcome.h"

#include <QWidget>

namespace gpusmith {

/// For each measure, a bar for the CPU and one for the GPU, with the gain.
class SpeedChart : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;
    void setSpeeds(const QList<Outcome::Speed> &speeds);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int rowHeight() const { return fontMetrics().height() + 4; }

    QList<Outcome::Speed> m_speeds;
};

} // namespace gpusmith
