#include "widgets/shell/debrief.h"

#include "base/bad_input.h"
#include "widgets/common/marks.h"
#include "widgets/common/segmented_buttons.h"
#include "widgets/panels/plot.h"
#include "widgets/shell/dialogs/form_parts.h"

#include <QGridLayout>
#include <QtConcurrentRun>

#include <numeric>

namespace beetledeck {
namespace {

constexpr int mostTeamsInDebrief = 4;

SegmentedButtons* makeServerSwitch(const std::vector<ClientHandle*>& clients)
{
    QStringList names;
    for (const ClientHandle* client : clients)
        names << client->name();
    return new SegmentedButtons(names);
}

Plot::Curve scoreCurve(const History& history, const QString& name)
{
    Plot::Curve curve{name, {0}, {0}};
    for (const Sample& sample : history.samples()) {
        curve.xs << sample.turn;
        curve.ys << sample.score;
    }
    return curve;
}

} // namespace

Debrief::Debrief(ClientManager& manager, std::function<ClientHandle*()> shownClient, QWidget* parent)
    : QDialog(parent), m_practice(*manager.practice()), m_clients(manager.clients()),
      m_shownClient(std::move(shownClient)), m_servers(makeServerSwitch(m_clients)), m_place(headingLabel({}, 1.7)),
      m_scores(plainLabel({})), m_plot(new Plot(tr("Turn"))), m_note(faintLabel({})), m_moments(new QWidget)
{
    setWindowTitle(tr("Debrief"));
    m_servers->setObjectName("debriefServers");
    m_servers->setHidden(m_clients.size() < 2);
    m_place->setObjectName("place");
    m_scores->setObjectName("scores");
    m_note->setObjectName("debriefNote");
    auto* grid = new QGridLayout(m_moments);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setColumnStretch(1, 1);

    QBoxLayout* buttons = makeRow(nullptr, {m_servers});
    buttons->addStretch();
    // No button takes Enter, because the operator may still be pressing it for the game when the debrief opens.
    addButton(buttons, "playAgain", tr("New world…"), this, &Debrief::newWorldRequested)->setAutoDefault(false);
    addButton(buttons, "closeDebrief", tr("Close"), this, &QDialog::reject)->setAutoDefault(false);
    makeColumn(this, {m_place, m_scores, {m_plot, 1}, headingLabel(tr("What cost most")), m_note, m_moments, buttons},
               {.margins = QMargins(16, 12, 16, 12), .spacing = 10});
    resize(660, 470);

    connect(m_servers, &SegmentedButtons::chosen, this, &Debrief::refresh);
    connect(&m_search, &QFutureWatcherBase::finished, this, &Debrief::showFindings);
    connect(&m_practice, &Practice::matchEnded, this, &Debrief::onMatchEnded);
}

Debrief::~Debrief()
{
    m_search.cancel();
}

void Debrief::present()
{
    m_servers->setCurrent(static_cast<int>(std::ranges::find(m_clients, &likeliestClient()) - m_clients.begin()));
    refresh();
    show();
    activateWindow();
}

ClientHandle& Debrief::likeliestClient() const
{
    if (ClientHandle* shown = m_shownClient())
        return *shown;
    const auto byHand = std::ranges::find_if(
        m_clients, [](const ClientHandle* client) { return isByHand(client->frame().status.mode); });
    return byHand == m_clients.end() ? *m_clients.front() : **byHand;
}

ClientHandle& Debrief::chosenClient() const
{
    return *m_clients[m_servers->current()];
}

void Debrief::onMatchEnded(const QString& server)
{
    // At the contest's pace the servers end at different times, and none may interrupt the play at another.
    if (!m_hasToldOfEnd && m_practice.turnsLeft(likeliestClient().name()) == 0) {
        m_hasToldOfEnd = true;
        present();
    } else if (isVisible() && server == chosenClient().name()) {
        refresh();
    }
}

void Debrief::refresh()
{
    showStandings();
    showCurves();
    clearMoments(tr("Reading the journal…"));
    m_search.cancel();
    m_search.setFuture(QtConcurrent::run(
        [journal = chosenClient().journal(), task = chosenClient().kind().task](QPromise<Findings>& promise) {
            try {
                promise.addResult(Findings{findCostlyMoments(journal, *task, [&] { return promise.isCanceled(); })});
            } catch (const BadInput& error) {
                promise.addResult(Findings{.problem = error.message()});
            }
        }));
}

void Debrief::showStandings()
{
    const QString& server = chosenClient().name();
    const std::vector<Standing>& standings = m_practice.standings(server);
    const auto placeOf = [&](int team) {
        return 1 + std::ranges::count_if(standings,
                                         [&](const Standing& other) { return other.score > standings[team].score; });
    };
    std::vector<int> teams(standings.size());
    std::iota(teams.begin(), teams.end(), 0);
    std::ranges::stable_sort(teams, {}, placeOf);
    QStringList scores;
    for (const int team : teams) {
        if (team == 0 || scores.size() < mostTeamsInDebrief)
            scores << QString("%1. %2: %3")
                          .arg(placeOf(team))
                          .arg(m_practice.teamName(team), formatNumber(standings[team].score));
    }
    m_scores->setText(scores.join("     "));

    const QString game = chosenClient().kind().task->title() + ' ' + server;
    const bool isOver = m_practice.turnsLeft(server) == 0;
    const bool hasWon = isOver && teams.size() > 1 && placeOf(teams[1]) > placeOf(0);
    const QString place = isOver ? tr("%3: place %L1 of %L2") : tr("%3: place %L1 of %L2 so far");
    m_place->setText(hasWon ? tr("%1: we won").arg(game) : place.arg(placeOf(0)).arg(teams.size()).arg(game));
}

void Debrief::showCurves()
{
    std::vector<Plot::Curve> rivals;
    for (const History& history : m_practice.rivals(chosenClient().name()))
        rivals.push_back(scoreCurve(history, m_practice.rivalTag(static_cast<int>(rivals.size()) + 1)));
    const Plot::Curve own = scoreCurve(m_practice.ourScores(chosenClient().name()), {});
    m_plot->setCurve(own.xs, own.ys, rivals);
    m_plot->setBands({});
}

void Debrief::showFindings()
{
    if (m_search.isCanceled())
        return;
    const Findings findings = m_search.result();
    const bool isFlawless = findings.moments.empty() && findings.problem.isEmpty();
    clearMoments(isFlawless ? tr("Nothing was lost that the pilot could have saved. Well played.") : findings.problem);
    auto* grid = static_cast<QGridLayout*>(m_moments->layout());
    std::vector<Plot::Band> bands;
    for (const CostlyMoment& moment : findings.moments) {
        const int row = static_cast<int>(bands.size());
        const QString cost = tr("−%Ln point(s)", nullptr, qRound(moment.points));
        QLabel* sentence = plainLabel(moment.text(*chosenClient().kind().task->planTexts));
        sentence->setObjectName("moment");
        QPushButton* replay = namedButton("replayMoment", tr("Replay turn %L1").arg(moment.turn));
        replay->setAutoDefault(false);
        // The debrief makes way, because on a small screen it would cover the replay.
        connect(replay, &QPushButton::clicked, this, [this, turn = moment.turn] {
            hide();
            emit replayRequested(chosenClient().name(), turn);
        });
        grid->addWidget(headingLabel(cost, 1), row, 0, Qt::AlignRight);
        grid->addWidget(sentence, row, 1);
        grid->addWidget(replay, row, 2);
        bands.push_back({static_cast<double>(moment.firstTurn), moment.lastTurn + 1.0, cost, &Theme::warning});
    }
    std::ranges::sort(bands, {}, &Plot::Band::to);
    m_plot->setBands(std::move(bands));
}

void Debrief::clearMoments(const QString& note)
{
    qDeleteAll(m_moments->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    m_note->setText(note);
    m_note->setHidden(note.isEmpty());
}

} // namespace beetledeck
