#pragma once

#include <QWidget>

#include <optional>

class QCustomPlot;

namespace beetledeck {

/// One curve that starts from zero. Hides QCustomPlot, whose header is slow to compile.
class Plot : public QWidget {
    Q_OBJECT

public:
    /// `xName` names the horizontal axis in the tooltip.
    explicit Plot(QString xName, QWidget* parent = nullptr);

    /// `xs` must rise.
    void setCurve(const QList<double>& xs, const QList<double>& ys);
    /// A vertical line.
    void setMarker(std::optional<double> x);
    int pointCount() const;

signals:
    void picked(double x);

protected:
    void changeEvent(QEvent* event) override;

private:
    void applyTheme();

    QString m_xName;
    QCustomPlot* m_plot;
};

} // namespace beetledeck
