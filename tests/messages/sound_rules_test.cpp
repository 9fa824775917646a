#include <string>
#include <string_view>
#include <vector>

#include <doctest/doctest.h>
#include <fmt/core.h>

#include "messages/codec/msgpack.hpp"
#include "messages/codec/toml.hpp"
#include "messages/rules/rules_reader.hpp"
#include "tests/support/files.hpp"

namespace zombs::testing {
namespace {

Rules rules_with_sounds(std::string_view mod) {
  std::vector<Value> layers = load_rule_layers(ZOMBS_DATA_DIR "/rules");
  layers.push_back(parse_toml(mod, "mod"));
  return read_rules(layers);
}

doctest::String fault_in_sounds(std::string_view mod) {
  return complaint([&] { rules_with_sounds(mod); });
}

}  // namespace

TEST_CASE("a mod changes a sound and adds one, and both survive being stored") {
  const Rules written = rules_with_sounds(R"(
    sounds.door_open.gain = 0.25
    sounds.tray = { caption = "A tray falls", alias = "clatter" }
    bomb.sounds = { blast = "boom", take = "tray" })");
  const Value stored = parse_msgpack(to_msgpack(written, written.names), "stored");
  const Rules rules = read_rules({&stored, 1});
  CHECK(rules.sounds.find("door_open")->gain == 0.25F);
  CHECK(rules.sounds.find("door_open")->range == 22);
  CHECK(rules.sounds.find("clatter")->caption.compare("A tray falls") == 0);
  CHECK(rules.sounds.find("boom")->files.compare("boom") == 0);
  CHECK(rules.of(rules.names.find<Item>("bomb").value()).sounds.take.compare("tray") == 0);
  CHECK(rules.sounds.find("") == nullptr);
}

TEST_CASE("a fault in a sound's rules names its line and its cause") {
  const auto says = [](std::string_view mod, const char* cause) {
    const doctest::String fault = fault_in_sounds(mod);
    CHECK(fault == doctest::Contains("mod:1"));
    CHECK(fault == doctest::Contains(cause));
  };
  says("walker.sounds.gron = 'x'", "did you mean 'groan'?");
  says("sounds.tray.gian = 1", "unknown key");
  says("sounds.tray.gain = 2", "between 0 and 1");
  says("walker.sounds.stride = 0", "between 0.1 and 100");
  says("walker.sounds.groan = '../../secret'", "no slash");
  says("sounds.tray.files = '/etc/x'", "no slash");
  says(R"(sounds.tray.caption = "two\nlines")", "one line");
  says("nurse.sounds.voice.flite = 'bob'", "rms");
  says("sounds = 3", "table");
  says("walker.sounds = 'loud'", "table");
}

TEST_CASE("the number of sounds has a limit") {
  std::string mod;
  for (std::size_t i = 0; i < SoundTable::most_sounds; ++i)
    mod += fmt::format("sounds.s{} = {{}}\n", i);
  CHECK(fault_in_sounds(mod) == doctest::Contains("the limit is 2000 sounds"));
}

}  // namespace zombs::testing
