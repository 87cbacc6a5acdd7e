#include "app/console/views.h"

#include "client/model/frame.h"
#include "games/common/task.h"
#include "widgets/common/canvas.h"
#include "widgets/heist/heist_view.h"
#include "widgets/jigsaw/jigsaw_view.h"
#include "widgets/roundup/roundup_view.h"

namespace beetledeck {
namespace {

class BlankCanvas : public Canvas {
public:
    BlankCanvas() : Canvas(1) { setMessage(QObject::tr("This game has no map")); }

private:
    void moveCursor(QPoint /*direction*/, bool /*shifted*/) override {}
    void activateCursor() override {}
};

/// The view for a game whose rules the console does not know. It has no map.
class BlankView : public GameView {
public:
    BlankView()
    {
        auto* canvas = new BlankCanvas;
        setCentre(canvas, canvas);
    }

    void present(const Frame& /*frame*/) override {}
    QWidget* panel() const override { return m_panel; }

private:
    QWidget* m_panel = new QWidget(this);
};

} // namespace

GameView* makeView(const Task& task)
{
    const std::map<QString, std::function<GameView*()>> makers = {
        {"roundup", [] { return new roundup::ui::View; }},
        {"jigsaw", [] { return new jigsaw::ui::View; }},
        {"heist", [] { return new heist::ui::View; }},
        {"other", [] { return new BlankView; }},
    };
    return makers.at(task.id)();
}

Guide guideTo(const Task& task)
{
    const std::map<QString, Guide (*)()> guides = {
        {"roundup", roundup::ui::guide},
        {"jigsaw", jigsaw::ui::guide},
        {"heist", heist::ui::guide},
    };
    return guides.contains(task.id) ? guides.at(task.id)() : Guide();
}

} // namespace beetledeck
