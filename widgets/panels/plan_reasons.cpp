#include "widgets/panels/plan_reasons.h"

#include "widgets/common/marks.h"

namespace beetledeck {

QStringList reasonsFor(const Plan& plan, const PlanTexts& texts)
{
    QStringList lines = texts.reasons(plan);
    for (const PlanTerms& other : plan.runnersUp)
        lines << QObject::tr("Runner-up: %1 (%2)").arg(texts.title(other), texts.summary(other));
    return lines;
}

QString sentenceOf(const Loss& loss, const PlanTexts& texts)
{
    return QObject::tr("%1, which costs about %2 points a turn.")
        .arg(texts.describe(loss), formatNumber(loss.pointsPerTurn));
}

} // namespace beetledeck
