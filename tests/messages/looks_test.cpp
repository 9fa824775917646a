#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "messages/codec/value_writer.hpp"
#include "messages/rules/rules_reader.hpp"
#include "messages/text/bad_input.hpp"
#include "tests/support/kinds.hpp"

namespace zombs::testing {

using ModelNames = std::vector<std::string_view>;

TEST_CASE("a kind inherits its look key by key, and keeps it when the rules are stored") {
  const Rules first = rules_with("[ogre]\nlike = 'brute'\nlook.tint = [0, 2, 0]");
  const Value stored = to_value(first, "stored");
  for (const Rules& rules : {first, read_rules({&stored, 1})}) {
    const ZombieLook& look = rules.of(*rules.names.find<ZombieKind>("ogre")).look;
    CHECK((look.tint == Vec3(0, 2, 0)));
    CHECK(look.dot_size == 15);
    CHECK((rules.of(*rules.names.find<ZombieKind>("brute")).look.tint == Vec3(1)));
  }
}

TEST_CASE("a weapon's look dresses its pickup too") {
  const Rules rules = rules_with(
      "[nailgun]\nlike = 'laser'\nlook = { tint = [2, 1, 0], metres = 0.7, icon = 'hook' }");
  const WeaponLook& weapon = rules.of(*rules.names.find<WeaponKind>("nailgun")).look;
  const ItemLook& item = rules.of(*rules.names.find<Item>("nailgun")).look;
  CHECK(weapon.icon == WeaponIcon::hook);
  CHECK((weapon.tint == Vec3(2, 1, 0)));
  CHECK((item.tint == weapon.tint));
  CHECK(item.metres == 0.7F);
}

TEST_CASE("a kind's own model comes before those of the kinds that it is like") {
  const Rules rules = rules_with("sprinter.like = 'walker'\ngreen_key.like = 'red_key'");
  const ZombieKind sprinter = *rules.names.find<ZombieKind>("sprinter");
  CHECK(rules.variant_count(sprinter) == 5);
  CHECK((rules.models_of(sprinter, 2) == ModelNames{"sprinter", "walker_doctor"}));
  CHECK((rules.models_of(*rules.names.find<Item>("green_key")) == ModelNames{"green_key", "key"}));
}

TEST_CASE("a fault in a look names its file, its line and its cause") {
  for (const auto& [line, cause] : {std::pair("look.scale = 9", "between 0.85 and 1.15"),
                                    {"look.tnit = [1, 1, 1]", "tint"},
                                    {"look.clips.wlak = 'run'", "walk"},
                                    {"look.blast = 'ice'", "gore"},
                                    {"look.name = \"a\\nb\"", "one line"},
                                    {"look = 3", "table"},
                                    {"model = '../walker'", "no folder"}}) {
    CAPTURE(line);
    const std::string mod = std::string("[walker]\n") + line;
    CHECK_THROWS_WITH_AS(rules_with(mod), doctest::Contains("mod.toml:2:"), BadInput);
    CHECK_THROWS_WITH_AS(rules_with(mod), doctest::Contains(cause), BadInput);
  }
}

}  // namespace zombs::testing
