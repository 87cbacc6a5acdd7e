#include "widgets/panels/plan_reasons.h"

#include <QObject>

#include <ranges>

namespace beetledeck {

QStringList reasonsFor(const Plan& plan, const PlanTexts& texts)
{
    QStringList lines = texts.reasons(plan);
    for (const PlanTerms& other : plan.runnersUp | std::views::take(1))
        lines << QObject::tr("Runner-up: %1 (+%L2, %3)")
                     .arg(texts.title(other))
                     .arg(qRound(other.gain))
                     .arg(texts.summary(other));
    return lines;
}

} // namespace beetledeck
