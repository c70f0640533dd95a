#include "model/run/CostModel.h"

#include <QRegularExpression>

namespace gpusmith {

CostModel::CostModel(const BuildCosts &earlier, qint64 guessMib)
    : m_earlier(earlier.steps)
    , m_knowsEveryStep(earlier.isWhole)
    , m_guessMib(guessMib)
{}

/// Instances of one template differ in the end of their names: mmq-instance-q4_0.cu.o,
/// mmq-instance-q8_0.cu.o.
QString CostModel::familyOf(const QString &name) const
{
    static const QRegularExpression stem(
        R"(^(.*/)?([a-zA-Z]+[-_][a-zA-Z]+(?=[-_])|[a-zA-Z]*)[^/]*?(\.\w+\.o)?$)");
    static const QRegularExpression digits(R"(\d+)");
    QString &family = m_familyNames[name];
    if (family.isNull())
        family = name.contains(u' ') ? name.section(u' ', 0, 0).remove(digits)
                                     : QString(name).replace(stem, R"(\1\2*\3)");
    return family;
}

Job::Expectation CostModel::expect(const QString &name) const
{
    Job::Expectation expected;
    if (const auto earlier = m_earlier.constFind(name); earlier != m_earlier.cend()) {
        expected = {earlier->peakMib, false};
    } else if (const Family family = m_families.value(familyOf(name));
               family.count > 0 || !family.running.isEmpty()) {
        expected = {family.count > 0 ? std::ranges::max(family.latestPeaks) : m_guessMib, family.count == 0};
        for (const StepCost &cost : family.running) {
            expected.isGuess |= cost.peakMib > expected.peakMib + expected.peakMib / 20;
            expected.peakMib = std::max(expected.peakMib, cost.peakMib);
        }
    } else {
        expected = {(m_peaksSum + m_guessMib) / (m_finished.size() + 1)};
    }
    expected.peakMib = std::max(expected.peakMib, m_floors.value(name));
    return expected;
}

void CostModel::observe(const QString &name, const StepCost &cost)
{
    m_families[familyOf(name)].running.insert(name, cost);
}

void CostModel::finish(const QString &name, const StepCost &cost)
{
    constexpr qsizetype rememberedPeaks = 4;
    Family &family = m_families[familyOf(name)];
    family.running.remove(name);
    family.latestPeaks = family.latestPeaks.mid(family.latestPeaks.size() < rememberedPeaks ? 0 : 1)
                         << cost.peakMib;
    family.seconds += cost.seconds;
    ++family.count;
    m_finished.insert(name, cost);
    m_secondsSpent += cost.seconds;
    m_peaksSum += cost.peakMib;
}

void CostModel::forget(const QString &name)
{
    m_families[familyOf(name)].running.remove(name);
}

void CostModel::raise(const QString &name, qint64 mib)
{
    forget(name);
    m_floors[name] = std::max(m_floors.value(name), mib);
}

/// A step takes from half to twice as long as the finished ones with similar names. One that has not begun
/// may be any step.
std::pair<double, double> CostModel::firstRange(const QHash<QString, double> &pending, double stepsLeft,
                                                int jobs) const
{
    const double average =
        std::ranges::fold_left(pending, m_secondsSpent, std::plus()) / double(m_finished.size());
    const double unseen = std::max(stepsLeft - double(pending.size()), 0.0);
    double least = unseen * average / 2;
    double most = unseen * average * 2;
    double longest = 0;
    for (const auto &[name, spent] : pending.asKeyValueRange()) {
        const Family family = m_families.value(familyOf(name));
        const double usual = family.count > 0 ? family.seconds / family.count : average;
        const double factor = family.count > 0 ? 2 : 4;
        const double atMost = std::max(usual * factor - spent, spent);
        least += std::max(usual / factor - spent, 0.0);
        most += atMost;
        longest = std::max(longest, atMost);
    }
    return {least / jobs, std::max(most / jobs, longest)};
}

std::optional<std::pair<double, double>> CostModel::secondsLeft(const QHash<QString, double> &pending,
                                                                const std::optional<Progress> &progress,
                                                                const Budget &room) const
{
    const bool countsSteps = progress && !progress->isPercent;
    if (!m_knowsEveryStep) {
        if (!progress || progress->done == 0 || m_finished.size() < room.jobs)
            return std::nullopt;
        // make counts in percent, and ninja also counts steps too short to be seen.
        const double stepsLeft =
            double(m_finished.size()) / progress->done * (progress->total - progress->done);
        const auto range = firstRange(pending, stepsLeft, room.jobs);
        // Anything wider tells nobody whether to wait.
        constexpr double widest = 5;
        return range.second <= widest * range.first ? std::optional(range) : std::nullopt;
    }

    // How fast the machine is today. The seconds added to both sides steady it at the start.
    double actual = 1;
    double expected = 1;
    QList<StepCost> left;
    QList<StepCost> unseen;
    for (const auto &[name, cost] : m_earlier.asKeyValueRange()) {
        if (m_finished.contains(name)) {
            actual += m_finished.value(name).seconds;
            expected += cost.seconds;
        } else if (!pending.contains(name)) {
            unseen << cost;
        }
    }
    const double pace = actual / expected;
    for (const auto &[name, spent] : pending.asKeyValueRange()) {
        const StepCost cost = m_earlier.value(name);
        left << StepCost{std::max(cost.seconds * pace - spent, 0.0), cost.peakMib};
    }
    // In a build that continues, most of the others are up to date.
    const double share =
        countsSteps && !unseen.isEmpty()
            ? std::clamp(double(progress->total - progress->done - pending.size()) / double(unseen.size()),
                         0.0, 1.0)
            : 1;
    for (const StepCost &cost : std::as_const(unseen))
        left << StepCost{cost.seconds * pace * share, cost.peakMib};

    double work = 0;
    double longest = 0;
    double serial = 0; // Each step as a share of all that fits beside it.
    for (const StepCost &cost : std::as_const(left)) {
        work += cost.seconds;
        longest = std::max(longest, cost.seconds);
        serial += cost.seconds / double(std::max<qint64>(room.mib / std::max<qint64>(cost.peakMib, 1), 1));
    }
    const double seconds = std::max({work / room.jobs, longest, serial});
    return std::pair(seconds, seconds);
}

} // namespace gpusmith
