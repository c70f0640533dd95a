#pragma once

#include <QWidget>

class QFormLayout;

namespace gpusmith {

/// A tab of cards that each hold a form.
class FormTab : public QWidget
{
    Q_OBJECT

public:
    explicit FormTab(QWidget *parent = nullptr);

protected:
    QFormLayout *addSection(const QString &title);
    /// Gives the labels of all the forms one width, so that their fields line up.
    void showEvent(QShowEvent *event) override;
};

} // namespace gpusmith
