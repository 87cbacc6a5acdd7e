#include "engine/seat/handle.h"

#include "engine/journal/replay.h"
#include "net/wire/words.h"

#include <QCoreApplication>

namespace beetledeck {
namespace {

constexpr int millisecondsBetweenFrames = 30;
constexpr std::size_t longestWireText = 300;

template <class Entry>
void appendBounded(std::deque<Entry>& entries, Entry entry, std::size_t most)
{
    entries.push_back(std::move(entry));
    if (entries.size() > most)
        entries.pop_front();
}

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

WireEntry WireEntry::of(const Aside& aside)
{
    const auto shortened = [](const QString& text) {
        return QString::fromStdString(
            net::excerpt(text.left(2 * longestWireText).replace('\n', " | ").toStdString(), longestWireText));
    };
    return {aside.turn, Origin::Bot, aside.failed(), shortened(aside.line), shortened(aside.answer)};
}

SeatHandle::SeatHandle(const SeatConfig& config, net::Clock& clock)
    : m_kind(config.kind), m_clock(clock), m_journal(config.journal), m_settings(config.settings),
      m_botChoices(config.bot), m_seat(name(), [&] { return std::make_unique<Seat>(config, clock); })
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
        appendBounded(m_outbox.wire, WireEntry::of(exchange), wireEntriesKept);
    });
    connect(seat, &Seat::setAside, seat,
            [this](const Aside& aside) { appendBounded(m_outbox.wire, WireEntry::of(aside), wireEntriesKept); });
    connect(seat, &Seat::botSaid, seat,
            [this](const BotLine& line) { appendBounded(m_outbox.botLines, line, botLinesKept); });
    connect(seat, &Seat::plotted, seat,
            [this](const ChartPoint& point) { m_outbox.points[{point.turn, point.chart}] = point.value; });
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

void SeatHandle::setBotChoices(const BotChoices& choices)
{
    m_seat.post([choices](Seat& seat) { seat.setBotChoices(choices); });
    emit botChosen(std::exchange(m_botChoices, choices));
}

void SeatHandle::runBot(bool runs)
{
    m_seat.post([runs](Seat& seat) { seat.runBot(runs); });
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
            [this, past = ReplayCursor(m_journal, *m_kind.task).outline()] {
                if (past.history.samples().size() > m_history.samples().size()) {
                    m_history = past.history;
                    m_charts = past.charts;
                }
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
