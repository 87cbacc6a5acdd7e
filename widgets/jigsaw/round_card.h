#pragma once

#include "games/jigsaw/model/snapshot.h"

#include <QWidget>

class QLabel;

namespace beetledeck::jigsaw::ui {

/// The last round that ended: its picture, our part in it, and what is known of the next.
class RoundCard : public QWidget {
    Q_OBJECT

public:
    RoundCard();

    void present(const std::shared_ptr<const Snapshot>& snapshot);
    /// No round has ended yet.
    bool isBlank() const { return m_isBlank; }

private:
    void keepPicture(const std::shared_ptr<const Snapshot>& snapshot);

    QLabel* m_picture;
    QLabel* m_text;
    bool m_isBlank = true;
    std::string m_pictured; ///< the round's name
    std::shared_ptr<const Snapshot> m_previous;
};

} // namespace beetledeck::jigsaw::ui
