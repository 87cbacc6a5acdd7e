#include "games/jigsaw/model/verdict.h"

#include <QObject>

namespace beetledeck::jigsaw {

OrderResult Verdict::result() const
{
    if (kind == Kind::Wrong)
        return {false, QObject::tr("wrong, no points")};
    if (kind == Kind::Late)
        return {false, QObject::tr("placed already, no points")};
    if (teams > 1)
        return {true, QObject::tr("right, shared by %1 teams: +%L2").arg(teams).arg(points(), 0, 'g', 2)};
    return {true, QObject::tr("right: +1")};
}

void RoundSummary::count(const Verdict& verdict)
{
    right += verdict.kind == Verdict::Kind::Right;
    shared += verdict.kind == Verdict::Kind::Right && verdict.teams > 1;
    wrong += verdict.kind == Verdict::Kind::Wrong;
    points += verdict.points();
}

} // namespace beetledeck::jigsaw
