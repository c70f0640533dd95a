#pragma once

#include <QWidget>

class QBoxLayout;

namespace gpusmith {

class FindingsView;
class Label;
struct ChoicesPatch;
class WizardModel;

/// One step of the wizard: a heading above its content. A page shows the model and decides nothing.
class Page : public QWidget
{
    Q_OBJECT

public:
    explicit Page(WizardModel &model, QWidget *parent = nullptr);

    /// Called whenever the model has changed while this page is the current one.
    virtual void refresh() = 0;

    /// Asks first if it would install something.
    void applyFix(const ChoicesPatch &patch);

protected:
    WizardModel &model() const { return m_model; }
    void setHeading(const QString &title, const QString &explanation = {});
    void addAction(QWidget *button);
    QBoxLayout *body() const { return m_body; }
    /// Its fixes are applied to the draft.
    FindingsView *makeFindingsView();

private:
    WizardModel &m_model;
    Label *m_title;
    Label *m_explanation;
    QBoxLayout *m_header;
    QBoxLayout *m_body;
};

} // namespace gpusmith
