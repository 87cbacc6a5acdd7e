#include "engine/bots/passage.h"

#include "engine/bots/eavesdropper.h"
#include "games/common/bad_input.h"
#include "net/server/door.h"
#include "net/server/listener.h"
#include "net/server/outlet.h"

#include <QNetworkProxy>
#include <QTcpSocket>

namespace beetledeck {

/// Deletes itself once the server has hung up and the bot has had everything.
class Passage::Tunnel : public QObject {
public:
    Tunnel(Passage& passage, QTcpSocket& bot)
        : QObject(passage.m_door), m_passage(passage), m_bot(bot), m_toBot(bot),
          m_eavesdropper({[this](const QString& line, const QString& answer) {
                              ++m_passage.m_calls;
                              emit m_passage.answered(line, answer);
                          },
                          [this] { m_parkedAfter = m_passage.m_turnsEnded; }, [this] { onReleased(); }})
    {
        ++passage.m_tunnels;
        bot.setParent(this);
        bot.setSocketOption(QAbstractSocket::LowDelayOption, 1);
        // Until the server is reached, the system holds the rest back.
        bot.setReadBufferSize(net::longestCommandLine);
        m_server.setProxy(QNetworkProxy::NoProxy);
        connect(&m_server, &QTcpSocket::connected, this, &Tunnel::onConnected);
        connect(&m_server, &QTcpSocket::readyRead, this, &Tunnel::passDown);
        connect(&m_server, &QTcpSocket::errorOccurred, this, &Tunnel::onServerGone);
        connect(&bot, &QTcpSocket::readyRead, this, &Tunnel::passUp);
        connect(&bot, &QTcpSocket::disconnected, this, &Tunnel::passUp);
        connect(&m_toBot, &net::Outlet::finished, this, &Tunnel::end);
        m_server.connectToHost(passage.m_server.host, passage.m_server.port);
    }

    ~Tunnel() override
    {
        m_server.disconnect(this);
        m_bot.disconnect(this);
    }
    Q_DISABLE_COPY_MOVE(Tunnel)

private:
    void onConnected()
    {
        m_server.setSocketOption(QAbstractSocket::LowDelayOption, 1);
        m_toServer.emplace(m_server);
        m_passage.m_linkError.clear();
        emit m_passage.stirred();
        passUp();
    }

    void passUp()
    {
        if (!m_toServer)
            return;
        const QByteArray bytes = m_bot.readAll();
        m_toServer->write(bytes);
        m_eavesdropper.hearBot(bytes);
        if (m_toServer->bytesToWrite() > net::largestUnreadOutput)
            end();
        else if (m_bot.state() == QAbstractSocket::UnconnectedState)
            m_toServer->finish();
    }

    void passDown()
    {
        const QByteArray bytes = m_server.readAll();
        const bool botIsDeaf = m_toBot.bytesToWrite() > 4 * net::largestUnreadOutput;
        m_toBot.write(bytes);
        m_eavesdropper.hearServer(bytes);
        if (botIsDeaf)
            end();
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

    void onServerGone()
    {
        if (!m_toServer) {
            m_passage.m_linkError = m_server.errorString();
            emit m_passage.linkFailed(m_passage.m_linkError);
        }
        m_toBot.finish();
    }

    void end()
    {
        if (std::exchange(m_ended, true))
            return;
        m_eavesdropper.flush(true);
        m_server.disconnect(this);
        m_bot.disconnect(this);
        --m_passage.m_tunnels;
        deleteLater();
        emit m_passage.stirred();
    }

    Passage& m_passage;
    QTcpSocket& m_bot;
    QTcpSocket m_server;
    net::Outlet m_toBot;
    std::optional<net::Outlet> m_toServer;
    Eavesdropper m_eavesdropper;
    int m_parkedAfter = 0;
    bool m_ended = false;
};

Passage::Passage(const SeatConfig& config) : m_server(config.endpoint), m_door(new net::Door(this))
{
    if (!m_door->listen(config.relay.address, config.relay.port)) {
        throw BadInput(tr("%1 cannot listen on %2:%3: %4")
                           .arg(config.kind.preset.name, config.relay.address, QString::number(config.relay.port),
                                m_door->errorString()));
    }
    connect(m_door, &net::Door::entered, this, [this](QTcpSocket* bot) {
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
