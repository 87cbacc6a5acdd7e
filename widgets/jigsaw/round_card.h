#pragma once

#include "games/jigsaw/model/snapshot.h"

#include <QWidget>

class QLabel;

namespace beetledeck::jigsaw::ui {

/// Shows the last round that ended: its picture, our results, and what is known of the next round.
class RoundCard : public QWidget {
    Q_OBJECT

public:
    RoundCard();

    void present(const std::shared_ptr<const Snapshot>& snapshot);
    /// True until a round has ended.
    bool isBlank() const { return m_isBlank; }

private:
    void keepPicture(const std::shared_ptr<const Snapshot>& snapshot);

    QLabel* m_picture;
    QLabel* m_text;
    bool m_isBlank = true;
    std::string m_pictured; ///< the name of the round whose picture is shown
    std::shared_ptr<const Snapshot> m_previous;
};

} // namespace beetledeck::jigsaw::ui
