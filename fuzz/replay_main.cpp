// Stands in for libFuzzer's main: runs a harness on every file of a folder, and on each with its end cut off.

#include <QDir>
#include <QFile>

#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size); // NOLINT(*-identifier-naming)

int main(int argc, char** argv)
{
    const QFileInfoList seeds = QDir(argc == 2 ? QFile::decodeName(argv[1]) : QString()).entryInfoList(QDir::Files);
    for (const QFileInfo& seed : seeds) {
        QFile file(seed.filePath());
        if (!file.open(QIODevice::ReadOnly))
            return 1;
        const QByteArray bytes = file.readAll();
        for (qsizetype size = 0; size <= bytes.size(); ++size)
            LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(bytes.constData()), size);
    }
    return seeds.isEmpty() ? 1 : 0;
}
