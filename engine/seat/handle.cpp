#include "engine/seat/handle.h"

#include "engine/journal/replay.h"
#include "net/wire/words.h"

#include <QCoreApplication>

namespace beetledeck {
namespace {

constexpr int millisecondsBetweenFrames = 30;
constexpr std::size_t longestWireText = 300;

} // namespace

WireEntry WireEntry::of(const Exchange& exchange)
{
    const Reply& reply = exchange.reply;
    std::string text = reply.ok() ? "OK" : "FAILED " + std::to_string(reply.code) + ' ' + reply.message;
    for (auto line = reply.lines.begin(); line != reply.lines.end() && text.size() <= longestWireText; ++line)
        text.append(" | ").append(*line, 0, longestWireText);
    return {exchange.turn, exchange.origin, !reply.ok(),
            QString::fromStdString(net::excerpt(exchange.command.text(), longestWireText)),
            QString::fromStdString(net::excerpt(text, longestWireText))};
}

SeatHandle::SeatHandle(const SeatConfig& config, net::Clock& clock)
    : m_kind(config.kind), m_clock(clock), m_journal(config.journal), m_settings(config.settings),
      m_seat(name(), [&] { return std::make_unique<Seat>(config, clock); })
{
    m_fetchDelay.setSingleShot(true);
    m_fetchDelay.setInterval(millisecondsBetweenFrames);
    m_fetchDelay.callOnTimeout(this, &SeatHandle::fetch);

    const Seat* seat = m_seat.object();
    connect(seat, &Seat::alerted, seat, [this](const Alert& alert) {
        m_outbox.alerts.push_back(alert);
        // Another journal may have taken this one's place.
        if (alert.kind == Alert::Kind::Journal)
            recallHistory();
        announce();
    });
    connect(seat, &Seat::exchanged, seat, [this](const Exchange& exchange) {
        m_outbox.wire.push_back(WireEntry::of(exchange));
        if (m_outbox.wire.size() > wireEntriesKept)
            m_outbox.wire.pop_front();
    });
    connect(seat, &Seat::turnEnded, seat, [this](const Sample& sample) { m_outbox.samples.push_back(sample); });
    connect(seat, &Seat::changed, seat, [this] { announce(); });
    refreshNow();
    m_seat.post(&Seat::start);
    if (m_frame.status.turn > 0)
        m_seat.post([this](const Seat&) { recallHistory(); });
}

SeatHandle::~SeatHandle() = default;

void SeatHandle::order(const std::vector<Command>& commands)
{
    m_seat.post([commands](Seat& seat) { seat.order(commands); });
}

void SeatHandle::setMode(Mode mode)
{
    m_seat.post([mode](Seat& seat) { seat.setMode(mode); });
}

void SeatHandle::acceptProposals()
{
    m_seat.post(&Seat::acceptProposals);
}

void SeatHandle::setSettings(const Settings& settings)
{
    m_settings = settings;
    m_seat.post([settings](Seat& seat) { seat.setSettings(settings); });
    emit settingsChosen();
}

void SeatHandle::setContestEnd(std::optional<net::Time> end)
{
    m_seat.post([end](Seat& seat) { seat.setContestEnd(end); });
}

void SeatHandle::setPace(net::Seconds turnLength, bool paused)
{
    m_seat.post([=](Seat& seat) { seat.setPace(turnLength, paused); });
}

void SeatHandle::refreshNow()
{
    m_seat.call(std::bind_front(&SeatHandle::publish, this));
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

void SeatHandle::recallHistory()
{
    try {
        QMetaObject::invokeMethod(
            this,
            [this, past = ReplayCursor(m_journal, *m_kind.task).outline().history] {
                if (past.samples().size() > m_history.samples().size())
                    m_history = past;
            },
            Qt::QueuedConnection);
    } catch (const BadInput&) { // NOLINT(bugprone-empty-catch): the seat reports its journal's troubles
    }
}

void SeatHandle::announce()
{
    if (!std::exchange(m_outbox.announced, true))
        QMetaObject::invokeMethod(&m_fetchDelay, qOverload<>(&QTimer::start), Qt::QueuedConnection);
}

void SeatHandle::fetch()
{
    m_seat.post(std::bind_front(&SeatHandle::publish, this));
}

void SeatHandle::publish(const Seat& seat)
{
    QMetaObject::invokeMethod(
        this,
        [this, frame = Frame{seat.status(), seat.snapshot()}, news = std::exchange(m_outbox, {})] {
            deliver(frame, news);
        },
        Qt::QueuedConnection);
}

void SeatHandle::deliver(Frame frame, const Outbox& news)
{
    m_frame = std::move(frame);
    for (const Sample& sample : news.samples)
        m_history.add(sample);
    m_wire.insert(m_wire.end(), news.wire.begin(), news.wire.end());
    m_wireCount += std::ssize(news.wire);
    while (m_wire.size() > wireEntriesKept)
        m_wire.pop_front();
    emit updated();
    for (const Alert& alert : news.alerts)
        emit alerted(alert);
}

} // namespace beetledeck
