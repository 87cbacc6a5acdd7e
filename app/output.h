#pragma once

#include <QString>

namespace beetledeck {

/// One flushed line of results on standard output, or of progress on standard error.
void printResult(const QString& line);
void printProgress(const QString& line);

/// For a program that must keep its turns. From now on no line, and no message of Qt's, waits for a blocked terminal:
/// other threads write them, and the oldest are dropped when too many wait. Call it before any thread is started.
void printInBackground();

/// Waits until everything is written. After a stop signal it gives a blocked terminal only a moment.
/// False if some results were lost.
bool finishPrinting();

} // namespace beetledeck
