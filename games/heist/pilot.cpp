#include "games/heist/pilot.h"

#include <QObject>

namespace beetledeck::heist {

std::vector<Parameter> Pilot::parameters()
{
    return {{"max_teams", Parameter::Type::Integer, 50, 1, 1000,
             QObject::tr("The server's limit on teams, which no command reports")}};
}

} // namespace beetledeck::heist
