#pragma once

#include "client/model/status.h"
#include "games/common/task.h"

#include <QWidget>

#include <set>

class QLabel;
class QPushButton;

namespace beetledeck {

class GameView;
class PlanRows;

/// The plans that the pilot offers, with the keys and buttons that decide on them, and where points are being lost.
class PlanList : public QWidget {
    Q_OBJECT

public:
    /// It adds its keys to the view, and shows the plans on it. The view must outlive it.
    PlanList(const Task& task, GameView& view);

    /// Replaces the list, its buttons and its keys with one line, for good.
    void showThatThereIsNoPilot();
    /// Nothing can be decided about the past.
    void present(const ClientStatus& status, bool isPast);
    /// Shows a plan that is pointed at in another list. 0 shows none.
    void pointAt(int id);
    /// The plan that Enter would accept; null if there is none.
    const Plan* chosen() const;

signals:
    void ordered(const std::vector<beetledeck::Command>& commands);

protected:
    /// While a plan is chosen, Enter, Delete and Escape are about it, whatever they mean to the map.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void choose(int id);
    void step(int direction);
    /// The chosen plan, or else the best offer, which is what the buttons act on.
    const Plan* subject() const;
    const Plan* bestOffer() const;
    std::set<int> plansToAccept() const;
    void decide(const Verb& verb);
    /// What the operator can do now, for when no points are being lost.
    QString guidance() const;
    void refresh();
    void refreshButtons();

    const Task& m_task;
    GameView& m_view;
    PlanRows* m_rows;
    QLabel* m_loss;
    QLabel* m_reasons;
    QPushButton* m_accept;
    QPushButton* m_reject;
    QPushButton* m_why;
    QAction* m_acceptAll = nullptr;
    QList<QAction*> m_keys;
    bool m_hasPilot = true;
    std::shared_ptr<const PlanBook> m_book = std::make_shared<PlanBook>();
    int m_turn = 0;
    int m_chosen = 0;
    int m_pointedElsewhere = 0;
    int m_lastDraft = 0;
    bool m_isKeyHeld = false; ///< the key that decided on a plan is still down, and must not repeat on the map
    std::set<int> m_decided;  ///< in this turn; the frames take a moment to show it
    Driver m_driver = Driver::Operator;
    bool m_isPast = false; ///< also once the contest is over
    bool m_isConnected = false;
};

} // namespace beetledeck
