#include <spdlog/spdlog.h>

#include "actors/storage/recording_folder.hpp"
#include "messages/codec/json.hpp"
#include "messages/codec/value_writer.hpp"
#include "tools/cli/commands/log_commands.hpp"
#include "tools/trace/difference.hpp"
#include "tools/trace/log_reader.hpp"

namespace zombs::cli {
namespace {

using StoredState = std::optional<storage::RecordedKeyframe>;

/// Reads two recordings side by side, from the first tick that they share.
class Comparison {
public:
  Comparison(storage::Recording& left, storage::Recording& right, const Invocation& invocation)
      : left_(left), right_(right), invocation_(invocation) {}

  /// A message that differs counts for more than a state that differed before it.
  std::optional<trace::Difference> first_difference() {
    while (left_.tick() < right_.tick() && left_.next_tick()) {
    }
    while (right_.tick() < left_.tick() && right_.next_tick()) {
    }
    std::optional<trace::Difference> of_state;
    while (left_.tick() == right_.tick() && read_on()) {
      if (auto found = compare_ticks()) return found;
      if (!of_state) of_state = compare_stored(left_tick_->keyframe, right_tick_->keyframe);
    }
    if (left_.tick() != right_.tick()) return of_lengths();
    return of_state ? of_state : compare_stored(left_.last_keyframe(), right_.last_keyframe());
  }

private:
  std::optional<trace::Difference> compare_stored(const StoredState& left,
                                                  const StoredState& right) const {
    if (!left || !right || left->state.text == right->state.text) return std::nullopt;
    return trace::compare_keyframes(left_.recorded_state_in(*left),
                                    right_.recorded_state_in(*right));
  }

  bool read_on() {
    left_tick_ = left_.next_tick();
    right_tick_ = right_.next_tick();
    return left_tick_ && right_tick_;
  }

  std::optional<trace::Difference> compare_ticks() {
    if (left_.is_complete() && right_.is_complete()) {
      return trace::compare_messages(left_tick_->messages, right_tick_->messages);
    }
    if (left_tick_->hash && left_tick_->hash == right_tick_->hash) return std::nullopt;
    try {
      return trace::compare_messages(all_messages(left_, *left_tick_),
                                     all_messages(right_, *right_tick_));
    } catch (const BadInput& error) {
      spdlog::debug("comparing keyframes, since {}", error.what());
      return by_next_keyframe();
    }
  }

  std::vector<storage::RecordedMessage> all_messages(const storage::Recording& of,
                                                     const storage::RecordedTick& tick) const {
    if (of.is_complete()) return tick.messages;
    if (!of.can_seek()) throw BadInput(of.name(), "cannot be read twice");
    storage::Recording again(of.name());
    trace::LogReader reader(again, invocation_.data.shipped_rules(), invocation_.threads);
    reader.skip_towards(tick.tick);
    while (auto messages = reader.next_tick()) {
      if (reader.has_diverged()) throw BadInput(of.name(), "is played differently here");
      if (again.tick() == tick.tick) return *std::move(messages);
    }
    throw BadInput(of.name(), "has changed while it was being read");
  }

  /// For recordings that this build cannot play, such as those of two machines that fell out.
  trace::Difference by_next_keyframe() {
    const trace::Difference hashes =
        trace::of_hashes(left_.tick(), left_tick_->hash.value_or(0), right_tick_->hash.value_or(0));
    bool has_both = true;
    while (has_both && !(left_tick_->keyframe && right_tick_->keyframe)) has_both = read_on();
    trace::Difference found =
        (has_both ? compare_stored(left_tick_->keyframe, right_tick_->keyframe)
                  : compare_stored(left_.last_keyframe(), right_.last_keyframe()))
            .value_or(hashes);
    found.tick = hashes.tick;
    return found;
  }

  trace::Difference of_lengths() {
    const Ticks first_unshared = std::min(left_.tick(), right_.tick()) + 1;
    const auto last_tick_of = [](storage::Recording& recording) {
      while (recording.next_tick()) {
      }
      return to_value(recording.tick());
    };
    return {first_unshared, "", "the last tick", last_tick_of(left_), last_tick_of(right_)};
  }

  storage::Recording& left_;
  storage::Recording& right_;
  const Invocation& invocation_;
  std::optional<storage::RecordedTick> left_tick_;
  std::optional<storage::RecordedTick> right_tick_;
};

}  // namespace

ExitStatus run(const DiffOptions& options, const Invocation& invocation) {
  storage::Recording left(storage::find_recording(options.left));
  storage::Recording right(storage::find_recording(options.right));
  const std::optional<trace::Difference> found =
      Comparison(left, right, invocation).first_difference();
  left.warn_if_cut_off();
  right.warn_if_cut_off();
  if (invocation.json) {
    Value answer = found ? to_value(*found) : Value{Value::Shape::table};
    answer.set("same", to_value(!found));
    fmt::print("{}\n", to_json(answer));
  } else if (found) {
    fmt::print("{}\n", found->in_words(left.name(), right.name()));
  } else {
    fmt::print("the same, to tick {}\n", left.tick());
  }
  return found ? ExitStatus::check_failed : ExitStatus::success;
}

}  // namespace zombs::cli
