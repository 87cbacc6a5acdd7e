// Prints frame times over large worlds, the time to lay out caves, and the GUI thread's longest stall under nine
// autopilots. An argument picks a part: frames, a task's id, layouts or stalls.

#include "app/arguments.h"
#include "app/console/console_tabs.h"
#include "app/console/main_window.h"
#include "app/console/views.h"
#include "app/product.h"
#include "benchmarks/console/large_worlds.h"
#include "benchmarks/percentile.h"
#include "widgets/common/canvas.h"
#include "widgets/roundup/cave_map.h"

#include <QApplication>
#include <QMouseEvent>

#include <ctime>

namespace beetledeck {
namespace {

constexpr int framesAtZoom = 200;

void runEventsFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Prints the 95th-percentile frame time at each of five zooms. `change` alters the view before each frame.
void measureFrames(const QString& name, Canvas& canvas, const std::function<void(int frame)>& change)
{
    QString line = name.leftJustified(27);
    for (const int zoom : {1, 2, 4, 16, 64}) {
        canvas.fit();
        canvas.zoomAt(canvas.rect().center(), zoom);
        std::vector<double> frames(framesAtZoom);
        std::vector<double> processorTimes(framesAtZoom);
        for (int index = 0; index < std::ssize(frames); ++index) {
            const std::clock_t before = std::clock();
            frames[index] = millisecondsOf([&] {
                change(index);
                canvas.repaint();
            });
            processorTimes[index] = 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
        }
        line += QString("  x%1 %2 (%3)")
                    .arg(zoom)
                    .arg(percentile(frames, 95), 4, 'f', 1)
                    .arg(percentile(processorTimes, 95), 4, 'f', 1);
    }
    printResult(line);
}

void sendMouse(Canvas& canvas, QEvent::Type type, QPointF point)
{
    QMouseEvent event(type, point, canvas.mapToGlobal(point), type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, Qt::NoModifier);
    QApplication::sendEvent(&canvas, &event);
}

/// Takes the cave nearest to the middle and swings it round, back to where it was.
void measureDragging(const QString& name, roundup::ui::CaveMap& map)
{
    QPointF start;
    measureFrames(name + ", dragging", map, [&](int index) {
        if (index == 0) {
            start = map.screenPlace(*map.caveAt(map.rect().center(), std::numeric_limits<double>::max()));
            sendMouse(map, QEvent::MouseButtonPress, start);
        }
        const QPointF swing = QLineF::fromPolar(200, (index + 1) * 3.6).p2() - QPointF(200, 0);
        sendMouse(map, index + 1 < framesAtZoom ? QEvent::MouseMove : QEvent::MouseButtonRelease, start + swing);
    });
}

void measureView(const QString& name, const Task& task, const Frame& frame)
{
    const std::unique_ptr<GameView> view(makeView(task));
    view->panel()->hide();
    view->canvas()->setFixedSize(1600, 1000);
    view->present(frame);
    if (auto* wholeMap = view->findChild<QAction*>("wholeMap"))
        wholeMap->trigger();
    // In Jigsaw, turn on the layers that are off at first, and fill the table.
    for (const char* tool : {"doubt", "spread"}) {
        if (auto* action = view->findChild<QAction*>(QLatin1String(tool)); action && task.id == "jigsaw")
            action->trigger();
    }
    view->show();
    Canvas& canvas = *view->canvas();
    auto* caves = qobject_cast<roundup::ui::CaveMap*>(&canvas);
    while (caves && (!caves->laidOut() || caves->refining()))
        runEventsFor(50);
    runEventsFor(700);

    // The flow around the aim is drawn only while there is one. The other layers are on from the start.
    if (caves)
        caves->scene().choose(caves->caveAt(canvas.rect().center(), std::numeric_limits<double>::max()));
    // The pan is brisk, and follows a circle wider than any cached margin.
    measureFrames(name + ", panning", canvas,
                  [&](int index) { canvas.panBy(QLineF::fromPolar(20, index * 3.6).p2()); });
    // The zoom goes four notches of the wheel in, and then four out.
    measureFrames(name + ", zooming", canvas,
                  [&](int index) { canvas.zoomAt(canvas.rect().center(), index % 8 < 4 ? 1.25 : 0.8); });
    if (caves)
        measureDragging(name, *caves);
}

/// Prints the time from the first frame of a cave system to its first picture, and to its final layout.
void measureLayout(const QString& name, const Task& task, const Frame& frame)
{
    const std::unique_ptr<GameView> view(makeView(task));
    view->panel()->hide();
    view->show();
    auto& map = *qobject_cast<roundup::ui::CaveMap*>(view->canvas());
    const auto waitUntil = [&](const auto& condition) {
        while (!condition())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        map.repaint();
    };
    const double usable = millisecondsOf([&] {
        view->present(frame);
        if (auto* wholeMap = view->findChild<QAction*>("wholeMap"))
            wholeMap->trigger();
        waitUntil([&] { return map.laidOut(); });
    });
    const double refined = usable + millisecondsOf([&] { waitUntil([&] { return !map.refining(); }); });
    printResult(
        QString("%1: usable after %2 ms, refined after %3 ms").arg(name).arg(qRound(usable)).arg(qRound(refined)));
}

void measureStalls()
{
    const QTemporaryDir folder;
    ConsoleOptions options{Profile::standard(allTasks()), folder.filePath("profile.toml"), folder.path()};
    options.profile.practice = true;
    MainWindow window(options, net::systemClock());
    window.resize(1600, 1000);
    window.show();
    runEventsFor(500);

    std::vector<double> gaps;
    QElapsedTimer sinceBeat;
    QTimer heart;
    heart.callOnTimeout([&] { gaps.push_back(static_cast<double>(sinceBeat.restart())); });
    sinceBeat.start();
    heart.start(1);
    for (int lap = 0; lap < 3; ++lap) {
        for (const ClientHandle* client : window.manager().clients()) {
            window.consoleTabs().showServer(client->name());
            runEventsFor(2000);
        }
        window.consoleTabs().setCurrentIndex(0);
        runEventsFor(2000);
    }
    printResult(QString("longest stall in 60 s, visiting every server: %1 ms").arg(percentile(gaps, 100)));
}

} // namespace
} // namespace beetledeck

int main(int argc, char** argv)
{
    using namespace beetledeck;
    const QApplication application(argc, argv);
    const QString only = QApplication::arguments().value(1);
    const auto wanted = [&](const QString& part) { return only.isEmpty() || only == part; };
    const auto wantsView = [&](const Task& task) { return wanted("frames") || wanted(task.id); };
    const Tasks& tasks = allTasks();
    if (only != "stalls" && only != "layouts")
        printResult("95th-percentile frame at 1600x1000 in ms (and its processor time), by zoom from the fitted view");
    for (int preset = 0; preset < 3 && wantsView(*tasks[0]); ++preset)
        measureView(QString("caves as on A%1").arg(preset + 1), *tasks[0], largeRoundup(preset));
    if (wantsView(*tasks[1]))
        measureView("5,040 tiles", *tasks[1], largeJigsaw());
    if (wantsView(*tasks[2]))
        measureView("C2", *tasks[2], largeHeist());
    for (int preset = 0; preset < 3 && wanted("layouts"); ++preset)
        measureLayout(QString("1,200 caves as on A%1").arg(preset + 1), *tasks[0], largeRoundup(preset, 1200));
    if (wanted("stalls"))
        measureStalls();
}
