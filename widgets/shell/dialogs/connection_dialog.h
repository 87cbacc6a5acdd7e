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

/// Edits where the contest's servers are. Not modal: the games go on behind it.
class ConnectionDialog : public QDialog {
    Q_OBJECT

public:
    ConnectionDialog(const Profile& profile, const QString& path, QWidget* parent);

    /// `base` with the dialog's fields; whatever the dialog does not show stays as it is.
    Profile edited(Profile base) const;
    bool savesPassword() const;
    void setSavesPassword(bool saves);
    void showError(const QString& message);
    void showCheckup(std::unique_ptr<Checkup> checkup);

signals:
    /// The fields are complete. The receiver closes the dialog, or shows an error.
    void submitted();
    /// The same, from the Test button. The receiver answers with showCheckup().
    void testWanted();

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
    /// Otherwise it says what is missing.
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
