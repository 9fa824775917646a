#include "tools/scenario/scenario_file.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "messages/codec/toml.hpp"
#include "messages/rules/rule_layers.hpp"

namespace zombs::scenario {
namespace {

/// Rows are appended, since a later row changes an earlier one that is about the same thing.
void include_rules(Value& under, Value over) {
  for (const RowList& list : row_lists) {
    const Value* earlier = under.find(list.key);
    Value* later = over.find(list.key);
    if (earlier == nullptr || later == nullptr) continue;
    later->as_list();
    later->items.insert(later->items.begin(), earlier->as_list().begin(), earlier->items.end());
  }
  lay_over(under, over);
}

}  // namespace

Value load_scenario_file(const std::filesystem::path& path,
                         std::vector<std::filesystem::path>& files) {
  constexpr std::size_t most_files = 64;
  files.push_back(path);
  Value own = load_toml(path);
  const Value* includes = own.find("include");
  if (includes == nullptr) return own;
  Value whole{.shape = Value::Shape::table, .source = own.source, .place = own.place};
  for (const Value& name :
       includes->shape == Value::Shape::list ? includes->items : std::vector{*includes}) {
    const std::filesystem::path other = path.parent_path() / name.as_text();
    std::error_code unreadable;
    if (!std::filesystem::exists(other, unreadable)) name.reject("there is no " + other.string());
    const auto is_other = [&](const auto& each) { return equivalent(each, other, unreadable); };
    if (std::any_of(files.begin(), files.end(), is_other)) {
      name.reject(name.text + " is part of this scenario already");
    }
    if (files.size() == most_files) name.reject("the limit is 64 files to a scenario");
    Value part = load_scenario_file(other, files);
    part.erase("name");
    merge_scenarios(whole, part);
  }
  own.erase("include");
  merge_scenarios(whole, own);
  return whole;
}

Value load_scenario_file(const std::filesystem::path& path) {
  std::vector<std::filesystem::path> files;
  return load_scenario_file(path, files);
}

void merge_scenarios(Value& under, const Value& over) {
  for (const Value& item : over.items) {
    Value* old = under.find(item.key);
    const std::string& key = item.key;
    if (old != nullptr && (key == "send" || key == "fault" || key == "expect" || key == "check")) {
      old->as_list();
      old->items.insert(old->items.end(), item.as_list().begin(), item.items.end());
    } else if (old != nullptr && key == "rules") {
      include_rules(*old, item);
    } else if (old != nullptr && key == "game") {
      lay_over(*old, item);
    } else {
      under.set(key, item);
    }
  }
}

void leave_out(Value& scenario, std::span<const std::string_view> keys, std::string_view flag) {
  std::vector<std::string_view> unused;
  for (const std::string_view key : keys) {
    if (scenario.find(key) != nullptr) unused.push_back(key);
    scenario.erase(key);
  }
  if (unused.empty()) return;
  spdlog::warn("{}: {} does not use its {}; zombs test does", *scenario.source, flag,
               fmt::join(unused, ", "));
}

std::filesystem::path folder_of(const Value& value) {
  return value.source ? std::filesystem::path(*value.source).parent_path()
                      : std::filesystem::path();
}

}  // namespace zombs::scenario
