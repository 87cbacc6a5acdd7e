#include "widgets/panels/parameter_form.h"

#include "widgets/common/marks.h"
#include "widgets/common/number_box.h"
#include "widgets/common/widget_makers.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QToolButton>

namespace beetledeck {
namespace {

/// An editor that ignores the wheel, so that scrolling through the form changes no parameter.
template <class Editor>
class Unscrollable : public Editor {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

class ParameterBox : public Unscrollable<DecimalBox> {
protected:
    /// Without the zeros that fill up the decimals.
    QString textFromValue(double value) const override
    {
        QLocale plain = locale();
        plain.setNumberOptions(QLocale::OmitGroupSeparator);
        return plain.toString(value, 'f', QLocale::FloatingPointShortest);
    }
};

} // namespace

ParameterForm::ParameterForm(const Settings& standard, Settings current) : m_settings(std::move(current))
{
    auto* page = new QWidget;
    auto* rare = new QWidget;
    QBoxLayout* column = makeColumn(page, {}, {.spacing = 12});
    makeColumn(rare, {}, {.margins = QMargins(), .spacing = 12});
    bool hasRareChange = false;
    for (const Parameter& parameter : standard.parameters()) {
        const bool isRare = parameter.caption.use == Parameter::Use::Rare;
        (isRare ? rare->layout() : column)->addWidget(makeRowFor(parameter, standard.real(parameter.name)));
        hasRareChange |= isRare && m_settings.real(parameter.name) != standard.real(parameter.name);
    }
    QPushButton* more = addButton(column, "rare", tr("Advanced") + " ▸", rare, &QWidget::setVisible);
    column->setAlignment(more, Qt::AlignLeft);
    more->setCheckable(true);
    more->setAutoDefault(false);
    more->setChecked(hasRareChange);
    more->setHidden(rare->layout()->isEmpty());
    column->addWidget(rare);
    rare->setVisible(hasRareChange);
    column->addStretch();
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

QWidget* ParameterForm::makeRowFor(const Parameter& parameter, double standard)
{
    QWidget* editor = makeEditor(parameter);
    editor->setObjectName(parameter.name);
    editor->setAccessibleName(parameter.caption.label);
    editor->setFocusPolicy(Qt::StrongFocus);
    editor->setFixedWidth(editorWidth(*this));
    editor->setToolTip(tr("From %1 to %2. In files and on the command line it is called %3")
                           .arg(formatNumber(parameter.least, 3), formatNumber(parameter.most, 3), parameter.name));
    auto* reset = new QToolButton;
    reset->setObjectName("reset-" + parameter.name);
    reset->setText("↺");
    reset->setToolTip(
        tr("Reset to %1").arg(parameter.choices.value(static_cast<int>(standard), formatNumber(standard, 4))));
    const auto showChange = [this, reset, name = parameter.name, standard] {
        reset->setVisible(m_settings.real(name) != standard);
    };
    connect(this, &ParameterForm::edited, reset, showChange);
    connect(reset, &QToolButton::clicked, this,
            [this, name = parameter.name, standard] { m_setters.at(name)(standard); });
    auto* row = new QWidget;
    makeColumn(row,
               {makeRow(nullptr, {{plainLabel(parameter.caption.label), 1}, reset, editor}, {.spacing = gap::tight}),
                faintLabel(parameter.help)},
               {.margins = QMargins(), .spacing = 2});
    showChange();
    return row;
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
    QDoubleSpinBox* spin = new ParameterBox;
    const bool whole = parameter.type == Parameter::Type::Integer;
    spin->setDecimals(whole ? 0 : 4);
    spin->setStepType(whole ? QAbstractSpinBox::DefaultStepType : QAbstractSpinBox::AdaptiveDecimalStepType);
    if (!parameter.caption.unit.isEmpty())
        spin->setSuffix(' ' + parameter.caption.unit);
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
