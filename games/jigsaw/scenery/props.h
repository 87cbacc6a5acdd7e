#pragma once

#include "games/common/random.h"

class QPainter;

// The things in a painted scene. Each stands on the origin and is about 100 units tall.
namespace beetledeck::jigsaw {

using PropPainter = void (*)(QPainter&, Random&);

void paintBalloon(QPainter& painter, Random& random);
void paintBird(QPainter& painter, Random& random);
void paintBoat(QPainter& painter, Random& random);
void paintFlower(QPainter& painter, Random& random);
void paintHouse(QPainter& painter, Random& random);
void paintLighthouse(QPainter& painter, Random& random);
void paintTree(QPainter& painter, Random& random);
void paintWindmill(QPainter& painter, Random& random);

} // namespace beetledeck::jigsaw
