#include "engine/deck.h"

#include <QRandomGenerator>

#include <algorithm>

namespace beetledeck {
namespace {

constexpr int callsKeptForOperator = 3;

Overrides differences(const Settings& chosen, const Settings& standard)
{
    Overrides changed;
    for (const Parameter& parameter : standard.parameters()) {
        if (chosen.real(parameter.name) != standard.real(parameter.name))
            changed[parameter.name] = chosen.real(parameter.name);
    }
    return changed;
}

} // namespace

Deck::Deck(Profile profile, const PracticeOptions& practice, const QString& stateDir, net::Clock& clock)
    : m_profile(std::move(profile))
{
    if (m_profile.practice)
        m_practice = std::make_unique<Practice>(m_profile, practice, clock);
    for (ServerProfile& server : m_profile.servers) {
        if (server.enabled)
            addSeat(server, m_practice ? QDir(stateDir).filePath("practice") : stateDir, clock);
    }
}

Deck::~Deck() = default;

std::vector<SeatHandle*> Deck::seats(const Task* onlyOf) const
{
    std::vector<SeatHandle*> found;
    for (const auto& seat : m_seats) {
        if (!onlyOf || seat->kind().task == onlyOf)
            found.push_back(seat.get());
    }
    return found;
}

void Deck::setMode(Mode mode, const Task* onlyOf)
{
    for (SeatHandle* seat : seats(onlyOf))
        seat->setMode(mode);
}

void Deck::raise(const QString& server, const Alert& alert)
{
    const auto earlier = std::ranges::find_if(
        m_alerts, [&](const AlertCount& entry) { return entry.server == server && entry.latest.kind == alert.kind; });
    const int count = earlier == m_alerts.end() ? 1 : earlier->count + 1;
    if (earlier != m_alerts.end())
        m_alerts.erase(earlier);
    m_alerts.insert(m_alerts.begin(), {server, alert, count, QDateTime::currentDateTime()});
    emit alertsChanged();
}

void Deck::markAlertsSeen()
{
    for (AlertCount& entry : m_alerts)
        entry.seen = true;
    emit alertsChanged();
}

void Deck::clearAlerts()
{
    m_alerts.clear();
    emit alertsChanged();
}

void Deck::addSeat(ServerProfile& server, const QString& stateDir, net::Clock& clock)
{
    SeatConfig config = m_profile.seatConfig(server, clock);
    config.operatorReserve = callsKeptForOperator;
    config.journal = journalPath(stateDir, server.name());
    config.resumesMode = true;
    config.seed = QRandomGenerator::global()->generate64();
    if (m_practice)
        m_practice->redirect(config);
    SeatHandle* seat = m_seats.emplace_back(std::make_unique<SeatHandle>(config, clock)).get();

    connect(seat, &SeatHandle::alerted, this, [this, seat](const Alert& alert) { raise(seat->name(), alert); });
    connect(seat, &SeatHandle::settingsChosen, this, [this, seat, &server] {
        server.pilot = differences(seat->settings(), server.kind.pilotSettings());
        emit profileChanged();
    });
    if (m_practice) {
        connect(m_practice.get(), &Practice::paceChanged, seat,
                [this, seat] { seat->setPace(m_practice->turnLength(seat->kind()), m_practice->paused()); });
    }
}

} // namespace beetledeck
