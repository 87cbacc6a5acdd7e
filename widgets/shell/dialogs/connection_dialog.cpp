#include "widgets/shell/dialogs/connection_dialog.h"

#include "base/bad_input.h"
#include "widgets/common/number_box.h"
#include "widgets/common/theme.h"
#include "widgets/shell/dialogs/checkup_list.h"
#include "widgets/shell/dialogs/form_parts.h"

#include <QCheckBox>
#include <QDateTimeEdit>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <algorithm>

namespace beetledeck {

ConnectionDialog::ConnectionDialog(const Profile& profile, const QString& path, QWidget* parent)
    : QDialog(parent), m_host(namedLine("host", profile.host)), m_login(namedLine("login", profile.login)),
      m_password(
          namedLine("password", profile.passwordOverride.isEmpty() ? profile.password : profile.passwordOverride)),
      m_savePassword(new QCheckBox(tr("Save the password in the profile"))),
      m_archives(namedLine("archives", profile.archives)), m_hasEnd(new QCheckBox(tr("Ends at"))),
      m_end(localTimeEdit("endTime",
                          profile.endTime.isValid() ? profile.endTime : QDateTime::currentDateTime().addDays(1),
                          "yyyy-MM-dd HH:mm:ss")),
      m_error(errorLabel()), m_findings(new CheckupList)
{
    setWindowTitle(tr("Connect to a contest"));
    setAttribute(Qt::WA_DeleteOnClose);
    QLabel* where = faintLabel(tr("Saved in %1").arg(QDir::toNativeSeparators(path)));
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    QPushButton* save = buttons->addButton(tr("Save and connect"), QDialogButtonBox::AcceptRole);
    save->setObjectName("save");
    QPushButton* test = buttons->addButton(tr("Test"), QDialogButtonBox::HelpRole);
    test->setObjectName("test");
    test->setToolTip(tr("Try the servers, the archives and the disk, without sending any action"));

    QBoxLayout* sides = makeRow(nullptr, {{makeAccountForm(profile), 1}, makeServerGrid(profile)}, {.spacing = 24});
    makeColumn(this, {sides, {m_findings, 1}, where, m_error, buttons});
    // This works only once the button is in the dialog. If it were called earlier, Enter would press Cancel.
    save->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        if (isComplete())
            emit submitted();
    });
    connect(test, &QPushButton::clicked, this, [this] {
        if (isComplete())
            emit testRequested();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

Profile ConnectionDialog::edited(Profile base) const
{
    base.practice = false;
    base.host = m_host->text().trimmed();
    base.login = m_login->text().trimmed();
    const QString password = m_password->text().trimmed();
    if (password != base.passwordOverride)
        base.passwordOverride.clear();
    // The environment's password does not replace one that the profile has.
    if (base.passwordOverride.isEmpty() || !base.hasPassword())
        base.password = password;
    const QString archives = m_archives->text().trimmed();
    base.archives = archives.isEmpty() ? archives : resolvePath(archives, QDir::current());
    // An end time that was not edited keeps the UTC offset that it was written with.
    const QDateTime shownEnd = base.endTime.toLocalTime();
    if (!m_hasEnd->isChecked())
        base.endTime = {};
    else if (m_end->date() != shownEnd.date() || m_end->time() != shownEnd.time())
        base.endTime = momentIn(*m_end);
    for (const auto& [name, row] : m_rows) {
        ServerProfile& server = base.server(name);
        server.enabled = row.enabled->isChecked();
        server.port = row.port->value();
        // The field shows a rounded value, so the profile's exact one is kept unless the field was edited.
        if (row.turnSeconds->value() != row.shownSeconds)
            server.kind.preset.turnSeconds = row.turnSeconds->value();
        server.kind.preset.calls = row.calls->value();
    }
    return base;
}

bool ConnectionDialog::savesPassword() const
{
    return m_savePassword->isChecked();
}

void ConnectionDialog::setSavesPassword(bool saves)
{
    m_savePassword->setChecked(saves);
}

void ConnectionDialog::showCheckup(std::unique_ptr<Checkup> checkup)
{
    m_findings->run(std::move(checkup));
}

QLayout* ConnectionDialog::makeAccountForm(const Profile& profile)
{
    m_password->setEchoMode(QLineEdit::Password);
    m_savePassword->setObjectName("savePassword");
    m_archives->setMinimumWidth(200);
    m_archives->setPlaceholderText(tr("The current folder"));

    m_hasEnd->setChecked(profile.endTime.isValid());
    m_hasEnd->setToolTip(tr("The Heist pilot brings all loot home by then"));
    m_hasEnd->setObjectName("hasEnd");
    m_end->setEnabled(m_hasEnd->isChecked());
    connect(m_hasEnd, &QCheckBox::toggled, m_end, &QWidget::setEnabled);

    auto* form = new QFormLayout;
    form->addRow(tr("Host"), m_host);
    form->addRow(tr("Login"), m_login);
    form->addRow(tr("Password"), m_password);
    form->addRow(QString(), m_savePassword);
    form->addRow(tr("Archives"), withFolderChooser(m_archives, tr("The folder of puzzle archives")));
    form->addRow(m_hasEnd, m_end);
    if (!profile.pilots)
        form->addRow(faintLabel(tr("This contest is played without pilots: the profile says pilots = false.")));
    return form;
}

QLayout* ConnectionDialog::makeServerGrid(const Profile& profile)
{
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(3);
    int column = 0;
    for (const QString& title : {tr("Server"), tr("Port"), tr("Turn, s"), tr("Calls a turn")})
        grid->addWidget(new QLabel(title), 0, column++);
    for (const ServerProfile& server : profile.servers) {
        ServerRow& row =
            m_rows[server.name()] = {new QCheckBox(server.name()), new IntegerBox, new DecimalBox, new IntegerBox};
        row.enabled->setChecked(server.enabled);
        row.port->setObjectName("port-" + server.name());
        row.turnSeconds->setObjectName("turn-" + server.name());
        row.calls->setObjectName("calls-" + server.name());
        row.port->setRange(1, 65535);
        row.port->setValue(server.port);
        row.turnSeconds->setDecimals(3);
        row.turnSeconds->setRange(0.001, 3600);
        row.turnSeconds->setValue(server.kind.preset.turnSeconds);
        row.shownSeconds = row.turnSeconds->value();
        row.calls->setRange(6, 100'000);
        row.calls->setValue(server.kind.preset.calls);
        const int line = grid->rowCount();
        column = 0;
        for (QWidget* part : std::initializer_list<QWidget*>{row.enabled, row.port, row.turnSeconds, row.calls})
            grid->addWidget(part, line, column++);
    }
    if (!profile.servers.empty())
        fillPortsFromTheFirst(profile);
    return grid;
}

void ConnectionDialog::fillPortsFromTheFirst(const Profile& profile)
{
    QSpinBox* first = m_rows.at(profile.servers[0].name()).port;
    first->setToolTip(tr("The ports below follow this one, unless you have set them apart"));
    for (int index = 1; index < std::ssize(profile.servers); ++index) {
        QSpinBox* port = m_rows.at(profile.servers[index].name()).port;
        if (port->value() != first->value() + index)
            continue;
        const auto following = connect(first, &QSpinBox::valueChanged, port, [port, index](int value) {
            const QSignalBlocker notByHand(port);
            port->setValue(value + index);
        });
        connect(port, &QSpinBox::valueChanged, this, [following] { disconnect(following); });
    }
}

bool ConnectionDialog::isComplete()
{
    const std::pair<QLineEdit*, QString> required[] = {{m_host, tr("Enter the servers' host")},
                                                       {m_login, tr("Enter the team's login")},
                                                       {m_password, tr("Enter the team's password")}};
    for (const auto& [line, complaint] : required) {
        if (line->text().trimmed().isEmpty()) {
            m_error->setText(complaint);
            line->setFocus();
            return false;
        }
    }
    try {
        if (m_hasEnd->isChecked())
            momentIn(*m_end);
    } catch (const BadInput& error) {
        m_error->setText(error.message());
        m_end->setFocus();
        return false;
    }
    const bool hasServer =
        std::ranges::any_of(m_rows, [](const auto& entry) { return entry.second.enabled->isChecked(); });
    m_error->setText(hasServer ? QString() : tr("Choose at least one server"));
    return hasServer;
}

} // namespace beetledeck
