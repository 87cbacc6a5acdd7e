#pragma once

#include "games/common/dispatcher.h"

#include <QWidget>

class QLabel;

namespace beetledeck {
class DataTable;
} // namespace beetledeck

namespace beetledeck::roundup::ui {

class Scene;

/// The panel beside the map. It shows each lasting order with a button that ends it, and the best caves.
class CavePanel : public QWidget {
    Q_OBJECT

public:
    struct Actions {
        QAction* takeOffer;
        QAction* lift;
        QAction* unqueue;
        QAction* handBack;
    };

    CavePanel(Scene& scene, const Actions& actions, QWidget* parent);

    /// Updates the panel from the scene, and enables the actions that make sense now.
    void refresh(Mode mode);

private:
    /// A line of text with a button. It is hidden while the text is empty.
    struct Notice {
        QWidget* row = nullptr;
        QLabel* label = nullptr;
        QAction* action = nullptr;

        void say(const QString& text) const;
    };

    Notice addNotice(QAction* action, const QString& button);
    QString offerText() const;
    QString funnelText() const;
    QString queueText() const;
    void refreshCaves();

    Scene& m_scene;
    DataTable* m_caves;
    Notice m_offer;
    Notice m_funnel;
    Notice m_queue;
    Notice m_hold;
};

} // namespace beetledeck::roundup::ui
