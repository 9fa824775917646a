#include <algorithm>
#include <deque>
#include <map>
#include <unordered_map>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "messages/codec/json.hpp"
#include "tools/trace/printers.hpp"

namespace zombs::trace {
namespace {

/// Each kind of actor is a process, and each actor one of its threads. A message is a slice on its
/// sender's thread, and the messages of a tick share that tick's time evenly.
class PerfettoPrinter final : public Printer {
public:
  explicit PerfettoPrinter(std::FILE* out) : out_(out) {}

  void print(std::span<const storage::RecordedMessage> messages) override {
    // What services send before the first tick shares its time, since no time may be negative.
    const Ticks tick = std::max(messages.front().tick, 1);
    if (tick != tick_) add_slices();
    tick_ = tick;
    of_tick_.insert(of_tick_.end(), messages.begin(), messages.end());
  }

  void finish() override {
    add_slices();
    fmt::print(out_, "{}\n]}}\n", has_begun_ ? "" : opening);
  }

private:
  static constexpr std::string_view opening = R"({"displayTimeUnit":"ms","traceEvents":[)";
  /// A cause that lies more messages back than this gets no arrow.
  static constexpr std::size_t most_remembered = 131072;

  struct Track {
    std::size_t process = 0;
    std::size_t thread = 0;
  };

  struct Slice {
    MessageId id = 0;
    const Track* track = nullptr;
    double microseconds = 0;
  };

  static std::string place_of(const Slice& slice) {
    return fmt::format(R"("pid":{},"tid":{},"ts":{:.3f})", slice.track->process,
                       slice.track->thread, slice.microseconds);
  }

  void add(const std::string& fields) {
    fmt::print(out_, "{}\n{{{}}}", std::exchange(has_begun_, true) ? "," : opening, fields);
  }

  void add_slices() {
    if (of_tick_.empty()) return;
    constexpr double tick_microseconds = 1e6 / ticks_per_second;
    const double each = tick_microseconds / of_tick_.size();
    double time = (tick_ - 1) * tick_microseconds;
    for (const storage::RecordedMessage& message : of_tick_) {
      const Slice slice{message.id, track_of(message.from), time};
      add(fmt::format(R"("ph":"X","name":{},"cat":"message",{},"dur":{:.3f},"args":{})",
                      to_json(message.type), place_of(slice), 0.9 * each, to_json(message)));
      if (message.cause) add_arrow(*message.cause, slice);
      remember(slice);
      time += each;
    }
    of_tick_.clear();
  }

  void remember(const Slice& slice) {
    if (recent_ids_.size() == most_remembered) {
      recent_.erase(recent_ids_.front());
      recent_ids_.pop_front();
    }
    recent_[slice.id] = slice;
    recent_ids_.push_back(slice.id);
  }

  void add_name(std::string_view of, const Track& track, const std::string& name) {
    add(fmt::format(R"("ph":"M","name":"{}_name","pid":{},"tid":{},"args":{{"name":{}}})", of,
                    track.process, track.thread, to_json(name)));
  }

  const Track* track_of(const std::string& actor) {
    constexpr std::size_t first_thread = 100;  // So that no thread has a process's number.
    if (const auto known = tracks_.find(actor); known != tracks_.end()) return &known->second;
    const std::string kind = actor.substr(0, actor.find('/'));
    const auto process = processes_.try_emplace(kind, processes_.size() + 1);
    const Track track{process.first->second, first_thread + tracks_.size()};
    if (process.second) add_name("process", track, kind);
    add_name("thread", track, actor);
    return &tracks_.emplace(actor, track).first->second;
  }

  void add_arrow(MessageId cause, const Slice& effect) {
    const auto found = recent_.find(cause);
    if (found == recent_.end()) return;
    const std::string flow = fmt::format(R"("name":"cause","cat":"cause","id":{})", effect.id);
    add(fmt::format(R"("ph":"s",{},{})", flow, place_of(found->second)));
    add(fmt::format(R"("ph":"f","bp":"e",{},{})", flow, place_of(effect)));
  }

  std::FILE* out_;
  bool has_begun_ = false;
  std::map<std::string, std::size_t> processes_;
  std::map<std::string, Track> tracks_;
  Ticks tick_ = 0;
  std::vector<storage::RecordedMessage>
      of_tick_;  ///< They wait until it is known how many there are.
  std::unordered_map<MessageId, Slice> recent_;
  std::deque<MessageId> recent_ids_;  ///< Oldest first.
};

}  // namespace

std::unique_ptr<Printer> perfetto_printer(std::FILE* out) {
  return std::make_unique<PerfettoPrinter>(out);
}

}  // namespace zombs::trace
