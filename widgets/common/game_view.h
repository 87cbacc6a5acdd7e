#pragma once

#include "net/wire/command.h"

#include <QWidget>

#include <functional>
#include <optional>

class QBoxLayout;
class QMenu;
class QSettings;
class QToolBar;

namespace beetledeck {

class Canvas;
class Legend;
class ElidedLabel;
struct Frame;
struct Place;
struct Plan;
struct Task;
struct TruthOverlay;
using net::Command;

/// One game's map, with a strip of tools beside it, a legend above, and a line that says what a click would do.
class GameView : public QWidget {
    Q_OBJECT

public:
    /// The tools' icons are in that subfolder of `resources/icons/tools`.
    explicit GameView(QString iconFolder = {});

    /// The frame's snapshot must belong to this view's task.
    virtual void present(const Frame& frame) = 0;
    /// The game's own panel, with its name as the window title. Its dock takes ownership of it.
    virtual QWidget* panel() const = 0;
    /// Highlights on the map the order that is pointed at in the list of orders. An empty command removes the
    /// highlight.
    virtual void pointOut(const std::optional<Command>& /*command*/) {}
    /// Draws the plan that the operator points at in a list, or else the chosen one; null if there is neither. It is
    /// called after present(), and whenever the plan changes. The pointer is valid only during the call.
    virtual void showPlan(const Plan* /*plan*/) {}
    /// The plan that Enter would accept, or null; valid only during the call. A view brings a newly chosen plan into
    /// sight. While one is chosen, a click on the map may change it, by ordering a draftCommand().
    virtual void choosePlan(const Plan* /*plan*/) {}
    /// Returns the canvas area of a place that a bot draws on. It is empty if the game has no such place, or does not
    /// show it.
    virtual std::optional<QRectF> screenArea(const Place& /*place*/) const { return {}; }
    virtual void saveView(QSettings& settings) const;
    virtual void restoreView(const QSettings& settings);

    /// Makes the maps draw the referee's true state over the following frames. An empty overlay turns that off.
    void showTruth(const TruthOverlay& truthOverlay);
    /// While replaying, the frames show the past, and the view's orders are not sent.
    void setReplaying(bool replaying);
    /// Permanently hides everything but the map, which then takes no input. The Overview and the scoreboard use this.
    void showMapAlone();
    /// Puts a button for the action, or for its menu, at the foot of the strip. It works in a replay too.
    void addToStrip(QAction* action);
    Canvas* canvas() const { return m_canvas; }
    Legend* legend() const { return m_legend; }
    QString hint() const;

signals:
    void ordered(const std::vector<beetledeck::Command>& commands);

protected:
    /// `centre` is the canvas or a widget that holds it.
    void setCentre(QWidget* centre, Canvas* canvas);
    /// Adds an action with a button in the strip. `name` is its object name, and the name of its icon.
    QAction* addTool(const char* name, const QString& text, const QKeySequence& key, const QString& help,
                     const std::function<void()>& act = {});
    /// Adds a way of drawing to the Layers menu, whose state saveView() stores under `name`.
    QAction* addSwitch(const char* name, const QString& text, const QKeySequence& key, const QString& help, bool on);
    /// Adds an action that has a key but no button. It appears in the list of keys and in the command palette.
    QAction* addNamedKey(const char* name, const QString& text, const QKeySequence& key, const QString& help,
                         const std::function<void()>& act = {});
    QAction* fitAction() const { return m_fitAction; }
    QToolBar* toolBar() const { return m_toolBar; }
    bool replaying() const { return m_replaying; }
    void setHint(const QString& hint);

private:
    QString m_iconFolder;
    QToolBar* m_toolBar;
    QToolBar* m_viewBar;
    QMenu* m_layers;
    QBoxLayout* m_column = nullptr;
    QAction* m_fitAction = nullptr;
    std::vector<QAction*> m_switches;
    ElidedLabel* m_hint;
    Legend* m_legend;
    Canvas* m_canvas = nullptr;
    bool m_replaying = false;
};

using ViewMaker = std::function<GameView*(const Task&)>;

/// Appends the key to a tooltip's text.
QString withKey(const QString& help, const QKeySequence& key);

} // namespace beetledeck
