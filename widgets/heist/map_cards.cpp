#include "widgets/heist/map_cards.h"

#include "games/heist/model/advice.h"
#include "widgets/common/number_box.h"
#include "widgets/common/widget_makers.h"
#include "widgets/heist/scene/city_texts.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace beetledeck::heist::ui {

MapCard::MapCard(const char* name) : m_title(new QLabel), m_text(new QLabel)
{
    setObjectName(name);
    // A click on a card must not reach the map under it as an order.
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    setMinimumWidth(fontMetrics().averageCharWidth() * 30);
    m_title->setFont(boldFont(font()));
    for (QLabel* label : {m_title, m_text})
        label->setTextFormat(Qt::PlainText);
    makeColumn(this, {m_title, m_text}, {.margins = QMargins(10, 7, 10, 8), .spacing = 4});
    hide();
}

void MapCard::setTexts(const QString& title, const QStringList& lines)
{
    m_title->setText(title);
    m_text->setText(lines.join('\n'));
}

void MapCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Theme(palette()).line);
    painter.setBrush(translucent(palette().color(QPalette::Window), 0.93));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

void TeamCard::present(const CityScene& scene)
{
    constexpr int mostStopsListed = 5;
    setVisible(!scene.teams.empty());
    if (scene.teams.empty())
        return;
    const State& state = scene.state();
    if (scene.teams.size() > 1) {
        int loot = 0;
        int capacity = 0;
        for (const TeamId id : scene.teams) {
            loot += state.teams().at(id).loot;
            capacity += state.teams().at(id).capacity;
        }
        setTexts(tr("%n team(s)", nullptr, scene.teams.size()), {tr("Loot %1 of %2").arg(loot).arg(capacity)});
        return;
    }
    const Team& team = *scene.firstTeam();
    QStringList lines{tr("Loot %1 of %2, dexterity %3").arg(team.loot).arg(team.capacity).arg(team.dexterity),
                      activityText(team, *scene.snapshot, scene.pilot)};
    const std::vector<Cell> stops = scene.stopsOf(team);
    Cell last = team.cell;
    int turns = 0;
    for (int index = 0; index < std::ssize(stops); ++index) {
        const Cell stop = stops[index];
        turns += distance(std::exchange(last, stop), stop);
        const QString name = stop == scene.city().nest ? tr("Nest")
                             : state.bankAt(stop)      ? tr("Bank %1, %2").arg(stop.row).arg(stop.column)
                                                       : QString("%1, %2").arg(stop.row).arg(stop.column);
        if (index < mostStopsListed - 1 || index + 1 == std::ssize(stops))
            lines << tr("%1. %2, in %n turn(s)", nullptr, turns).arg(index + 1).arg(name);
    }
    setTexts(tr("Team %1").arg(team.id.value), lines);
}

JobCard::JobCard(const CityScene& scene)
    : MapCard("jobCard"), m_scene(scene), m_dexterity(new IntegerBox), m_capacity(new IntegerBox)
{
    m_dexterity->setObjectName("jobDexterity");
    m_dexterity->setRange(0, highestSecurity);
    m_capacity->setObjectName("jobCapacity");
    m_capacity->setRange(1, largestJobCapacity);
    auto* send = new QPushButton(tr("Make and send this team (J)"));
    send->setObjectName("sendJob");
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(3);
    grid->addWidget(new QLabel(tr("Dexterity")), 0, 0);
    grid->addWidget(new QLabel(tr("Capacity")), 0, 1);
    grid->addWidget(m_dexterity, 1, 0);
    grid->addWidget(m_capacity, 1, 1);
    static_cast<QBoxLayout*>(layout())->insertLayout(1, grid);
    layout()->addWidget(send);

    for (QSpinBox* box : {m_dexterity, m_capacity}) {
        box->setSingleStep(skillPoints);
        box->installEventFilter(this);
        connect(box, &QSpinBox::valueChanged, this, [this, box] {
            m_edited.insert(box);
            forecast();
        });
    }
    connect(send, &QPushButton::clicked, this, &JobCard::confirmed);
}

void JobCard::present()
{
    setVisible(!m_scene.banks.empty());
    const bool otherBanks = std::exchange(m_banks, m_scene.banks) != m_scene.banks;
    if (m_banks.empty())
        m_edited.clear();
    if (m_banks.empty() || (std::exchange(m_shownSnapshot, m_scene.snapshot) == m_scene.snapshot && !otherBanks))
        return;
    // Propose skills only when the banks change. Otherwise they could change just before the team is sent.
    if (otherBanks) {
        m_loop = shortLoop(m_scene.city().nest, {m_banks.begin(), m_banks.end()});
        const Skills proposed = proposeSkills(m_scene.state(), m_loop);
        for (const auto& [box, skill] : {std::pair(m_dexterity, proposed.dexterity), {m_capacity, proposed.capacity}}) {
            const QSignalBlocker quiet(box);
            if (!m_edited.contains(box))
                box->setValue(skill);
        }
    }
    forecast();
}

Skills JobCard::skills() const
{
    return {m_dexterity->value(), m_capacity->value()};
}

bool JobCard::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // A spin box would claim J, which must send the team while a skill is being typed.
    const int key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event)->key() : 0;
    return key == Qt::Key_J;
}

void JobCard::keyPressEvent(QKeyEvent* event)
{
    // Other keys are swallowed. The map would apply them at its cursor, which the operator is not looking at.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit confirmed();
}

void JobCard::forecast()
{
    if (m_banks.empty())
        return;
    const TourForecast tour = forecastTour(m_scene.state(), m_loop, skills());
    const ThiefPool pool = sparePool(m_scene.state());
    const Lineup lineup = pool.lineUp(skills());
    const int lacking = pool.lacking(skills());
    setTexts(
        tr("A team for %n bank(s)", nullptr, m_loop.size()),
        {tr("Should open %L1 of them").arg(tour.banksOpened, 0, 'f', 1),
         tr("About %L1 a turn; a lap is %n turn(s)", nullptr, tour.lap).arg(tour.income, 0, 'f', 1),
         lacking > 0
             ? tr("Will wait for %n more recruit(s)", nullptr, lacking)
             : tr("Takes %1 of %2 free hands").arg(lineup.members.size() + lineup.training.size()).arg(pool.size())});
}

WaitingCard::WaitingCard(QAction* cancel) : MapCard("waitingCard")
{
    auto* button = new QToolButton;
    button->setDefaultAction(cancel);
    layout()->addWidget(button);
}

void WaitingCard::present(const State& state)
{
    if (state.jobs().empty()) {
        hide();
        return;
    }
    const int lacking = ThiefPool(state.thieves(), state.recruits()).lacking(state.jobs().front().skills);
    // A job that has all it needs is gone within the turn, and a card for it would only flicker.
    setVisible(lacking > 0 || !state.hasTeamSlot());
    setTexts(tr("%n job(s) waiting", nullptr, state.jobs().size()),
             {lacking > 0 ? tr("The next needs %n more recruit(s)", nullptr, lacking)
                          : tr("The gang has as many teams as it may")});
}

} // namespace beetledeck::heist::ui
