#pragma once

#include "client/replay/costly_moments.h"
#include "session/client_manager.h"

#include <QDialog>
#include <QFutureWatcher>

class QLabel;

namespace beetledeck {

class Plot;
class SegmentedButtons;

/// How a practice game went at each server: our place, every team's curve, and the moments that cost most. It is not
/// modal, and opens by itself when a match ends.
class Debrief : public QDialog {
    Q_OBJECT

public:
    /// The manager must be practising, and outlive it. `shownClient` gives the client on the screen, or null.
    Debrief(ClientManager& manager, std::function<ClientHandle*()> shownClient, QWidget* parent);
    ~Debrief() override;

    /// Opens it at the server on the screen, or else at the first that is played by hand.
    void present();

signals:
    void replayRequested(const QString& server, int turn);
    void newWorldRequested();

private:
    struct Findings {
        std::vector<CostlyMoment> moments;
        QString problem;
    };

    ClientHandle& likeliestClient() const;
    ClientHandle& chosenClient() const;
    void onMatchEnded(const QString& server);
    void refresh();
    void showStandings();
    void showCurves();
    void showFindings();
    /// Replaces the list of moments with an empty one, under this note.
    void clearMoments(const QString& note);

    const Practice& m_practice;
    std::vector<ClientHandle*> m_clients;
    std::function<ClientHandle*()> m_shownClient;
    SegmentedButtons* m_servers;
    QLabel* m_place;
    QLabel* m_scores;
    Plot* m_plot;
    QLabel* m_note;
    QWidget* m_moments;
    QFutureWatcher<Findings> m_search;
    bool m_hasToldOfEnd = false;
};

} // namespace beetledeck
