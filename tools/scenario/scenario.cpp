#include "tools/scenario/scenario.hpp"

#include <limits>

#include <fmt/core.h>

#include "levels/level_file.hpp"
#include "messages/codec/read.hpp"
#include "messages/codec/toml.hpp"

namespace zombs {
namespace {

constexpr auto scenario_keys =
    split_names<8>("ticks, level, name, seed, mode, tolerance, send, expect");
constexpr auto send_keys = split_names<4>("tick, to, type, body");
constexpr float default_tolerance = 0.001F;
constexpr Ticks most_ticks = 24 * 60 * 60 * ticks_per_second;

std::span<const Value> tables_in(const Value& file, std::string_view key) {
  const Value* list = file.find(key);
  return list != nullptr ? std::span(list->as_list()) : std::span<const Value>();
}

Input read_send(const Value& send, const Setting& setting) {
  const auto to = decode<Address>(send.at("to"));
  const MessageInfo& type = message_named(send.at("type"));
  if (!is_in_rounds(to.kind())) send.at("to").reject(to.text() + " takes no messages from outside");
  if (type.starts || type.topic) {
    send.at("type").reject(fmt::format("only the game itself sends {}", type.name));
  }
  if (!type.is_accepted_by(to.kind())) {
    send.at("type").reject(fmt::format("{} does not accept {}", to.text(), type.name));
  }
  const Value no_fields{
      .shape = Value::Shape::table, .key = "body", .source = send.source, .place = send.place};
  const Value& fields = send.find("body") != nullptr ? send.at("body") : no_fields;
  const Body body = type.read(fields);
  // Which floor a later tick falls on is not known yet, so there the director refuses instead.
  if (setting.floors.size() == 1 || send.at("tick").as_real() == 1) {
    const Level& level = *setting.floors.front();
    if (body.as<SpawnPlayer>() != nullptr) check_room_for_player(level, fields, *setting.rules);
    if (body.as<SpawnZombie>() != nullptr) check_room_for_zombie(level, fields, *setting.rules);
    if (body.as<SpawnPickup>() != nullptr) check_room_for_pickup(level, fields);
  }
  return {Address(Kind::script), to, body};
}

Script read_sends(const Value& file, const Setting& setting, Ticks last_tick) {
  Script sends;
  for (const Value& send : tables_in(file, "send")) {
    send.as_table(send_keys, 3);
    const auto tick = static_cast<Ticks>(send.at("tick").as_integer(1, last_tick));
    sends[tick].push_back(read_send(send, setting));
  }
  return sends;
}

Floors floors_of(const Value& level, const std::filesystem::path& scenario,
                 const DataFolder& data) {
  if (level.shape != Value::Shape::text) return floors_in(data.floor_files(level, scenario));
  try {
    return floors_in(data.floor_files(level.text, scenario.parent_path()));
  } catch (const BadInput& error) {
    level.reject(error.what());
  }
}

}  // namespace

bool spawns_player(const Script& sends, Mode mode) {
  for (const auto& [tick, inputs] : sends) {
    for (const Input& input : inputs) {
      if (input.body.as<SpawnPlayer>() != nullptr) return !has_objectives(mode);
    }
  }
  return false;
}

Scenario load_scenario(const std::filesystem::path& path, const DataFolder& data) {
  const Value file = load_toml(path);
  file.as_table(scenario_keys, 2);
  Scenario scenario{
      .path = path,
      .name = path.stem().string(),
      .ticks = static_cast<Ticks>(file.at("ticks").as_integer(1, most_ticks)),
      .setting = {floors_of(file.at("level"), path, data), data.rules(), default_seed}};
  if (const Value* name = file.find("name")) read(*name, scenario.name);
  if (const Value* mode = file.find("mode")) read(*mode, scenario.mode);
  if (const Value* seed = file.find("seed")) read(*seed, scenario.setting.seed);
  scenario.sends = read_sends(file, scenario.setting, scenario.ticks);
  const float tolerance = read_tolerance(file, default_tolerance);
  for (const Value& expect : tables_in(file, "expect")) {
    scenario.expectations.emplace_back(expect, scenario.ticks, tolerance);
  }
  if (scenario.expectations.empty()) file.reject("it expects nothing; add an [[expect]] table");
  return scenario;
}

Script load_sends(const std::filesystem::path& path, const Setting& setting) {
  const Value file = load_toml(path);
  file.as_table(scenario_keys, 0);
  return read_sends(file, setting, most_ticks);
}

}  // namespace zombs
