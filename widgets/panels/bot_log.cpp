#include "widgets/panels/bot_log.h"

#include "client/replay/replay.h"
#include "widgets/common/theme.h"

#include <QFontDatabase>
#include <QScrollBar>
#include <QTextBlock>
#include <QtConcurrentRun>

namespace beetledeck {
namespace {

std::pair<QChar, QColor> lookOf(BotLine::Source source, const Theme& theme)
{
    switch (source) {
    case BotLine::Source::Output: break;
    case BotLine::Source::Errors: return {u'│', theme.warning};
    case BotLine::Source::Console: return {u'•', theme.ours};
    case BotLine::Source::Crash: return {u'•', theme.danger};
    case BotLine::Source::Input: return {u'›', theme.ours};
    }
    return {u'│', theme.ink};
}

} // namespace

BotLog::BotLog(QString journal, const Task& task) : m_journal(std::move(journal)), m_task(task)
{
    setObjectName("botOutput");
    setReadOnly(true);
    setMaximumBlockCount(botLinesKept);
    setLineWrapMode(NoWrap);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setMinimumHeight(3 * fontMetrics().height());
    search({});
    connect(&m_search, &QFutureWatcherBase::finished, this, [this] {
        if (m_search.isCanceled() || !m_isSearching)
            return;
        const std::deque<BotLine> found = m_search.result();
        setPlaceholderText(tr("No line in the journal has that text."));
        viewport()->update();
        appendLines(found, std::ssize(found));
    });
}

BotLog::~BotLog()
{
    m_search.cancel();
}

void BotLog::presentLive(const ClientHandle& client)
{
    if (m_isSearching)
        return;
    if (!m_liveCount)
        search({});
    appendLines(client.botLines(), client.botLineCount() - m_liveCount.value_or(0));
    m_liveCount = client.botLineCount();
}

void BotLog::presentPast(const std::deque<BotLine>& lines, int turn)
{
    if (m_isSearching)
        return;
    m_liveCount.reset();
    clear();
    setPlaceholderText(tr("The bot printed nothing just before this turn. The search covers the whole game."));
    appendLines(lines, std::ssize(lines), turn);
}

void BotLog::search(const QString& text)
{
    m_search.cancel();
    m_isSearching = !text.isEmpty();
    m_liveCount.reset();
    clear();
    setPlaceholderText(m_isSearching
                           ? tr("Reading the journal…")
                           : tr("The bot's output appears here. A line such as '@label 12 my target' draws on the "
                                "map: see Your own bot, in the manual."));
    setToolTip(m_isSearching ? tr("A double click on a line replays its turn") : QString());
    if (!m_isSearching)
        return;
    m_search.setFuture(QtConcurrent::run([journal = m_journal, task = &m_task,
                                          text](QPromise<std::deque<BotLine>>& promise) {
        try {
            promise.addResult(findBotLines(journal, *task, text, botLinesKept, [&] { return promise.isCanceled(); }));
        } catch (const BadInput& error) {
            promise.addResult(std::deque{BotLine{0, BotLine::Source::Console, error.message()}});
        }
    }));
}

void BotLog::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (m_isSearching && !document()->isEmpty())
        emit turnChosen(cursorForPosition(event->pos()).block().userState());
    else
        QPlainTextEdit::mouseDoubleClickEvent(event);
}

void BotLog::appendLines(const std::deque<BotLine>& lines, qint64 count, int firstBrightTurn)
{
    if (count == 0)
        return;
    const Theme theme(palette());
    QScrollBar* bar = verticalScrollBar();
    const bool follows = bar->value() == bar->maximum();
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    end.beginEditBlock();
    for (auto line = lines.end() - std::min<qint64>(count, std::ssize(lines)); line != lines.end(); ++line) {
        if (!end.atStart())
            end.insertBlock();
        end.block().setUserState(line->turn);
        const auto [mark, colour] = lookOf(line->source, theme);
        QTextCharFormat format;
        format.setForeground(theme.faint);
        end.insertText(QString("%1 %2 ").arg(line->turn, 5).arg(mark), format);
        format.setForeground(line->turn < firstBrightTurn ? theme.faint : colour);
        end.insertText(line->text, format);
    }
    end.endEditBlock();
    if (follows)
        bar->setValue(bar->maximum());
}

} // namespace beetledeck
