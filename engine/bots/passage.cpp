#include "engine/bots/passage.h"

#include "engine/bots/eavesdropper.h"
#include "games/common/bad_input.h"
#include "net/client/dialer.h"
#include "net/server/connection.h"
#include "net/server/door.h"
#include "net/server/listener.h"

#include <QTcpSocket>

namespace beetledeck {

/// Deletes itself once the server has hung up and the bot has had everything.
class Passage::Tunnel : public QObject {
public:
    Tunnel(Passage& passage, net::Connection& bot)
        : QObject(passage.m_door), m_passage(passage), m_bot(bot), m_dialer(passage.m_clock),
          m_eavesdropper({[this](const QString& line, const QString& answer) {
                              ++m_passage.m_calls;
                              emit m_passage.answered(line, answer);
                          },
                          [this] { m_parkedAfter = m_passage.m_turnsEnded; }, [this] { onReleased(); }})
    {
        ++passage.m_tunnels;
        bot.setParent(this);
        connect(&m_dialer, &net::Dialer::connected, this, &Tunnel::onConnected);
        connect(&m_dialer, &net::Dialer::failed, this, &Tunnel::onUnreachable);
        connect(&bot, &net::Connection::received, this, &Tunnel::passUp);
        connect(&bot, &net::Connection::finished, this, &Tunnel::end);
        m_dialer.dial(passage.m_server.host, passage.m_server.port);
    }

private:
    void onConnected(QTcpSocket* socket)
    {
        m_server = net::Connection::takeFrom(*socket);
        socket->deleteLater();
        if (!m_server) {
            onUnreachable(qt_error_string(EMFILE));
            return;
        }
        connect(m_server.get(), &net::Connection::received, this, &Tunnel::passDown);
        m_passage.m_linkError.clear();
        emit m_passage.linked();
        emit m_passage.stirred();
        passUp();
    }

    void passUp()
    {
        if (!m_server)
            return;
        const QByteArray bytes = m_bot.read(m_bot.unread().size());
        m_server->write(bytes);
        m_eavesdropper.hearBot(bytes);
        if (m_server->bytesToWrite() > net::largestUnreadOutput)
            end();
        else if (m_bot.atEnd())
            m_server->finish();
    }

    void passDown()
    {
        const QByteArray bytes = m_server->read(m_server->unread().size());
        const bool botIsDeaf = m_bot.bytesToWrite() > 4 * net::largestUnreadOutput;
        m_bot.write(bytes);
        m_eavesdropper.hearServer(bytes);
        if (botIsDeaf)
            end();
        else if (m_server->atEnd())
            m_bot.finish();
    }

    void onReleased()
    {
        // Every waiting connection hears of the same turn.
        if (m_parkedAfter != m_passage.m_turnsEnded)
            return;
        ++m_passage.m_turnsEnded;
        emit m_passage.turnEnded();
        m_passage.m_calls = 0;
    }

    void onUnreachable(const QString& reason)
    {
        m_passage.m_linkError = reason;
        emit m_passage.linkFailed(reason);
        m_bot.finish();
    }

    void end()
    {
        if (std::exchange(m_ended, true))
            return;
        m_eavesdropper.flush(true);
        m_dialer.cancel();
        if (m_server)
            m_server->disconnect(this);
        m_bot.disconnect(this);
        --m_passage.m_tunnels;
        deleteLater();
        emit m_passage.stirred();
    }

    Passage& m_passage;
    net::Connection& m_bot;
    net::Dialer m_dialer;
    std::unique_ptr<net::Connection> m_server;
    Eavesdropper m_eavesdropper;
    int m_parkedAfter = 0;
    bool m_ended = false;
};

Passage::Passage(const SeatConfig& config, net::Clock& clock)
    : m_server(config.endpoint), m_clock(clock), m_door(new net::Door(this))
{
    if (!m_door->listen(config.relay.address, config.relay.port)) {
        throw BadInput(tr("%1 cannot listen on %2:%3: %4")
                           .arg(config.kind.preset.name, config.relay.address, QString::number(config.relay.port),
                                m_door->errorString()));
    }
    connect(m_door, &net::Door::entered, this, [this](net::Connection* bot) {
        if (m_tunnels < net::mostConnectionsOfTeam)
            new Tunnel(*this, *bot);
        else
            delete bot;
    });
}

quint16 Passage::port() const
{
    return m_door->port();
}

} // namespace beetledeck
