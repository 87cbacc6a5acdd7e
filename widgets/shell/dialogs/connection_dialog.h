#pragma once

#include "storage/profile/profile.h"

#include <QDialog>

class QCheckBox;
class QDateTimeEdit;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace beetledeck {

class Checkup;
class CheckupList;

/// Edits the account and the addresses of the contest's servers. It is not modal, so the games go on behind it.
class ConnectionDialog : public QDialog {
    Q_OBJECT

public:
    ConnectionDialog(const Profile& profile, const QString& path, QWidget* parent);

    /// Returns `base` with the dialog's fields applied. Whatever the dialog does not show stays as it is.
    Profile edited(Profile base) const;
    bool savesPassword() const;
    void setSavesPassword(bool saves);
    void showCheckup(std::unique_ptr<Checkup> checkup);

signals:
    /// The user has submitted complete fields. The receiver closes the dialog.
    void submitted();
    /// The user has pressed Test with complete fields. The receiver answers with showCheckup().
    void testRequested();

private:
    struct ServerRow {
        QCheckBox* enabled;
        QSpinBox* port;
        QDoubleSpinBox* turnSeconds;
        QSpinBox* calls;
        double shownSeconds = 0;
    };

    QLayout* makeAccountForm(const Profile& profile);
    QLayout* makeServerGrid(const Profile& profile);
    void fillPortsFromTheFirst(const Profile& profile);
    /// If a field is missing or wrong, this shows an error and returns false.
    bool isComplete();

    QLineEdit* m_host;
    QLineEdit* m_login;
    QLineEdit* m_password;
    QCheckBox* m_savePassword;
    QLineEdit* m_archives;
    QCheckBox* m_hasEnd;
    QDateTimeEdit* m_end;
    QLabel* m_error;
    CheckupList* m_findings;
    std::map<QString, ServerRow> m_rows;
};

} // namespace beetledeck
