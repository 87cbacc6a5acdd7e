#include "widgets/panels/timeline.h"

#include "widgets/common/game_view.h"
#include "widgets/common/icons.h"
#include "widgets/common/marks.h"
#include "widgets/common/number_box.h"
#include "widgets/common/widget_makers.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QStyle>
#include <QToolButton>

namespace beetledeck {
namespace {

constexpr int ticksInSecond = 20;

} // namespace

class Timeline::Lanes : public QWidget {
public:
    Lanes(const QSlider& slider, QStringList kinds) : m_slider(slider), m_kinds(std::move(kinds))
    {
        setFixedHeight(laneHeight * static_cast<int>(m_kinds.size()));
        setToolTip(m_kinds.join('\n'));
    }

    std::map<int, int> marks;

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme theme(palette());
        const std::array colours = {theme.good, theme.danger, theme.ours};
        const int inset = style()->pixelMetric(QStyle::PM_SliderLength) / 2;
        QPainter painter(this);
        for (const auto& [position, bits] : marks) {
            const int x = inset + QStyle::sliderPositionFromValue(m_slider.minimum(), m_slider.maximum(), position,
                                                                  width() - 2 * inset);
            for (int kind = 0; kind < m_kinds.size(); ++kind) {
                if ((bits >> kind & 1) != 0)
                    painter.fillRect(x - 2, kind * laneHeight, 5, laneHeight - 1, colours[kind % colours.size()]);
            }
        }
    }

private:
    static constexpr int laneHeight = 7;

    const QSlider& m_slider;
    QStringList m_kinds;
};

Timeline::Timeline(const QStringList& markerKinds)
    : m_slider(new QSlider(Qt::Horizontal)), m_lanes(new Lanes(*m_slider, markerKinds)), m_speed(new QComboBox),
      m_caption(new QLabel)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 2, 0, 2);
    row->setSpacing(3);
    addButtons(*row, !markerKinds.isEmpty());

    m_speed->setObjectName("playSpeed");
    m_speed->setToolTip(tr("Steps a second"));
    m_speed->setFocusPolicy(Qt::TabFocus);
    for (const int speed : {1, 2, 5, 20, 100, 1000})
        m_speed->addItem(tr("%1 steps/s").arg(speed), speed);
    m_speed->setCurrentIndex(2);
    row->addWidget(m_speed);

    QBoxLayout* track = makeColumn(nullptr, {m_lanes, m_slider}, {.spacing = 0});
    row->addLayout(track, 1);
    row->addWidget(makeGoTo());
    row->addWidget(m_caption);

    m_ticker.setInterval(1000 / ticksInSecond);
    m_ticker.callOnTimeout(this, &Timeline::tick);
    connect(m_slider, &QSlider::valueChanged, this, &Timeline::moved);
}

void Timeline::addButtons(QLayout& row, bool hasMarkers)
{
    const auto addButton = [&](const char* name, const QKeySequence& key, const QString& help,
                               const std::function<void()>& act) {
        auto* action = new QAction(help, this);
        action->setObjectName(name);
        action->setIcon(toolIcon("timeline/" + action->objectName()));
        action->setShortcut(key);
        action->setToolTip(withKey(help, key));
        connect(action, &QAction::triggered, this, act);
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setIconSize({20, 20});
        row.addWidget(button);
        return button;
    };
    const auto step = [this](int steps) {
        setPlaying(false);
        stepBy(steps);
    };
    if (hasMarkers)
        addButton("previousMark", Qt::Key_BracketLeft, tr("To the previous marker"), [this] { jumpToMark(-1); });
    addButton("back", Qt::Key_Comma, tr("One step back"), [step] { step(-1); });
    m_rewind =
        addButton("playBackward", Qt::SHIFT | Qt::Key_K, tr("Play backward, or pause"), [this] { togglePlay(-1); });
    m_play = addButton("play", Qt::Key_K, tr("Play or pause"), [this] { togglePlay(1); });
    addButton("forward", Qt::Key_Period, tr("One step on"), [step] { step(1); });
    if (hasMarkers)
        addButton("nextMark", Qt::Key_BracketRight, tr("To the next marker"), [this] { jumpToMark(1); });
}

