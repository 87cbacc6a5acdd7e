#include "widgets/heist/recruit_panel.h"

#include "widgets/common/data_table.h"
#include "widgets/common/number_box.h"

#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>

namespace beetledeck::heist::ui {

RecruitPanel::RecruitPanel()
    : m_count(new IntegerBox), m_skills(new QComboBox), m_train(new QPushButton(tr("Train"))),
      m_thieves(
          new DataTable({{tr("Free thief")},
                         {tr("Dexterity"), tr("A team opens banks whose security is at most its total dexterity")},
                         {tr("Capacity"), tr("The money that the thief can carry")}})),
      m_makeTeam(new QPushButton)
{
    m_count->setObjectName("trainCount");
    m_count->setRange(1, 999);
    m_count->setValue(10);
    m_count->setToolTip(tr("How many to train at once; each takes a call"));
    m_skills->setObjectName("skills");
    m_skills->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (int dexterity = 0; dexterity <= skillPoints; ++dexterity)
        m_skills->addItem(tr("Dexterity %1, capacity %2").arg(dexterity).arg(skillPoints - dexterity));
    m_skills->setCurrentIndex(3);
    m_train->setObjectName("train");
    m_thieves->setObjectName("thieves");
    m_makeTeam->setObjectName("makeTeam");
    m_makeTeam->setToolTip(tr("Of the selected thieves, or of all the free ones"));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(2, 3, 2, 2);
    grid->setSpacing(3);
    grid->addWidget(m_count, 0, 0);
    grid->addWidget(m_skills, 0, 1);
    grid->addWidget(m_train, 0, 2);
    grid->addWidget(m_thieves, 1, 0, 1, 3);
    grid->addWidget(m_makeTeam, 2, 0, 1, 3);
    grid->setColumnStretch(1, 1);
    m_makeTeam->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(m_train, &QPushButton::clicked, this, [this] {
        const int count = std::min(m_count->value(), m_snapshot->state.recruits());
        emit ordered(std::vector(count, trainRecruit(m_skills->currentIndex())));
    });
    connect(m_makeTeam, &QPushButton::clicked, this, [this] { emit ordered({makeTeam(chosenThieves())}); });
    connect(m_thieves, &DataTable::keysSelected, this, &RecruitPanel::refreshButtons);
}

void RecruitPanel::present(std::shared_ptr<const Snapshot> snapshot)
{
    m_snapshot = std::move(snapshot);
    std::vector<int> keys;
    for (const auto& [id, thief] : m_snapshot->state.thieves()) {
        if (!thief.team)
            keys.push_back(id.value);
    }
    m_thieves->setRows(std::move(keys), [shown = m_snapshot](int key, int column) -> DataTable::Value {
        const Thief& thief = shown->state.thieves().at(ThiefId(key));
        const int number = std::array{key, thief.dexterity, thief.capacity()}[column];
        return {static_cast<double>(number), QString::number(number)};
    });
    refreshButtons();
}

std::vector<ThiefId> RecruitPanel::chosenThieves() const
{
    std::vector<ThiefId> all;
    std::vector<ThiefId> selected;
    for (const auto& [id, thief] : m_snapshot->state.thieves()) {
        if (thief.team)
            continue;
        all.push_back(id);
        if (m_thieves->selectedKeys().contains(id.value))
            selected.push_back(id);
    }
    return selected.empty() ? all : selected;
}

void RecruitPanel::refreshButtons()
{
    const State& state = m_snapshot->state;
    const std::vector<ThiefId> members = chosenThieves();
    int dexterity = 0;
    for (const ThiefId id : members)
        dexterity += state.thieves().at(id).dexterity;
    m_train->setEnabled(state.recruits() > 0);
    m_makeTeam->setEnabled(!members.empty());
    m_makeTeam->setText(
        tr("Make a team: dexterity %1, capacity %2").arg(dexterity).arg(skillPoints * std::ssize(members) - dexterity));
}

} // namespace beetledeck::heist::ui
