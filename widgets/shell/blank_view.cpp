#include "widgets/shell/blank_view.h"

#include "client/model/frame.h"
#include "widgets/common/canvas.h"

namespace beetledeck {
namespace {

class BlankCanvas : public Canvas {
public:
    BlankCanvas() : Canvas(1) { setMessage(QObject::tr("This game has no map")); }

private:
    void moveCursor(QPoint /*direction*/, bool /*shifted*/) override {}
    void activateCursor() override {}
};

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

GameView* makeBlankView()
{
    return new BlankView;
}

} // namespace beetledeck
