#pragma once

#include <QObject>

namespace beetledeck {

class Cockpit;
class Deck;
class Herald;

/// Takes the files that are dropped on a cockpit: a journal is opened, and a picture becomes the next puzzle.
class Drops : public QObject {
    Q_OBJECT

public:
    /// A child of the cockpit. The deck and the herald must outlive it.
    Drops(Cockpit& cockpit, Deck& deck, Herald& herald);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takePicture(const QString& path);

    Cockpit& m_cockpit;
    Deck& m_deck;
    Herald& m_herald;
};

} // namespace beetledeck
