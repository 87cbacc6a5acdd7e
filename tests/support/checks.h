#pragma once

#include <QTest>

#include <functional>

namespace beetledeck::test {

/// Runs the event loop until the condition holds. The limit only ends a test that has failed.
bool eventually(const std::function<bool()>& condition);

/// The message of the BadInput that `act` throws; empty if it throws none.
QString complaintOf(const std::function<void()>& act);

QString writeFile(const QString& path, const QByteArray& content);
QByteArray readFile(const QString& path);

/// Makes the text one word for QProcess::splitCommand().
QString inQuotes(QString text);

} // namespace beetledeck::test

#define AWAIT(...) QVERIFY2(beetledeck::test::eventually([&]() -> bool { return __VA_ARGS__; }), #__VA_ARGS__)
#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString whole = QString().append(text);                                                                  \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                             \
    } while (false)
