#pragma once

#include "games/jigsaw/solver/seams/network.h"
#include "games/jigsaw/solver/seams/strip.h"

namespace beetledeck::jigsaw {

/// What a side expects of its partner's whole tile: how the colours run on, and a like texture. This still tells
/// something where JPEG has spoilt the edge. Holds scratch space, so each thread needs its own.
class Likeness {
public:
    /// Of the colour's features and of the texture's, a partner sees those after these negated.
    static constexpr std::array<int, 2> levels = {6, 10};

    explicit Likeness(const Kernels& kernels);

    /// A tile's four sides are summarised one by one, and go through the network together.
    void summarise(int direction, const Strip& strip, std::span<const float> damageSigns);
    void evaluate();
    /// Weighs the edge's `tail` anew, and writes the two aspects that follow it.
    void complete(int direction, float* tail) const;

private:
    /// The features that the network only corrects.
    struct Guess {
        std::array<float, aspectValues> colour{};
        std::array<float, aspectValues> texture{};
        std::array<float, 3> spreads{};
    };

    Kernels m_kernels;
    std::array<Guess, 4> m_guesses;
    Activations m_summaries;
    Activations m_hidden;
    Activations m_next;
    Activations m_head;
};

} // namespace beetledeck::jigsaw
