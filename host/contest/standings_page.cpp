#include "host/contest/standings_page.h"

#include "base/file_reading.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>
#include <QtMath>

#include <span>

namespace beetledeck {
namespace {

constexpr int secondsBetweenReloads = 10;
/// A wide screen shows tables of at most this many teams side by side.
constexpr int mostRowsInTable = 25;
constexpr int mostTables = 4;

QString htmlElement(const QString& tag, const QString& attributes, const QString& markup)
{
    return '<' + tag + (attributes.isEmpty() ? QString() : ' ' + attributes) + '>' + markup + "</" + tag + '>';
}

QString stageOf(const Broadcast& broadcast, const net::Clock& clock)
{
    using enum Broadcast::Phase;
    if (broadcast.phase == Over)
        return QObject::tr("Final standings");
    QStringList parts;
    if (broadcast.isWarmUp)
        parts << QObject::tr("Warm-up");
    if (broadcast.phase == Paused)
        parts << QObject::tr("Paused");
    if (broadcast.opens) {
        const QDateTime start = QDateTime::currentDateTime().addSecs(qCeil((*broadcast.opens - clock.now()).count()));
        parts << QObject::tr("Starts at %1")
                     .arg(start.date() == QDate::currentDate() ? start.toString("HH:mm")
                                                               : start.toString("yyyy-MM-dd HH:mm"));
    } else if (broadcast.phase == Waiting) {
        parts << QObject::tr("Starting soon");
    } else if (broadcast.left) {
        parts << QObject::tr("%L1 min left").arg(std::max(qCeil(broadcast.left->count() / 60), 1));
    }
    return parts.isEmpty() ? QObject::tr("Playing") : parts.join(" · ");
}

QString htmlRow(const Broadcast::Row& row, const QStringList& tasks, double best)
{
    QString cells = htmlElement("td", "class=rank", best > 0 ? QString::number(row.rank) : QString("–"));
    // <bdi> keeps a name in a right-to-left script from reordering the figures beside it.
    cells += htmlElement("td", "class=name", htmlElement("bdi", {}, row.name.toHtmlEscaped()));
    for (qsizetype task = 0; task < tasks.size(); ++task) {
        cells += htmlElement("td", "class=task data-task=\"" + tasks[task] + '"',
                             QLocale().toString(row.byTask[task], 'f', 0));
    }
    cells += htmlElement("td", "class=total", QLocale().toString(row.total, 'f', 1));
    const QString share = QString("style=\"--share:%1%\"").arg(best > 0 ? qRound(100 * row.total / best) : 0);
    return htmlElement("tr", row.rank == 1 && best > 0 ? share + " class=first" : share, cells) + '\n';
}

QString htmlTables(const Broadcast& broadcast)
{
    QStringList tasks;
    for (const Task* task : broadcast.tasks())
        tasks << task->title().toHtmlEscaped();
    // With one task, its points are the total.
    if (tasks.size() == 1)
        tasks.clear();
    QString heading = "<th class=rank></th>" + htmlElement("th", "class=name", QObject::tr("Team"));
    for (const QString& task : tasks)
        heading += htmlElement("th", "class=task", task);
    heading += htmlElement("th", "class=total", QObject::tr("Points"));

    const std::vector<Broadcast::Row> rows = broadcast.ranking();
    const int count = static_cast<int>(rows.size());
    const int tableCount = std::min((count + mostRowsInTable - 1) / mostRowsInTable, mostTables);
    const int rowsInTable = (count + tableCount - 1) / tableCount;
    QString tables;
    for (int first = 0; first < count; first += rowsInTable) {
        QString body;
        for (const Broadcast::Row& row : std::span(rows).subspan(first, std::min(rowsInTable, count - first)))
            body += htmlRow(row, tasks, rows.front().total);
        tables += htmlElement(
            "table", {}, htmlElement("thead", {}, htmlElement("tr", {}, heading)) + htmlElement("tbody", {}, body));
    }
    return htmlElement(
        "main",
        QString("style=\"--tables:%1;--rows:%2;--tasks:%3\"").arg(tableCount).arg(rowsInTable).arg(tasks.size()),
        tables);
}

QString csvText(QString text)
{
    // A spreadsheet runs a cell that begins with one of these, even in quotes. In some countries it also begins a cell
    // at each semicolon.
    text.replace(QRegularExpression(R"((^|;\s*)(?=[=+@-]))"), R"(\1')");
    return '"' + text.replace('"', "\"\"") + '"';
}

} // namespace

bool isStandingsHtml(const QByteArray& page)
{
    return page.contains("<a href=standings.csv>");
}

QByteArray standingsHtml(const Broadcast& broadcast, const net::Clock& clock)
{
    constexpr qint64 largestStyle = 1 << 16;
    const bool isFinal = broadcast.phase == Broadcast::Phase::Over;
    const QString title = broadcast.title.toHtmlEscaped();
    QString head = "<meta charset=utf-8>\n<meta name=viewport content=\"width=device-width, initial-scale=1\">\n";
    if (!isFinal)
        head += QString("<meta http-equiv=refresh content=%1>\n").arg(secondsBetweenReloads);
    head += htmlElement("title", {}, title) + "\n<link rel=icon href=\"data:,\">\n" +
            htmlElement("style", {}, QString::fromUtf8(readFile(":/resources/contest/standings.css", largestStyle)));

    QStringList notes;
    if (!isFinal)
        notes << QObject::tr("Updated at %1").arg(QTime::currentTime().toString("HH:mm:ss"));
    if (!isFinal && broadcast.lag > 0)
        notes << QObject::tr("%n turn(s) behind", nullptr, broadcast.lag);
    notes << htmlElement("a", "href=standings.csv", "CSV");
    const QString body =
        htmlElement("header", {}, htmlElement("h1", {}, title) + htmlElement("p", {}, stageOf(broadcast, clock))) +
        htmlTables(broadcast) + htmlElement("footer", {}, notes.join(" · "));
    const QString page =
        htmlElement("head", {}, head) + '\n' + htmlElement("body", isFinal ? QString("class=final") : QString(), body);
    return ("<!DOCTYPE html>\n" + htmlElement("html", "lang=" + QLocale().bcp47Name(), page) + '\n').toUtf8();
}

QByteArray standingsCsv(const Broadcast& broadcast)
{
    // The headings are not translated, because scripts read them.
    QStringList heading{"rank", "team", "points"};
    for (const Task* task : broadcast.tasks())
        heading << task->id;
    QString text = heading.join(',') + "\r\n";
    for (const Broadcast::Row& row : broadcast.ranking()) {
        QStringList cells{QString::number(row.rank), csvText(row.name), QString::number(row.total, 'f', 1)};
        for (const double points : row.byTask)
            cells << QString::number(points, 'f', 1);
        text += cells.join(',') + "\r\n";
    }
    // Without the byte-order mark, Excel garbles every name that is not ASCII.
    return "\xEF\xBB\xBF" + text.toUtf8();
}

} // namespace beetledeck
