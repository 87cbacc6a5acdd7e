#include "client/client_handle.h"

#include "client/replay/replay.h"

#include <QCoreApplication>

namespace beetledeck {
namespace {

constexpr int millisecondsBetweenFrames = 30;

template <class Entry>
void appendBounded(std::deque<Entry>& entries, Entry entry, std::size_t most)
{
    entries.push_back(std::move(entry));
    if (entries.size() > most)
        entries.pop_front();
}

} // namespace

ClientHandle::ClientHandle(const ClientConfig& config, net::Clock& clock)
    : m_kind(config.kind), m_clock(clock), m_journal(config.journal), m_settings(config.settings),
      m_botChoices(config.bot), m_client(name(), [&] { return makeClient(config, clock); })
{
    m_fetchDelay.setSingleShot(true);
    m_fetchDelay.setInterval(millisecondsBetweenFrames);
    m_fetchDelay.callOnTimeout(this, [this] { m_client.post(std::bind_front(&ClientHandle::publish, this)); });

    const Client* client = m_client.object();
    connect(client, &Client::alerted, client, [this](const Alert& alert) {
        m_outbox.alerts.push_back(alert);
        // Another journal may have taken this one's place.
        if (alert.kind == Alert::Kind::Journal)
            recallHistory();
        announce();
    });
    connect(client, &Client::exchanged, client, [this](const Exchange& exchange) {
        if (!exchange.command.isDirective())
            appendBounded(m_outbox.wire, WireEntry::of(exchange), wireEntriesKept);
    });
    connect(client, &Client::answeredLocally, client, [this](const LocalExchange& local) {
        appendBounded(m_outbox.wire, WireEntry::of(local), wireEntriesKept);
    });
    connect(client, &Client::botSaid, client,
            [this](const BotLine& line) { appendBounded(m_outbox.botLines, line, botLinesKept); });
    connect(client, &Client::plotted, client,
            [this](const ChartPoint& point) { m_outbox.points[{point.turn, point.chart}] = point.value; });
    connect(client, &Client::turnEnded, client, [this](const Sample& sample) { m_outbox.samples.push_back(sample); });
    connect(client, &Client::changed, client, [this] { announce(); });
    refreshNow();
    m_client.post(&Client::start);
    if (m_frame.status.turn > 0)
        m_client.post([this](const Client&) { recallHistory(); });
}

void ClientHandle::setSettings(const Settings& settings)
{
    m_settings = settings;
    m_client.post(&Client::setSettings, settings);
    emit settingsChosen();
}

void ClientHandle::setBotChoices(const BotChoices& choices)
{
    m_client.post(&Client::setBotChoices, choices);
    emit botChosen(std::exchange(m_botChoices, choices));
}

void ClientHandle::refreshNow()
{
    m_client.call(std::bind_front(&ClientHandle::publish, this));
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

void ClientHandle::recallHistory()
{
    try {
        QMetaObject::invokeMethod(
            this,
            [this, past = ReplayCursor(m_journal, *m_kind.task).outline()] {
                if (past.history.samples().size() > m_history.samples().size()) {
                    m_history = past.history;
                    m_charts = past.charts;
                }
            },
            Qt::QueuedConnection);
    } catch (const BadInput&) { // NOLINT(bugprone-empty-catch): the client reports its journal's troubles
    }
}

void ClientHandle::announce()
{
    if (!std::exchange(m_outbox.announced, true))
        QMetaObject::invokeMethod(&m_fetchDelay, qOverload<>(&QTimer::start), Qt::QueuedConnection);
}

void ClientHandle::publish(const Client& client)
{
    QMetaObject::invokeMethod(
        this,
        [this, frame = Frame{client.status(), client.snapshot()}, news = std::exchange(m_outbox, {})] {
            deliver(frame, news);
        },
        Qt::QueuedConnection);
}

void ClientHandle::deliver(Frame frame, const Outbox& news)
{
    m_frame = std::move(frame);
    for (const Sample& sample : news.samples)
        m_history.add(sample);
    for (const WireEntry& entry : news.wire)
        appendBounded(m_wire, entry, wireEntriesKept);
    m_wireCount += std::ssize(news.wire);
    for (const BotLine& line : news.botLines)
        appendBounded(m_botLines, line, botLinesKept);
    m_botLineCount += std::ssize(news.botLines);
    for (const auto& [where, value] : news.points)
        plot(m_charts, where.second, where.first, value);
    emit updated();
    for (const Alert& alert : news.alerts)
        emit alerted(alert);
}

} // namespace beetledeck
