#include "widgets/panels/bot_panel.h"

#include "base/bad_input.h"
#include "base/bot_command.h"
#include "widgets/common/game_view.h"
#include "widgets/common/widget_makers.h"
#include "widgets/panels/plot.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QFontDatabase>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>

namespace beetledeck {

BotPanel::BotPanel(ClientHandle* client) : m_client(client)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 2, 0, 2);
    if (client)
        row->addWidget(makeControls(), 3);
    row->addWidget(makeChart(), 1);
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

QWidget* BotPanel::makeControls()
{
    m_command = new QLineEdit(m_client->botChoices().command);
    m_command->setObjectName("botCommand");
    m_command->setPlaceholderText(
        tr("Your bot's command, such as: %1").arg("python3 examples/roundup_bot.py {host} {port} {login}"));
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

    m_output = new QPlainTextEdit;
    m_output->setObjectName("botOutput");
    m_output->setReadOnly(true);
    m_output->setMaximumBlockCount(botLinesKept);
    m_output->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_output->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_output->setMinimumHeight(3 * fontMetrics().height());
    m_output->setPlaceholderText(tr("The bot's output appears here. A line such as '@label 12 my target' draws on the "
                                    "map: see Your own bot, in the manual."));

    QCheckBox* watch =
        makeSwitch("watchBot", tr("Restart on a change"), tr("Start the bot anew when its program or script is saved"),
                   &BotChoices::watchesFile);
    m_pilotSwitches = {makeSwitch("standIn", tr("Pilot stands in"), tr("The pilot plays while the bot is quiet"),
                                  &BotChoices::pilotStandsIn),
                       makeSwitch("secondOpinion", tr("Second opinion"),
                                  tr("Show what the pilot would do. Its queries cost a few of the turn's calls"),
                                  &BotChoices::secondOpinion)};
    m_hold =
        makeSwitch("holdWorld", tr("The world waits"),
                   tr("No turn ends before the bot's WAIT, so a breakpoint costs nothing"), &BotChoices::holdsWorld);
    QBoxLayout* switches = makeColumn(nullptr, {watch, m_pilotSwitches[0], m_pilotSwitches[1], m_hold}, {.spacing = 0});
    switches->addStretch();

    QBoxLayout* top = makeRow(nullptr, {{m_command, 1}, m_start, m_stop});
    auto* box = new QWidget;
    auto* grid = new QGridLayout(box);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->addLayout(top, 0, 0, 1, 2);
    grid->addLayout(switches, 1, 0);
    grid->addWidget(m_output, 1, 1);
    grid->setColumnStretch(1, 1);
    m_hold->hide();
    return box;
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
        m_output->appendPlainText(error.message());
    }
}

void BotPanel::presentLive()
{
    const ClientStatus& status = m_client->frame().status;
    m_start->setText(status.botRunning ? tr("Restart") : tr("Start"));
    m_stop->setEnabled(status.botStarted);
    appendOutput();
    presentCharts(m_client->charts(), std::nullopt);
}

void BotPanel::appendOutput()
{
    const std::deque<BotLine>& lines = m_client->botLines();
    const qint64 fresh = std::min<qint64>(m_client->botLineCount() - m_linesShown, std::ssize(lines));
    m_linesShown = m_client->botLineCount();
    if (fresh == 0)
        return;
    const Theme theme(palette());
    QScrollBar* bar = m_output->verticalScrollBar();
    const bool follows = bar->value() == bar->maximum();
    QTextCursor end(m_output->document());
    end.movePosition(QTextCursor::End);
    end.beginEditBlock();
    for (auto line = lines.end() - fresh; line != lines.end(); ++line) {
        QTextCharFormat format;
        if (line->source != BotLine::Source::Output)
            format.setForeground(line->source == BotLine::Source::Errors ? theme.warning : theme.ours);
        if (!end.atStart())
            end.insertBlock();
        end.insertText(QString("%1 %2 %3")
                           .arg(line->turn, 5)
                           .arg(QChar(line->source == BotLine::Source::Console ? u'•' : u'│'))
                           .arg(line->text),
                       format);
    }
    end.endEditBlock();
    if (follows)
        bar->setValue(bar->maximum());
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
