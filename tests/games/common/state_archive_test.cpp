#include "games/common/id.h"
#include "games/common/state_archive.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

using namespace beetledeck;

namespace {

struct Stop {
    Id<struct StopTag> id;
    std::array<float, 2> odds{};

    void archive(StateArchive& archive) { archive.field("id", id).field("odds", odds); }
    friend bool operator==(const Stop&, const Stop&) = default;
};

struct Route {
    std::string name;
    double length = 0;
    std::optional<int> limit;
    std::set<int> seen;
    std::map<int, Stop> stops;

    void archive(StateArchive& archive)
    {
        archive.field("name", name).field("length", length).field("limit", limit).field("seen", seen);
        archive.field("stops", stops);
    }
    friend bool operator==(const Route&, const Route&) = default;
};

QByteArray bytesOf(Route route)
{
    StateArchive archive;
    route.archive(archive);
    return archive.bytes();
}

Route routeOf(const QByteArray& bytes)
{
    Route route{"stale", 1, 2, {3}, {{4, {}}}};
    StateArchive archive(bytes);
    route.archive(archive);
    return route;
}

} // namespace

class StateArchiveTest : public QObject {
    Q_OBJECT

private slots:
    void anyStateComesBackAndNoCutOneIsTaken()
    {
        QVERIFY(rc::check([](const std::string& name, double length, const std::set<int>& seen, float odds) {
            Route route{name, length, seen.empty() ? std::nullopt : std::optional(*seen.begin()), seen};
            for (const int key : seen)
                route.stops[key] = {decltype(Stop::id)(key / 2), {odds, 1}};
            const QByteArray bytes = bytesOf(route);
            RC_ASSERT(routeOf(bytes) == route);
            RC_ASSERT_THROWS_AS(routeOf(bytes.left(*rc::gen::inRange<qsizetype>(0, bytes.size()))), std::runtime_error);
        }));
    }

    void membersMayComeAndGoButNotChangeTheirType()
    {
        StateArchive archive(bytesOf({"north", 2.5}));
        double length = 0;
        int added = 7;
        archive.field("added", added).field("length", length);
        QVERIFY(added == 7 && length == 2.5);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, archive.field("name", added));
    }
};

BEETLEDECK_SUITE(StateArchiveTest)
#include "state_archive_test.moc"
