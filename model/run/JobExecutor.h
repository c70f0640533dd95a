#pragma once

#include "model/run/Executor.h"
#include "model/run/Submitter.h"

#include <memory>

namespace gpusmith {

/// Has a submitter run the plan as a job, and follows it. If \a jobFolder has a job already, it follows that
/// one. Being destroyed leaves the job running.
class JobExecutor : public Executor
{
    Q_OBJECT

public:
    JobExecutor(std::shared_ptr<const Host> host, const Submitter &submitter, Plan plan, QString jobFolder,
                QObject *parent = nullptr);

    void start(const QString &logPath) override;

private:
    std::shared_ptr<const Host> m_host;
    const Submitter &m_submitter; ///< Submitters live as long as the program.
    Plan m_plan;
    QString m_jobFolder;
};

} // namespace gpusmith
