#pragma once

#include "model/service/RunMonitor.h"
#include "model/system/LatestCall.h"

namespace gpusmith {

class Draft;

/// What an installation would download.
struct ToolQuote
{
    struct Package
    {
        QString name;
        QString version;
        qint64 bytes = 0;
        QString licence;
    };

    QStringList request;
    QList<Package> packages; ///< The largest first.
    QString prefix;

    Text summary() const;
};

/// Puts missing tools into a private conda-forge prefix.
class ToolInstaller : public QObject
{
    Q_OBJECT

public:
    explicit ToolInstaller(const Draft &draft, QObject *parent = nullptr);

    /// Asks conda-forge what these would bring. Installs nothing.
    void ask(const QStringList &packages);
    void install();
    void cancel();

    bool isBusy() const { return m_asking.isPending() || m_monitor.isRunning(); }
    const std::optional<ToolQuote> &quote() const { return m_quote; }
    const Findings &problems() const { return m_problems; }
    const RunMonitor &monitor() const { return m_monitor; }

Q_SIGNALS:
    void changed();
    /// The patch has a draft use them.
    void installed(const gpusmith::ChoicesPatch &patch);

private:
    const Draft &m_draft;
    QString m_program;
    std::optional<ToolQuote> m_quote;
    Findings m_problems;
    LatestCall m_asking;
    RunMonitor m_monitor;
};

/// The packages that the first offer among these findings would install; empty if there is none.
QStringList offeredPackages(const Findings &findings);

} // namespace gpusmith
