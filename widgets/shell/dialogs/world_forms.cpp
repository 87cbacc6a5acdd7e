#include "widgets/shell/dialogs/world_forms.h"

#include "widgets/common/segmented_buttons.h"
#include "widgets/panels/parameter_form.h"

#include <QGridLayout>
#include <QLabel>
#include <QStackedWidget>

namespace beetledeck {

WorldForms::WorldForms(const std::vector<ServerKind>& kinds, const Standard& standardOf,
                       std::map<QString, Overrides> changes)
    : m_changes(std::move(changes))
{
    QStringList names;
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
        forms->addWidget(form);
        names << name;
    }
    auto* servers = new SegmentedButtons(names);
    servers->setObjectName("worldOf");
    auto* title = new QLabel;
    const auto choose = [kinds, forms, title](int index) {
        forms->setCurrentIndex(index);
        title->setText(kinds[index].task->title());
    };
    connect(servers, &SegmentedButtons::chosen, this, choose);
    if (!kinds.empty())
        choose(0);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(servers, 0, 0);
    grid->addWidget(title, 0, 1, Qt::AlignRight);
    grid->addWidget(forms, 1, 0, 1, 2);
}

} // namespace beetledeck
