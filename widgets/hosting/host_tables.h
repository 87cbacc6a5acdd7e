#pragma once

#include "host/contest/live/contest_host.h"
#include "widgets/common/data_table.h"

namespace beetledeck {

/// Shows for each team the servers that it is connected to, its calls, its limit errors and its failed logins.
class TeamTable : public DataTable {
    Q_OBJECT

public:
    explicit TeamTable(const ContestHost& host);
    void updateRows();

private:
    const ContestHost& m_host;
};

/// Shows for each server its port, its turn, and whether it is being saved.
class ServerTable : public DataTable {
    Q_OBJECT

public:
    explicit ServerTable(const ContestHost& host);
    void updateRows();

private:
    QString stateOf(int server) const;

    const ContestHost& m_host;
};

} // namespace beetledeck