QWidget* Timeline::makeGoTo()
{
    m_goTo = new IntegerBox;
    m_goTo->setObjectName("goTo");
    m_goTo->setKeyboardTracking(false);
    m_goTo->setAlignment(Qt::AlignRight);
    QAction* ask = addAction(tr("Go to a turn"), Qt::CTRL | Qt::Key_G, this, [this] {
        setPlaying(false);
        m_focusBefore = window()->focusWidget();
        m_goTo->setFocus();
        m_goTo->selectAll();
    });
    m_goTo->setToolTip(withKey(ask->text(), ask->shortcut()));
    connect(m_goTo, &QSpinBox::valueChanged, m_slider, &QSlider::setValue);
    connect(m_slider, &QSlider::valueChanged, m_goTo, &QSpinBox::setValue);
    connect(m_goTo, &QSpinBox::editingFinished, this, [this] {
        if (m_goTo->hasFocus())
            (m_focusBefore ? m_focusBefore.data() : m_slider)->setFocus();
    });
    return m_goTo;
}

void Timeline::setRange(int first, int last)
{
    const QSignalBlocker quiet(m_goTo);
    m_goTo->setRange(first, last);
    m_slider->setRange(first, last);
    m_slider->setPageStep(std::max((last - first) / 20, 1));
}

void Timeline::setMarks(std::map<int, int> marks)
{
    m_lanes->marks = std::move(marks);
    m_lanes->update();
}

void Timeline::setCaption(const QString& caption)
{
    m_caption->setText(caption);
    // The caption never shrinks, because each change of its width would move the slider under the pointer.
    m_caption->setMinimumWidth(std::max(m_caption->minimumWidth(), m_caption->sizeHint().width()));
}

int Timeline::position() const
{
    return m_slider->value();
}

void Timeline::setPosition(int position)
{
    m_slider->setValue(position);
}

void Timeline::setPlaying(bool playing)
{
    if (playing)
        m_ticker.start();
    else
        m_ticker.stop();
    m_direction = playing ? m_direction : 1;
    m_play->defaultAction()->setIcon(
        toolIcon(playing && m_direction > 0 ? QString("timeline/pause") : QString("timeline/play")));
    m_rewind->defaultAction()->setIcon(
        toolIcon(playing && m_direction < 0 ? QString("timeline/pause") : QString("timeline/playBackward")));
}

void Timeline::togglePlay(int direction)
{
    const bool turnsRound = std::exchange(m_direction, direction) != direction;
    setPlaying(turnsRound || !playing());
}

void Timeline::stepBy(int steps)
{
    int target = position() + steps;
    if (const auto later = m_gaps.upper_bound(target); steps != 0 && later != m_gaps.begin()) {
        if (const auto [first, last] = *std::prev(later); last >= target)
            target = steps > 0 ? last + 1 : first - 1;
    }
    setPosition(target);
}

void Timeline::hideEvent(QHideEvent* /*event*/)
{
    setPlaying(false);
}

void Timeline::tick()
{
    double steps = 0;
    m_fraction = std::modf(m_fraction + m_speed->currentData().toDouble() / ticksInSecond, &steps);
    stepBy(m_direction * static_cast<int>(steps));
    if (position() == (m_direction > 0 ? m_slider->maximum() : m_slider->minimum()))
        setPlaying(false);
}

void Timeline::jumpToMark(int direction)
{
    const std::map<int, int>& marks = m_lanes->marks;
    if (const auto next = marks.upper_bound(position()); direction > 0)
        setPosition(next == marks.end() ? m_slider->maximum() : next->first);
    else if (const auto here = marks.lower_bound(position()); here == marks.begin())
        setPosition(m_slider->minimum());
    else
        setPosition(std::prev(here)->first);
}

} // namespace beetledeck
