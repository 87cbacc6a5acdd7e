#pragma once

#include <QDockWidget>

class QMainWindow;
class QMenu;
class QSettings;

namespace beetledeck {

/// The docks around a game's view: where they start, their menu, and where the user has put them.
class PanelDocks : public QObject {
    Q_OBJECT

public:
    enum class Place {
        Top,    ///< of the side column
        Tab,    ///< below it, one over the other
        Closed, ///< a tab that starts closed
        Bottom, ///< under the map; the pane opens and closes it, and not the user
    };

    explicit PanelDocks(QMainWindow& pane);

    void add(const char* name, const QString& title, QWidget* panel, Place place);
    QMenu* menu() const { return m_menu; }
    /// The standard arrangement.
    void reset();
    /// From now on the arrangement is kept under that key, which the panes of one task share.
    void keepIn(QSettings& settings, const QString& key);
    void save() const;
    /// These follow the pane. A floating dock is a window, which would otherwise stay when the pane is hidden.
    void show();
    void hide();

    /// Opens the panel's dock, and brings it to the front.
    static void reveal(QWidget* panel);
    /// False while the panel is closed, or behind another tab.
    static bool isInSight(const QWidget* panel);

signals:
    void panelCameIntoSight();

private:
    void sizeColumn();

    QMainWindow& m_pane;
    QMenu* m_menu;
    QAction* m_endOfPanels;
    std::vector<std::pair<QDockWidget*, Place>> m_docks;
    QList<QDockWidget*> m_column; ///< the top dock, and the first of the tabs below it
    QSettings* m_settings = nullptr;
    QString m_key;
    QByteArray m_stateWhenHidden; ///< for a pane without settings
    bool m_isShown = false;
};

} // namespace beetledeck
