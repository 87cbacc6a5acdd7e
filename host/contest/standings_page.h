#pragma once

#include "host/contest/broadcast.h"

namespace beetledeck {

/// A page that needs no other file, and reloads itself until the results are final.
QByteArray standingsHtml(const Broadcast& broadcast, const net::Clock& clock);
/// A row for each team, the best first. No spreadsheet takes a name in it for a formula.
QByteArray standingsCsv(const Broadcast& broadcast);

/// Whether standingsHtml() made that page, so that it may be replaced.
bool isStandingsHtml(const QByteArray& page);

} // namespace beetledeck
