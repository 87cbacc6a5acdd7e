#pragma once

#include "app/arguments.h"
#include "client/model/config.h"
#include "storage/profile/profile.h"

namespace beetledeck::cli {

/// The servers that the command line names. With --port they count up from it; port 0 stays 0. Throws BadInput.
std::vector<ServerProfile> chooseServers(const Arguments& arguments, Profile profile, int lowestPort);

void addConnectionOptions(Arguments& arguments);
/// A client for each server named, from the profile, the options and the password. Throws BadInput.
std::vector<ClientConfig> chooseClients(const Arguments& arguments);

} // namespace beetledeck::cli
