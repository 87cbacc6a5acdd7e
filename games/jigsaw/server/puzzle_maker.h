#pragma once

#include "games/jigsaw/server/puzzle_store.h"

#include <QImage>

namespace beetledeck::jigsaw {

/// Makes a server's rounds as the real contest does: it shuffles a picture, saves it as JPEG and packs an encrypted
/// archive. The seed and the round's number determine the round. A saved contest makes each round once and stores it.
class PuzzleMaker {
public:
    struct MadeRound {
        Round round;
        std::vector<Placement> truth; ///< in tile order
        QImage shuffled;
    };

    /// These three throw BadInput.
    static std::vector<QString> picturesIn(const QString& folder);
    static void check(const Settings& world);
    explicit PuzzleMaker(const WorldSetup& setup);

    /// Makes a round, counting from 1, and writes its archive. A `chosen` picture comes from loadScaled(). Throws
    /// BadInput.
    MadeRound make(int number, const QImage& chosen = {}) const { return make(number, chosen, true); }
    /// Like make(), but in a contest a file that cannot be written is only logged: the teams have their archives.
    MadeRound makeForPlay(int number, const QImage& chosen = {}) const
    {
        return make(number, chosen, !m_setup.isContest);
    }
    /// A picture file, scaled and cropped to the puzzle's size. Throws BadInput.
    QImage loadScaled(const QString& path) const;
    /// Removes a finished round's archive, unless they are to be kept.
    void removeArchive(const Round& round) const;
    QString archivePath(const Round& round) const;

private:
    MadeRound make(int number, const QImage& chosen, bool needsFiles) const;
    StoredPuzzle generate(int number, const QImage& chosen) const;
    /// Earlier releases wrote the screen's resolution into the JPEG, so the same pixels could get another name. If an
    /// archive of the same pixels was handed out under such a name, the round takes that name.
    void keepHandedOutName(StoredPuzzle& puzzle) const;
    QSize size() const;
    QImage picture(int number, std::uint64_t seed) const;

    WorldSetup m_setup;
    std::optional<PuzzleStore> m_store;
    std::vector<QString> m_pictures;
};

} // namespace beetledeck::jigsaw
