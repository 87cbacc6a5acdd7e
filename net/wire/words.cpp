#include "net/wire/words.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace beetledeck::net {
namespace {

bool isSpace(char letter)
{
    return letter == ' ' || letter == '\t' || letter == '\r';
}

template <class Number>
std::optional<Number> toNumber(std::string_view word)
{
    Number number{};
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc() && end == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

} // namespace

std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

std::vector<std::string_view> splitWords(std::string_view line)
{
    std::vector<std::string_view> words;
    for (auto next = line.begin(); (next = std::find_if_not(next, line.end(), isSpace)) != line.end();) {
        const auto end = std::find_if(next, line.end(), isSpace);
        words.emplace_back(next, end);
        next = end;
    }
    return words;
}

std::string upperCased(std::string_view text)
{
    std::string upper(text);
    for (char& letter : upper) {
        if (letter >= 'a' && letter <= 'z')
            letter = static_cast<char>(letter - 'a' + 'A');
    }
    return upper;
}

std::optional<int> toInteger(std::string_view word)
{
    return toNumber<int>(word);
}

std::optional<double> toReal(std::string_view word)
{
    const auto number = toNumber<double>(word);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::string formatReal(double number, int decimals)
{
    std::array<char, 400> text{};
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::fixed, decimals).ptr};
}

std::string joinNumbers(const std::vector<int>& numbers)
{
    std::string line;
    std::array<char, 12> digits{};
    for (const int number : numbers) {
        if (!line.empty())
            line += ' ';
        line.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
    }
    return line;
}

std::string excerpt(std::string_view text, std::size_t most)
{
    // A UTF-8 character has up to three continuation bytes, and is left out rather than split.
    for (int step = 0; step < 3 && most > 0 && most < text.size() && (text[most] & 0xc0) == 0x80; ++step)
        --most;
    std::string start(text.substr(0, most));
    std::ranges::replace_if(start, [](unsigned char letter) { return letter < ' ' || letter == 0x7f; }, ' ');
    return text.size() > most ? start + "..." : start;
}

} // namespace beetledeck::net
