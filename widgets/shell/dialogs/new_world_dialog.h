#pragma once

#include "session/practice.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace beetledeck {

class WorldForms;

/// Edits the settings of the next practice world.
class NewWorldDialog : public QDialog {
    Q_OBJECT

public:
    NewWorldDialog(const Profile& profile, PracticeOptions current, QWidget* parent);

signals:
    /// The options have been checked, so every server can start with them.
    void submitted(const beetledeck::PracticeOptions& options);

private:
    QFormLayout* makeMatchForm();
    void addRareRows(QFormLayout& form);
    /// Throws BadInput.
    PracticeOptions read() const;
    void submit();

    std::vector<ServerKind> m_kinds;
    PracticeOptions m_options;
    QLineEdit* m_seed;
    QSpinBox* m_rivals;
    QComboBox* m_pace;
    QLineEdit* m_pictures;
    WorldForms* m_worlds = nullptr;
    QLabel* m_error;
};

} // namespace beetledeck
