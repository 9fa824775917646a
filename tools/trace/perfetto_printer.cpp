#include <algorithm>
#include <deque>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "messages/codec/json.hpp"
#include "tools/trace/printers.hpp"

namespace zombs {
namespace {

/// Each kind of actor is a process, and each actor one of its threads. A message is a slice on its
/// sender's thread, and the messages of a tick share that tick's time evenly.
class PerfettoPrinter final : public Printer {
public:
  explicit PerfettoPrinter(std::FILE* out) : out_(out) {}

  void print(std::span<const RecordedMessage> messages) override {
    constexpr double tick_microseconds = 1e6 / ticks_per_second;
    const double each = tick_microseconds / messages.size();
    double time = (messages.front().tick - 1) * tick_microseconds;
    for (const RecordedMessage& message : messages) {
      const Slice slice{message.id, track_of(message.from), time};
      add(fmt::format(R"("ph":"X","name":{},"cat":"message",{},"dur":{:.3f},"args":{})",
                      to_json(message.type), place_of(slice), 0.9 * each, to_json(message)));
      if (message.cause) add_arrow(*message.cause, slice);
      if (recent_.size() == most_remembered) recent_.pop_front();
      // Slices are searched by id, so they must stay sorted. Ids can fall where a replay that had
      // diverged returns to its recording.
      while (!recent_.empty() && recent_.back().id >= slice.id) recent_.pop_back();
      recent_.push_back(slice);
      time += each;
    }
  }

  void finish() override { fmt::print(out_, "{}\n]}}\n", has_begun_ ? "" : opening); }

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
    const auto found = std::partition_point(recent_.begin(), recent_.end(),
                                            [cause](const Slice& each) { return each.id < cause; });
    if (found == recent_.end() || found->id != cause) return;
    const std::string flow = fmt::format(R"("name":"cause","cat":"cause","id":{})", effect.id);
    add(fmt::format(R"("ph":"s",{},{})", flow, place_of(*found)));
    add(fmt::format(R"("ph":"f","bp":"e",{},{})", flow, place_of(effect)));
  }

  std::FILE* out_;
  bool has_begun_ = false;
  std::map<std::string, std::size_t> processes_;
  std::map<std::string, Track> tracks_;
  std::deque<Slice> recent_;
};

}  // namespace

std::unique_ptr<Printer> perfetto_printer(std::FILE* out) {
  return std::make_unique<PerfettoPrinter>(out);
}

}  // namespace zombs
