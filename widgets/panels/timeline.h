#pragma once

#include <QPointer>
#include <QTimer>
#include <QWidget>

#include <map>

class QComboBox;
class QLabel;
class QSlider;
class QSpinBox;
class QToolButton;

namespace beetledeck {

/// Scrubs, plays and steps through a range of whole numbers, such as turns.
class Timeline : public QWidget {
    Q_OBJECT

public:
    /// Each kind of marker has its own lane and colour. Bit N of a mark's value stands for kind N.
    explicit Timeline(const QStringList& markerKinds = {});

    void setRange(int first, int last);
    void setMarks(std::map<int, int> marks);
    /// Each gap maps the first position of a stretch with nothing to show to its last. Stepping and playing skip the
    /// gaps.
    void setGaps(std::map<int, int> gaps) { m_gaps = std::move(gaps); }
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

    void addButtons(QLayout& row, bool hasMarkers);
    QWidget* makeGoTo();
    /// `direction` is 1 or -1.
    void togglePlay(int direction);
    void stepBy(int steps);
    void tick();
    void jumpToMark(int direction);

    QSlider* m_slider;
    Lanes* m_lanes;
    QToolButton* m_play = nullptr;
    QToolButton* m_rewind = nullptr;
    QSpinBox* m_goTo = nullptr;
    QPointer<QWidget> m_focusBefore;
    QComboBox* m_speed;
    QLabel* m_caption;
    QTimer m_ticker;
    std::map<int, int> m_gaps;
    double m_fraction = 0;
    int m_direction = 1;
};

} // namespace beetledeck
