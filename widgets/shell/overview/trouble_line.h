#pragma once

#include "client/client_handle.h"
#include "client/model/server_health.h"

#include <QAbstractButton>

namespace beetledeck {

class HealthBadge;

/// What is amiss on a server, with a button if accepting a plan would mend it.
class TroubleLine : public QWidget {
    Q_OBJECT

public:
    TroubleLine(ClientHandle& client, int lines);
    void present(const ServerHealth& health);
    const ServerHealth& health() const;

private:
    HealthBadge* m_badge;
    QAbstractButton* m_fix;
};

} // namespace beetledeck
