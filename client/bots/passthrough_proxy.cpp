#include "client/bots/passthrough_proxy.h"

#include "client/bots/traffic_parser.h"
#include "net/client/dialer.h"
#include "net/server/connection.h"
#include "net/server/listener.h"

#include <QTcpSocket>

#include <system_error>

namespace beetledeck {

/// Joins one connection from a bot to one to the server. It deletes itself once the server has hung up and the bot has
/// received everything.
class PassthroughProxy::Tunnel : public QObject {
public:
    Tunnel(PassthroughProxy& proxy, net::Connection& bot)
        : QObject(&proxy.m_acceptor), m_proxy(proxy), m_bot(bot), m_dialer(proxy.m_clock),
          m_parser({[this](const QString& line, const QString& answer) {
                        ++m_proxy.m_calls;
                        emit m_proxy.answered(line, answer);
                    },
                    [this] { m_turnsEndedAtWait = m_proxy.m_turnsEnded; }, [this] { onWaitEnded(); }})
    {
        ++proxy.m_tunnels;
        bot.setParent(this);
        connect(&m_dialer, &net::Dialer::connected, this, &Tunnel::onConnected);
        connect(&m_dialer, &net::Dialer::failed, this, &Tunnel::onUnreachable);
        connect(&bot, &net::Connection::received, this, &Tunnel::forwardToServer);
        connect(&bot, &net::Connection::finished, this, &Tunnel::end);
        m_dialer.dial(proxy.m_server.host, proxy.m_server.port);
    }

private:
    void onConnected(QTcpSocket* socket)
    {
        m_server = net::Connection::takeFrom(*socket);
        socket->deleteLater();
        if (!m_server) {
            onUnreachable(QString::fromStdString(std::make_error_code(std::errc::too_many_files_open).message()));
            return;
        }
        connect(m_server.get(), &net::Connection::received, this, &Tunnel::forwardToBot);
        m_proxy.m_linkError.clear();
        emit m_proxy.linked();
        emit m_proxy.botsChanged();
        forwardToServer();
    }

    void forwardToServer()
    {
        if (!m_server)
            return;
        const QByteArray bytes = m_bot.read(m_bot.unread().size());
        m_server->write(bytes);
        m_parser.feedFromBot(bytes);
        if (m_server->bytesToWrite() > net::largestUnreadOutput)
            end();
        else if (m_bot.atEnd())
            m_server->finish();
    }

    void forwardToBot()
    {
        const QByteArray bytes = m_server->read(m_server->unread().size());
        const bool botIsNotReading = m_bot.bytesToWrite() > 4 * net::largestUnreadOutput;
        m_bot.write(bytes);
        m_parser.feedFromServer(bytes);
        if (botIsNotReading)
            end();
        else if (m_server->atEnd())
            m_bot.finish();
    }

    void onWaitEnded()
    {
        // Several connections may wait for the same turn to end, and only the first to wake counts it.
        if (m_turnsEndedAtWait != m_proxy.m_turnsEnded)
            return;
        ++m_proxy.m_turnsEnded;
        emit m_proxy.turnEnded();
        m_proxy.m_calls = 0;
    }

    void onUnreachable(const QString& reason)
    {
        m_proxy.m_linkError = reason;
        emit m_proxy.linkFailed(reason);
        m_bot.finish();
    }

    void end()
    {
        if (std::exchange(m_ended, true))
            return;
        m_parser.flush(true);
        m_dialer.cancel();
        if (m_server)
            m_server->disconnect(this);
        m_bot.disconnect(this);
        --m_proxy.m_tunnels;
        deleteLater();
        emit m_proxy.botsChanged();
    }

    PassthroughProxy& m_proxy;
    net::Connection& m_bot;
    net::Dialer m_dialer;
    std::unique_ptr<net::Connection> m_server;
    TrafficParser m_parser;
    int m_turnsEndedAtWait = 0;
    bool m_ended = false;
};

PassthroughProxy::PassthroughProxy(const ClientConfig& config, net::Clock& clock)
    : m_server(config.endpoint), m_clock(clock)
{
    m_acceptor.listen(config.kind.preset.name, config.relay.address, config.relay.port);
    connect(&m_acceptor, &net::TcpAcceptor::accepted, this, [this](net::Connection* bot) {
        if (m_tunnels < net::mostConnectionsOfTeam)
            new Tunnel(*this, *bot);
        else
            delete bot;
    });
}

} // namespace beetledeck
