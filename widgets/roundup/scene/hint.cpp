#include "widgets/roundup/scene/hint.h"

#include "games/roundup/task.h"

#include <QLocale>

#include <algorithm>

namespace beetledeck::roundup::ui {
namespace {

QString gainInWords(const Snapshot& snapshot, const Operation& operation)
{
    if (operation.kind != Operation::Kind::Cage) {
        const double gain = snapshot.gainOf(operation);
        return gain == 0
                   ? QObject::tr("no gain for our cage")
                   : QObject::tr("expected catch %1")
                         .arg((gain < 0 ? QString() : QLocale().positiveSign()) + QLocale().toString(gain, 'f', 1));
    }
    const std::vector<Intent::Stay> sites = snapshot.sites();
    const auto site = std::ranges::find(sites, operation.cave, &Intent::Stay::cave);
    if (site == sites.end())
        return QObject::tr("not among the pilot's best caves");
    return QObject::tr("about %L1 coors in %n turn(s) with closures", nullptr, site->turns).arg(qRound(site->coors));
}

} // namespace

QString hintOn(const Scene& scene, const Operation& operation)
{
    const State& state = scene.state();
    const bool funnels = scene.tool().funnels;
    const Command command = scene.commandFor(operation);
    const QString what = task().texts->describe(toCommand(operation));
    const int price = state.prices()->of(operation.kind);
    if (command.is(draftPlanVerb))
        return QObject::tr("Click to see what a stay in cave %1 is worth; Enter then accepts it")
            .arg(operation.cave.value);
    if (command.is(verb::lift))
        return QObject::tr("The funnel is here: click to lift it");
    if (command.is(verb::unqueue))
        return QObject::tr("%1 waits for energy: click to cancel it").arg(what);

    QString line;
    if (!funnels && operation.kind == Operation::Kind::Cage && operation.cave == state.cage()) {
        line = QObject::tr("Our cage is here");
    } else if (funnels) {
        line = QObject::tr("%1: the cage stays there, and each turn's energy herds coors into it")
                   .arg(task().texts->describe(command));
    } else if (command.isDirective()) {
        line = state.affords(operation.kind)
                   ? QObject::tr("%1: costs %2 energy, and will wait behind your other orders").arg(what).arg(price)
                   : QObject::tr("%1: costs %2 energy, and we have only %3, so it will wait")
                         .arg(what)
                         .arg(price)
                         .arg(state.energy());
    } else if (scene.snapshot().intent.turn < 0) {
        line = QObject::tr("%1: costs %L2 energy").arg(what).arg(price);
    } else {
        line =
            QObject::tr("%1: costs %L2 energy, %3").arg(what).arg(price).arg(gainInWords(scene.snapshot(), operation));
    }
    if (operation.kind != Operation::Kind::Cage)
        return line;
    if (const double risk = scene.snapshot().refusalRisk(operation.cave); risk >= notableRisk)
        line += QString(" · ") + QObject::tr("%1% risk that it is occupied").arg(qRound(100 * risk));
    if (!funnels && state.funnel() && state.funnel() != operation.cave)
        line += QString(" · ") + QObject::tr("ends the funnel");
    if (const auto waiting = std::ranges::find(state.queue(), Operation::Kind::Cage, &Operation::kind);
        waiting != state.queue().end())
        line += QString(" · ") + QObject::tr("cancels the cage that waits for cave %1").arg(waiting->cave.value);
    return line;
}

} // namespace beetledeck::roundup::ui
