#include "session/session_controller.h"

#include "base/bad_input.h"

#include <QRandomGenerator>

namespace beetledeck {

SessionController::SessionController(Profile profile, PracticeOptions practice, QString stateDir, net::Clock& clock)
    : m_practice(std::move(practice)), m_stateDir(std::move(stateDir)), m_clock(clock),
      m_manager(std::make_unique<ClientManager>(std::move(profile), m_stateDir, clock))
{
}

PracticeOptions SessionController::currentPractice() const
{
    PracticeOptions options = m_manager->practice()->options();
    options.modes.clear();
    return withCurrentChoices(std::move(options));
}

void SessionController::play(const Profile& profile)
{
    emit aboutToSwitch();
    // The old clients must end first, because the new ones need their journals and relay ports.
    m_manager.reset();
    m_manager = std::make_unique<ClientManager>(profile, m_practice, m_stateDir, m_clock);
    emit switched();
}

void SessionController::joinContest(const Profile& profile)
{
    if (m_manager->practice()) {
        switchTo(profile, currentPractice());
        return;
    }
    emit aboutToSwitch();
    m_manager->reconfigure(profile);
    emit switched();
}

void SessionController::startPractice(PracticeOptions options)
{
    switchTo(m_manager->profile().forPractice(), withCurrentChoices(std::move(options)));
}

void SessionController::startRandomPractice()
{
    PracticeOptions options = m_practice;
    options.seed = QRandomGenerator::global()->generate();
    startPractice(options);
}

void SessionController::reportProblem(const QString& problem)
{
    if (!problem.isEmpty())
        m_manager->alerts().raise({}, {Alert::Kind::Problem, problem});
}

void SessionController::reportSave(Alert::Kind kind, const QString& problem)
{
    if (problem.isEmpty())
        m_manager->alerts().remove(kind);
    else
        m_manager->alerts().raise({}, {kind, problem});
}

void SessionController::switchTo(const Profile& profile, const PracticeOptions& practice)
{
    // The last resort is a profile without servers. It keeps the account, because saving it would otherwise remove the
    // account from the file.
    Profile idle = m_manager->profile().forPractice();
    idle.servers.clear();
    const std::pair<Profile, PracticeOptions> attempts[] = {
        {profile, practice}, {m_manager->profile(), m_practice}, {idle, {}}};
    for (const auto& [attempt, options] : attempts) {
        try {
            m_practice = options;
            play(attempt);
            break;
        } catch (const BadInput& error) {
            // The alert is queued, because there is no manager to take it until an attempt has succeeded.
            QMetaObject::invokeMethod(
                this, [this, message = error.message()] { reportProblem(message); }, Qt::QueuedConnection);
        }
    }
}

PracticeOptions SessionController::withCurrentChoices(PracticeOptions options) const
{
    if (!m_manager->practice())
        return options;
    options.revealing = m_manager->practice()->revealing();
    for (ClientHandle* client : m_manager->clients()) {
        client->refreshNow();
        options.modes.try_emplace(client->name(), client->frame().status.mode);
        options.bots[client->name()] = client->botChoices();
    }
    return options;
}

} // namespace beetledeck
