#include "widgets/roundup/cave_map.h"

#include "widgets/roundup/layout/cave_layout.h"
#include "widgets/roundup/tools/tools.h"

#include <QCoreApplication>
#include <QPointer>
#include <QSettings>
#include <QtConcurrentRun>

namespace beetledeck::roundup::ui {
namespace {

constexpr double largestMapScale = 140;
/// Up to this many caves are laid out within a second, so a sketch would only flash by.
constexpr int mostCavesWithoutSketch = 320;
/// The limit is lower while this map must wait for the layout of another.
constexpr int mostCavesWithoutSketchInQueue = 150;

/// Qt paints with the global pool's help, so a long layout there would freeze the window.
QThreadPool* layoutThread()
{
    static QPointer<QThreadPool> pool;
    if (!pool) {
        pool = new QThreadPool(QCoreApplication::instance());
        pool->setMaxThreadCount(1);
    }
    return pool;
}

} // namespace

CaveMap::CaveMap(Scene& scene) : InteractiveMap(scene, largestMapScale)
{
    addTool<MoveTool>(*this, std::bind_front(&CaveMap::moveCave, this));
    setMessage(tr("Waiting for the caves…"));
    connect(&scene, &Scene::cavesChanged, this, &CaveMap::startLayout);
    connect(&scene, &Scene::sightWanted, this, [this](Cave cave) {
        if (laidOut())
            reveal(*placement().places[cave]);
    });
    connect(&m_sketchJob, &QFutureWatcherBase::finished, this, [this] {
        if (!laidOut() && !m_sketchJob.isCanceled())
            adopt(m_sketchJob.result(), true);
    });
    connect(&m_layoutJob, &QFutureWatcherBase::finished, this, [this] {
        if (!m_layoutJob.isCanceled())
            adopt(m_layoutJob.result(), false);
    });
}

CaveMap::~CaveMap()
{
    m_layoutJob.cancel();
}

void CaveMap::moveCave(Cave cave, QPointF world)
{
    if (!laidOut() || !scene().graph()->contains(cave))
        return;
    place(cave, world);
    m_draggedPlaces[QString::number(cave.value)] = world;
}

void CaveMap::saveDraggedCaves(QSettings& settings) const
{
    settings.setValue("draggedWorld", m_draggedWorld);
    settings.setValue("draggedCaves", m_draggedPlaces);
}

void CaveMap::restoreDraggedCaves(const QSettings& settings)
{
    m_draggedWorld = settings.value("draggedWorld").toString();
    m_draggedPlaces = settings.value("draggedCaves").toMap();
}

void CaveMap::moveCursor(QPoint direction, bool shifted)
{
    if (const auto cursor = scene().cursor(); shifted && cursor && laidOut()) {
        moveCave(*cursor, *placement().places[*cursor] + QPointF(direction) / 2);
        return;
    }
    InteractiveMap::moveCursor(direction, shifted);
    scene().choose(scene().cursor());
}

void CaveMap::startLayout()
{
    const auto graph = scene().state().graph();
    setPlacement({});
    m_refining = false;
    setMessage(graph ? tr("Laying out the caves…") : tr("Waiting for the caves…"));
    m_layoutJob.cancel();
    const int mostWithoutSketch =
        layoutThread()->activeThreadCount() > 0 ? mostCavesWithoutSketchInQueue : mostCavesWithoutSketch;
    // An empty future counts as cancelled, so the results of jobs for earlier caves are ignored.
    m_sketchJob.setFuture(graph && graph->size() > mostWithoutSketch
                              ? QtConcurrent::run(&m_sketchers, [graph] { return sketchCaves(*graph); })
                              : QFuture<Placement>());
    m_layoutJob.setFuture(graph ? QtConcurrent::run(layoutThread(), [graph] { return layOutCaves(*graph); })
                                : QFuture<Placement>());
}

void CaveMap::adopt(Placement layout, bool isSketch)
{
    const QString world = fingerprint(*scene().graph());
    if (std::exchange(m_draggedWorld, world) != world)
        m_draggedPlaces.clear();
    QPolygonF points;
    for (const Cave cave : layout.caves) {
        points << m_draggedPlaces.value(QString::number(cave.value), *layout.places[cave]).toPointF();
        layout.places[cave] = points.back();
    }
    m_refining = isSketch;
    setPlacement(std::move(layout));
    // The marks of cages and plans need some room.
    const QRectF bounds = points.boundingRect() + (QMarginsF() + (isMiniature() ? 0.5 : 0.8));
    setMessage({});
    setWorld(world, bounds, bounds);
    emit layoutChanged();
}

} // namespace beetledeck::roundup::ui
