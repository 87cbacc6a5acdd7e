#include "widgets/panels/parameter_form.h"

#include "widgets/common/marks.h"
#include "widgets/common/number_box.h"

#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace beetledeck {
namespace {

/// An editor that ignores the wheel, so that scrolling through the form changes no parameter.
template <class Editor>
class Unscrollable : public Editor {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

ParameterForm::ParameterForm(const Settings& standard, Settings current) : m_settings(std::move(current))
{
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setVerticalSpacing(3);
    for (const Parameter& parameter : standard.parameters()) {
        QWidget* editor = makeEditor(parameter);
        editor->setObjectName(parameter.name);
        editor->setFocusPolicy(Qt::StrongFocus);
        editor->setToolTip(tr("From %1 to %2; normally %3")
                               .arg(formatNumber(parameter.least, 3), formatNumber(parameter.most, 3),
                                    formatNumber(standard.real(parameter.name), 3)));
        auto* help = new QLabel(parameter.help);
        help->setWordWrap(true);
        help->setContentsMargins(0, form->rowCount() == 0 ? 0 : 9, 0, 0);
        // The parameter's name in the profile and on the command line.
        auto* key = new QLabel(parameter.name);
        key->setForegroundRole(QPalette::PlaceholderText);
        key->setBuddy(editor);
        form->addRow(help);
        form->addRow(key, editor);
    }
    auto* reset = new QPushButton(tr("Restore defaults"));
    reset->setObjectName("defaults");
    form->addRow(reset);
    connect(reset, &QPushButton::clicked, this, [this, standard] {
        for (const auto& [name, set] : m_setters)
            set(standard.real(name));
    });
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
}

void ParameterForm::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit finished();
    else
        QScrollArea::keyPressEvent(event);
}

QWidget* ParameterForm::makeEditor(const Parameter& parameter)
{
    const QString name = parameter.name;
    if (!parameter.choices.isEmpty()) {
        QComboBox* box = new Unscrollable<QComboBox>;
        box->addItems(parameter.choices);
        box->setCurrentIndex(m_settings.integer(name));
        m_setters[name] = [box](double value) { box->setCurrentIndex(static_cast<int>(value)); };
        connect(box, &QComboBox::currentIndexChanged, this, [this, name](int index) { change(name, index); });
        return box;
    }
    QDoubleSpinBox* spin = new Unscrollable<DecimalBox>;
    const bool whole = parameter.type == Parameter::Type::Integer;
    spin->setDecimals(whole ? 0 : 4);
    spin->setStepType(whole ? QAbstractSpinBox::DefaultStepType : QAbstractSpinBox::AdaptiveDecimalStepType);
    spin->setRange(parameter.least, parameter.most);
    spin->setValue(m_settings.real(name));
    spin->setKeyboardTracking(false);
    m_setters[name] = [spin](double value) { spin->setValue(value); };
    connect(spin, &QDoubleSpinBox::valueChanged, this, [this, parameter](double value) {
        change(parameter.name, std::clamp(value, parameter.least, parameter.most));
    });
    return spin;
}

void ParameterForm::change(const QString& name, double value)
{
    m_settings.set(name, value);
    emit edited(m_settings);
}

} // namespace beetledeck
