#pragma once

#include "model/wizard/SourceModel.h"
#include "ui/widgets/Card.h"

class QLineEdit;
class QTreeWidget;

namespace gpusmith {

class Label;

/// The tags and branches of the repository, with a search that also takes a commit.
class VersionList : public Card
{
    Q_OBJECT

public:
    explicit VersionList(SourceModel &source, QWidget *parent = nullptr);
    void refresh();

private:
    void onSearchEdited();

    SourceModel &m_source;
    QLineEdit *m_search;
    QTreeWidget *m_list;
    Label *m_status;
    QList<SourceModel::Version> m_versions;
    QString m_location;
};

} // namespace gpusmith
