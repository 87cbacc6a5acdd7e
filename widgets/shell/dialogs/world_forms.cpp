#include "widgets/shell/dialogs/world_forms.h"

#include "widgets/panels/parameter_form.h"
#include "widgets/shell/dialogs/form_parts.h"

#include <QComboBox>
#include <QStackedWidget>

namespace beetledeck {

WorldForms::WorldForms(const std::vector<ServerKind>& kinds, const Standard& standardOf,
                       std::map<QString, Overrides> changes)
    : m_changes(std::move(changes))
{
    auto* servers = new QComboBox;
    servers->setObjectName("worldOf");
    servers->setFixedWidth(ParameterForm::editorWidth(*this));
    auto* forms = new QStackedWidget;
    for (const ServerKind& kind : kinds) {
        const QString name = kind.preset.name;
        const Settings standard = standardOf(kind);
        Settings current = standard;
        current.apply(m_changes[name]);
        auto* form = new ParameterForm(standard, current);
        connect(form, &ParameterForm::edited, this,
                [this, name, standard](const Settings& chosen) { m_changes[name] = chosen.changesFrom(standard); });
        connect(form, &ParameterForm::finished, this, &WorldForms::finished);
        form->widget()->layout()->setContentsMargins({});
        forms->addWidget(form);
        servers->addItem(kind.task->title() + ' ' + name);
    }
    connect(servers, &QComboBox::currentIndexChanged, forms, &QStackedWidget::setCurrentIndex);
    makeColumn(this, {makeRow(nullptr, {{headingLabel(tr("World for"), 1), 1}, servers}), {forms, 1}},
               {.margins = QMargins(), .spacing = 2 * gap::normal});
}

} // namespace beetledeck
