#pragma once

#include "client/replay/costly_moments.h"
#include "session/client_manager.h"

#include <QDialog>

class QLabel;

namespace beetledeck {

class MomentList;
class Plot;
class SegmentedButtons;

/// How a practice game went at each server: our place, every team's curve, and the moments that cost most. It is not
/// modal, and opens by itself when a match ends.
class Debrief : public QDialog {
    Q_OBJECT

public:
    /// The manager must be practising, and outlive it. `shownClient` gives the client on the screen, or null.
    Debrief(ClientManager& manager, std::function<ClientHandle*()> shownClient, QWidget* parent);

    /// Opens it at the server on the screen, or else at the first that is played by hand.
    void present();

signals:
    void replayRequested(const QString& server, int turn);
    void newWorldRequested();

private:
    ClientHandle& likeliestClient() const;
    ClientHandle& chosenClient() const;
    void onMatchEnded(const QString& server);
    void refresh();
    void showStandings();
    void showCurves();
    void markMoments(const std::vector<CostlyMoment>& moments);

    const Practice& m_practice;
    std::vector<ClientHandle*> m_clients;
    std::function<ClientHandle*()> m_shownClient;
    SegmentedButtons* m_servers;
    QLabel* m_place;
    QLabel* m_scores;
    Plot* m_plot;
    MomentList* m_moments;
    bool m_hasToldOfEnd = false;
};

} // namespace beetledeck
