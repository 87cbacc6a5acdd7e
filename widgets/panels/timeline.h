#pragma once

#include <QTimer>
#include <QWidget>

#include <map>

class QComboBox;
class QLabel;
class QSlider;
class QToolButton;

namespace beetledeck {

/// Scrubs, plays and steps through a range of whole numbers, such as turns.
class Timeline : public QWidget {
    Q_OBJECT

public:
    /// Each kind of marker has a lane and a shape of its own; bit N of a mark is kind N.
    explicit Timeline(const QStringList& markerKinds = {});

    void setRange(int first, int last);
    void setMarks(std::map<int, int> marks);
    void setCaption(const QString& caption);
    int position() const;
    void setPosition(int position);
    bool playing() const { return m_ticker.isActive(); }
    void setPlaying(bool playing);

signals:
    void moved(int position);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    class Lanes;

    void tick();
    void jumpToMark(int direction);

    QSlider* m_slider;
    Lanes* m_lanes;
    QToolButton* m_play = nullptr;
    QComboBox* m_speed;
    QLabel* m_caption;
    QTimer m_ticker;
    double m_fraction = 0;
};

} // namespace beetledeck
