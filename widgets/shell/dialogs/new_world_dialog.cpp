#include "widgets/shell/dialogs/new_world_dialog.h"

#include "base/bad_input.h"
#include "widgets/common/number_box.h"
#include "widgets/shell/dialogs/form_parts.h"
#include "widgets/shell/dialogs/world_forms.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>

namespace beetledeck {

NewWorldDialog::NewWorldDialog(const Profile& profile, PracticeOptions current, QWidget* parent)
    : QDialog(parent), m_options(std::move(current)), m_seed(namedLine("seed", {})), m_rivals(new IntegerBox),
      m_pace(makePaceBox(m_options.turnLength)), m_pictures(namedLine("pictures", m_options.pictures)),
      m_error(errorLabel())
{
    setWindowTitle(tr("New world"));
    setAttribute(Qt::WA_DeleteOnClose);
    for (const ServerProfile& server : profile.playedServers())
        m_kinds.push_back(server.kind);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* start = buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole);
    start->setObjectName("start");

    auto* column = new QVBoxLayout(this);
    column->addLayout(makeCommonForm());
    column->addSpacing(8);
    m_worlds = new WorldForms(m_kinds, practiceWorldOf, m_options.worlds);
    column->addWidget(m_worlds, 1);
    column->addWidget(m_error);
    column->addWidget(buttons);
    start->setDefault(true);
    resize(560, 620);
    connect(m_worlds, &WorldForms::finished, this, &NewWorldDialog::submit);
    connect(buttons, &QDialogButtonBox::accepted, this, &NewWorldDialog::submit);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QLayout* NewWorldDialog::makeCommonForm()
{
    m_seed->setPlaceholderText(tr("A random one. This world's is %1").arg(m_options.seed));
    m_rivals->setObjectName("rivals");
    m_rivals->setRange(0, mostRivals);
    m_rivals->setValue(m_options.rivals);
    m_pace->setObjectName("pace");
    m_pictures->setPlaceholderText(tr("Painted scenes"));
    auto* form = new QFormLayout;
    form->addRow(tr("Seed"), m_seed);
    form->addRow(tr("Rivals"), m_rivals);
    form->addRow(tr("Turn length"), m_pace);
    form->addRow(tr("Pictures"), withFolderChooser(m_pictures, tr("A folder of photographs for the puzzles")));
    return form;
}

PracticeOptions NewWorldDialog::read() const
{
    PracticeOptions options = m_options;
    const QString seed = m_seed->text().trimmed();
    bool isNumber = true;
    options.seed = seed.isEmpty() ? QRandomGenerator::global()->generate() : seed.toULongLong(&isNumber);
    if (!isNumber)
        throw BadInput(tr("The seed must be a whole number, 0 or more, not '%1'").arg(seed));
    options.worlds = m_worlds->changes();
    options.rivals = m_rivals->value();
    options.turnLength = paceIn(*m_pace);
    const QString pictures = m_pictures->text().trimmed();
    options.pictures = pictures.isEmpty() ? pictures : resolvePath(pictures, QDir::current());
    for (const ServerKind& kind : m_kinds)
        checkPracticeWorld(kind, options);
    return options;
}

void NewWorldDialog::submit()
{
    try {
        const PracticeOptions options = read();
        accept();
        emit submitted(options);
    } catch (const BadInput& error) {
        m_error->setText(error.message());
    }
}

} // namespace beetledeck
