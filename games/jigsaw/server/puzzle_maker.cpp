#include "games/jigsaw/server/puzzle_maker.h"

#include "base/bad_input.h"
#include "base/log.h"
#include "games/jigsaw/pictures/archive.h"
#include "games/jigsaw/pictures/reading.h"
#include "games/jigsaw/pictures/scramble.h"
#include "games/jigsaw/scenery/scenery.h"

#include <QCryptographicHash>
#include <QDir>
#include <QImageReader>
#include <QRegularExpression>
#include <QtEndian>

namespace beetledeck::jigsaw {
namespace {

constexpr qint64 mostScenePixels = 32'000'000;
constexpr int tagLength = 4;

/// The seed is a one-way hash, so that the next password cannot be derived from a round's password.
Random randomFrom(const QByteArray& bytes)
{
    return Random(qFromBigEndian<quint64>(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).constData()));
}

std::string randomWord(Random& random, int length, std::string_view letters)
{
    std::string word(length, ' ');
    for (char& letter : word)
        letter = letters[random.below(static_cast<int>(letters.size()))];
    return word;
}

} // namespace

std::vector<QString> PuzzleMaker::picturesIn(const QString& folder)
{
    std::vector<QString> paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
        if (const QByteArray format = QImageReader::imageFormat(file.filePath()); format == "jpeg" || format == "png")
            paths.push_back(file.filePath());
    }
    if (paths.empty())
        throw BadInput(QObject::tr("There is no JPEG or PNG picture in %1").arg(folder));
    return paths;
}

void PuzzleMaker::check(const Settings& world)
{
    const qint64 tile = world.integer("tile");
    if (tile * tile * world.integer("columns") * world.integer("rows") > mostScenePixels)
        throw BadInput(QObject::tr("A puzzle may have at most %L1 pixels").arg(mostScenePixels));
}

PuzzleMaker::PuzzleMaker(const WorldSetup& setup) : m_setup(setup)
{
    check(setup.settings);
    if (!setup.archives.isEmpty() && !QDir().mkpath(setup.archives))
        throw BadInput(QObject::tr("Cannot make the archive folder %1").arg(setup.archives));
    if (!setup.savedPuzzles.isEmpty())
        m_store.emplace(setup.savedPuzzles)
            .checkRounds({setup.settings.integer("columns"), setup.settings.integer("rows")});
    auto held = m_store ? m_store->pictures() : std::nullopt;
    if (!held && !setup.pictures.isEmpty()) {
        m_pictures = picturesIn(setup.pictures);
        Random(setup.seed).shuffle(m_pictures);
        m_pictures.resize(std::min<std::size_t>(m_pictures.size(), setup.settings.integer("rounds")));
    }
    if (!held && m_store && setup.isContest) {
        m_store->fill(m_pictures);
        held = m_store->pictures();
    }
    m_pictures = held.value_or(m_pictures);
}

PuzzleMaker::MadeRound PuzzleMaker::make(int number, const QImage& chosen, bool needsFiles) const
{
    const Grid grid{m_setup.settings.integer("columns"), m_setup.settings.integer("rows")};
    const std::optional<StoredPuzzle> stored = m_store ? m_store->load(number, grid) : std::nullopt;
    StoredPuzzle puzzle = stored ? *stored : generate(number, chosen);
    if (m_store && !stored)
        keepHandedOutName(puzzle);

    Round round{puzzle.name, puzzle.password, grid};
    try {
        if (m_store && !stored && m_setup.isContest)
            m_store->save(number, puzzle);
        if (!m_setup.archives.isEmpty()) {
            packPicture(archivePath(round), QString::fromStdString(round.name) + ".jpg", puzzle.jpeg,
                        QString::fromStdString(round.password),
                        m_setup.needsStrongCipher ? Cipher::Aes : Cipher::Traditional);
        }
    } catch (const BadInput& error) {
        if (needsFiles)
            throw;
        qCWarning(lcBeetledeck).noquote() << error.message();
    }
    return {round, std::move(puzzle.truth), decodePicture(puzzle.jpeg, QString::fromStdString(round.name), false)};
}

StoredPuzzle PuzzleMaker::generate(int number, const QImage& chosen) const
{
    const Settings& settings = m_setup.settings;
    Random random = randomFrom(QByteArray::number(qulonglong{m_setup.seed}) + ' ' + QByteArray::number(number));
    const std::uint64_t sceneSeed = random.next();
    Scrambled scrambled =
        scramble(chosen.isNull() ? picture(number, sceneSeed) : chosen, settings.integer("tile"), random);

    StoredPuzzle puzzle{.truth = std::move(scrambled.truth),
                        .jpeg = encodeJpeg(scrambled.image, settings.integer("quality"))};
    // The name ends in a hash of the picture, so that an archive of another picture is never taken for this round's.
    Random tag = randomFrom(puzzle.jpeg);
    const QString server = QString(m_setup.server).remove(QRegularExpression("[^A-Za-z0-9]")).left(20);
    puzzle.name = QString("%1.%2.").arg(server).arg(number, 3, 10, QChar('0')).toStdString() +
                  randomWord(tag, tagLength, "bcdfghjklmnpqrstvwxz");
    puzzle.password = randomWord(random, 16, "ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz23456789");
    return puzzle;
}

void PuzzleMaker::keepHandedOutName(StoredPuzzle& puzzle) const
{
    if (m_setup.archives.isEmpty())
        return;
    const QString pattern = QString::fromStdString(puzzle.name).chopped(tagLength) + QString(tagLength, '?') + ".zip";
    for (const QFileInfo& archive : QDir(m_setup.archives).entryInfoList({pattern}, QDir::Files)) {
        if (archive.completeBaseName().toStdString() == puzzle.name)
            continue;
        try {
            Progress progress;
            const QByteArray jpeg =
                unpackPicture(archive.filePath(), QString::fromStdString(puzzle.password), progress);
            if (decodePicture(jpeg, archive.filePath(), false) ==
                decodePicture(puzzle.jpeg, archive.filePath(), false)) {
                puzzle.name = archive.completeBaseName().toStdString();
                puzzle.jpeg = jpeg;
                return;
            }
        } catch (const BadInput&) {
            // The archive belongs to another contest.
            continue;
        }
    }
}

void PuzzleMaker::removeArchive(const Round& round) const
{
    if (!m_setup.keepsOldArchives)
        QFile::remove(archivePath(round));
}

QImage PuzzleMaker::loadScaled(const QString& path) const
{
    const QSize wanted = size();
    const QImage covering = decodePicture(readPictureFile(path), path, true)
                                .scaled(wanted, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    return covering.copy({QPoint(covering.width() - wanted.width(), covering.height() - wanted.height()) / 2, wanted});
}

QSize PuzzleMaker::size() const
{
    const Settings& settings = m_setup.settings;
    return QSize(settings.integer("columns"), settings.integer("rows")) * settings.integer("tile");
}

QImage PuzzleMaker::picture(int number, std::uint64_t seed) const
{
    try {
        if (!m_pictures.empty())
            return loadScaled(m_pictures[(number - 1) % m_pictures.size()]);
    } catch (const BadInput& fault) {
        // One bad file must not stop a contest.
        qCWarning(lcBeetledeck).noquote() << fault.message() << QObject::tr("(a painted scene takes its place)");
    }
    return paintScenery(size(), seed);
}

QString PuzzleMaker::archivePath(const Round& round) const
{
    return QDir(m_setup.archives).filePath(QString::fromStdString(round.name) + ".zip");
}

} // namespace beetledeck::jigsaw
