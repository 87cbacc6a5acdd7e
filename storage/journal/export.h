#pragma once

#include "games/common/task.h"

class QIODevice;

namespace beetledeck {

enum class ExportKind {
    Figures, ///< CSV, a row a turn: turn,time,score,gauge,calls
    Wire,    ///< every exchange in full, as text
    Copy,    ///< the journal itself as a single file, even while it is being written
};

/// No format depends on the locale. Both throw BadInput.
void exportJournal(const QString& journal, const Task& task, ExportKind kind, QIODevice& out);
/// The file appears whole or not at all.
void exportJournal(const QString& journal, const Task& task, ExportKind kind, const QString& path);

} // namespace beetledeck
