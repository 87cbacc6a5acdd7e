#pragma once

#include <QString>

namespace beetledeck {

/// A server, and our account there.
struct Endpoint {
    QString host;
    quint16 port = 0;
    QString login;
    QString password;
};

} // namespace beetledeck
