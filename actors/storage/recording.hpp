#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "actors/storage/format.hpp"
#include "actors/storage/migrations/upgrade.hpp"
#include "actors/storage/seek_index.hpp"
#include "messages/codec/msgpack.hpp"
#include "messages/snapshot/summary.hpp"

namespace zombs::storage {

struct RecordedKeyframe {
  Ticks tick = 0;
  MessageId last_id = 0;
  Value state;  ///< Compressed.
  MessageId last_second_lane_id = 0;
  ZOMBS_FIELDS(tick, last_id, state, last_second_lane_id)
  ZOMBS_OPTIONAL(last_second_lane_id)

  /// The state as msgpack, without any migration. Throws BadInput.
  std::string packed() const;
};

struct RecordedTick {
  Ticks tick = 0;
  std::optional<std::uint32_t> hash;
  std::vector<RecordedMessage> messages;  ///< Of the first lane.
  std::optional<RecordedKeyframe> keyframe;
};

/// Reads a recording a tick at a time. It knows types only by the names that the file gives them,
/// so it opens what any earlier build wrote. Everything here throws BadInput.
class Recording {
public:
  /// Called at the end of a file that is not finished. It waits, and returns whether to look again.
  using WaitForMore = std::function<bool()>;

  explicit Recording(const std::filesystem::path& path, WaitForMore wait_for_more = {});

  const std::string& name() const { return name_; }
  const Value& header() const { return header_; }
  /// Whether the simulation's sources were the same as this build's.
  bool is_of_this_build() const { return header_.at("build").as_text() == build_id(); }
  const std::vector<RecordedType>& types() const { return types_; }
  /// Whether its ticks hold every message, or only the outside inputs.
  bool is_complete() const { return is_complete_; }

  // What it holds, brought up to date for this build to play.
  bus::Setting setting(const Rules& shipped) const { return upgrade_->setting(shipped); }
  Rules rules(const Rules& shipped) const { return upgrade_->rules(shipped); }
  Value state_in(const RecordedKeyframe& keyframe) const;
  /// The same without the fields that a migration has had to make up, for comparing.
  Value recorded_state_in(const RecordedKeyframe& keyframe) const;
  Envelope envelope_of(const RecordedMessage& message, const KindNames& names) const;

  /// There is none after the last whole tick.
  std::optional<RecordedTick> next_tick();
  /// The last tick that was read or, at first, the one before the first.
  Ticks tick() const { return tick_; }
  /// The second lane that the last `next_tick` read on its way. It follows the tick before, and
  /// bears that tick. The call that finds no more ticks reads what follows the last.
  const std::vector<RecordedMessage>& second_lane() const { return second_lane_; }

  /// Once the ticks have run out: how the game ended, unless the file is cut off.
  const std::optional<Summary>& summary() const { return summary_; }
  const std::optional<RecordedKeyframe>& last_keyframe() const { return last_keyframe_; }
  /// Logs a warning if the file ended before the game did.
  void warn_if_cut_off() const;

  /// False for a pipe.
  bool can_seek() const;
  SeekIndex& seek_index();
  /// Goes there, and returns its keyframe. There is none before a game's first tick.
  std::optional<RecordedKeyframe> go_to(const SeekPoint& point);
  /// The header has one, in a recording that begins in the middle of a game.
  std::optional<RecordedKeyframe> first_keyframe() const;

private:
  /// Returns the format version.
  int read_signature();
  std::optional<Value> next_object();
  void read_second_lane(Value& record);
  RecordedMessage read_message(Value& entry) const;

  std::string name_;
  WaitForMore wait_for_more_;
  std::ifstream file_;
  MsgpackStream stream_;
  Value header_;
  std::optional<Upgrade> upgrade_;
  std::vector<RecordedType> types_;
  bool is_complete_ = true;
  SeekPoint beginning_;
  std::optional<SeekIndex> seek_index_;
  Ticks tick_ = 0;
  std::vector<RecordedMessage> second_lane_;
  bool is_cut_off_ = false;
  std::optional<Summary> summary_;
  std::optional<RecordedKeyframe> last_keyframe_;
};

}  // namespace zombs::storage
