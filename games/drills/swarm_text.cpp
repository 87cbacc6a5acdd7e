#include "base/bad_input.h"
#include "base/file_reading.h"
#include "games/drills/robots.h"

#include <QRegularExpression>
#include <QTextStream>

namespace beetledeck::drills {

QString readSwarmFile(const QString& path)
{
    return QTextStream(readFile(path, largestSwarmFile)).readAll();
}

QSize parseFieldSize(const QString& text)
{
    const auto match = QRegularExpression(R"(\A(\d{1,9}) ?[xX×] ?(\d{1,9})\z)").match(text.simplified());
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.isEmpty() || std::max(size.width(), size.height()) > longestFieldSide)
        throw BadInput(
            QObject::tr("The size must be WIDTHxHEIGHT, each from 1 to %1, not '%2'").arg(longestFieldSide).arg(text));
    return size;
}

Swarm parseSwarm(const QString& text, std::optional<QSize> field)
{
    const QString pair = R"( ?= ?([-+]?\d{1,18}) ?, ?([-+]?\d{1,18}))";
    const QRegularExpression form("\\Ap" + pair + " ?v" + pair + "\\z", QRegularExpression::CaseInsensitiveOption);
    const QSize room = field.value_or(QSize(longestFieldSide, longestFieldSide));
    Swarm swarm{field.value_or(QSize(1, 1))};
    std::vector<std::pair<qint64, qint64>> velocities;
    int number = 0;
    const QString lines = QString(text).replace("\r\n", "\n").replace('\r', '\n');
    for (const QStringView written : lines.tokenize(u'\n')) {
        ++number;
        const QString line = written.toString().remove(QChar::ByteOrderMark).simplified();
        if (line.isEmpty())
            continue;
        const auto match = form.match(line);
        if (!match.hasMatch())
            throw BadInput(QObject::tr("Line %1 is not of the form p=X,Y v=DX,DY: %2").arg(number).arg(line.left(60)));
        const auto value = [&](int index) { return match.capturedView(index).toLongLong(); };
        if (value(1) < 0 || value(1) >= room.width() || value(2) < 0 || value(2) >= room.height()) {
            throw BadInput((field ? QObject::tr("Line %1: the robot at %2,%3 is outside the field of %4x%5")
                                  : QObject::tr("Line %1: the robot at %2,%3 is outside the largest field, %4x%5"))
                               .arg(number)
                               .arg(value(1))
                               .arg(value(2))
                               .arg(room.width())
                               .arg(room.height()));
        }
        if (std::ssize(swarm.robots) == mostRobots)
            throw BadInput(QObject::tr("Line %1: a swarm may have at most %2 robots").arg(number).arg(mostRobots));
        const QPoint start(static_cast<int>(value(1)), static_cast<int>(value(2)));
        swarm.robots.push_back({start});
        swarm.field = swarm.field.expandedTo({start.x() + 1, start.y() + 1});
        velocities.emplace_back(value(3), value(4));
    }
    if (swarm.robots.empty())
        throw BadInput(QObject::tr("There are no robots: each line should be p=X,Y v=DX,DY"));

    const auto wrapped = [](qint64 speed, int side) { return static_cast<int>((speed % side + side) % side); };
    for (std::size_t index = 0; index < velocities.size(); ++index)
        swarm.robots[index].velocity = {wrapped(velocities[index].first, swarm.field.width()),
                                        wrapped(velocities[index].second, swarm.field.height())};
    return swarm;
}

} // namespace beetledeck::drills
