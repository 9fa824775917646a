#pragma once

// How a row is told as a change to an earlier one.

#include "actors/io/network/wire_row.hpp"

namespace zombs {

/// A client keeps so many of each thing's last rows, and a change is to one of those.
inline constexpr std::uint32_t rows_remembered = 16;

/// The rows are of one length. Each five numbers get a mask, with a bit for each that differs and
/// one that says that more follow, and then their differences.
void append_change(WireRow& out, const WireRow& from, const WireRow& to);

/// Throws BadInput.
WireRow take_change(RowReader& in, WireRow from);

}  // namespace zombs
