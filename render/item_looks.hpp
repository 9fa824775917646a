#pragma once

#include <string_view>

#include "messages/values.hpp"

namespace zombs {

struct ItemLook {
  std::string_view name;  ///< For the player to read.
  std::string_view model;
  Vec3 colour;  ///< Of its halo, its sign in the HUD, and the light on the lock that it fits.
  float scale;
};

constexpr ItemLook look_of(Item item) {
  switch (item) {
    case Item::red_key: return {"red key", "key", {1, 0.1F, 0.07F}, 2.2F};
    case Item::blue_key: return {"blue key", "key", {0.12F, 0.35F, 1}, 2.2F};
    case Item::yellow_key: return {"yellow key", "key", {1, 0.78F, 0.1F}, 2.2F};
    case Item::medkit: return {"medkit", "medkit", {0.3F, 1, 0.45F}, 1.05F};
    case Item::coolant: return {"coolant", "coolant", {0.2F, 0.8F, 1}, 1.05F};
    default: break;
  }
  return {"surgical laser", "laser", {0.6F, 0.85F, 1}, 1.5F};
}

}  // namespace zombs
