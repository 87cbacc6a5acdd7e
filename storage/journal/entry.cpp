#include "storage/journal/entry.h"

#include "games/common/state_archive.h"

#include <QDataStream>
#include <QIODevice>
#include <QtEndian>

#include <zlib.h>

namespace beetledeck {
namespace {

constexpr int quickCompression = 3;
/// An event is stored after its index in JournalEvent, except for these two. The id of the plan that an exchange serves
/// comes before the exchange.
constexpr qint32 exchangeOfPlan = 7;
constexpr qint32 lineOfBot = 8;
static_assert(std::is_same_v<std::variant_alternative_t<exchangeOfPlan, JournalEvent>, BotLine>);

void putText(QDataStream& stream, const std::string& text)
{
    stream.writeBytes(text.data(), static_cast<uint>(text.size()));
}

std::string takeText(QDataStream& stream)
{
    QByteArray text;
    stream >> text;
    return text.toStdString();
}

qint32 takeNumber(QDataStream& stream, qint32 most = std::numeric_limits<qint32>::max())
{
    qint32 number = 0;
    stream >> number;
    if (stream.status() != QDataStream::Ok || number < 0 || number > most)
        throw std::runtime_error("an entry is damaged");
    return number;
}

PlanChanges takePlanChanges(QDataStream& stream)
{
    PlanChanges changes;
    StateArchive archive(QByteArray::fromStdString(takeText(stream)));
    changes.archive(archive);
    return changes;
}

BotLine takeBotLine(QDataStream& stream)
{
    return {takeNumber(stream),
            static_cast<BotLine::Source>(takeNumber(stream, static_cast<int>(BotLine::Source::Input))),
            QString::fromStdString(takeText(stream))};
}

Exchange takeExchange(QDataStream& stream, net::Vocabulary vocabulary, int plan)
{
    Exchange exchange{.plan = plan};
    exchange.turn = takeNumber(stream);
    exchange.origin = static_cast<Origin>(takeNumber(stream, static_cast<int>(Origin::Bot)));
    try {
        exchange.command = net::parseCommand(takeText(stream), vocabulary, net::Directives::Allowed);
    } catch (const net::Refusal&) {
        throw std::runtime_error("an entry holds an unknown command");
    }
    exchange.reason = QString::fromStdString(takeText(stream));
    exchange.reply.code = takeNumber(stream);
    exchange.reply.message = takeText(stream);
    exchange.reply.lines.resize(takeNumber(stream, static_cast<qint32>(stream.device()->bytesAvailable())));
    for (std::string& line : exchange.reply.lines)
        line = takeText(stream);
    return exchange;
}

} // namespace

QByteArray inflated(const QByteArray& bytes)
{
    constexpr int lengthBytes = 4;
    constexpr qint64 bestRatioOfZlib = 1032;
    uLongf length = bytes.size() > lengthBytes ? qFromBigEndian<quint32>(bytes.constData()) : 0;
    QByteArray plain(std::min(static_cast<qint64>(length), bestRatioOfZlib * bytes.size()), Qt::Uninitialized);
    length = plain.size();
    if (length == 0 ||
        uncompress(reinterpret_cast<Bytef*>(plain.data()), &length,
                   reinterpret_cast<const Bytef*>(bytes.constData() + lengthBytes), bytes.size() - lengthBytes) != Z_OK)
        throw std::runtime_error("compressed bytes are damaged");
    plain.truncate(static_cast<qsizetype>(length));
    return plain;
}

QByteArray encodeEvents(const std::vector<JournalEvent>& events)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const JournalEvent& event : events) {
        const auto* exchange = std::get_if<Exchange>(&event);
        const auto* said = std::get_if<BotLine>(&event);
        if (exchange && exchange->plan != 0)
            stream << exchangeOfPlan << qint32{exchange->plan};
        else
            stream << (said ? lineOfBot : static_cast<qint32>(event.index()));
        if (const auto* began = std::get_if<TurnBegan>(&event)) {
            stream << qint32{began->elapsed};
        } else if (const auto* mode = std::get_if<Mode>(&event)) {
            stream << static_cast<qint32>(*mode);
        } else if (exchange) {
            stream << qint32{exchange->turn} << static_cast<qint32>(exchange->origin);
            putText(stream, exchange->command.text());
            putText(stream, exchange->reason.toStdString());
            stream << qint32{exchange->reply.code};
            putText(stream, exchange->reply.message);
            stream << static_cast<qint32>(exchange->reply.lines.size());
            for (const std::string& line : exchange->reply.lines)
                putText(stream, line);
        } else if (const auto* local = std::get_if<LocalExchange>(&event)) {
            stream << qint32{local->turn};
            putText(stream, local->line.toStdString());
            putText(stream, local->answer.toStdString());
        } else if (const auto* drawn = std::get_if<DrawingLine>(&event)) {
            putText(stream, drawn->line.toStdString());
        } else if (said) {
            stream << qint32{said->turn} << static_cast<qint32>(said->source);
            putText(stream, said->text.toStdString());
        } else if (const auto* planned = std::get_if<PlanChanges>(&event)) {
            StateArchive archive;
            PlanChanges(*planned).archive(archive);
            stream << archive.bytes();
        }
    }
    return qCompress(bytes, quickCompression);
}

std::vector<JournalEvent> decodeEvents(const QByteArray& bytes, net::Vocabulary vocabulary)
{
    QDataStream stream(inflated(bytes));
    std::vector<JournalEvent> events;
    do {
        switch (takeNumber(stream, lineOfBot)) {
        case 0: events.emplace_back(TurnBegan{takeNumber(stream)}); break;
        case 1: events.emplace_back(Invalidated()); break;
        case 2: events.emplace_back(static_cast<Mode>(takeNumber(stream, static_cast<int>(Mode::External)))); break;
        case 3: events.emplace_back(takeExchange(stream, vocabulary, 0)); break;
        case 4:
            events.emplace_back(LocalExchange{takeNumber(stream), QString::fromStdString(takeText(stream)),
                                              QString::fromStdString(takeText(stream))});
            break;
        case 5: events.emplace_back(DrawingLine{QString::fromStdString(takeText(stream))}); break;
        case 6: events.emplace_back(takePlanChanges(stream)); break;
        case lineOfBot: events.emplace_back(takeBotLine(stream)); break;
        default: events.emplace_back(takeExchange(stream, vocabulary, takeNumber(stream)));
        }
    } while (!stream.atEnd());
    return events;
}

void replayEvent(const JournalEvent& event, GameState& state)
{
    if (const auto* began = std::get_if<TurnBegan>(&event))
        state.beginTurn(began->elapsed);
    if (std::holds_alternative<Invalidated>(event))
        state.invalidate();
    if (const auto* changes = std::get_if<PlanChanges>(&event)) {
        PlanBook plans = state.plans();
        plans.apply(*changes);
        state.setPlans(std::move(plans));
    }
    // What a directive did to the plans is among their changes.
    const auto* exchange = std::get_if<Exchange>(&event);
    if (!exchange || exchange->command.is(net::waitVerb) || isAboutPlans(exchange->command) ||
        (exchange->command.isDirective() && !exchange->reply.ok()))
        return;
    try {
        state.apply(*exchange);
    } catch (const net::ProtocolError&) { // NOLINT(bugprone-empty-catch): it raised its alert when it happened
    } catch (const net::Refusal&) {       // NOLINT(bugprone-empty-catch): what it refers to fell in a gap
    }
}

} // namespace beetledeck
