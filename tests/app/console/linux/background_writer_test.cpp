#include "app/background_writer.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>

using namespace beetledeck;

class BackgroundWriterTest : public QObject {
    Q_OBJECT

private slots:
    void aBlockedReaderGetsTheNewestLinesWholeAndTheRestAreCounted()
    {
        std::array<int, 2> ends{};
        QCOMPARE(::pipe2(ends.data(), O_NONBLOCK | O_CLOEXEC), 0);
        std::FILE* stream = ::fdopen(ends[1], "w");
        static auto* const writer = new BackgroundWriter(stream);
        const auto lineOf = [](int number) { return QByteArray::number(number).leftJustified(999, '.') + '\n'; };
        constexpr int lines = 5000;
        for (int number = 1; number <= lines; ++number)
            writer->write(lineOf(number), true);

        QByteArray taken;
        const auto takeMore = [&] {
            std::array<char, 1 << 16> bytes{};
            taken.append(bytes.data(), std::max<ssize_t>(::read(ends[0], bytes.data(), bytes.size()), 0));
            return taken.endsWith(lineOf(lines)) && writer->waitUntilIdle({});
        };
        AWAIT(takeMore());
        QVERIFY(taken.size() < 3 << 20 && !writer->wroteAllResults());
        QCOMPARE(taken.size(), (lines - writer->takeDropCount()) * lineOf(1).size());
        std::fclose(stream);
        ::close(ends[0]);
    }
};

BEETLEDECK_SUITE(BackgroundWriterTest)
#include "background_writer_test.moc"
