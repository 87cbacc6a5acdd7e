#include "host/contest/team_list.h"

#include "base/bad_input.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace beetledeck {
namespace {

constexpr int longestDerivedLogin = 20;

/// The cells of a line without the empty ones at its end. A spreadsheet's line has tabs, and its cells may hold
/// semicolons.
QStringList cellsOf(const QString& line)
{
    QStringList cells = line.split(line.contains('\t') ? '\t' : ';');
    for (QString& cell : cells)
        cell = cell.simplified();
    while (!cells.isEmpty() && cells.back().isEmpty())
        cells.pop_back();
    return cells;
}

Account readTeamLine(const QStringList& cells)
{
    Account team{cells.value(1), cells.value(2), cells[0].isEmpty() ? cells.value(1) : cells[0]};
    if (cells.size() > 3)
        throw BadInput(QObject::tr("The line of %1 has more than a name, a login and a password").arg(team.name));
    if (team.name.isEmpty() || team.name.size() > longestTeamName)
        throw BadInput(QObject::tr("Each team needs a name of at most %1 characters").arg(longestTeamName));
    if (!team.login.isEmpty() && !isValidLogin(team.login))
        throw BadInput(QObject::tr("A login has no spaces: '%1'").arg(team.login));
    if (team.password.isEmpty())
        team.password = secretWord();
    return team;
}

void addOnce(QStringList& words, const QString& word)
{
    if (words.contains(word, Qt::CaseInsensitive))
        throw BadInput(QObject::tr("%1 is named twice").arg(word));
    words << word;
}

} // namespace

QString secretWord(int length)
{
    const QString letters = "abcdefghjkmnpqrstuvwxyz23456789";
    QString word;
    while (word.size() < length)
        word += letters[QRandomGenerator::system()->bounded(letters.size())];
    return word;
}

QString loginFor(const QString& name, const QStringList& taken)
{
    // Decomposing a letter separates its accent. The Polish l with a stroke has no decomposition.
    QString plain = name.normalized(QString::NormalizationForm_KD).toLower().replace(u'ł', u'l');
    plain.remove(QRegularExpression("[\\p{M}']"));
    QString stem = plain.split(QRegularExpression("[^a-z0-9]+"), Qt::SkipEmptyParts).join('-');
    stem.truncate(longestDerivedLogin);
    if (stem.endsWith('-'))
        stem.chop(1);
    // The sparring rivals are called rival-1, rival-2 and so on.
    if (stem.isEmpty() || stem.section('-', 0, 0) == "rival")
        stem = "team";
    QString login = stem;
    for (int number = 2; taken.contains(login, Qt::CaseInsensitive); ++number)
        login = stem + '-' + QString::number(number);
    return login;
}

std::vector<Account> readTeamList(const QString& text)
{
    std::vector<Account> teams;
    QStringList names;
    QStringList logins;
    for (const QString& line : QString(text).remove(QChar::ByteOrderMark).split(QRegularExpression("[\r\n]"))) {
        const QStringList cells = cellsOf(line);
        const bool isHeading = teams.empty() && cells.value(1).compare("login", Qt::CaseInsensitive) == 0;
        if (cells.isEmpty() || isHeading)
            continue;
        const Account& team = teams.emplace_back(readTeamLine(cells));
        addOnce(names, team.name);
        if (!team.login.isEmpty())
            addOnce(logins, team.login);
        if (std::ssize(teams) > mostTeams)
            throw BadInput(QObject::tr("A server takes at most %1 teams").arg(mostTeams));
    }
    if (teams.empty())
        throw BadInput(QObject::tr("Name at least one team"));
    for (Account& team : teams) {
        if (team.login.isEmpty())
            logins << (team.login = loginFor(team.name, logins));
    }
    return teams;
}

} // namespace beetledeck
