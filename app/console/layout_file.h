#pragma once

#include <QSettings>
#include <QTemporaryDir>

namespace beetledeck {

/// A writable version of the settings that layoutSettingsIn() reads. QSettings works on a temporary copy, because on a
/// full disk it empties its file and reports no error.
class LayoutFile {
public:
    explicit LayoutFile(const QString& stateDir);

    QSettings& settings() { return m_copy; }
    /// Throws BadInput if it fails, and leaves the file unchanged.
    void save();

private:
    QString m_path;
    QTemporaryDir m_folder;
    QSettings m_copy;
};

} // namespace beetledeck
