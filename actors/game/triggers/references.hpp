#pragma once

#include <optional>
#include <string>
#include <vector>

#include "actors/game/triggers/things.hpp"

namespace zombs::game::triggers {

/// A send with its references looked up.
struct ResolvedSend {
  std::vector<Address> receivers;
  Body body;
  std::string problem;  ///< If it is not empty, the send cannot be made now.
};

/// `match` is what the send took from the matching message.
ResolvedSend resolve(const levels::Send& send, const Value* match, const Things& things,
                     const bus::Context& context);

}  // namespace zombs::game::triggers
