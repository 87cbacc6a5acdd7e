#include "client/passthrough_client.h"

namespace beetledeck {

PassthroughClient::PassthroughClient(ClientConfig config, net::Clock& clock)
    : Client(std::move(config), clock),
      m_journal(
          m_config.journal,
          {m_config.kind.task->id, m_config.kind.preset.name, m_config.endpoint.login, m_config.kind.preset.calls}, {},
          [this](const QString& text) { m_alerts.raise({Alert::Kind::Journal, text, m_journal.isFailing()}); }),
      m_bots(m_config, m_journal, m_alerts, [this] { return listen(); }, [this] { return m_turn; }, clock)
{
    forwardSignalsOf(m_bots);
    if (const std::optional<JournalEntry> last = m_journal.resume(nullptr)) {
        m_turn = last->turn;
        m_journal.note(Invalidated());
    }
    // The bots log in by themselves, so there is no later moment at which the login is known to be right.
    m_journal.confirmLogin();
}

PassthroughClient::~PassthroughClient()
{
    writeJournal();
}

void PassthroughClient::start()
{
    m_alerts.start();
    m_bots.open();
}

void PassthroughClient::setBotChoices(const BotChoices& choices)
{
    m_config.bot = choices;
    m_bots.applyConfig();
    emit changed();
}

int PassthroughClient::flushJournal()
{
    writeJournal();
    return m_journal.unsavedEntries();
}

ClientStatus PassthroughClient::status() const
{
    const net::Seconds turnLength(m_config.kind.preset.turnSeconds);
    ClientStatus status{.mode = Mode::External,
                        .turn = m_turn,
                        .callLimit = m_config.kind.preset.calls,
                        .turnEnd = m_turnStart + turnLength,
                        .turnLength = turnLength,
                        .driver = Driver::Bot,
                        .pastTheEnd = m_alerts.isPastTheEnd(),
                        .onlyRelays = true,
                        .alerts = m_alerts.standingAlerts()};
    m_bots.describe(status);
    if (m_proxy) {
        status.linkError = m_proxy->linkError();
        status.link = status.linkError.isEmpty() ? net::LinkState::Ready : net::LinkState::Retrying;
        status.callsUsed = m_proxy->calls();
        status.idle = true;
        status.relayPort = m_proxy->port();
        status.botConnected = m_proxy->hasBot();
    }
    return status;
}

quint16 PassthroughClient::listen()
{
    if (m_proxy)
        return m_proxy->port();
    m_proxy = std::make_unique<PassthroughProxy>(m_config, m_clock);
    const PassthroughProxy* proxy = m_proxy.get();
    connect(proxy, &PassthroughProxy::answered, this, &PassthroughClient::onAnswered);
    connect(proxy, &PassthroughProxy::turnEnded, this, &PassthroughClient::onTurnEnded);
    connect(proxy, &PassthroughProxy::botsChanged, this, &Client::changed);
    connect(proxy, &PassthroughProxy::linked, this, [this] { m_alerts.clear(AlertMonitor::Cause::Link); });
    connect(proxy, &PassthroughProxy::linkFailed, this, [this](const QString& reason) {
        const QString port = QString::number(m_config.endpoint.port);
        m_alerts.raiseUntilCleared(
            AlertMonitor::Cause::Link,
            {Alert::Kind::LinkLost, tr("No link to %1:%2: %3").arg(m_config.endpoint.host, port, reason)});
    });
    return proxy->port();
}

void PassthroughClient::onAnswered(const QString& line, const QString& answer)
{
    m_bots.log(line, answer);
    if (answer.startsWith("FAILED 6 ") || answer.startsWith("FAILED 7 "))
        m_alerts.raise({Alert::Kind::LimitHit, tr("The server's call limit was hit")});
}

void PassthroughClient::onTurnEnded()
{
    // What the bot printed before its WAIT belongs to this turn.
    m_bots.drain();
    writeJournal();
    emit turnEnded({.turn = m_turn, .driver = Driver::Bot});
    m_alerts.turnEnded(0, 0);
    ++m_turn;
    m_turnStart = m_clock.now();
    m_journal.note(TurnBegan{1});
    emit changed();
    if (m_config.turns && ++m_turnsPlayed >= *m_config.turns)
        emit finished();
}

void PassthroughClient::writeJournal()
{
    m_journal.write(m_turn, m_proxy ? m_proxy->calls() : 0);
    if (!m_journal.isFailing())
        m_alerts.clear(AlertMonitor::Cause::Journal);
}

} // namespace beetledeck
