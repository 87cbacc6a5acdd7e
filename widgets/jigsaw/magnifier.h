#pragma once

#include "widgets/jigsaw/editing/board_edit_model.h"

#include <QWidget>

namespace beetledeck::jigsaw::ui {

/// One spot and the edges of its neighbours, large and without any marks, for judging seams by eye.
class Magnifier : public QWidget {
    Q_OBJECT

public:
    explicit Magnifier(const BoardEditModel& editModel);

    void showSpot(std::optional<Spot> spot);
    int heightForWidth(int width) const override { return std::min(width, 200); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const BoardEditModel& m_editModel;
    std::optional<Spot> m_spot;
};

} // namespace beetledeck::jigsaw::ui
