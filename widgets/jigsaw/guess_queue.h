#pragma once

#include "widgets/jigsaw/bench.h"

#include <QWidget>

class QListWidget;
class QPushButton;

namespace beetledeck {
class TextLine;
}

namespace beetledeck::jigsaw::ui {

/// The pinned tiles in the order in which they will be guessed, one a turn.
class GuessQueue : public QWidget {
    Q_OBJECT

public:
    explicit GuessQueue(Bench& bench);
    void setHeading(const QString& heading);

private:
    void refresh();
    std::optional<Tile> currentTile() const;

    Bench& m_bench;
    TextLine* m_heading;
    QListWidget* m_list;
    std::vector<QPushButton*> m_buttons;
    std::vector<Placement> m_shown;
};

} // namespace beetledeck::jigsaw::ui
