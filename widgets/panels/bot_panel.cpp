#include "widgets/panels/bot_panel.h"

#include "base/bad_input.h"
#include "base/bot_command.h"
#include "platform/process_tree.h"
#include "widgets/common/game_view.h"
#include "widgets/common/widget_makers.h"
#include "widgets/panels/bot_log.h"
#include "widgets/panels/plot.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace beetledeck {

BotPanel::BotPanel(ClientHandle* client, const QString& journal, const Task& task)
    : m_client(client), m_log(new BotLog(journal, task))
{
    auto* search = new QLineEdit;
    search->setObjectName("botSearch");
    search->setPlaceholderText(tr("Search the output"));
    search->setToolTip(tr("Searches every turn in the journal. A double click on a line replays its turn"));
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_log->search(text);
        emit emptied();
    });
    connect(m_log, &BotLog::turnChosen, this, [this, search](int turn) {
        emit replayRequested(turn);
        search->clear();
    });

    QBoxLayout* top = makeRow(nullptr, {{search, 1}});
    QBoxLayout* output = makeColumn(nullptr, {{m_log, 1}});
    QBoxLayout* middle = makeRow(nullptr, {{output, 3}, {makeChart(), 1}});
    if (client) {
        m_liveParts = {makeCommandRow(), makeSwitches(), makeInputRow()};
        top->insertWidget(0, m_liveParts[0], 4);
        middle->insertWidget(0, m_liveParts[1]);
        output->addWidget(m_liveParts[2]);
    }
    makeColumn(this, {top, {middle, 1}}, {.margins = QMargins(gap::tight, 2, 0, 2), .spacing = gap::tight});
}

void BotPanel::showWorldWaitsSwitch()
{
    m_hold->show();
}

void BotPanel::hidePilotSwitches()
{
    for (QCheckBox* box : m_pilotSwitches)
        box->hide();
}

void BotPanel::focusEmptyCommand()
{
    if (m_command->text().isEmpty())
        m_command->setFocus();
}

QWidget* BotPanel::makeCommandRow()
{
    m_command = new QLineEdit(m_client->botChoices().command);
    m_command->setObjectName("botCommand");
    m_command->setPlaceholderText(
        tr("Your bot's command, such as: %1").arg(pythonCommand() + " examples/roundup_bot.py {host} {port} {login}"));
    m_command->setToolTip(tr("{host}, {port}, {login} and {archives} are filled in. The password is in "
                             "BEETLEDECK_PASSWORD. Put a word with spaces in double quotes"));
    m_start = new QPushButton(tr("Start"));
    m_stop = new QPushButton(tr("Stop"));
    m_start->setObjectName("startBot");
    m_stop->setObjectName("stopBot");
    connect(m_command, &QLineEdit::returnPressed, this, &BotPanel::start);
    connect(m_start, &QPushButton::clicked, this, &BotPanel::start);
    connect(m_stop, &QPushButton::clicked, this, [this] { m_client->runBot(false); });
    const auto addKey = [this](QPushButton* button, const QString& text, const QKeySequence& key) {
        addAction(text, key, button, &QPushButton::click);
        button->setToolTip(withKey(text, key));
    };
    addKey(m_start, tr("Start the bot anew"), Qt::CTRL | Qt::Key_B);
    addKey(m_stop, tr("Stop the bot"), Qt::CTRL | Qt::SHIFT | Qt::Key_B);
    auto* row = new QWidget;
    makeRow(row, {{m_command, 1}, m_start, m_stop}, {.margins = QMargins()});
    return row;
}

QWidget* BotPanel::makeSwitches()
{
    QCheckBox* watch =
        makeSwitch("watchBot", tr("Restart on a change"), tr("Start the bot anew when its program or script is saved"),
                   &BotChoices::watchesFile);
    m_pilotSwitches = {makeSwitch("standIn", tr("Pilot stands in"), tr("The pilot plays while the bot is quiet"),
                                  &BotChoices::pilotStandsIn),
                       makeSwitch("secondOpinion", tr("Second opinion"),
                                  tr("Show what the pilot would do, and compare with it in the debrief. Its queries "
                                     "cost a few of the turn's calls"),
                                  &BotChoices::secondOpinion)};
    m_hold =
        makeSwitch("holdWorld", tr("The world waits"),
                   tr("No turn ends before the bot's WAIT, so a breakpoint costs nothing"), &BotChoices::holdsWorld);
    auto* box = new QWidget;
    makeColumn(box, {watch, m_pilotSwitches[0], m_pilotSwitches[1], m_hold}, {.margins = QMargins(), .spacing = 0})
        ->addStretch();
    m_hold->hide();
    return box;
}

