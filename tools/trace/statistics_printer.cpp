#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "messages/codec/json.hpp"
#include "tools/trace/printers.hpp"

namespace zombs::trace {
namespace {

struct NamedCount {
  std::string name;
  std::uint64_t count = 0;
  ZOMBS_FIELDS(name, count)
};

struct LogStatistics {
  std::uint64_t messages = 0;
  Ticks first_tick = 0;
  Ticks last_tick = 0;
  Ticks busiest_tick = 0;
  std::uint64_t most_in_a_tick = 0;
  std::vector<NamedCount> types;
  std::vector<NamedCount> senders;  ///< By kind.
  ZOMBS_FIELDS(messages, first_tick, last_tick, busiest_tick, most_in_a_tick, types, senders)
};

std::vector<NamedCount> commonest_first(const std::map<std::string, std::uint64_t>& counts) {
  std::vector<NamedCount> rows;
  rows.reserve(counts.size());
  for (const auto& [name, count] : counts) rows.push_back({name, count});
  std::stable_sort(rows.begin(), rows.end(),
                   [](const auto& one, const auto& other) { return one.count > other.count; });
  return rows;
}

class StatisticsPrinter final : public Printer {
public:
  StatisticsPrinter(std::FILE* out, bool json) : out_(out), json_(json) {}

  void print(std::span<const storage::RecordedMessage> messages) override {
    if (std::exchange(sums_.last_tick, messages.front().tick) != messages.front().tick)
      in_last_tick_ = 0;
    in_last_tick_ += messages.size();
    if (sums_.messages == 0) sums_.first_tick = sums_.last_tick;
    sums_.messages += messages.size();
    if (in_last_tick_ > sums_.most_in_a_tick) {
      sums_.most_in_a_tick = in_last_tick_;
      sums_.busiest_tick = sums_.last_tick;
    }
    for (const storage::RecordedMessage& message : messages) {
      ++types_[message.type];
      ++senders_[message.from.substr(0, message.from.find('/'))];
    }
  }

  void finish() override {
    sums_.types = commonest_first(types_);
    sums_.senders = commonest_first(senders_);
    if (json_) return fmt::print(out_, "{}\n", to_json(sums_));
    if (sums_.messages == 0) return fmt::print(out_, "0 messages\n");
    fmt::print(out_, "{} messages in ticks {} to {}; the most, {}, in tick {}\n", sums_.messages,
               sums_.first_tick, sums_.last_tick, sums_.most_in_a_tick, sums_.busiest_tick);
    print_counts("type", sums_.types);
    print_counts("sender", sums_.senders);
  }

private:
  void print_counts(std::string_view heading, const std::vector<NamedCount>& rows) const {
    const double seconds = (sums_.last_tick - sums_.first_tick + 1.0) / ticks_per_second;
    fmt::print(out_, "\n{:<20}{:>12}{:>8}{:>12}\n", heading, "count", "share", "a second");
    for (const NamedCount& row : rows) {
      fmt::print(out_, "{:<20}{:>12}{:>7.1f}%{:>12.1f}\n", printable(row.name), row.count,
                 100.0 * row.count / sums_.messages, row.count / seconds);
    }
  }

  std::FILE* out_;
  bool json_;
  LogStatistics sums_;
  std::uint64_t in_last_tick_ = 0;
  std::map<std::string, std::uint64_t> types_;
  std::map<std::string, std::uint64_t> senders_;
};

}  // namespace

std::unique_ptr<Printer> statistics_printer(std::FILE* out, bool json) {
  return std::make_unique<StatisticsPrinter>(out, json);
}

}  // namespace zombs::trace
