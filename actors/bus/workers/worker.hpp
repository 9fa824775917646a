#pragma once

#include <cstdint>
#include <string_view>

#include "actors/bus/behaviour.hpp"
#include "actors/bus/runtime.hpp"
#include "messages/system/socket.hpp"

namespace zombs::bus {

/// Hosts zombies for the game at an address until it ends, and returns how many rounds that took.
/// Throws BadInput if the game cannot be reached, refuses this worker or is cut off.
std::uint64_t work_for_game(const system::TcpAddress& game, std::string_view build,
                            std::string_view secret, Runtime& runtime, const Roles& roles);

}  // namespace zombs::bus