QWidget* BotPanel::makeInputRow()
{
    m_prompt = new QLabel;
    m_prompt->setObjectName("botPrompt");
    m_prompt->setTextFormat(Qt::PlainText);
    m_prompt->setFont(boldFont(m_log->font()));
    m_input = new QLineEdit;
    m_input->setObjectName("botInput");
    m_input->setFont(m_log->font());
    m_input->setPlaceholderText(tr("Type to the bot, or to its debugger"));
    connect(m_input, &QLineEdit::returnPressed, this, [this] {
        m_client->typeToBot(m_input->text());
        m_input->clear();
    });
    auto* row = new QWidget;
    makeRow(row, {m_prompt, {m_input, 1}}, {.margins = QMargins(), .spacing = 0});
    return row;
}

QWidget* BotPanel::makeChart()
{
    m_chartBox = new QWidget;
    m_chartNames = new QComboBox;
    m_chartNames->setObjectName("botCharts");
    m_chartNames->setFocusPolicy(Qt::TabFocus);
    m_plot = new Plot(tr("Turn"));
    m_plot->setObjectName("botChart");
    makeColumn(m_chartBox, {m_chartNames, {m_plot, 1}}, {.margins = QMargins(), .spacing = 2});
    connect(m_chartNames, &QComboBox::activated, this, &BotPanel::redrawChart);
    m_chartBox->hide();
    return m_chartBox;
}

QCheckBox* BotPanel::makeSwitch(const char* name, const QString& text, const QString& help, bool BotChoices::* choice)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setToolTip(help);
    box->setFocusPolicy(Qt::TabFocus);
    box->setChecked(m_client->botChoices().*choice);
    connect(box, &QCheckBox::clicked, this, [this, choice](bool on) {
        BotChoices choices = m_client->botChoices();
        choices.*choice = on;
        m_client->setBotChoices(choices);
    });
    // The same client may be shown in a second window.
    connect(m_client, &ClientHandle::botChosen, box,
            [this, box, choice] { box->setChecked(m_client->botChoices().*choice); });
    return box;
}

void BotPanel::start()
{
    BotChoices choices = m_client->botChoices();
    choices.command = m_command->text().trimmed();
    try {
        // An empty command is not an error: saving it removes the bot from the profile.
        if (!choices.command.isEmpty())
            const BotCommand checked(choices.command);
        m_client->setBotChoices(choices);
        m_client->runBot(true);
    } catch (const BadInput& error) {
        m_log->appendPlainText(error.message());
    }
}

void BotPanel::presentLive()
{
    const ClientStatus& status = m_client->frame().status;
    m_start->setText(status.botRunning ? tr("Restart") : tr("Start"));
    m_stop->setEnabled(status.botStarted);
    constexpr int longestPrompt = 40;
    // Another field keeps the keys, but nobody goes on typing a command that has been started.
    if (!status.botPrompt.isEmpty() && m_prompt->text().isEmpty() && m_command->hasFocus())
        m_input->setFocus();
    m_prompt->setText(status.botPrompt.right(longestPrompt));
    for (QWidget* part : m_liveParts)
        part->show();
    m_log->presentLive(*m_client);
    presentCharts(m_client->charts(), std::nullopt);
}

void BotPanel::presentPast(const Replay& replay)
{
    for (QWidget* part : m_liveParts)
        part->hide();
    const int turn = replay.moment().frame.status.turn;
    m_log->presentPast(replay.moment().botLines, turn);
    presentCharts(replay.outline().charts, turn);
}

void BotPanel::presentCharts(const Charts& charts, std::optional<int> marker)
{
    m_chartBox->setVisible(!charts.empty());
    m_plot->setMarker(marker);
    const auto progress = [](const auto& chart) { return std::pair(chart.first, chart.second.lastTurn()); };
    if (std::ranges::equal(charts, m_charts, {}, progress, progress))
        return;
    m_charts = charts;
    for (const auto& [name, history] : charts) {
        if (m_chartNames->findText(name) < 0)
            m_chartNames->addItem(name);
    }
    redrawChart();
}

void BotPanel::redrawChart()
{
    QList<double> turns;
    QList<double> values;
    if (const auto chart = m_charts.find(m_chartNames->currentText()); chart != m_charts.end()) {
        for (const Sample& sample : chart->second.samples()) {
            turns << sample.turn;
            values << sample.score;
        }
    }
    m_plot->setCurve(turns, values);
}

} // namespace beetledeck
