#pragma once

#include "games/common/referee.h"
#include "games/jigsaw/model/protocol.h"

#include <QImage>

namespace beetledeck::jigsaw {

/// Makes a server's rounds the real way: shuffle, JPEG, encrypted archive. A round follows from the seed and its
/// number.
class PuzzleMaker {
public:
    struct Made {
        Round round;
        std::vector<Placement> truth; ///< in tile order
    };

    /// Both throw BadInput.
    static void check(const Settings& world);
    explicit PuzzleMaker(const WorldSetup& setup);

    /// Writes the round's archive. Rounds count from 1. Throws BadInput.
    Made make(int number) const;
    /// Removes a finished round's archive, unless they are to be kept.
    void retire(const Round& round) const;
    QString archivePath(const Round& round) const;

private:
    QImage picture(int number, QSize size, std::uint64_t seed) const;

    WorldSetup m_setup;
    std::vector<QString> m_pictures;
};

} // namespace beetledeck::jigsaw
