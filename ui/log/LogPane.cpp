#include "ui/log/LogPane.h"

#include "ui/log/LogView.h"
#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QToolButton>
#include <QUrl>

namespace gpusmith {

using Direction = LogDocument::Direction;

LogPane::LogPane(QWidget *parent)
    : QWidget(parent)
    , m_view(new LogView(m_document))
    , m_search(new QLineEdit)
    , m_searchStatus((new Label(Label::Style::Muted))->onOneLine())
    , m_counts((new Label)->onOneLine())
{
    QBoxLayout *layout = look::column(this, look::tightGap + 2);
    layout->addWidget(m_view, 1);
    layout->addLayout(makeToolBar());
    setFocusProxy(m_view);

    connect(&m_document, &LogDocument::opened, this, [this] { m_lineToShow.reset(); });
    connect(&m_document, &LogDocument::grew, this, &LogPane::onGrew);
    connect(&m_document, &LogDocument::found, this, [this](const std::optional<LogDocument::Match> &match) {
        m_searchStatus->setText(match ? QString() : tr("Not found"));
        if (match)
            m_view->showLine(match->line, match->column, m_search->text().size());
    });
    connect(m_search, &QLineEdit::textEdited, this, [this] { find(Direction::Forward, true); });
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        find(QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? Direction::Backward
                                                                              : Direction::Forward,
             false);
    });
    new QShortcut(QKeySequence::Find, this, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    new QShortcut(QKeySequence::FindNext, this, this, [this] { find(Direction::Forward, false); });
    new QShortcut(QKeySequence::FindPrevious, this, this, [this] { find(Direction::Backward, false); });
    onGrew();
}

LogPane::~LogPane()
{
    delete m_view; // Before the document that it shows.
}

QLayout *LogPane::makeToolBar()
{
    m_search->setObjectName("find");
    m_search->setPlaceholderText(tr("Find in the log"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);

    const auto problemButton = [this](Direction direction) {
        const bool forward = direction == Direction::Forward;
        auto *button = new QToolButton;
        button->setObjectName(forward ? QString("next-error") : QString("previous-error"));
        button->setArrowType(forward ? Qt::DownArrow : Qt::UpArrow);
        button->setShortcut(forward ? QKeySequence(Qt::Key_F8) : QKeySequence(Qt::SHIFT | Qt::Key_F8));
        button->setAccessibleName(forward ? tr("Next error (F8)") : tr("Previous error (Shift+F8)"));
        button->setToolTip(button->accessibleName());
        connect(button, &QToolButton::clicked, this, [this, direction] { goToProblem(direction); });
        m_problemButtons.append(button);
        return button;
    };

    auto *follow = new QCheckBox(tr("&Follow"));
    follow->setObjectName("follow");
    follow->setChecked(m_view->isFollowing());
    connect(follow, &QCheckBox::clicked, m_view, &LogView::setFollowing);
    connect(m_view, &LogView::followingChanged, follow, &QCheckBox::setChecked);

    auto *open = new QPushButton(tr("&Open log file"));
    connect(open, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_document.path())); });

    QBoxLayout *bar = look::row(nullptr, look::tightGap);
    bar->addWidget(m_search, 1);
    bar->addWidget(m_searchStatus);
    bar->addStretch(1);
    bar->addWidget(m_counts);
    bar->addWidget(problemButton(Direction::Backward));
    bar->addWidget(problemButton(Direction::Forward));
    bar->addSpacing(look::gap);
    bar->addWidget(follow);
    bar->addSpacing(look::gap);
    bar->addWidget(open);
    return bar;
}

void LogPane::showLine(qint64 line)
{
    m_lineToShow = line;
    m_document.refresh();
}

void LogPane::find(Direction direction, bool includeCurrent)
{
    m_searchStatus->clear();
    if (!m_search->text().isEmpty())
        m_document.find(m_search->text(), m_view->currentLine() - (includeCurrent ? 1 : 0), direction);
}

void LogPane::goToProblem(Direction direction)
{
    const QList<qint64> &lines = m_document.errors().isEmpty() ? m_document.warnings() : m_document.errors();
    if (lines.isEmpty())
        return;
    if (direction == Direction::Forward) {
        const auto next = std::ranges::upper_bound(lines, m_view->currentLine());
        m_view->showLine(next == lines.end() ? lines.first() : *next);
    } else {
        const auto following = std::ranges::lower_bound(lines, m_view->currentLine());
        m_view->showLine(following == lines.begin() ? lines.last() : *(following - 1));
    }
}

void LogPane::onGrew()
{
    const qsizetype errors = m_document.errors().size();
    const qsizetype warnings = m_document.warnings().size();
    m_counts->setText(tr("Errors: %1 · Warnings: %2").arg(errors).arg(warnings));
    for (QAbstractButton *button : std::as_const(m_problemButtons))
        button->setEnabled(errors + warnings > 0);
    if (m_lineToShow && *m_lineToShow < m_document.lineCount()) {
        m_view->showLine(*m_lineToShow);
        m_lineToShow.reset();
    }
}

} // namespace gpusmith
