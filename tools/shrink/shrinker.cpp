#include "tools/shrink/shrinker.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

#include <spdlog/spdlog.h>

#include "messages/system/interrupt.hpp"

namespace zombs::shrink {
namespace {

/// Silences warnings while it lives, because an attempt is expected to go wrong.
class QuietLog {
public:
  QuietLog() { spdlog::set_level(std::max(level_, spdlog::level::err)); }
  QuietLog(const QuietLog&) = delete;
  QuietLog& operator=(const QuietLog&) = delete;
  ~QuietLog() { spdlog::set_level(level_); }

private:
  spdlog::level::level_enum level_ = spdlog::get_level();
};

std::string without_last_row(std::string layer) {
  layer.erase(layer.find_last_not_of('\n') + 1);
  layer.erase(layer.rfind('\n') + 1);
  return layer;
}

std::string without_last_column(std::string layer) {
  if (!layer.ends_with('\n')) layer += '\n';
  for (std::size_t end = layer.size(); end-- > 1;) {
    if (layer[end] == '\n' && layer[end - 1] != '\n') layer.erase(--end, 1);
  }
  return layer;
}

/// Each change is made in place, and undone unless the condition still holds.
class Shrinker {
public:
  Shrinker(Value scenario, Ticks met_at, const Condition& condition, int tries)
      : root_(std::move(scenario)), met_at_(met_at), condition_(condition), tries_left_(tries) {}

  Value run() {
    for (int before = -1; std::exchange(before, successes_) != successes_;) {
      cut_ticks();
      // The largest gains come first, and make every later try cheaper.
      for (const char* key : {"later_floors", "rules", "mode"}) try_without(root_, key);
      if (Value* game = root_.find("game")) reduce_numbers(*game);
      for (const char* key : {"send", "fault"}) thin_out_at(root_, key);
      if (Value* level = root_.find("level")) thin_out_level(*level);
      cut_ticks();
      close_pauses();
      for (const char* key : {"send", "fault", "level", "later_floors", "rules", "game"}) {
        if (Value* part = root_.find(key)) simplify(*part);
      }
      for (const char* key : {"game", "seed", "send", "fault"}) try_without(root_, key);
    }
    cut_ticks();
    return std::move(root_);
  }

private:
  /// Tries the scenario with `smaller` in the place of `part`, which lies within it.
  bool try_instead(Value& part, Value smaller) {
    if (tries_left_ <= 0 || system::was_interrupted()) return false;
    --tries_left_;
    std::swap(part, smaller);
    if (const std::optional<Ticks> tick = condition_.met_at(root_)) {
      met_at_ = *tick;
      ++successes_;
      return true;
    }
    std::swap(part, smaller);
    return false;
  }

  bool try_without(Value& table, const std::string& key) {
    if (table.find(key) == nullptr) return false;
    Value smaller = table;
    smaller.erase(key);
    return try_instead(table, std::move(smaller));
  }

  void cut_ticks() {
    root_.find("ticks")->integer = met_at_;
    if (Value* sends = root_.find("send")) {
      std::erase_if(sends->items,
                    [&](const Value& send) { return send.at("tick").integer > met_at_; });
    }
  }

  /// Delta debugging: tries to remove runs of items, from all of them at once down to single ones.
  void thin_out(Value& list) {
    for (std::size_t run = list.items.size(); run > 0 && tries_left_ > 0; run /= 2) {
      for (std::size_t end = list.items.size(); end > 0 && tries_left_ > 0;) {
        const std::size_t first = end - std::min(run, end);
        Value smaller = list;
        smaller.items.erase(smaller.items.begin() + first, smaller.items.begin() + end);
        try_instead(list, std::move(smaller));
        end = first;
      }
    }
  }

  void thin_out_at(Value& table, const std::string& key) {
    Value* list = table.find(key);
    if (list != nullptr && list->shape == Value::Shape::list) thin_out(*list);
  }

