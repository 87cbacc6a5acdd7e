#include "app/cli/server_choice.h"
#include "app/cli/subcommands.h"
#include "app/product.h"
#include "engine/strand.h"

#include <QCoreApplication>

namespace beetledeck::cli {
namespace {

QString scoreLine(const QString& server, int turn, double score)
{
    return QString("%1 turn %2 score %3").arg(server).arg(turn).arg(score, 0, 'g', 12);
}

/// Prints what a seat does, on the seat's own thread.
void narrate(const Seat& seat, const QString& server)
{
    constexpr int turnsBetweenLines = 100;
    QObject::connect(&seat, &Seat::turnEnded, &seat, [server](const Sample& sample) {
        if (sample.turn % turnsBetweenLines == 0)
            printProgress(scoreLine(server, sample.turn, sample.score));
    });
    QObject::connect(&seat, &Seat::alerted, &seat,
                     [server](const Alert& alert) { printProgress(server + ": " + alert.text); });
    QObject::connect(&seat, &Seat::linked, &seat,
                     [server] { printProgress(QObject::tr("%1: connected").arg(server)); });
}

} // namespace

ExitStatus play(const QStringList& words)
{
    Arguments arguments(
        "beetledeck-cli play SERVER... [options]",
        QObject::tr("Plays each SERVER (A1 to C3, or a name in the profile) on autopilot until stopped,\n"
                    "then prints its turn and score."),
        {"beetledeck-cli play A1 A2 A3 --host contest.example --login us",
         "beetledeck-cli play B1 C1 --profile finals.toml --turns 500"});
    addConnectionOptions(arguments);
    arguments.addOption("turns", "N", QObject::tr("Stop after this many turns"));
    if (!arguments.parse(words))
        return Done;
    const auto turns = arguments.integer("turns", 1, 1'000'000'000);
    std::vector<SeatConfig> configs = chooseSeats(arguments);

    quitOnSignals();
    QObject context;
    QSet<QString> ended;
    ExitStatus status = Done;
    std::vector<std::unique_ptr<Strand<Seat>>> seats;
    for (SeatConfig& config : configs) {
        config.turns = turns;
        const QString name = config.kind.preset.name;
        auto& strand = *seats.emplace_back(
            std::make_unique<Strand<Seat>>(name, [&] { return std::make_unique<Seat>(config, net::systemClock()); }));
        const auto end = [&, name] {
            ended << name;
            if (ended.size() == std::ssize(configs))
                QCoreApplication::exit();
        };
        QObject::connect(strand.object(), &Seat::finished, &context, end);
        QObject::connect(strand.object(), &Seat::alerted, &context, [&status, end](const Alert& alert) {
            if (alert.kind == Alert::Kind::LoginRefused) {
                status = Failed;
                end();
            }
        });
        narrate(*strand.object(), name);
        strand.post(&Seat::start);
    }
    QCoreApplication::exec();

    for (std::size_t index = 0; index < seats.size(); ++index) {
        seats[index]->call([&](const Seat& seat) {
            if (const SeatStatus last = seat.status(); last.link != net::LinkState::Rejected)
                printResult(scoreLine(configs[index].kind.preset.name, last.turn, last.score));
        });
    }
    return status;
}

} // namespace beetledeck::cli
