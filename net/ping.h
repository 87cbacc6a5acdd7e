#pragma once

namespace beetledeck::net {

/// A client whose answer is overdue sends this. To any server it is white space before the next command, so it costs no
/// call. Our server answers it with an empty line while it holds the connection, which tells a pause from a dead link.
inline constexpr char ping[] = " \t";

} // namespace beetledeck::net
