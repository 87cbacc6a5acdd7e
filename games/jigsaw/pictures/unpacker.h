#pragma once

#include "base/progress.h"

#include <QByteArrayList>
#include <QStringList>

#include <vector>

namespace beetledeck::jigsaw {

/// The result of one attempt to list or unpack an archive.
struct Unpacked {
    /// Earlier values may be the fault of the program that was used. Later ones say more about the archive itself.
    enum class Verdict { CannotOpen, UnknownMethod, Damaged, WrongPassword, Done };

    Verdict verdict = Verdict::CannotOpen;
    QByteArray bytes;
    QString complaint;
    QByteArrayList pictures; ///< the pictures that were unpacked completely, whatever the verdict
};

/// An installed 7-Zip or unrar. Its functions throw BadInput if the size or time limit is passed, and Cancelled if the
/// job is cancelled.
class Unpacker {
public:
    /// The programs that may be able to open this kind of archive.
    static std::vector<Unpacker> installed(bool forRar);

    /// Gives the paths of the archive's entries, one on each line.
    Unpacked list(const QString& archive, const QString& password, Progress& progress) const;
    Unpacked extract(const QString& archive, const QString& entry, const QString& password, Progress& progress) const;
    /// Free builds of 7-Zip cannot decompress RAR entries, or cannot open RAR at all. This check needs no password.
    bool canUnpackRar(const QString& archive) const;

private:
    explicit Unpacker(QString program) : m_program(std::move(program)) {}

    bool isUnrar() const;
    Unpacked run(const QStringList& arguments, const QString& archive, const QString& password,
                 Progress& progress) const;

    QString m_program;
};

/// Throws BadInput if there are more bytes than largestPictureFile.
void checkUnpackedSize(const QByteArray& bytes, const QString& archive);

} // namespace beetledeck::jigsaw
