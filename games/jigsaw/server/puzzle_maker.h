#pragma once

#include "games/jigsaw/server/puzzle_store.h"

#include <QImage>

namespace beetledeck::jigsaw {

/// Makes a server's rounds the real way: shuffle, JPEG, encrypted archive. A round follows from the seed and its
/// number. A saved contest makes each round once, and reads it from its store after that.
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
    /// The same, but a contest goes on if a file cannot be written: the teams have their archives.
    Made makeToPlay(int number, const QImage& chosen = {}) const { return make(number, chosen, !m_setup.isContest); }
    /// A picture file, scaled and cropped to the puzzle's size. Throws BadInput.
    QImage fitted(const QString& path) const;
    /// Removes a finished round's archive, unless they are to be kept.
    void retire(const Round& round) const;
    QString archivePath(const Round& round) const;

private:
    Made make(int number, const QImage& chosen, bool needsFiles) const;
    StoredPuzzle cut(int number, const QImage& chosen) const;
    /// An archive of the same pixels may have been handed out under another tag, by a release whose JPEG header
    /// depended on the screen. The teams hold that one, so the round takes its name.
    void keepHandedOutName(StoredPuzzle& puzzle) const;
    QSize size() const;
    QImage picture(int number, std::uint64_t seed) const;

    WorldSetup m_setup;
    std::optional<PuzzleStore> m_store;
    std::vector<QString> m_pictures;
};

} // namespace beetledeck::jigsaw
