#pragma once

#include "widgets/roundup/interactive_map.h"

#include <QFutureWatcher>
#include <QThreadPool>

namespace beetledeck::roundup::ui {

/// All the caves. A large system is first shown as a sketch, which gives way to the real layout once that is ready.
class CaveMap : public InteractiveMap {
    Q_OBJECT

public:
    explicit CaveMap(Scene& scene);
    ~CaveMap() override;

    /// True while only the sketch is there.
    bool refining() const { return m_refining; }
    /// The new place is remembered across runs.
    void moveCave(Cave cave, QPointF world);

    void saveDraggedCaves(QSettings& settings) const;
    void restoreDraggedCaves(const QSettings& settings);

signals:
    void layoutChanged();

protected:
    void moveCursor(QPoint direction, bool shifted) override;

private:
    void startLayout();
    void adopt(Placement layout, bool isSketch);

    QThreadPool m_sketchers; ///< a separate pool, so that a sketch never waits for other maps' layouts
    QFutureWatcher<Placement> m_sketchJob;
    QFutureWatcher<Placement> m_layoutJob;
    bool m_refining = false;
    QString m_draggedWorld;
    QVariantMap m_draggedPlaces;
};

} // namespace beetledeck::roundup::ui
