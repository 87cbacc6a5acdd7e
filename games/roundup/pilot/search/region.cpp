#include "games/roundup/pilot/search/region.h"

namespace beetledeck::roundup {

void Region::gather(const FlowForecast& flowForecast, int centre, int mostPlaces)
{
    const DirectedEdges& edges = flowForecast.edges;
    m_placeOf.resize(edges.caves(), -1);
    m_caves.assign(1, centre);
    m_placeOf[centre] = 0;
    m_within.assign(1, 1);
    mostPlaces += edges.degree(centre);
    int regionEdges = edges.degree(centre);
    for (int place = 0; place < size() && std::ssize(m_within) <= flowForecast.horizon; ++place) {
        for (const int edge : edges.from(m_caves[place])) {
            if (const int next = edges.target(edge);
                m_placeOf[next] < 0 && size() < mostPlaces && regionEdges < tuning.stay.mostEdgesInRegion) {
                regionEdges += edges.degree(next);
                m_placeOf[next] = size();
                m_caves.push_back(next);
            }
        }
        if (place + 1 == m_within.back())
            m_within.push_back(size());
    }

    m_firstExit.assign(1, 0);
    m_exits.clear();
    m_inflow.assign(size(), {});
    for (int place = 0; place < size(); ++place) {
        for (const int edge : edges.from(m_caves[place])) {
            const int next = edges.target(edge);
            m_exits.push_back({m_placeOf[next] < 0 ? size() : m_placeOf[next], edge});
            if (m_placeOf[next] >= 0)
                continue;
            auto coming = flowForecast.perExit[next];
            if (flowForecast.closed[edges.opposite(edge)] > 0)
                coming[0] = 0;
            for (int turn = 0; turn < longestHorizon; ++turn)
                m_inflow[place][turn] += coming[turn];
        }
        m_firstExit.push_back(static_cast<int>(m_exits.size()));
    }
    for (const int cave : m_caves)
        m_placeOf[cave] = -1;
}

} // namespace beetledeck::roundup
