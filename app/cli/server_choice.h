#pragma once

#include "app/arguments.h"
#include "client/model/config.h"
#include "storage/profile/profile.h"

namespace beetledeck::cli {

/// Lists the names that SERVER can take in the help.
void addServerNames(Arguments& arguments);
/// The servers that the command line names. With --port they count up from it; port 0 stays 0. Throws BadInput.
std::vector<ServerProfile> chooseServers(const Arguments& arguments, Profile profile);

void addConnectionOptions(Arguments& arguments);
/// The profile with the connection options applied, and with only the servers that are named, or else enabled.
/// Throws BadInput.
Profile readProfile(const Arguments& arguments);
/// A config for each server of the profile. If a password is missing, the user is asked once. Throws BadInput.
std::vector<ClientConfig> makeClientConfigs(const Arguments& arguments, const Profile& profile);

} // namespace beetledeck::cli
