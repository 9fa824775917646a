#pragma once

// Which events a client hears of, and how.

#include "actors/io/network/packets.hpp"

namespace zombs::network {

/// None for what a client has no use for, or works out by itself.
std::optional<Transport::Reliability> reliability_of(const Envelope& event, PlayerId viewer,
                                                     const Rules& rules);

/// `now` is the tick of the packet that it goes in.
void append_event(WireRow& out, const Envelope& event, Ticks now);

/// Throws BadInput.
std::vector<Envelope> take_events(const WireRow& row, Ticks now, const KindNames& names);

}  // namespace zombs::network
