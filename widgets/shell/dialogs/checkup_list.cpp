#include "widgets/shell/dialogs/checkup_list.h"

#include "widgets/common/theme.h"

namespace beetledeck {

CheckupList::CheckupList()
{
    setObjectName("findings");
    setWordWrap(true);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(10 * fontMetrics().lineSpacing());
    hide();
}

void CheckupList::run(std::unique_ptr<Checkup> checkup)
{
    m_checkup = std::move(checkup);
    connect(m_checkup.get(), &Checkup::changed, this, &CheckupList::refresh);
    refresh();
    show();
}

void CheckupList::refresh()
{
    const Theme theme(palette());
    const std::array<std::pair<QString, QColor>, 3> styles = {
        {{"✓", theme.ink}, {"ⓘ", theme.warning}, {"✕", theme.danger}}};
    clear();
    const bool faulty = m_checkup->foundFault();
    auto* verdict = new QListWidgetItem(!m_checkup->isFinished() ? tr("Testing. It takes up to two turns…")
                                        : faulty                 ? tr("Something would cost points")
                                                                 : tr("All is ready"),
                                        this);
    verdict->setFont(boldFont(font()));
    verdict->setForeground(!m_checkup->isFinished() ? theme.ink : faulty ? theme.danger : theme.good);
    std::vector<Finding> findings = m_checkup->findings();
    std::ranges::stable_sort(findings, std::greater(), &Finding::level);
    for (const Finding& finding : findings) {
        const auto& [sign, colour] = styles[static_cast<int>(finding.level)];
        (new QListWidgetItem(QString("%1 %2: %3").arg(sign, finding.subject, finding.text), this))
            ->setForeground(colour);
    }
}

} // namespace beetledeck
