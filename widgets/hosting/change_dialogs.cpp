#include "widgets/hosting/change_dialogs.h"

#include "base/bad_input.h"
#include "host/contest/contest_edits.h"
#include "host/contest/team_list.h"
#include "widgets/common/number_box.h"
#include "widgets/shell/dialogs/form_parts.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace beetledeck {
namespace {

class ChangeDialog : public QDialog {
public:
    ChangeDialog(ContestHost& host, const QString& title, QWidget* parent) : QDialog(parent), m_host(host)
    {
        setWindowTitle(title);
        setAttribute(Qt::WA_DeleteOnClose);
        setMinimumWidth(440);
        makeColumn(this, {m_form, {m_error, 1}, m_buttons});
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

    QFormLayout& form() { return *m_form; }

    /// Adds a button that edits the file and closes the form.
    QPushButton* addChange(const char* name, const QString& text, QDialogButtonBox::ButtonRole role,
                           const ContestHost::Edit& edit)
    {
        QPushButton* button = m_buttons->addButton(text, role);
        button->setObjectName(name);
        button->setDefault(role == QDialogButtonBox::AcceptRole);
        connect(button, &QPushButton::clicked, this, [this, edit] {
            try {
                m_host.editFile(edit);
                accept();
            } catch (const BadInput& error) {
                m_error->setText(error.message());
            }
        });
        return button;
    }

private:
    ContestHost& m_host;
    QFormLayout* m_form = new QFormLayout;
    QLabel* m_error = errorLabel();
    QDialogButtonBox* m_buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
};

} // namespace

void showTeamDialog(ContestHost& host, const Account& team, QWidget* parent)
{
    const bool isNew = team.login.isEmpty();
    auto* dialog = new ChangeDialog(host, isNew ? QObject::tr("Add a team") : QObject::tr("Change a team"), parent);
    QLineEdit* name = namedLine("name", team.name);
    QLineEdit* login = namedLine("login", team.login);
    QLineEdit* password = namedLine("password", isNew ? secretWord() : team.password);
    name->setMaxLength(longestTeamName);
    login->setEnabled(isNew || !host.hasBegun());
    QBoxLayout* passwordRow = makeRow(nullptr, {{password, 1}});
    addButton(passwordRow, "renew", QObject::tr("Make up another"), password, [password] {
        password->setText(secretWord());
    })->setAutoDefault(false);
    dialog->form().addRow(QObject::tr("Name"), name);
    dialog->form().addRow(QObject::tr("Login"), login);
    name->setFocus();
    dialog->form().addRow(QObject::tr("Password"), passwordRow);
    if (isNew) {
        QObject::connect(name, &QLineEdit::textChanged, login, [&host, login](const QString& text) {
            if (!login->isModified())
                login->setText(loginFor(text, host.contest().servers.front().teams()));
        });
    } else {
        dialog->form().addRow(faintLabel(QObject::tr("A new password closes this team's connections, and no others.")));
    }
    if (!isNew && !host.hasBegun()) {
        dialog->addChange("remove", QObject::tr("Remove the team"), QDialogButtonBox::ResetRole,
                          [team](const Contest& contest) { return withoutTeam(contest, team.login); });
    }
    dialog->addChange("save", isNew ? QObject::tr("Add") : QObject::tr("Save"), QDialogButtonBox::AcceptRole,
                      [=](const Contest& contest) {
                          return withTeam(
                              contest, team.login,
                              {login->text().trimmed(), password->text().trimmed(), name->text().simplified()});
                      });
    dialog->show();
}

void showEndDialog(ContestHost& host, QWidget* parent)
{
    auto* dialog = new ChangeDialog(host, QObject::tr("Move the end"), parent);
    const bool hasEnd = host.broadcast().left.has_value();
    auto* minutes = new IntegerBox;
    minutes->setObjectName("minutes");
    minutes->setRange(hasEnd ? -longestExtension : 1, longestExtension);
    minutes->setValue(10);
    minutes->setSuffix(' ' + QObject::tr("min"));
    dialog->form().addRow(hasEnd ? QObject::tr("Later by") : QObject::tr("From now"), minutes);
    if (hasEnd)
        dialog->form().addRow(faintLabel(QObject::tr("A negative number makes it earlier. Nobody is disconnected.")));
    dialog->addChange("save", QObject::tr("Move"), QDialogButtonBox::AcceptRole,
                      [&host, minutes](const Contest& contest) {
                          QStringList ended;
                          for (int server = 0; const ServerConfig& config : host.contest().servers) {
                              if (host.report(server++).ended)
                                  ended << config.world.server;
                          }
                          return withEndMoved(contest, minutes->value(), ended);
                      });
    dialog->show();
}

} // namespace beetledeck
