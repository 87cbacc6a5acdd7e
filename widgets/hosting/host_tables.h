#pragma once

#include "host/contest/contest_host.h"
#include "widgets/common/data_table.h"

namespace beetledeck {

/// A row a team: who is connected to what, its calls, its limit errors and its failed logins.
class TeamTable : public DataTable {
    Q_OBJECT

public:
    explicit TeamTable(const ContestHost& host);
    void showHost();

private:
    const ContestHost& m_host;
};

/// A row a server: its port, its turn, and whether it is being saved.
class ServerTable : public DataTable {
    Q_OBJECT

public:
    explicit ServerTable(const ContestHost& host);
    void showHost();

private:
    QString stateOf(int server) const;

    const ContestHost& m_host;
};

} // namespace beetledeck
