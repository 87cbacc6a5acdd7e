#include "widgets/panels/command_line.h"

#include <QKeyEvent>

namespace beetledeck {
namespace {

constexpr qsizetype commandsRemembered = 200;

QString nameOf(const Verb* verb)
{
    return QString::fromStdString(std::string(verb->name));
}

} // namespace

CommandLine::CommandLine(const Task& task) : m_task(task)
{
    setPlaceholderText(tr("Command (Ctrl+L); Tab completes"));
    connect(this, &QLineEdit::returnPressed, this, &CommandLine::submit);
    connect(this, &QLineEdit::textChanged, this, [this] { emit advised(text().isEmpty() ? QString() : usage()); });
}

bool CommandLine::event(QEvent* event)
{
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Tab || text().isEmpty())
        return QLineEdit::event(event);
    complete();
    return true;
}

void CommandLine::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        QLineEdit::keyPressEvent(event);
        return;
    }
    if (m_recalled == m_history.size())
        m_draft = text();
    m_recalled = std::clamp<qsizetype>(m_recalled + (event->key() == Qt::Key_Up ? -1 : 1), 0, m_history.size());
    setText(m_history.value(m_recalled, m_draft));
}

std::vector<const Verb*> CommandLine::matchingVerbs() const
{
    const QString word = text().simplified().section(' ', 0, 0);
    std::vector<const Verb*> verbs;
    for (const Verb* verb : m_task.vocabulary) {
        if (nameOf(verb).startsWith(word, Qt::CaseInsensitive))
            verbs.push_back(verb);
    }
    return verbs;
}

QString CommandLine::usage() const
{
    const std::vector<const Verb*> verbs = matchingVerbs();
    QStringList words;
    for (const Verb* verb : verbs)
        words << nameOf(verb);
    if (verbs.size() == 1)
        words << QString::fromStdString(std::string(verbs[0]->usage));
    return words.join(' ').trimmed();
}

void CommandLine::complete()
{
    const std::vector<const Verb*> verbs = matchingVerbs();
    if (verbs.empty() || text().trimmed().contains(' '))
        return;
    QString common = nameOf(verbs[0]) + ' ';
    for (const Verb* verb : verbs) {
        while (!(nameOf(verb) + ' ').startsWith(common))
            common.chop(1);
    }
    setText(common);
}

void CommandLine::submit()
{
    const QString line = text().simplified();
    if (line.isEmpty())
        return;
    try {
        emit entered(net::parseCommand(line.toStdString(), m_task.vocabulary, net::Directives::Allowed));
    } catch (const net::Refusal& refusal) {
        // The text stays, to be corrected, and no call is spent on it.
        emit advised(m_task.texts->explain({}, refusal.reply) + ". " + usage());
        return;
    }
    m_history.removeAll(line);
    m_history << line;
    if (m_history.size() > commandsRemembered)
        m_history.removeFirst();
    m_recalled = m_history.size();
    clear();
}

} // namespace beetledeck
