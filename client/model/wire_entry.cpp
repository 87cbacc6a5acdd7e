#include "client/model/wire_entry.h"

#include "net/wire/words.h"
#include "storage/journal/entry.h"

namespace beetledeck {
namespace {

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

WireEntry WireEntry::of(const LocalExchange& local)
{
    const auto shortened = [](const QString& text) {
        return QString::fromStdString(
            net::excerpt(text.left(2 * longestWireText).replace('\n', " | ").toStdString(), longestWireText));
    };
    return {local.turn, Origin::Bot, local.failed(), shortened(local.line), shortened(local.answer)};
}

} // namespace beetledeck
