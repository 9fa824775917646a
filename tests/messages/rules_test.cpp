#include <array>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "messages/codec/json.hpp"
#include "messages/codec/toml.hpp"
#include "messages/codec/value_writer.hpp"
#include "messages/rules/kits.hpp"
#include "messages/rules/rules_reader.hpp"
#include "tests/support/files.hpp"
#include "tests/support/kinds.hpp"

namespace zombs::testing {
namespace {

/// The shipped rules under these layers, which are called mod1.toml, mod2.toml and so on.
Rules rules_under(const std::vector<std::string>& texts) {
  static const std::vector<Value> shipped = load_rule_layers(ZOMBS_DATA_DIR "/rules");
  std::vector<Value> layers = shipped;
  for (const std::string& text : texts)
    layers.push_back(
        parse_toml(text, fmt::format("mod{}.toml", layers.size() - shipped.size() + 1)));
  return read_rules(layers);
}

doctest::String fault_in_rules(const std::string& text) {
  return complaint([&] { rules_under({text}); });
}

template <KindIndex Kind>
const auto& row_named(std::string_view name, const Rules& rules) {
  return rules.of(rules.names.find<Kind>(name).value());
}

}  // namespace

TEST_CASE(
    "rules: a kind inherits what its parent has after every layer, but not where it turns up") {
  const Rules rules =
      rules_under({"spider = { like = 'crawler', health = 5 }\nwolf.like = 'spider'",
                   "crawler = { health = 7, damage = 3 }"});
  const ZombieRules& wolf = row_named<ZombieKind>("wolf", rules);
  CHECK(wolf.health == 5);
  CHECK(wolf.damage == 3);
  CHECK(wolf.gait == Gait::climb);
  CHECK(wolf.wave_share == 0);
  CHECK(rules.models_of(wolf.kind).back() == "crawler");
  CHECK(rules.names.find<ZombieKind>("brute") == zombie_named("brute"));
}

TEST_CASE("rules: an attack lands whichever one of its values is changed") {
  CHECK(rules_under({"walker.wind_up_ticks = 90"}).of(usual_zombie).attack_ticks > 90);
  CHECK(rules_under({"walker.wind_up_ticks = 0"}).of(usual_zombie).wind_up_ticks == 1);
  CHECK(rules_under({"walker.attack_range = 3"}).of(usual_zombie).strike_reach == 3);
}

TEST_CASE("rules: too wide an angle is all round, and too large a share is the whole wave") {
  const Rules rules =
      rules_under({"walker.sight_half_angle_degrees = 360.0\nwaves.crawler_share = 5"});
  CHECK(rules.of(usual_zombie).sight_half_angle_degrees == 180);
  CHECK(row_named<ZombieKind>("crawler", rules).wave_share == 1);
}

TEST_CASE("rules: a recipe cannot make a tier that its weapon lacks") {
  CHECK(fault_in_rules("[gun]\nlike = 'laser'\nrecipes = [{ needs = ['tape'], tier = 9 }]") ==
        doctest::Contains("tier: `weapons` has no row for that tier"));
}

TEST_CASE("rules: a new weapon has its own pickup, tiers and ammunition, and is no component") {
  const Rules rules =
      rules_under({"grenade = { like = 'bomb', use_weight = 0.5 }\naxe.like = 'melee'"});
  const WeaponKind grenade = row_named<WeaponKind>("grenade", rules).kind;
  const ItemRules& pickup = row_named<Item>("grenade", rules);
  CHECK(pickup.role == ItemRole::supply);
  CHECK(pickup.weapon == grenade);
  CHECK(rules.tier_of(grenade).ammunition == pickup.item);
  CHECK(rules.tier_of(grenade).use_weight == 0.5F);
  CHECK(rules.tier_of(weapon_named("bomb")).use_weight == 1);
  const WeaponKind axe = row_named<WeaponKind>("axe", rules).kind;
  CHECK(row_named<Item>("axe", rules).weapon == axe);
  CHECK(rules.tier_of(axe, 3).power == rules.tier_of(basic_weapon, 3).power);
}

TEST_CASE(
    "rules: the keys that a released script has under `waves` still set the crawlers' share") {
  const Rules rules = rules_under({"waves = { crawler_share = 0.5, most_crawlers = 7 }"});
  CHECK(rules.of(zombie_named("crawler")).wave_share == 0.5F);
  CHECK(rules.of(zombie_named("crawler")).most_in_a_wave == 7);
}

TEST_CASE("rules: a fault names its file, line and cause") {
  const std::vector<std::array<const char*, 3>> cases{
      {"[walker]\nhelth = 5", "mod1.toml:2:", "did you mean 'health'"},
      {"\n[wlaker]\nhealth = 5", "mod1.toml:2:", "did you mean 'walker'"},
      {"[player]\n\nraech = 5", "mod1.toml:3:", "did you mean 'reach'"},
      {"[sprinter]\nlike = 'wlker'", "mod1.toml:2:", "unknown kind 'wlker'; did you mean 'walker'"},
      {"a.like = 'b'\nb.like = 'a'", "mod1.toml:2:", "a is like b is like a"},
      {"[a]\nlike = 'a'", "mod1.toml:2:", "cycle"},
      {"[a]\nlike = 5", "mod1.toml:2:", "like: expected"},
      {"[walker]\nhealth = -1", "mod1.toml:2:", "health: must be between 0 and 1000000"},
      {"[walker]\nthink_ticks = 0", "mod1.toml:2:", "must be more than 0"},
      {"[walker]\nhealth = nan", "mod1.toml:2:", "health"},
      {"[laser]\nbolts_per_shot = 33", "mod1.toml:2:", "must be between 0 and 32"},
      {"[laser]\nreach = 3", "mod1.toml:2:", "reach: unknown key"},
      {"[laser]\nbehaviour = 'spray'", "mod1.toml:2:", "cannot change"},
      {"[walker]\nattack = 'brust'", "mod1.toml:2:", "did you mean 'burst'"},
      {"[brute]\ngait = 'climb'", "mod1.toml:1:", "prone"},
      {"[bomb]\nbutton = 'lure'", "mod1.toml:2:", "must be fire"},
      {"[melee]\nlike = 'laser'", "mod1.toml:1:", "must be one that swings"},
      {"[brute]\nlike = 'laser'", "mod1.toml:2:", "there is already a zombie called brute"},
      {"[door]\nlike = 'walker'", "mod1.toml:2:", "no kind can be called door"},
      {"['../x']\nlike = 'walker'", "mod1.toml:1:", "no slash"},
  };
  for (const auto& [text, place, cause] : cases) {
    const doctest::String fault = fault_in_rules(text);
    CHECK(fault == doctest::Contains(place));
    CHECK(fault == doctest::Contains(cause));
  }
}

TEST_CASE("rules: one fault hides no other") {
  const doctest::String faults =
      fault_in_rules("walker.helth = 5\nx.like = 'y'\nlaser.pierce = -1");
  for (const char* place : {"mod1.toml:1:", "mod1.toml:2:", "mod1.toml:3:"})
    CHECK(faults == doctest::Contains(place));
}

TEST_CASE("rules: a family holds 255 kinds and no more") {
  std::string text;
  for (std::size_t i = shipped_names().in(Family::survivor).size(); i < 255; ++i)
    text += fmt::format("s{}.like = 'nurse'\n", i);
  CHECK(rules_under({text}).survivor_kinds.size() == 255);
  CHECK(fault_in_rules(text + "more.like = 'nurse'") ==
        doctest::Contains("the limit is 255 kinds of survivor"));
}

TEST_CASE("rules: written out and read again, they are the same, with every kind at its index") {
  const Rules rules = rules_under({R"(
    early.like = 'late'
    late = { like = 'screamer', attack = 'burst', wave_share = 0.25 }
    axe = { like = 'melee', recipes = [{ needs = ['tape', 'pump'], tier = 2 }] }
    nailgun = { like = 'laser', ammunition = 'nails', carried_in = ['horde'], noise = 3 }
    nails = { like = 'fuel', count = 20, per_wave = 1 }
    throne = { like = 'bench', size = [1, 2, 1] }
    green_key.like = 'red_key'
  )"})
                          .at(Difficulty::hard);
  const Value written = to_value(rules, "the written rules");
  const Rules again = read_rules({&written, 1});
  CHECK((to_json(to_value(again)) == to_json(written)));
  CHECK(again.names.find<Item>("nails") == rules.names.find<Item>("nails"));
  CHECK(row_named<ZombieKind>("early", again).attack == ZombieAttack::burst);
  CHECK((starting_weapons(Mode::horde, again) == starting_weapons(Mode::horde, rules)));
}

}  // namespace zombs::testing
