#pragma once

#include "games/drills/robots.h"

#include <QFutureWatcher>
#include <QWidget>

#include <functional>

class QLabel;
class QLineEdit;
class QPushButton;

namespace beetledeck {
class Plot;
class ElidedLabel;
class Timeline;
} // namespace beetledeck

namespace beetledeck::drills::ui {

class SwarmCanvas;

class RobotsView : public QWidget {
    Q_OBJECT

public:
    /// Makes a swarm for the field that the user has entered, if any. Runs off the GUI thread.
    using Source = std::function<Swarm(std::optional<QSize>)>;
    struct Input {
        Source source;
        QString size;
    };

    explicit RobotsView(const Input& earlier);
    void open(const QString& path);
    Input input() const;

private:
    struct Analysis {
        Swarm swarm;
        int tightest = 0;
        QList<double> seconds;
        QList<double> spreads;
        QString error;
    };

    static Analysis analyse(const Source& source, const QString& size);
    QLayout* makeTools();
    void load(Source source);
    void showAnalysis();
    void showSecond(int second);

    Source m_source;
    Analysis m_analysis;
    QFutureWatcher<Analysis> m_job;
    QLineEdit* m_size;
    QPushButton* m_jump = nullptr;
    ElidedLabel* m_note;
    SwarmCanvas* m_canvas;
    QLabel* m_product;
    Plot* m_plot;
    Timeline* m_timeline;
};

} // namespace beetledeck::drills::ui
