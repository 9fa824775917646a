// From format version 1 to 2. Like every migration it spells out the names of its own time, and
// uses no struct of the game, so that no later change to one can break it.

#include "actors/recorder/migrations/migration.hpp"

namespace zombs {
namespace {

void message_from_1(std::string& type, Value& body) {
  // Places were kept by name, which is what an empty key says.
  if (type == "Join") set_field(body, "key", "");
}

}  // namespace

Migration migration_from_1() {
  return {.message = message_from_1};
}

}  // namespace zombs
