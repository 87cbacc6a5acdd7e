#pragma once

#include "widgets/common/theme.h"

#include <QWidget>

#include <optional>

class QCustomPlot;

namespace beetledeck {

/// Plots one main curve, and any fainter ones, on a vertical axis that includes zero. It hides QCustomPlot, whose
/// header is slow to compile.
class Plot : public QWidget {
    Q_OBJECT

public:
    struct Curve {
        QString name;
        QList<double> xs;
        QList<double> ys;
    };
    /// A shaded stretch of the horizontal axis.
    struct Band {
        double from = 0;
        double to = 0;
        QString name;
        QColor Theme::* colour = nullptr; ///< null for no shade
    };

    /// `xName` names the horizontal axis in the tooltip.
    explicit Plot(QString xName);

    /// `xs` must rise.
    void setCurve(const QList<double>& xs, const QList<double>& ys, const std::vector<Curve>& others = {});
    void setBands(std::vector<Band> bands);
    const std::vector<Band>& bands() const { return m_bands; }
    int curveCount() const;
    /// Draws a vertical line at `x`, or removes it.
    void setMarker(std::optional<double> x);
    int pointCount() const;

signals:
    void picked(double x);

protected:
    void changeEvent(QEvent* event) override;

private:
    class Annotations;

    void applyTheme();

    QString m_xName;
    QCustomPlot* m_plot;
    std::vector<Band> m_bands;
};

} // namespace beetledeck
