#pragma once

#include "games/drills/robots.h"

#include <QString>

#include <optional>

// Everything here throws BadInput.
namespace beetledeck::drills {

inline constexpr qint64 largestSwarmFile = 32 << 20;

QString readSwarmFile(const QString& path);
/// `WxH`.
QSize parseFieldSize(const QString& text);
/// A robot a line, `p=X,Y v=DX,DY`. Without a field, the smallest that holds them all.
Swarm parseSwarm(const QString& text, std::optional<QSize> field);

} // namespace beetledeck::drills
