#include "games/arena/outcome.h"

#include "base/bad_input.h"
#include "games/common/match.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QObject>
#include <QStringList>

#include <algorithm>

namespace beetledeck::arena {
namespace {

QJsonValue member(const QJsonObject& object, const QString& key, QJsonValue::Type type)
{
    QJsonValue value = object[key];
    if (value.type() != type)
        throw BadInput(QObject::tr("'%1' is missing or of the wrong type").arg(key));
    return value;
}

/// In the order of Fault::Kind.
QStringList faultNames()
{
    return {"crashed", "hung", "absent"};
}

std::optional<Fault> readFault(const QJsonObject& team)
{
    if (!team.contains("fault"))
        return std::nullopt;
    const qsizetype kind = faultNames().indexOf(team["fault"].toString());
    if (kind < 0)
        throw BadInput(QObject::tr("'%1' is missing or of the wrong type").arg("fault"));
    return Fault{static_cast<Fault::Kind>(kind), member(team, "turns_lost", QJsonValue::Double).toInt()};
}

std::vector<TeamScore> readTeams(const QJsonObject& match, const QString& key)
{
    std::vector<TeamScore> teams;
    for (const auto& entry : member(match, key, QJsonValue::Array).toArray()) {
        const QJsonObject team = entry.toObject();
        teams.push_back({member(team, "name", QJsonValue::String).toString(),
                         member(team, "score", QJsonValue::Double).toDouble(), readFault(team)});
    }
    return teams;
}

} // namespace

bool Outcome::wasPlayed() const
{
    const auto isAbsent = [](const TeamScore& team) { return team.fault && team.fault->kind == Fault::Kind::Absent; };
    return std::ranges::none_of(entrants, isAbsent) && std::ranges::none_of(field, isAbsent);
}

std::vector<double> Outcome::points() const
{
    std::vector<double> scores;
    for (const auto* teams : {&entrants, &field}) {
        for (const TeamScore& team : *teams)
            scores.push_back(team.score);
    }
    return rankingPoints(scores);
}

QString Outcome::toJson() const
{
    const std::vector<double> ranked = points();
    auto next = ranked.begin();
    const auto listOf = [&](const std::vector<TeamScore>& teams) {
        QJsonArray list;
        for (const TeamScore& team : teams) {
            QJsonObject item{{"name", team.name}, {"score", team.score}, {"points", *next++}};
            if (team.fault) {
                item["fault"] = faultNames().at(static_cast<int>(team.fault->kind));
                item["turns_lost"] = team.fault->turnsLost;
            }
            list.append(item);
        }
        return list;
    };
    QJsonObject match{{"world", world},
                      {"seed", static_cast<qint64>(seed)},
                      {"turns", turns},
                      {"entrants", listOf(entrants)},
                      {"field", listOf(field)}};
    if (untilDecided)
        match["until_decided"] = true;
    return QString::fromUtf8(QJsonDocument(match).toJson(QJsonDocument::Compact));
}

Outcome Outcome::fromJson(const QByteArray& line)
{
    QJsonParseError error;
    const QJsonObject match = QJsonDocument::fromJson(line, &error).object();
    if (error.error != QJsonParseError::NoError)
        throw BadInput(QObject::tr("not JSON: %1").arg(error.errorString()));
    Outcome outcome{member(match, "world", QJsonValue::String).toString(),
                    static_cast<std::uint64_t>(member(match, "seed", QJsonValue::Double).toInteger()),
                    member(match, "turns", QJsonValue::Double).toInt(),
                    readTeams(match, "entrants"),
                    readTeams(match, "field"),
                    match["until_decided"].toBool()};
    if (outcome.entrants.empty())
        throw BadInput(QObject::tr("the match has no entrant"));
    return outcome;
}

} // namespace beetledeck::arena
