#pragma once

#include "client/checkup/checkup.h"

#include <QListWidget>

namespace beetledeck {

/// A checkup's findings as they come in, the faults first.
class CheckupList : public QListWidget {
    Q_OBJECT

public:
    CheckupList();

    /// Stops any earlier checkup, and shows this one's findings.
    void run(std::unique_ptr<Checkup> checkup);

private:
    void refresh();

    std::unique_ptr<Checkup> m_checkup;
};

} // namespace beetledeck
