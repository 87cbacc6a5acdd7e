#include "widgets/hosting/host_dialog.h"

#include "base/bad_input.h"
#include "host/contest/team_list.h"
#include "widgets/common/number_box.h"
#include "widgets/common/theme.h"
#include "widgets/shell/dialogs/form_parts.h"
#include "widgets/shell/dialogs/world_forms.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDateTimeEdit>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>

namespace beetledeck {
namespace {

QSpinBox* namedNumber(const char* name, int least, int most, int value)
{
    auto* box = new IntegerBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

} // namespace

HostDialog::HostDialog(const Tasks& tasks, std::function<void(const QString&)> open, QWidget* parent)
    : QDialog(parent), m_servers(Profile::standard(tasks).servers), m_open(std::move(open)),
      m_folder(namedLine("folder", "~/" + tr("contest") + QDate::currentDate().toString("-yyyy-MM-dd"))),
      m_teams(new QPlainTextEdit), m_minutes(namedNumber("minutes", 1, 7 * 24 * 60, 60)),
      m_isScheduled(new QCheckBox(tr("By itself, at"))),
      m_warmsUp(new QCheckBox(tr("A warm-up until the start, on other worlds and for no points"))),
      m_pilots(new QCheckBox(tr("Teams may use Beetledeck's pilots"))), m_pace(makePaceBox(net::Seconds(1))),
      m_reach(new QComboBox), m_firstPort(namedNumber("firstPort", 0, 65'000, firstContestPort)),
      m_rivals(namedNumber("rivals", 0, mostTeams, 0)), m_pictures(namedLine("pictures", {})),
      m_packages(namedLine("packages", {})), m_error(errorLabel())
{
    setWindowTitle(tr("Host a contest"));
    setAttribute(Qt::WA_DeleteOnClose);
    std::vector<ServerKind> kinds;
    std::ranges::transform(m_servers, std::back_inserter(kinds), &ServerProfile::kind);
    m_worlds = new WorldForms(kinds, &ServerKind::worldSettings, {});
    m_worlds->layout()->setContentsMargins(8, 8, 8, 8);
    auto* pages = new QTabWidget;
    pages->addTab(makeMainPage(), tr("Contest"));
    pages->addTab(m_worlds, tr("Worlds"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* create = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);
    create->setObjectName("create");
    QPushButton* existing = buttons->addButton(tr("Open a contest file…"), QDialogButtonBox::ResetRole);
    makeColumn(this, {{pages, 1}, m_error, buttons});
    create->setDefault(true);
    m_teams->setFocus();
    resize(640, 680);
    connect(existing, &QPushButton::clicked, this, &HostDialog::chooseFile);
    connect(buttons, &QDialogButtonBox::accepted, this, &HostDialog::submit);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QWidget* HostDialog::makeMainPage()
{
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    m_folder->setToolTip(tr("For the contest file, the saved turns, the handouts and the results"));
    form->addRow(tr("Folder"), withFolderChooser(m_folder, tr("The contest's folder")));
    m_teams->setObjectName("teams");
    m_teams->setTabChangesFocus(true);
    m_teams->setPlaceholderText(tr("Null Pointers\nBusy Bees; bees; our-own-password"));
    form->addRow(tr("Teams"), m_teams);
    form->addRow(QString(), faintLabel(tr("A name on each line. The login and the password are made up, unless they "
                                          "follow after semicolons, or in the next columns of a spreadsheet.")));
    m_pilots->setObjectName("pilots");
    m_pilots->setToolTip(tr("Autopilot, Assist and plans. It is a rule among friends, which no server can enforce."));
    form->addRow(QString(), m_pilots);
    form->addRow(tr("Servers"), makeServerChoices());
    addSchedule(*form);
    m_reach->addItems({tr("Only this computer"), tr("Any computer on the network")});
    form->addRow(tr("Who may connect"), m_reach);
    m_firstPort->setSpecialValueText(tr("Any free ones"));
    form->addRow(tr("First port"), m_firstPort);
    form->addRow(tr("Sparring rivals"), m_rivals);
    m_pictures->setPlaceholderText(tr("Painted scenes"));
    form->addRow(tr("Pictures"), withFolderChooser(m_pictures, tr("A folder of photographs for the puzzles")));
    m_packages->setPlaceholderText(tr("None: the teams have Beetledeck"));
    form->addRow(tr("Packages"),
                 withFolderChooser(m_packages, tr("A folder of Beetledeck's packages for the handouts")));
    return page;
}

void HostDialog::addSchedule(QFormLayout& form)
{
    m_minutes->setSuffix(' ' + tr("min"));
    form.addRow(tr("Length"), m_minutes);
    form.addRow(tr("Turn length"), m_pace);
    const QDateTime soon = QDateTime::currentDateTime().addSecs(3600);
    m_start = localTimeEdit("startTime", soon, "yyyy-MM-dd HH:mm");
    m_start->setTime(QTime(soon.time().hour(), 0));
    m_isScheduled->setObjectName("isScheduled");
    m_start->setEnabled(false);
    m_isScheduled->setToolTip(tr("Otherwise it starts when you press Start"));
    connect(m_isScheduled, &QCheckBox::toggled, m_start, &QWidget::setEnabled);
    QBoxLayout* row = makeRow(nullptr, {m_isScheduled, {m_start, 1}});
    form.addRow(tr("Start"), row);
    m_warmsUp->setObjectName("warmsUp");
    m_warmsUp->setChecked(true);
    form.addRow(QString(), m_warmsUp);
}

QLayout* HostDialog::makeServerChoices()
{
    auto* grid = new QGridLayout;
    int row = -1;
    int column = 0;
    for (const Task* task = nullptr; const ServerProfile& server : m_servers) {
        const bool isFirst = std::exchange(task, server.kind.task) != task;
        if (isFirst)
            grid->addWidget(new QLabel(task->title()), ++row, column = 0);
        auto* box = m_chosen.emplace_back(new QCheckBox(server.name()));
        box->setObjectName("serve-" + server.name());
        box->setChecked(isFirst);
        grid->addWidget(box, row, ++column);
    }
    return grid;
}

ContestPlan HostDialog::read() const
{
    ContestPlan plan{readTeamList(m_teams->toPlainText()), {}, m_worlds->changes(), m_minutes->value()};
    for (int index = 0; index < std::ssize(m_servers); ++index) {
        if (m_chosen[index]->isChecked())
            plan.servers.emplace_back(m_servers[index]).port =
                m_firstPort->value() == 0 ? 0 : m_firstPort->value() + index;
    }
    plan.start = m_isScheduled->isChecked() ? momentIn(*m_start) : QDateTime();
    plan.turnLength = paceIn(*m_pace);
    plan.isOnNetwork = m_reach->currentIndex() == 1;
    plan.pilots = m_pilots->isChecked();
    plan.warmsUp = m_warmsUp->isChecked();
    plan.rivals = m_rivals->value();
    if (const QString pictures = m_pictures->text().trimmed(); !pictures.isEmpty())
        plan.pictures = resolvePath(pictures, QDir::current());
    if (const QString packages = m_packages->text().trimmed(); !packages.isEmpty())
        plan.packages = resolvePath(packages, QDir::current());
    return plan;
}

void HostDialog::submit()
{
    const QDir folder(resolvePath(m_folder->text().trimmed(), QDir::current()));
    const QString path = folder.filePath(folder.dirName() + ".toml");
    bool isWritten = false;
    try {
        if (m_folder->text().trimmed().isEmpty())
            throw BadInput(tr("Choose a folder"));
        writeContestFile(read(), path);
        isWritten = true;
        m_open(path);
        accept();
    } catch (const BadInput& error) {
        // Opening can fail, for example if a port is taken. Remove the file, so that the form can be submitted again.
        if (isWritten)
            QFile::remove(path);
        m_error->setText(error.message());
    }
}

void HostDialog::chooseFile()
{
    const QFileDialog* chooser =
        showFileChooser(this, QFileDialog::ExistingFile, tr("Open a contest file"),
                        resolvePath(m_folder->text().trimmed(), QDir::current()), tr("Contest files (*.toml)"));
    connect(chooser, &QFileDialog::fileSelected, this, [this](const QString& path) {
        try {
            m_open(path);
            accept();
        } catch (const BadInput& error) {
            m_error->setText(error.message());
        }
    });
}

} // namespace beetledeck
