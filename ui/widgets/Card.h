#pragma once

#include "ui/widgets/Look.h"

#include <QAbstractButton>

#include <optional>

namespace gpusmith {

/// A rounded panel with a column of content, tinted if it has a status.
class Card : public QWidget
{
    Q_OBJECT

public:
    explicit Card(const QString &title = {}, QWidget *parent = nullptr);

    QBoxLayout *content() const { return m_content; }

    void setTint(std::optional<look::Symbol> symbol);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QBoxLayout *m_content;
    std::optional<look::Symbol> m_tint;
};

/// One of several choices that each deserve a sentence. Works like a radio button.
class ChoiceCard : public QAbstractButton
{
    Q_OBJECT

public:
    ChoiceCard(const QString &title, const QString &explanation, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace gpusmith
