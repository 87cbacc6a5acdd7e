#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Words and numbers on the wire. None of this depends on the locale.
namespace beetledeck::net {

std::string_view trimmed(std::string_view text);
std::vector<std::string_view> splitWords(std::string_view line);
std::string upperCased(std::string_view text);

std::optional<int> toInteger(std::string_view word);
/// Finite numbers only.
std::optional<double> toReal(std::string_view word);

std::string formatReal(double number, int decimals);
std::string joinNumbers(const std::vector<int>& numbers);

/// The start of a text from the other side, fit for a message: short, and without control characters.
std::string excerpt(std::string_view text, std::size_t most = 60);

} // namespace beetledeck::net
