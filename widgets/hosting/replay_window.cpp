#include "widgets/hosting/replay_window.h"

#include "widgets/common/widget_makers.h"
#include "widgets/hosting/ranking.h"
#include "widgets/hosting/scoreboard.h"
#include "widgets/panels/timeline.h"
#include "widgets/shell/dialogs/form_parts.h"

#include <QLabel>
#include <QtMath>

namespace beetledeck {

ContestReplayWindow::ContestReplayWindow(const QString& folder, const Tasks& tasks, net::Clock& clock,
                                         const ViewMaker& makeView)
    : m_replay(folder, tasks)
{
    setWindowTitle(tr("Replay: %1").arg(m_replay.broadcast().title));
    auto* timeline = new Timeline;
    timeline->setContentsMargins(16, 0, 16, 6);
    QLabel* error = errorLabel();
    error->hide();
    makeColumn(this, {{new Scoreboard(m_replay, clock, makeView), 1}, error, timeline}, {.margins = QMargins()});
    placeWindow(*this, {1340, 800});

    connect(timeline, &Timeline::moved, this, [this, timeline](int seconds) {
        m_replay.goTo(net::Seconds(seconds));
        timeline->setCaption(tr("s, of %1").arg(formatDuration(m_replay.length())));
    });
    connect(&m_replay, &ContestReplay::failed, error, [error](const QString& reason) {
        error->setText(reason);
        error->show();
    });
    timeline->setRange(0, qCeil(m_replay.length().count()));
    timeline->setPosition(qCeil(m_replay.length().count()));
}

ContestReplayWindow::~ContestReplayWindow()
{
    // The scoreboard refers to m_replay, so it must be deleted first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

} // namespace beetledeck
