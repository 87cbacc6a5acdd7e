#pragma once

#include "engine/hosting/practice_server.h"
#include "widgets/common/data_table.h"

namespace beetledeck {

/// The teams of one practice server, the best first.
class StandingsTable : public DataTable {
    Q_OBJECT

public:
    StandingsTable();
    /// Our team is the first.
    void present(const std::vector<Standing>& standings);

    static QString teamName(int team);
};

} // namespace beetledeck
