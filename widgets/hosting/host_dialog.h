#pragma once

#include "host/contest/contest_plan.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDateTimeEdit;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace beetledeck {

class WorldForms;

/// The form that writes a contest file.
class HostDialog : public QDialog {
    Q_OBJECT

public:
    /// `open` is called with the file that was written or chosen. If it throws BadInput, the form stays open.
    HostDialog(const Tasks& tasks, std::function<void(const QString&)> open, QWidget* parent);

private:
    QWidget* makeMainPage();
    void addSchedule(QFormLayout& form);
    QLayout* makeServerChoices();
    /// Throws BadInput.
    ContestPlan read() const;
    void submit();
    void chooseFile();

    std::vector<ServerProfile> m_servers;
    std::function<void(const QString&)> m_open;
    QLineEdit* m_folder;
    QPlainTextEdit* m_teams;
    std::vector<QCheckBox*> m_chosen;
    QSpinBox* m_minutes;
    QCheckBox* m_isScheduled;
    QDateTimeEdit* m_start = nullptr;
    QCheckBox* m_warmsUp;
    QCheckBox* m_pilots;
    QComboBox* m_pace;
    QComboBox* m_reach;
    QSpinBox* m_firstPort;
    QSpinBox* m_rivals;
    QLineEdit* m_pictures;
    QLineEdit* m_packages;
    WorldForms* m_worlds = nullptr;
    QLabel* m_error;
};

} // namespace beetledeck
