#pragma once

#include <QString>

#include <optional>
#include <vector>

// What a launched bot draws on the map.
namespace beetledeck {

/// A place on the map, written `12`, `40,52` or `tile:3,4`. Each game gives the numbers their meaning.
struct Place {
    enum class Kind { Number, Pair, Tile };

    Kind kind = Kind::Number;
    int first = 0;
    int second = 0;
};

/// A line of a bot's output that starts with @ and draws something. docs/users/bots.md has the spellings.
struct Drawing {
    enum class Kind { Label, Colour, Line, Chart };

    Kind kind = Kind::Label;
    Place place;
    Place other;
    QString text; ///< a label's words, a colour, or a chart's name
    double value = 0;

    /// Empty if the line is no drawing. Throws BadInput if it is one, with a mistake in it.
    static std::optional<Drawing> read(const QString& line);
};

inline constexpr int mostDrawingsInTurn = 500;
inline constexpr int mostCharts = 8;

/// The drawings of the latest turn that had any.
class RecentDrawings {
public:
    void add(int turn, const Drawing& drawing);
    /// They stay for one more turn, or the map would blink while the bot thinks.
    std::vector<Drawing> shownIn(int turn) const;
    /// No new drawings are on their way, so these end with their own turn.
    void endWithTheirTurn() { m_linger = false; }

private:
    int m_turn = 0;
    bool m_linger = false;
    std::vector<Drawing> m_drawings;
};

/// Blanks out the password. A short one may be part of any word, so it is blanked only where it stands alone.
QString withoutPassword(QString text, const QString& password);

} // namespace beetledeck
