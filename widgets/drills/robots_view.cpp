#include "widgets/drills/robots_view.h"

#include "base/bad_input.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/game_view.h"
#include "widgets/common/legend.h"
#include "widgets/common/widget_makers.h"
#include "widgets/drills/swarm_canvas.h"
#include "widgets/panels/plot.h"
#include "widgets/panels/timeline.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QtConcurrentRun>

namespace beetledeck::drills::ui {

RobotsView::RobotsView(const Input& earlier)
    : m_size(new QLineEdit), m_note(new ElidedLabel), m_canvas(new SwarmCanvas), m_product(new QLabel),
      m_plot(new Plot(tr("Second"))), m_timeline(new Timeline)
{
    m_note->setObjectName("robotsNote");
    m_product->setObjectName("product");
    m_product->setWordWrap(true);
    m_product->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_timeline->setRange(0, 0);
    auto* legend = new Legend;
    for (const bool robot : {true, false}) {
        legend->addMark(robot ? tr("Robot") : tr("Counts for no quadrant"), [robot](QPainter& painter, QPointF centre,
                                                                                    const Theme& theme) {
            painter.fillRect(QRectF(centre - QPointF(5, 5), QSizeF(10, 10)), robot ? theme.ours : theme.line);
        });
    }
    QLabel* plotTitle = faintLabel(tr("Spread: the mean distance from the centre of mass. Click to go there."));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addLayout(makeTools(), 0, 0, 1, 2);
    grid->addWidget(m_canvas, 1, 0, 3, 1);
    grid->addWidget(m_product, 1, 1);
    grid->addWidget(plotTitle, 2, 1);
    grid->addWidget(m_plot, 3, 1);
    grid->addWidget(legend, 4, 0);
    grid->addWidget(m_timeline, 5, 0, 1, 2);
    grid->setRowStretch(3, 1);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    setFocusProxy(m_canvas);

    connect(&m_job, &QFutureWatcherBase::finished, this, &RobotsView::showAnalysis);
    connect(m_timeline, &Timeline::moved, this, &RobotsView::showSecond);
    connect(m_plot, &Plot::picked, this, [this](double second) { m_timeline->setPosition(qRound(second)); });
    connect(m_canvas, &SwarmCanvas::stepped, this,
            [this](int seconds) { m_timeline->setPosition(m_timeline->position() + seconds); });
    m_size->setText(earlier.size);
    load(earlier.source);
}

RobotsView::Input RobotsView::input() const
{
    return {m_source, m_size->text()};
}

void RobotsView::open(const QString& path)
{
    load([path](std::optional<QSize> field) { return parseSwarm(readSwarmFile(path), field); });
}

RobotsView::Analysis RobotsView::analyse(const Source& source, const QString& size)
{
    constexpr int mostPlotPoints = 20'000;
    Analysis result;
    try {
        result.swarm = source(size.trimmed().isEmpty() ? std::nullopt : std::optional(parseFieldSize(size)));
    } catch (const BadInput& error) {
        result.error = error.message();
        return result;
    }
    const Spread spread(result.swarm);
    result.tightest = spread.tightestSecond();
    // A long period is sampled, and the samples are aligned to include the second with the least spread.
    const int stride = result.swarm.period() / mostPlotPoints + 1;
    for (int second = result.tightest % stride; second < result.swarm.period(); second += stride) {
        result.seconds << second;
        result.spreads << spread.at(second);
    }
    return result;
}

QLayout* RobotsView::makeTools()
{
    auto* row = new QHBoxLayout;
    const auto addTool = [&](const char* name, const QString& text, const QKeySequence& key,
                             const std::function<void()>& act) {
        QPushButton* button = addButton(row, name, text, this, act);
        button->setToolTip(withKey(text, key));
        addAction(text, key, button, &QPushButton::click);
        return button;
    };
    addTool("openSwarm", tr("Open…"), Qt::Key_O, [this] {
        auto* chooser = new QFileDialog(this, tr("Open a swarm"));
        chooser->setAttribute(Qt::WA_DeleteOnClose);
        chooser->setFileMode(QFileDialog::ExistingFile);
        connect(chooser, &QFileDialog::fileSelected, this, &RobotsView::open);
        chooser->show();
    });
    addTool("paste", tr("Paste"), QKeySequence::Paste, [this] {
        load(
            [text = QApplication::clipboard()->text()](std::optional<QSize> field) { return parseSwarm(text, field); });
    });
    addTool("generate", tr("Generate"), Qt::Key_G, [this] {
        m_size->clear();
        load([seed = QRandomGenerator::global()->generate64()](std::optional<QSize> field) {
            if (field)
                throw BadInput(tr("A generated swarm has a field of its own; clear the size"));
            return generateSwarm(seed);
        });
    });
    m_size->setObjectName("fieldSize");
    m_size->setPlaceholderText(tr("Size, as 101x103"));
    m_size->setToolTip(tr("Leave it empty for the smallest field that holds the robots"));
    m_size->setFixedWidth(fontMetrics().horizontalAdvance(m_size->placeholderText()) + 24);
    connect(m_size, &QLineEdit::returnPressed, this, [this] { load(m_source); });
    row->addWidget(m_size);
    m_jump = addTool("jump", tr("Jump to the picture"), Qt::Key_J, [this] {
        m_timeline->setPlaying(false);
        m_timeline->setPosition(m_analysis.tightest);
    });
    m_jump->setEnabled(false);
    addTool("fitField", tr("Fit"), Qt::Key_F, [this] { m_canvas->fit(); });
    row->addWidget(m_note, 1);
    return row;
}

void RobotsView::load(Source source)
{
    if (!source)
        return;
    m_source = std::move(source);
    m_note->setLine(tr("Reading…"));
    m_job.setFuture(QtConcurrent::run(&RobotsView::analyse, m_source, m_size->text()));
}

void RobotsView::showAnalysis()
{
    const Analysis result = m_job.result();
    QPalette colours;
    if (!result.error.isEmpty())
        colours.setColor(QPalette::WindowText, Theme(palette()).danger);
    m_note->setPalette(colours);
    m_note->setLine(result.error);
    // The swarm on show stays until a good one replaces it.
    if (!result.error.isEmpty())
        return;
    m_analysis = result;
    const Swarm& swarm = m_analysis.swarm;
    m_note->setLine(tr("%n robot(s) on %1x%2; period %L3 s", nullptr, static_cast<int>(swarm.robots.size()))
                        .arg(swarm.field.width())
                        .arg(swarm.field.height())
                        .arg(swarm.period()));
    m_jump->setEnabled(true);
    m_plot->setCurve(m_analysis.seconds, m_analysis.spreads);
    // The timeline reaches at least second 100, which is the command line's default.
    m_timeline->setRange(0, std::max(swarm.period() - 1, 100));
    m_timeline->setPosition(0);
    showSecond(0);
    if (isVisible())
        m_canvas->setFocus();
}

void RobotsView::showSecond(int second)
{
    std::vector<QPoint> places = m_analysis.swarm.placesAt(second);
    const std::array<int, 4> counts = quadrantCounts(places, m_analysis.swarm.field);
    m_product->setText(tr("Quadrants: %1 × %2 × %3 × %4 = %5")
                           .arg(counts[0])
                           .arg(counts[1])
                           .arg(counts[2])
                           .arg(counts[3])
                           .arg(productOf(counts)));
    m_canvas->present(m_analysis.swarm.field, std::move(places));
    m_plot->setMarker(second);
    m_timeline->setCaption(tr("Second %1").arg(second));
}

} // namespace beetledeck::drills::ui
