#pragma once

#include "model/service/Build.h"

namespace gpusmith {

/// While Review is shown, rehearses the draft whenever its choices have changed.
class RehearsalModel : public QObject
{
    Q_OBJECT

public:
    enum class State {
        Waiting, ///< For the draft's own checks.
        Impossible,
        AwaitsConsent,
        Running,
        Stopped,
        Finished
    };

    explicit RehearsalModel(Draft &draft, QObject *parent = nullptr);

    void setActive(bool active, bool mayRun);
    /// Forgets the result, because something outside the choices may have changed.
    void forget();
    /// Also accepts the source.
    void start();
    void stop();

    State state() const { return m_state; }
    /// Once it has finished.
    const Outcome &outcome() const { return m_outcome; }
    /// What it is doing, or what the user is to decide or may expect.
    Text status() const;
    /// The checks and the rehearsal have found nothing, not even a doubt.
    bool isAllClear() const;

Q_SIGNALS:
    void changed();

private:
    void update();
    void launch();
    void onFinished();
    void enter(State state);

    Draft &m_draft;
    RunMonitor m_monitor;
    std::unique_ptr<Build> m_build;
    LatestCall m_trust;
    bool m_isActive = false;
    bool m_mayRun = false;
    State m_state = State::Waiting;
    std::pair<Choices, Orders> m_subject;
    Outcome m_outcome;
};

} // namespace gpusmith
