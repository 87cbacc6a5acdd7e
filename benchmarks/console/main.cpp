// Prints frame times over large worlds, then the GUI thread's longest stall under nine autopilots.

#include "app/arguments.h"
#include "app/console/cockpit.h"
#include "app/console/main_window.h"
#include "app/console/views.h"
#include "app/product.h"
#include "benchmarks/console/large_worlds.h"
#include "benchmarks/percentile.h"
#include "widgets/common/canvas.h"

#include <QApplication>
#include <QThreadPool>

namespace beetledeck {
namespace {

void runEventsFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The 95th-percentile frame at each of five zooms. `change` makes the view differ before each frame.
void measureFrames(const QString& name, Canvas& canvas, const std::function<void(int frame)>& change)
{
    QString line = name.leftJustified(26);
    for (const int zoom : {1, 2, 4, 16, 64}) {
        canvas.fit();
        canvas.zoomAt(canvas.rect().center(), zoom);
        std::vector<double> frames(200);
        for (int index = 0; index < std::ssize(frames); ++index) {
            frames[index] = millisecondsOf([&] {
                change(index);
                canvas.repaint();
            });
        }
        line += QString("  x%1 %2 ms").arg(zoom).arg(percentile(frames, 95), 4, 'f', 1);
    }
    printResult(line);
}

void measureView(const QString& name, const Task& task, const Frame& frame)
{
    const std::unique_ptr<GameView> view(makeView(task));
    view->panel()->hide();
    view->canvas()->setFixedSize(1600, 1000);
    view->present(frame);
    // Jigsaw's layers that are off at first, and a full table.
    for (const char* tool : {"doubt", "placed", "spread"}) {
        if (auto* action = view->findChild<QAction*>(QLatin1String(tool)); action && task.id() == "jigsaw")
            action->trigger();
    }
    view->show();
    QThreadPool::globalInstance()->waitForDone();
    runEventsFor(700);

    Canvas& canvas = *view->canvas();
    // A brisk drag, in a circle wider than any cached margin.
    measureFrames(name + ", panning", canvas,
                  [&](int index) { canvas.panBy(QLineF::fromPolar(20, index * 3.6).p2()); });
    // Four notches of the wheel in, and four out.
    measureFrames(name + ", zooming", canvas,
                  [&](int index) { canvas.zoomAt(canvas.rect().center(), index % 8 < 4 ? 1.25 : 0.8); });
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
        for (const SeatHandle* seat : window.deck().seats()) {
            window.cockpit().showServer(seat->name());
            runEventsFor(2000);
        }
        window.cockpit().setCurrentIndex(0);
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
    const auto wantsView = [&](const Task& task) { return wanted("frames") || wanted(task.id()); };
    const Tasks& tasks = allTasks();
    if (only != "stalls")
        printResult("95th-percentile frame at 1600x1000, by zoom from the fitted view");
    for (int preset = 0; preset < 3 && wantsView(*tasks[0]); ++preset)
        measureView(QString("caves as on A%1").arg(preset + 1), *tasks[0], largeRoundup(preset));
    if (wantsView(*tasks[1]))
        measureView("5,040 tiles", *tasks[1], largeJigsaw());
    if (wantsView(*tasks[2]))
        measureView("C2", *tasks[2], largeHeist());
    if (wanted("stalls"))
        measureStalls();
}
