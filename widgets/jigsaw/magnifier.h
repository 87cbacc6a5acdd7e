#pragma once

#include "widgets/jigsaw/bench.h"

#include <QWidget>

namespace beetledeck::jigsaw::ui {

/// One cell and the edges of its neighbours, large and without any marks, for judging seams by eye.
class Magnifier : public QWidget {
    Q_OBJECT

public:
    explicit Magnifier(const Bench& bench);

    void showCell(std::optional<Cell> cell);
    int heightForWidth(int width) const override { return std::min(width, 240); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Bench& m_bench;
    std::optional<Cell> m_cell;
};

} // namespace beetledeck::jigsaw::ui
