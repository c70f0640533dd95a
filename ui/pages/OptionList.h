#pragma once

#include <QHash>
#include <QWidget>

class QBoxLayout;

namespace gpusmith {

class Draft;
struct Option;
struct OptionState;

/// The recipe's options, in groups, each with its sentence.
class OptionList : public QWidget
{
    Q_OBJECT

public:
    explicit OptionList(Draft &draft, QWidget *parent = nullptr);
    /// Shows those of the recipe's options that are among \a states.
    void display(const QList<OptionState> &states);

private:
    struct Row
    {
        QWidget *widget = nullptr;
        std::function<void(const QString &)> showValue;
    };

    void rebuild();
    Row makeRow(const Option &option);

    Draft &m_draft;
    QBoxLayout *m_layout;
    QString m_recipeName;
    QHash<QString, Row> m_rows;
    QHash<QString, QWidget *> m_groups;
};

} // namespace gpusmith
