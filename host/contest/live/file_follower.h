#pragma once

#include <QTimer>

namespace beetledeck {

/// Tells when a small file has been saved with another content. It reads the file at intervals, which works for every
/// editor's way of saving and on every file system. A content counts once two readings in a row agree, so that a
/// file that is half written, or missing for a moment, is passed over.
class FileFollower : public QObject {
    Q_OBJECT

public:
    /// No signal is emitted for the content `known`.
    FileFollower(QString path, const QByteArray& known);

    void setKnown(const QByteArray& content) { m_lastReported = {content}; }
    /// Takes one reading. The timer calls it.
    void look();

signals:
    void saved(const QByteArray& content);
    void unreadable(const QString& reason);

private:
    struct Reading {
        QByteArray content;
        QString failure;

        friend bool operator==(const Reading&, const Reading&) = default;
    };

    QString m_path;
    Reading m_lastReported;
    Reading m_previous;
    QTimer m_ticker;
};

} // namespace beetledeck
