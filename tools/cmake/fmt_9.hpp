#pragma once

// libfmt 9 holds this function, but unlike later versions its header does not say so. Without this
// declaration every unit that logs would compile the whole formatter again.

#include <fmt/format.h>

extern template void fmt::detail::vformat_to(fmt::detail::buffer<char>&, fmt::string_view,
                                             fmt::basic_format_args<fmt::format_context>,
                                             fmt::detail::locale_ref);
