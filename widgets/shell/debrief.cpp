#include "widgets/shell/debrief.h"

#include "widgets/common/marks.h"
#include "widgets/common/segmented_buttons.h"
#include "widgets/panels/plot.h"
#include "widgets/shell/dialogs/form_parts.h"
#include "widgets/shell/moment_list.h"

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
      m_scores(plainLabel({})), m_plot(new Plot(tr("Turn"))), m_moments(new MomentList)
{
    setWindowTitle(tr("Debrief"));
    m_servers->setObjectName("debriefServers");
    m_servers->setHidden(m_clients.size() < 2);
    m_place->setObjectName("place");
    m_scores->setObjectName("scores");

    QBoxLayout* buttons = makeRow(nullptr, {m_servers});
    buttons->addStretch();
    // No button takes Enter, because the operator may still be pressing it for the game when the debrief opens.
    addButton(buttons, "playAgain", tr("New world…"), this, &Debrief::newWorldRequested)->setAutoDefault(false);
    addButton(buttons, "closeDebrief", tr("Close"), this, &QDialog::reject)->setAutoDefault(false);
    makeColumn(this, {m_place, m_scores, {m_plot, 1}, headingLabel(tr("What cost most")), m_moments, buttons},
               {.margins = QMargins(16, 12, 16, 12), .spacing = 10});
    resize(780, 560);

    connect(m_servers, &SegmentedButtons::chosen, this, &Debrief::refresh);
    connect(m_moments, &MomentList::found, this, &Debrief::markMoments);
    // The debrief makes way, because on a small screen it would cover the replay.
    connect(m_moments, &MomentList::replayRequested, this, [this](int turn) {
        hide();
        emit replayRequested(chosenClient().name(), turn);
    });
    connect(&m_practice, &Practice::matchEnded, this, &Debrief::onMatchEnded);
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
    m_moments->search(chosenClient().journal(), *chosenClient().kind().task);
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

void Debrief::markMoments(const std::vector<CostlyMoment>& moments)
{
    std::vector<Plot::Band> bands;
    bands.reserve(moments.size());
    for (const CostlyMoment& moment : moments)
        bands.push_back({static_cast<double>(moment.firstTurn), moment.lastTurn + 1.0, MomentList::costOf(moment),
                         &Theme::warning});
    std::ranges::sort(bands, {}, &Plot::Band::to);
    m_plot->setBands(std::move(bands));
}

} // namespace beetledeck
