#pragma once

#include "games/common/task.h"

#include <QWidget>

namespace beetledeck {

/// A form for each server's world, generated from its task's declared parameters.
class WorldForms : public QWidget {
    Q_OBJECT

public:
    using Standard = std::function<Settings(const ServerKind&)>;

    /// `changes` holds, for each server, the differences from its standard world.
    WorldForms(const std::vector<ServerKind>& kinds, const Standard& standardOf, std::map<QString, Overrides> changes);

    const std::map<QString, Overrides>& changes() const { return m_changes; }

signals:
    /// Enter was pressed.
    void finished();

private:
    std::map<QString, Overrides> m_changes;
};

} // namespace beetledeck
