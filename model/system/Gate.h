#pragma once

#include <QObject>
#include <QTemporaryDir>

namespace gpusmith {

/// Where resources/scripts/launcher.sh asks whether it may run its compiler: one named pipe for all requests,
/// and one for each launcher's answers.
class Gate : public QObject
{
    Q_OBJECT

public:
    explicit Gate(QObject *parent = nullptr);
    ~Gate() override;
    Q_DISABLE_COPY_MOVE(Gate)

    bool isOpen() const { return m_requests >= 0; }
    QString folder() const { return m_folder.path(); }
    void letGo(qint64 pid) const;
    void dismiss(qint64 pid) const;

Q_SIGNALS:
    void asked(qint64 pid, const QString &output, qint64 sourceBytes);
    void ended(qint64 pid, bool succeeded);
    /// After each batch of the other two.
    void changed();

private:
    void readRequests();
    void answer(qint64 pid, QByteArrayView word) const;

    QTemporaryDir m_folder;
    int m_requests = -1;
    QByteArray m_unfinished;
};

} // namespace gpusmith
