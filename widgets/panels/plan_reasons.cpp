#include "widgets/panels/plan_reasons.h"

#include <QObject>

namespace beetledeck {

QStringList reasonsFor(const Plan& plan, const PlanTexts& texts)
{
    QStringList lines = texts.reasons(plan);
    for (const PlanTerms& other : plan.runnersUp)
        lines << QObject::tr("Runner-up: %1 (%2)").arg(texts.title(other), texts.summary(other).replace('\n', " · "));
    return lines;
}

} // namespace beetledeck
