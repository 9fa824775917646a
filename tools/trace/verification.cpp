#include "tools/trace/verification.hpp"

#include "messages/codec/value_writer.hpp"

namespace zombs::trace {
namespace {

std::optional<Difference> compare_state(const std::optional<storage::RecordedKeyframe>& recorded,
                                        app::Replayer& replayer) {
  if (!recorded) return std::nullopt;
  const std::string packed = replayer.bus().keyframe().packed();
  if (packed == recorded->packed()) return std::nullopt;
  return compare_keyframes(replayer.recording().recorded_state_in(*recorded),
                           parse_msgpack(packed, "the replay"));
}

/// A hash says only that a tick differs. The next keyframe can say which actor does.
Difference explain_hash(app::Replayer& replayer) {
  const bus::Bus& bus = replayer.bus();
  const Difference hashes = of_hashes(bus.tick(), replayer.recorded().hash.value_or(0),
                                      replayer.stored_fields().hash_of(bus.log(), bus.names()));
  while (!replayer.recorded().keyframe && replayer.step()) {
  }
  const std::optional<storage::RecordedKeyframe>& next = replayer.recorded().keyframe;
  Difference found =
      compare_state(next ? next : replayer.recording().last_keyframe(), replayer).value_or(hashes);
  found.tick = hashes.tick;
  return found;
}

}  // namespace

std::optional<Difference> verify(app::Replayer& replayer) {
  const storage::Recording& recording = replayer.recording();
  const bus::Bus& bus = replayer.bus();
  while (replayer.step()) {
    const storage::RecordedTick& recorded = replayer.recorded();
    if (recording.is_complete()) {
      if (auto found =
              compare_messages(recorded.messages, storage::as_recorded(bus.log(), bus.names())))
        return found;
    }
    if (replayer.has_diverged()) return explain_hash(replayer);
    if (auto found = compare_state(recorded.keyframe, replayer)) return found;
  }
  if (auto found = compare_state(recording.last_keyframe(), replayer)) return found;
  const Summary summary = bus.keyframe().summary();
  Summary expected = recording.summary().value_or(summary);
  // The hash is of the keyframe's bytes, which a migration changes. Its values were just compared.
  if (recording.last_keyframe() && !recording.is_of_this_build()) expected.hash = summary.hash;
  if (expected == summary) return std::nullopt;
  return Difference{.tick = bus.tick(),
                    .field = "the summary",
                    .left = to_value(recording.summary()),
                    .right = to_value(summary)};
}

}  // namespace zombs::trace
