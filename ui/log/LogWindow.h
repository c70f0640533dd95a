#pragma once

#include "model/service/ExplainedLog.h"
#include "model/system/LatestCall.h"

#include <QWidget>

class QDropEvent;

namespace gpusmith {

class FindingsView;
class Label;
class LogPane;

/// Any build log, with its cause above it. It deletes itself when it closes.
class LogWindow : public QWidget
{
    Q_OBJECT

public:
    explicit LogWindow(const QString &path, QWidget *parent = nullptr);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void open(const QString &path);
    void explain();

    Label *m_status;
    FindingsView *m_cause;
    LogPane *m_log;
    LogFile m_file;
    LatestCall m_reading;
};

/// The local file that is being dragged; empty if it is anything else.
QString draggedFile(const QDropEvent &event);

} // namespace gpusmith
