#include "storage/journal/bot_recorder.h"

#include "base/bad_input.h"

namespace beetledeck {
namespace {

constexpr int mostLinesInTurn = 500;
constexpr std::size_t mostWarningsInTurn = 5;

} // namespace

BotRecorder::BotRecorder(Recorder& journal, Observer observer) : m_journal(journal), m_observer(std::move(observer)) {}

void BotRecorder::take(const BotLine& line)
{
    // The counts also reset when the bot starts or stops. A practice turn that waits for the bot may span many runs.
    if (m_counts.turn != line.turn || line.source == BotLine::Source::Console || line.source == BotLine::Source::Crash)
        m_counts = {line.turn};
    try {
        if (const auto drawing = line.source == BotLine::Source::Output ? Drawing::read(line.text) : std::nullopt)
            draw(line.text, *drawing);
        else if (++m_counts.lines[line.source] <= mostLinesInTurn)
            say(line);
        else
            warn(QObject::tr("Only %1 lines a turn are shown").arg(mostLinesInTurn));
    } catch (const BadInput& error) {
        warn(QObject::tr("Not drawn: %1").arg(error.message()));
    }
}

void BotRecorder::say(const BotLine& line)
{
    m_journal.note(line);
    if (m_observer.said)
        m_observer.said(line);
}

void BotRecorder::draw(const QString& line, const Drawing& drawing)
{
    if (++m_counts.drawings > mostDrawingsInTurn)
        throw BadInput(QObject::tr("a turn has at most %1 drawings").arg(mostDrawingsInTurn));
    if (drawing.kind == Drawing::Kind::Chart) {
        if (!m_charts.contains(drawing.text) && std::ssize(m_charts) == mostCharts)
            throw BadInput(QObject::tr("a bot has at most %1 charts").arg(mostCharts));
        m_charts.insert(drawing.text);
        m_journal.plot({m_counts.turn, drawing.text, drawing.value});
    }
    m_journal.note(DrawingLine{line});
    if (m_observer.drew)
        m_observer.drew(m_counts.turn, drawing);
}

void BotRecorder::warn(const QString& text)
{
    if (m_counts.warnings.size() < mostWarningsInTurn && m_counts.warnings.insert(text).second)
        say({m_counts.turn, BotLine::Source::Console, text});
}

} // namespace beetledeck
