#pragma once

#include "host/contest/live/contest_host.h"

// Small forms that edit a running contest's file. They are not modal. If a change is refused, the form stays open and
// says why.
namespace beetledeck {

/// For a team without a login, it adds one.
void showTeamDialog(ContestHost& host, const Account& team, QWidget* parent);
void showEndDialog(ContestHost& host, QWidget* parent);

} // namespace beetledeck
