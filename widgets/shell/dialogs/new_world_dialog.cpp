#include "widgets/shell/dialogs/new_world_dialog.h"

#include "base/bad_input.h"
#include "widgets/common/number_box.h"
#include "widgets/common/segmented_buttons.h"
#include "widgets/common/theme.h"
#include "widgets/shell/dialogs/form_parts.h"
#include "widgets/shell/dialogs/world_forms.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRandomGenerator>

#include <set>

namespace beetledeck {
namespace {

QLayout* withHelp(QWidget* editor, QLabel* help)
{
    help->setWordWrap(false);
    return makeColumn(nullptr, {editor, help}, {.spacing = 2});
}

} // namespace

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
    QPushButton* more = buttons->addButton(QString(), QDialogButtonBox::ResetRole);
    more->setObjectName("more");
    more->setAutoDefault(false);
    QFormLayout* form = makeMatchForm();
    const int commonRows = form->rowCount();
    addRareRows(*form);
    m_worlds = new WorldForms(m_kinds, practiceWorldOf, m_options.worlds);
    m_worlds->setFixedWidth(22 * fontMetrics().height());
    m_worlds->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    const auto showRare = [this, more, form, commonRows](bool shown) {
        for (int row = commonRows; row < form->rowCount(); ++row)
            form->setRowVisible(row, shown);
        m_worlds->setVisible(shown);
        more->setText(shown ? "◂ " + tr("Fewer settings") : tr("More settings") + " ▸");
    };
    QBoxLayout* column =
        makeColumn(this,
                   {withHelp(headingLabel(tr("New world"), text_size::figure),
                             faintLabel(tr("This ends the present practice games. You can still replay them."))),
                    makeRow(nullptr, {form, m_worlds}, {.spacing = 4 * gap::normal}), m_error, buttons},
                   {.margins = QMargins(18, 18, 18, 12), .spacing = 2 * gap::normal});
    column->setSizeConstraint(QLayout::SetFixedSize);
    start->setDefault(true);
    showRare(false);
    connect(more, &QPushButton::clicked, this, [this, showRare] { showRare(m_worlds->isHidden()); });
    connect(m_worlds, &WorldForms::finished, this, &NewWorldDialog::submit);
    connect(buttons, &QDialogButtonBox::accepted, this, &NewWorldDialog::submit);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QFormLayout* NewWorldDialog::makeMatchForm()
{
    auto* player = new QComboBox;
    player->setObjectName("player");
    player->addItem(tr("None; I watch the pilots"), QStringList());
    for (const ServerKind& kind : m_kinds)
        player->addItem(kind.task->title() + ' ' + kind.preset.name, QStringList(kind.preset.name));
    if (const QStringList byHand = m_options.playedByHand(); byHand.size() > 1)
        player->addItem(byHand.join(", "), byHand);
    player->setCurrentIndex(player->findData(m_options.playedByHand()));
    connect(player, &QComboBox::activated, this,
            [this, player] { m_options.setPlayedByHand(player->currentData().toStringList()); });

    auto* field = new SegmentedButtons({tr("Easy"), tr("Club"), tr("Finals")});
    field->setObjectName("field");
    field->setCurrent(static_cast<int>(m_options.field));
    const QStringList fields{tr("Slow rivals, for a first game"), tr("Scripted rivals, weaker than the pilot"),
                             tr("Our own pilot is one of the rivals")};
    QLabel* fieldHelp =
        faintLabel(m_options.rivals == 0 ? tr("None, until you choose a field") : fields[field->current()]);
    connect(field, &SegmentedButtons::chosen, this, [this, fields, fieldHelp](int index) {
        m_options.field = static_cast<RivalField>(index);
        fieldHelp->setText(fields[index]);
        if (m_rivals->value() == 0)
            m_rivals->setValue(PracticeOptions().rivals);
    });

    auto* length = new QComboBox;
    length->setObjectName("length");
    for (const int turns : std::set{0, 100, 300, 1000, 3000, m_options.turns.value_or(0)})
        length->addItem(turns == 0 ? tr("No end") : tr("%Ln turn(s), then a debrief", nullptr, turns), turns);
    length->setCurrentIndex(length->findData(m_options.turns.value_or(0)));
    connect(length, &QComboBox::activated, this, [this, length] {
        const int turns = length->currentData().toInt();
        m_options.turns = turns == 0 ? std::nullopt : std::optional(turns);
    });
    m_pace->setObjectName("pace");
    m_pace->setMinimumWidth(280);
    m_pace->insertItem(0, tr("The turn ends when I say"));
    if (m_options.paused)
        m_pace->setCurrentIndex(0);

    auto* form = new QFormLayout;
    form->setVerticalSpacing(12);
    form->addRow(tr("My servers"), withHelp(player, faintLabel(tr("The pilot plays the other servers"))));
    form->addRow(tr("Level"), withHelp(field, fieldHelp));
    form->addRow(tr("Length"), length);
    form->addRow(tr("Pace"), withHelp(m_pace, faintLabel(tr("In the game, Ctrl+Enter ends a turn"))));
    return form;
}

void NewWorldDialog::addRareRows(QFormLayout& form)
{
    m_seed->setPlaceholderText(tr("Random"));
    m_seed->setToolTip(tr("The present world has the seed %1").arg(m_options.seed));
    m_rivals->setObjectName("rivals");
    m_rivals->setRange(0, mostRivals);
    m_rivals->setValue(m_options.rivals);
    m_pictures->setPlaceholderText(tr("Painted scenes"));
    form.addRow(tr("Rival teams"), m_rivals);
    form.addRow(tr("Seed"), m_seed);
    form.addRow(tr("Pictures"), withFolderChooser(m_pictures, tr("A folder of photographs for the puzzles")));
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
    options.paused = m_pace->currentIndex() == 0;
    if (!options.paused)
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
