#pragma once

#include "games/common/settings.h"

#include <QScrollArea>

namespace beetledeck {

/// An editor for each declared parameter, with its label, unit, help and reset. Each editor has the parameter's name as
/// its object name.
class ParameterForm : public QScrollArea {
    Q_OBJECT

public:
    /// `standard` supplies the declarations, and the values to go back to.
    ParameterForm(const Settings& standard, Settings current);
    static int editorWidth(const QWidget& form) { return 10 * form.fontMetrics().height(); }

signals:
    void edited(const beetledeck::Settings& settings);
    /// Enter was pressed, so the focus should go back to the game.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeRowFor(const Parameter& parameter, double standard);
    QWidget* makeEditor(const Parameter& parameter);
    void change(const QString& name, double value);

    Settings m_settings;
    std::map<QString, std::function<void(double)>> m_setters;
};

} // namespace beetledeck
