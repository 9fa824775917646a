#include "actors/bus/setting.hpp"

#include "levels/format/level_file.hpp"
#include "messages/codec/read.hpp"
#include "messages/codec/value_writer.hpp"
#include "messages/rules/rules_reader.hpp"

namespace zombs::bus {
namespace {

std::vector<std::string> mod_names_in(const Value& table) {
  constexpr std::size_t longest_file_name = 255;
  const Value* names = table.find("mods");
  if (names == nullptr) return {};
  if (names->as_list().size() > Setting::most_mods) names->reject("there are too many");
  for (const Value& name : names->items) {
    if (name.as_text().size() > longest_file_name) name.reject("a name is too long");
  }
  return decode<std::vector<std::string>>(*names);
}

}  // namespace

void Setting::write_to(Writer& out) const {
  out.begin_table(stored_entries);
  write_entries(out);
  out.end_table();
}

void Setting::write_entries(Writer& out) const {
  write_entry(out, "seed", seed);
  write_entry(out, "mods", mods);
  write_entry(out, "rules", *rules);
  write_entry(out, "level", to_value(floors.front()->plan(), rules->names));
  out.key("later_floors");
  out.begin_list(floors.size() - 1);
  for (const Shared<levels::Level>& floor : std::span(floors).subspan(1))
    write(out, to_value(floor->plan(), rules->names));
  out.end_list();
}

void Setting::read_from(const Value& table) {
  read(table.at("seed"), seed);
  mods = mod_names_in(table);
  rules = std::make_shared<const Rules>(read_rules({&table.at("rules"), 1}));
  floors = {levels::read_level(table.at("level"), *rules)};
  const Value& later = table.at("later_floors");
  if (later.as_list().size() >= levels::most_floors) later.reject("there are too many floors");
  for (const Value& floor : later.items) floors.push_back(levels::read_level(floor, *rules));
}

}  // namespace zombs::bus
