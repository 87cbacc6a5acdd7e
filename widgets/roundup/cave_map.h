#pragma once

#include "widgets/roundup/cave_canvas.h"

#include <QFutureWatcher>
#include <QThreadPool>

namespace beetledeck::roundup::ui {

/// All the caves. A large system is first shown as a sketch, which gives way to the real layout once that is ready.
class CaveMap : public CaveCanvas {
    Q_OBJECT

public:
    explicit CaveMap(Scene& scene);
    ~CaveMap() override;

    /// True while only the sketch is there.
    bool refining() const { return m_refining; }
    const PerCave<double>& heat() const { return scene().heat().values(); }
    double heatTop() const { return scene().heat().top(); }
    const PerCave<double>& expected() const { return scene().heat().expected(); }
    std::optional<Operation> aim() const { return scene().aim(); }
    /// The cave stays there, also in later runs. Its glow follows once it is `atRest`.
    void moveCave(Cave cave, QPointF world, bool atRest = true);

    void saveDraggedCaves(QSettings& settings) const;
    void restoreDraggedCaves(const QSettings& settings);

signals:
    void layoutChanged();

protected:
    void moveCursor(QPoint direction, bool shifted) override;

private:
    void startLayout();
    void adopt(Placement layout, bool isSketch);

    QThreadPool m_sketchers; ///< its own, so that a sketch never queues behind other maps' layouts
    QFutureWatcher<Placement> m_sketchJob;
    QFutureWatcher<Placement> m_layoutJob;
    bool m_refining = false;
    QString m_draggedWorld;
    QVariantMap m_draggedPlaces;
};

} // namespace beetledeck::roundup::ui
