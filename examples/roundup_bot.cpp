// A starter bot for Roundup: each turn it puts the cage where the most coors are expected.
//
//   g++ -std=c++20 -O2 -o roundup_bot roundup_bot.cpp       (on Windows, add -static -lws2_32)
//   BEETLEDECK_PASSWORD=... ./roundup_bot HOST PORT LOGIN

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
#else
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <thread>
#include <utility>
#include <vector>

namespace {

#ifdef _WIN32
WSADATA winsock;
[[maybe_unused]] const int started = WSAStartup(MAKEWORD(2, 2), &winsock);
const auto closeSocket = closesocket;
constexpr int sendFlags = 0;
#else
const auto closeSocket = close;
constexpr int sendFlags = MSG_NOSIGNAL;
#endif

/// The server answered FAILED.
struct Refused : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class Server {
public:
    Server(const char* host, const char* port)
    {
        addrinfo wanted{};
        wanted.ai_socktype = SOCK_STREAM;
        addrinfo* found = nullptr;
        if (getaddrinfo(host, port, &wanted, &found) != 0)
            throw std::runtime_error("unknown host or port");
        for (const addrinfo* address = found; address && m_socket < 0; address = address->ai_next) {
            m_socket = socket(address->ai_family, SOCK_STREAM, 0);
            if (connect(m_socket, address->ai_addr, address->ai_addrlen) != 0) {
                closeSocket(m_socket);
                m_socket = -1;
            }
        }
        freeaddrinfo(found);
        if (m_socket < 0)
            throw std::runtime_error("cannot connect");
        const auto set = [this](int level, int option, int value) {
            setsockopt(m_socket, level, option, reinterpret_cast<const char*>(&value), sizeof value);
        };
        set(IPPROTO_TCP, TCP_NODELAY, 1);
        // A pause may last for hours, so replies have no time limit. Keepalive notices a host that has vanished.
        set(SOL_SOCKET, SO_KEEPALIVE, 1);
#ifdef TCP_KEEPIDLE
        for (const int option : {TCP_KEEPIDLE, TCP_KEEPINTVL})
            set(IPPROTO_TCP, option, 5);
#endif
    }
    ~Server() { closeSocket(m_socket); }
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    bool logIn(const char* login, const char* password)
    {
        line(); // LOGIN
        sendLine(login);
        line(); // PASS
        sendLine(password);
        return line() == "OK";
    }

    /// Sends a command and reads its OK. The caller must read any data lines that follow.
    void ask(const std::string& command)
    {
        sendLine(command);
        const std::string status = line();
        if (status.find("forced waiting") != std::string::npos)
            endWait();
        if (status.starts_with("FAILED"))
            throw Refused(status);
    }

    /// Sends a command whose reply is a count and then a line of that many items, and returns the items.
    std::istringstream items(const std::string& command)
    {
        ask(command);
        const std::string head = line();
        return std::istringstream(std::stoi(head.substr(head.rfind(' ') + 1)) > 0 ? line() : "");
    }

    void wait()
    {
        std::cout.flush();
        ask("WAIT");
        endWait();
    }

private:
    void sendLine(std::string text) const
    {
        text += '\n';
        if (send(m_socket, text.data(), text.size(), sendFlags) != std::ssize(text))
            throw std::runtime_error("the server hung up");
    }

    /// The next line that is not blank.
    std::string line()
    {
        std::string text;
        while (text.empty()) {
            while (m_unread.find('\n') == std::string::npos) {
                std::array<char, 4096> bytes{};
                const auto count = recv(m_socket, bytes.data(), bytes.size(), 0);
                if (count <= 0)
                    throw std::runtime_error("the server hung up, or is not open");
                m_unread.append(bytes.data(), count);
            }
            text = m_unread.substr(0, m_unread.find('\n'));
            m_unread.erase(0, text.size() + 1);
            text.erase(text.find_last_not_of(" \t\r") + 1);
        }
        return text;
    }

    void endWait()
    {
        while (line() != "OK") {
        }
    }

    int m_socket = -1;
    std::string m_unread;
};

using Exits = std::map<int, std::vector<int>>;

void playTurn(Server& server, const Exits& exits)
{
    std::map<int, double> expected;
    std::istringstream coors = server.items("COORS");
    for (int cave = 0; coors >> cave;) {
        const std::vector<int>& ways = exits.at(cave);
        for (const int next : ways)
            expected[next] += 1.0 / static_cast<double>(ways.size());
    }
    if (expected.empty())
        return;
    const auto [cave, haul] = *std::ranges::max_element(expected, {}, [](const auto& entry) { return entry.second; });
    std::cout << "@colour " << cave << " gold\n@label " << cave << " best\n@chart expected " << haul << '\n';
    server.ask("CAGE " + std::to_string(cave));
}

/// It starts afresh after each login, because the world may be new, as after a warm-up.
void play(Server& server)
{
    Exits exits;
    std::istringstream tunnels = server.items("TUNNELS");
    char dash = 0;
    for (int first = 0, second = 0; tunnels >> first >> dash >> second;) {
        exits[first].push_back(second);
        exits[second].push_back(first);
    }
    for (;;) {
        try {
            playTurn(server, exits);
        } catch (const Refused& refusal) {
            std::cerr << refusal.what() << '\n';
        }
        server.wait();
    }
}

} // namespace

int main(int argc, char** argv)
{
    const char* password = std::getenv("BEETLEDECK_PASSWORD");
    if (argc < 4 || argc > 5 || !password) {
        std::cerr << "usage: BEETLEDECK_PASSWORD=... roundup_bot HOST PORT LOGIN\n";
        return 2;
    }
    for (bool reported = false;; std::this_thread::sleep_for(std::chrono::seconds(1))) {
        try {
            Server server(argv[1], argv[2]);
            if (!server.logIn(argv[3], password))
                break;
            std::cerr << "Logged in to " << argv[1] << ':' << argv[2] << " as " << argv[3] << ".\n";
            reported = false;
            play(server);
        } catch (const std::exception& error) {
            if (!std::exchange(reported, true))
                std::cerr << argv[1] << ':' << argv[2] << ": " << error.what() << ". Trying again every second.\n";
        }
    }
    std::cerr << "The server refused the login '" << argv[3] << "' or the password in BEETLEDECK_PASSWORD.\n";
    return 1;
}