  void thin_out_level(Value& level) {
    for (Value& part : level.items) {
      if (part.shape == Value::Shape::list && part.key != "tint") thin_out(part);
    }
    Value* layers = level.find("layers");
    if (layers == nullptr) return;
    for (const auto crop : {without_last_row, without_last_column}) {
      for (int lines = 32; lines > 0;) {
        Value smaller = *layers;
        for (Value& layer : smaller.items) {
          for (int line = 0; line < lines; ++line) layer.text = crop(layer.text);
        }
        if (smaller.items[0].text.size() >= layers->items[0].text.size() ||
            !try_instead(*layers, std::move(smaller))) {
          lines /= 2;
        }
      }
    }
  }

  void reduce_numbers(Value& table) {
    for (Value& number : table.items) {
      for (std::int64_t less = number.shape == Value::Shape::integer ? number.integer : 0;
           less > 0;) {
        Value smaller = number;
        smaller.integer -= less;
        if (smaller.integer < 0 || !try_instead(number, std::move(smaller))) less /= 2;
      }
    }
  }

  /// Brings each send, with all that come after it, nearer to the one before.
  void close_pauses() {
    Value* sends = root_.find("send");
    if (sends == nullptr || root_.find("start") != nullptr) return;
    for (std::size_t i = 0; i < sends->items.size(); ++i) {
      const auto pause = [&] {
        return sends->items[i].at("tick").integer -
               (i > 0 ? sends->items[i - 1].at("tick").integer : 1);
      };
      for (std::int64_t less = pause(); less > 0 && tries_left_ > 0;
           less = std::min(less, pause())) {
        Value sooner = *sends;
        for (Value& send : std::span(sooner.items).subspan(i)) send.find("tick")->integer -= less;
        if (!try_instead(*sends, std::move(sooner))) less /= 2;
      }
    }
  }

  /// Drops the keys that make no difference, and the items of lists of names and tables.
  void simplify(Value& part) {
    // A scenario is invalid without these, so removing them would waste attempts.
    static const std::set<std::string> needed{"tick", "to",   "type",   "action",
                                              "cell", "item", "layers", "position"};
    if (part.shape == Value::Shape::table) {
      for (std::size_t i = part.items.size(); i-- > 0;) {
        const std::string key = part.items[i].key;
        if (!needed.contains(key) && !try_without(part, key)) simplify(part.items[i]);
      }
    } else if (!part.items.empty() && part.items[0].shape == Value::Shape::text) {
      thin_out(part);
    } else {
      for (Value& item : part.items) simplify(item);
    }
  }

  Value root_;
  Ticks met_at_;
  const Condition& condition_;
  int tries_left_;
  int successes_ = 0;
};

}  // namespace

std::optional<Ticks> Condition::met_at(const Value& scenario) const {
  const std::optional<Occurrence> found = run(scenario);
  return found && found->wasted.empty() ? std::optional(found->tick) : std::nullopt;
}

std::optional<Ticks> Condition::tidy(Value& scenario) const {
  std::optional<Occurrence> found = run(scenario);
  if (!found) return std::nullopt;
  if (found->wasted.empty()) return found->tick;
  std::ranges::sort(found->wasted, std::greater(),
                    [](const scenario::WastedEntry& each) { return each.entry.index; });
  for (const auto& [entry, cause] : found->wasted) {
    std::vector<Value>& list = scenario.find(entry.list)->items;
    list.erase(list.begin() + static_cast<std::ptrdiff_t>(entry.index));
  }
  return met_at(scenario);
}

std::optional<Condition::Occurrence> Condition::run(const Value& table) const try {
  const QuietLog quiet;
  const scenario::Scenario scenario = scenario::read_scenario(table, data_);
  for (scenario::ScenarioRun scenario_run(scenario, scenario.seeds.front(), runtime_);
       scenario_run.step();) {
    const std::optional<scenario::Violation>& violation = scenario_run.violation();
    if (broken_ ? violation && violation->invariant == broken_
                : scenario_run.unmet_expectations().empty()) {
      return Occurrence{scenario_run.tick(), scenario_run.wasted_entries()};
    }
  }
  return std::nullopt;
} catch (const BadInput&) {
  return std::nullopt;  // The scenario has been shrunk until it is invalid.
}

Value shrunk(Value scenario, Ticks met_at, const Condition& condition, int tries) {
  return Shrinker(std::move(scenario), met_at, condition, tries).run();
}

}  // namespace zombs::shrink
