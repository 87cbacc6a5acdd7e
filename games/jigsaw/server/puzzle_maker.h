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
        QImage shuffled;
    };

    /// These three throw BadInput.
    static std::vector<QString> picturesIn(const QString& folder);
    static void check(const Settings& world);
    explicit PuzzleMaker(const WorldSetup& setup);

    /// Writes the round's archive. Rounds count from 1. `chosen`, if any, comes from fitted(). Throws BadInput.
    Made make(int number, const QImage& chosen = {}) const { return make(number, chosen, true); }
    /// The same, but in a contest an archive that cannot be written is no failure: the teams have theirs.
    Made makeToPlay(int number, const QImage& chosen = {}) const { return make(number, chosen, !m_setup.isContest); }
    /// A picture file, scaled and cropped to the puzzle's size. Throws BadInput.
    QImage fitted(const QString& path) const;
    /// Removes a finished round's archive, unless they are to be kept.
    void retire(const Round& round) const;
    QString archivePath(const Round& round) const;

private:
    Made make(int number, const QImage& chosen, bool needsArchive) const;
    QSize size() const;
    QImage picture(int number, std::uint64_t seed) const;

    WorldSetup m_setup;
    std::vector<QString> m_pictures;
};

} // namespace beetledeck::jigsaw
