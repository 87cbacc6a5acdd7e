#pragma once

#include "net/wire/command.h"

#include <QWidget>

#include <functional>
#include <optional>

class QAbstractButton;
class QSettings;
class QToolBar;

namespace beetledeck {

class Canvas;
class Legend;
class TextLine;
struct Frame;
struct Place;
struct Task;
struct TruthOverlay;
using net::Command;

/// One game's map with its tools, a line that says what a click would do, and a legend.
class GameView : public QWidget {
    Q_OBJECT

public:
    /// The tools' icons are in that subfolder of `resources/icons/tools`.
    explicit GameView(QString iconFolder);
    GameView() : GameView(QString()) {}

    /// The frame's snapshot is of this view's task.
    virtual void present(const Frame& frame) = 0;
    /// The game's own part of the side column, which takes it over.
    virtual QWidget* panel() const = 0;
    /// Marks on the map where an order acts, while it is pointed at in the list of orders; empty ends that.
    virtual void pointOut(const std::optional<Command>& /*command*/) {}
    /// Where on the canvas a place of a bot's drawing is; empty if the game has no such place, or does not show it.
    virtual std::optional<QRectF> screenArea(const Place& /*place*/) const { return {}; }
    virtual void saveView(QSettings& settings) const;
    virtual void restoreView(const QSettings& settings);

    /// Has the maps draw the truth over the frames to come, or no longer.
    void showTruth(const TruthOverlay& truthOverlay);
    /// The frames to come are of the past, and orders go nowhere.
    void setReplaying(bool replaying);
    /// For good: hides all but the map, which then takes no input. For the wall.
    void showMapAlone();
    Canvas* canvas() const { return m_canvas; }
    Legend* legend() const { return m_legend; }
    QString hint() const;

signals:
    void ordered(const std::vector<beetledeck::Command>& commands);

protected:
    /// `centre` holds the canvas, or is it. Adds the Fit tool, so call it after the game's own are added.
    void setCentre(QWidget* centre, Canvas* canvas);
    /// `name` is the action's object name, and its icon's.
    QAction* addTool(const char* name, const QString& text, const QKeySequence& key, const QString& help);
    /// The same without a button.
    QAction* addKey(const QKeySequence& key);
    /// The tools added from now on stand in a row of their own.
    void beginToolRow();
    /// The row that is being filled.
    QToolBar* toolBar() const { return m_toolBar; }
    bool replaying() const { return m_replaying; }
    void setHint(const QString& hint);

private:
    QString m_iconFolder;
    QToolBar* m_toolBar = nullptr;
    TextLine* m_hint;
    Legend* m_legend;
    Canvas* m_canvas = nullptr;
    bool m_replaying = false;
};

using ViewMaker = std::function<GameView*(const Task&)>;

/// The style's own checked look is too faint to read at a glance.
void stressWhenOn(QAbstractButton& button);
/// A tooltip that ends with the key.
QString withKey(const QString& help, const QKeySequence& key);

} // namespace beetledeck
