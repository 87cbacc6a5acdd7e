#pragma once

#include "games/drills/robots.h"

#include <QString>

#include <optional>

// Everything here throws BadInput.
namespace beetledeck::drills {

inline constexpr qint64 largestSwarmFile = 32 << 20;

QString readSwarmFile(const QString& path);
/// Reads `WIDTHxHEIGHT`.
QSize parseFieldSize(const QString& text);
/// Reads one `p=X,Y v=DX,DY` per line. If no field is given, the smallest that holds every robot is used.
Swarm parseSwarm(const QString& text, std::optional<QSize> field);

} // namespace beetledeck::drills
