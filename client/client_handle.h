#pragma once

#include "base/thread_bound.h"
#include "client/client.h"
#include "client/model/frame.h"
#include "client/model/history.h"
#include "client/model/wire_entry.h"

#include <QTimer>

namespace beetledeck {

inline constexpr std::size_t wireEntriesKept = 5000;
inline constexpr std::size_t botLinesKept = 2000;

/// The GUI thread's side of a client that runs on a thread of its own.
class ClientHandle : public QObject {
    Q_OBJECT

public:
    ClientHandle(const ClientConfig& config, net::Clock& clock);

    const ServerKind& kind() const { return m_kind; }
    const QString& name() const { return m_kind.preset.name; }
    const net::Clock& clock() const { return m_clock; }
    /// Empty if none is kept.
    const QString& journal() const { return m_journal; }
    const Frame& frame() const { return m_frame; }
    const History& history() const { return m_history; }
    const Settings& settings() const { return m_settings; }
    /// The latest entries, and how many there have ever been.
    const std::deque<WireEntry>& wire() const { return m_wire; }
    qint64 wireCount() const { return m_wireCount; }
    /// The same of a launched bot's output.
    const std::deque<BotLine>& botLines() const { return m_botLines; }
    qint64 botLineCount() const { return m_botLineCount; }
    const Charts& charts() const { return m_charts; }
    const BotChoices& botChoices() const { return m_botChoices; }

    /// Brings the frame up to date at once. This call alone waits for the client.
    void refreshNow();

    void order(const std::vector<Command>& commands) { m_client.post(&Client::order, commands); }
    void setMode(Mode mode) { m_client.post(&Client::setMode, mode); }
    void setSettings(const Settings& settings);
    void setBotChoices(const BotChoices& choices);
    void noteRivals(const std::map<QString, double>& scores) { m_client.post(&Client::noteRivals, scores); }
    void runBot(bool runs) { m_client.post(&Client::runBot, runs); }
    void typeToBot(const QString& line) { m_client.post(&Client::typeToBot, line); }
    void setContestEnd(std::optional<net::Time> end) { m_client.post(&Client::setContestEnd, end); }
    void setPace(net::Seconds turnLength, bool paused) { m_client.post(&Client::setPace, turnLength, paused); }

signals:
    void updated();
    void alerted(const beetledeck::Alert& alert);
    /// The operator changed a parameter.
    void settingsChosen();
    void botChosen(const beetledeck::BotChoices& before);

private:
    /// What has piled up on the client's thread since the last frame. Only that thread touches it.
    struct Outbox {
        std::deque<WireEntry> wire;
        std::deque<Sample> samples;
        std::deque<BotLine> botLines;
        std::map<std::pair<int, QString>, double> points; ///< by turn and chart
        std::vector<Alert> alerts;
        bool announced = false;
    };

    void announce();
    void recallHistory();
    void publish(const Client& client);
    void deliver(Frame frame, const Outbox& news);

    ServerKind m_kind;
    net::Clock& m_clock;
    QString m_journal;
    Settings m_settings;
    BotChoices m_botChoices;
    Frame m_frame;
    History m_history;
    std::deque<WireEntry> m_wire;
    qint64 m_wireCount = 0;
    std::deque<BotLine> m_botLines;
    qint64 m_botLineCount = 0;
    Charts m_charts;
    QTimer m_fetchDelay;
    Outbox m_outbox;
    ThreadBound<Client> m_client; // last, so that its thread ends before anything that it uses
};

} // namespace beetledeck
