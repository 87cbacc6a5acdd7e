#include "games/jigsaw/pictures/unpacker.h"

#include "base/bad_input.h"
#include "games/jigsaw/pictures/archive.h"
#include "platform/process_tree.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QStandardPaths>

namespace beetledeck::jigsaw {
namespace {

constexpr std::chrono::seconds longestUnpacking{60};

Unpacked::Verdict classifyError(const QString& errorText)
{
    using enum Unpacked::Verdict;
    const auto says = [&](const char* pattern) {
        return errorText.contains(
            QRegularExpression(QString::fromLatin1(pattern), QRegularExpression::CaseInsensitiveOption));
    };
    return says("unsupported method|unknown method")                         ? UnknownMethod
           : says("wrong password|password is incorrect|incorrect password") ? WrongPassword
           : says("can ?not open the file as|is not RAR archive")            ? CannotOpen
                                                                             : Damaged;
}

/// The values of one field in 7-Zip's technical listing.
QStringList fieldOf(const QByteArray& listing, const QString& field)
{
    QStringList values;
    const QRegularExpression line('^' + field + " = (.*?)\r?$", QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : line.globalMatch(QString::fromUtf8(listing)))
        values << match.captured(1);
    return values;
}

} // namespace

std::vector<Unpacker> Unpacker::installed(bool forRar)
{
    std::vector<Unpacker> found;
    for (const QString& name : forRar ? QStringList{"7zz", "7z", "unrar"} : QStringList{"7zz", "7z"}) {
        // Every folder is searched, because Debian's 7zz may come before a more capable program of that
        // name.
        for (const QString& folder : unpackerFolders()) {
            const QString program = QStandardPaths::findExecutable(name, {folder});
            const auto isSame = [&](const Unpacker& other) { return QFileInfo(other.m_program) == QFileInfo(program); };
            if (!program.isEmpty() && std::ranges::none_of(found, isSame))
                found.push_back(Unpacker(program));
        }
    }
    return found;
}

Unpacked Unpacker::list(const QString& archive, const QString& password, Progress& progress) const
{
    if (isUnrar())
        return run({"lb", "--", archive}, archive, password, progress);
    Unpacked listing = run({"l", "-slt", "-ba", "-sccUTF-8", "--", archive}, archive, password, progress);
    listing.bytes = fieldOf(listing.bytes, "Path").join('\n').toUtf8();
    return listing;
}

Unpacked Unpacker::extract(const QString& archive, const QString& entry, const QString& password,
                           Progress& progress) const
{
    const QStringList command =
        isUnrar() ? QStringList{"p", "-ierr", "-idq"} : QStringList{"x", "-so", "-spd", "-sccUTF-8"};
    return run(command + QStringList{"--", archive, entry}, archive, password, progress);
}

bool Unpacker::canUnpackRar(const QString& archive) const
{
    Progress unwatched;
    if (isUnrar())
        return run({}, archive, {}, unwatched).bytes.contains("Roshal");
    if (run({"i"}, archive, {}, unwatched).bytes.contains(" Rar3"))
        return true;
    const QStringList methods =
        fieldOf(run({"l", "-slt", "-ba", "--", archive}, archive, {}, unwatched).bytes, "Method");
    return !methods.isEmpty() && methods.filter(QRegularExpression(R"(\bm[1-5]\b)")).isEmpty();
}

bool Unpacker::isUnrar() const
{
    return QFileInfo(m_program).baseName().toLower() == "unrar";
}

Unpacked Unpacker::run(const QStringList& arguments, const QString& archive, const QString& password,
                       Progress& progress) const
{
    QProcess process;
    // With a terminal, the unpackers would ask it for the password instead of reading their input.
    detachFromTerminal(process);
    process.start(m_program, arguments);
    process.write(password.toUtf8() + '\n');
    process.closeWriteChannel();
    const auto end = qScopeGuard([&] {
        process.kill();
        process.waitForFinished();
    });

    Unpacked result;
    for (const QDeadlineTimer deadline(longestUnpacking); process.state() != QProcess::NotRunning;) {
        process.waitForFinished(20);
        checkUnpackedSize(result.bytes.append(process.readAllStandardOutput()), archive);
        result.complaint = (result.complaint + QString::fromUtf8(process.readAllStandardError())).right(4096);
        progress.report(0);
        if (deadline.hasExpired())
            throw BadInput(QObject::tr("%1 took too long to unpack %2").arg(m_program, archive));
    }
    if (process.error() == QProcess::FailedToStart)
        return {};
    if (process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0)
        return {Unpacked::Verdict::Done, result.bytes};
    // Some builds print their errors on standard output when they list an archive.
    const QString errorText =
        result.complaint.trimmed().isEmpty() ? QString::fromUtf8(result.bytes.right(4096)) : result.complaint;
    return {classifyError(errorText), {}, errorText.simplified().right(200)};
}

void checkUnpackedSize(const QByteArray& bytes, const QString& archive)
{
    if (bytes.size() > largestPictureFile)
        throw BadInput(
            QObject::tr("%1 unpacks to more than %2 MiB").arg(archive, QString::number(largestPictureFile >> 20)));
}

} // namespace beetledeck::jigsaw
