#pragma once

#include "base/progress.h"

#include <QByteArrayList>
#include <QStringList>

#include <vector>

namespace beetledeck::jigsaw {

/// What came of one try at an archive.
struct Unpacked {
    /// The later, the more it says about the archive and the less about the program.
    enum class Verdict { CannotOpen, UnknownMethod, Damaged, WrongPassword, Done };

    Verdict verdict = Verdict::CannotOpen;
    QByteArray bytes;
    QString complaint;
    QByteArrayList pictures; ///< those that came out whole, whatever the verdict
};

/// An installed 7-Zip or unrar. Its calls throw BadInput past the limits of size and time, and Cancelled.
class Unpacker {
public:
    /// Those on the PATH that may know this kind of archive.
    static std::vector<Unpacker> installed(bool forRar);

    /// The entries' paths, a line each.
    Unpacked list(const QString& archive, const QString& password, Progress& progress) const;
    Unpacked extract(const QString& archive, const QString& entry, const QString& password, Progress& progress) const;
    /// Free builds of 7-Zip lack RAR's compression, or all of RAR. Needs no password.
    bool canUnpackRar(const QString& archive) const;

private:
    explicit Unpacker(QString program) : m_program(std::move(program)) {}

    bool isUnrar() const;
    Unpacked run(const QStringList& arguments, const QString& archive, const QString& password,
                 Progress& progress) const;

    QString m_program;
};

/// Throws BadInput if it is past largestPictureFile.
void checkUnpackedSize(const QByteArray& bytes, const QString& archive);

} // namespace beetledeck::jigsaw
