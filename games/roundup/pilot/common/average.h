#pragma once

namespace beetledeck::roundup {

/// A weighted mean that may start from a guess, and that remembers about the last `Memory` values.
template <int Memory>
class Average {
public:
    Average() = default;
    Average(float guess, float weight) { add(guess, weight); }

    bool isEmpty() const { return m_weight == 0; }
    float value() const { return isEmpty() ? 0 : m_sum / m_weight; }
    void add(float value, float weight = 1)
    {
        constexpr float kept = 1 - 1.0F / Memory;
        m_sum = m_sum * kept + value * weight;
        m_weight = m_weight * kept + weight;
    }
    void archive(auto& archive) { archive.field("sum", m_sum).field("weight", m_weight); }

private:
    float m_sum = 0;
    float m_weight = 0;
};

} // namespace beetledeck::roundup
