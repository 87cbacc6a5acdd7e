#pragma once

#include <QString>

namespace beetledeck {

/// These print one line and flush it: a result on standard output, or progress on standard error.
void printResult(const QString& line);
void printProgress(const QString& line);
/// Leaves the text on an open line for the user to type on, and repeats it below any progress. An empty text ends that.
void printPrompt(const QString& text);

/// Call it first. Qt's log messages then go through printProgress(), and our own without the name of their category.
void setUpOutput();

/// From now on, lines are written by other threads, so that a blocked terminal cannot make the program miss a turn.
/// The oldest lines are dropped when too many are queued. Call it before any thread is started.
void printInBackground();

/// Waits until everything is written. After a stop signal, it waits at most a second for each blocked stream.
/// False if some results were lost.
bool finishPrinting();

} // namespace beetledeck
