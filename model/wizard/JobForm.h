#pragma once

#include "model/service/Draft.h"

namespace gpusmith {

/// The request to Slurm as a form: a field for each usual flag, and one for all others.
class JobForm
{
public:
    explicit JobForm(Draft &draft);

    /// Flags go by their long names.
    QString typed(const QString &flag) const;
    /// What GPUsmith would ask for, if nothing is typed.
    QString effective(const QString &flag) const;
    /// An empty value leaves it to GPUsmith.
    void set(const QString &flag, const QString &value);

    QString otherFlags() const;
    void setOtherFlags(const QString &text);

private:
    Draft &m_draft;
};

} // namespace gpusmith
