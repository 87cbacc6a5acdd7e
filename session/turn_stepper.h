#pragma once

#include "client/client_handle.h"
#include "session/practice.h"

namespace beetledeck {

/// Ends a paused server's turn for each Practice::step(), but only when our client has nothing left to send. So a plan
/// that was accepted just before is carried out in its turn, and a quick run of steps costs no pilot a move.
class TurnStepper : public QObject {
    Q_OBJECT

public:
    /// It becomes the client's child.
    TurnStepper(Practice& practice, ClientHandle& client);

private:
    void request();
    void stepIfReady();

    Practice& m_practice;
    ClientHandle& m_client;
    int m_requested = 0;
    int m_endedTurn = -1; ///< the client's turn that was ended last
};

} // namespace beetledeck
