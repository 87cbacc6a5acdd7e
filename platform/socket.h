#pragma once

#include <QByteArray>
#include <QString>

#include <chrono>
#include <span>
#include <utility>

namespace beetledeck {

/// Owns a non-blocking TCP socket. It is for what QTcpSocket cannot do: sending after the other end has closed its
/// sending side, and working without an event loop.
class Socket {
public:
    enum class Received { Data, Nothing, End, Error };
    /// A socket for waitForAny(), which sets `isReady`.
    struct Watch {
        const Socket* socket = nullptr;
        bool reads = false;
        bool writes = false;
        bool isReady = false;
    };

    /// Listens on a free port of 127.0.0.1. If the result is invalid, qt_error_string() gives the cause.
    static Socket listenOnLoopback();
    /// Returns an invalid socket if no connection is pending. Throws std::system_error if the system has run out of
    /// descriptors or memory.
    static Socket accept(qintptr listener);
    /// Returns an invalid socket on failure.
    static Socket duplicate(qintptr descriptor);
    /// Returns false if no socket became ready in time.
    static bool waitForAny(std::span<Watch> watches, std::chrono::milliseconds timeout);

    Socket(Socket&& other) noexcept : m_descriptor(std::exchange(other.m_descriptor, -1)) {}
    ~Socket();

    bool isValid() const { return m_descriptor >= 0; }
    qintptr descriptor() const { return m_descriptor; }
    quint16 localPort() const;
    /// The other end's IP address, or an empty string if the connection is gone.
    QString peerAddress() const;

    /// Appends at most `most` bytes to `input`, and never more than 64 KiB.
    Received receive(QByteArray& input, qsizetype most) const;
    /// Sends as much as the system accepts now, and removes that from `output`. False if the connection is broken.
    bool send(QByteArray& output) const;
    void closeOutput() const;

private:
    explicit Socket(qintptr descriptor) : m_descriptor(descriptor) {}

    qintptr m_descriptor;
};

/// Sends small writes at once, and has the system end the connection about 30 s after its other end has vanished.
void setSocketOptions(qintptr descriptor);

/// How many connections the system lets wait to be accepted on one port.
int largestListenBacklog();

} // namespace beetledeck
