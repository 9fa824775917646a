#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <optional>

#include "actors/storage/format.hpp"
#include "actors/storage/landmarks.hpp"
#include "actors/storage/migrations/upgrade.hpp"
#include "messages/codec/msgpack.hpp"
#include "messages/snapshot/summary.hpp"

namespace zombs {

struct RecordedKeyframe {
  Ticks tick = 0;
  MessageId last_id = 0;
  Value state;  ///< Compressed.
  ZOMBS_FIELDS(tick, last_id, state)

  /// As it was stored. Throws BadInput.
  std::string packed() const;
};

struct RecordedTick {
  Ticks tick = 0;
  std::optional<std::uint32_t> hash;
  std::vector<RecordedMessage> messages;
  std::optional<RecordedKeyframe> keyframe;
};

/// Reads a recording a tick at a time. It knows types only by the names that the file gives them,
/// so it opens what any earlier build wrote. Everything here throws BadInput.
class Recording {
public:
  /// Called at the end of a file that is not finished. It waits, and returns whether to look again.
  using Patience = std::function<bool()>;

  explicit Recording(const std::filesystem::path& path, Patience patience = {});

  const std::string& name() const { return name_; }
  const Value& header() const { return header_; }
  /// Whether the simulation's sources were the same as this build's.
  bool is_of_this_build() const { return header_.at("build").as_text() == build_id(); }
  const std::vector<RecordedType>& types() const { return types_; }
  /// Whether its ticks hold every message, or only the outside inputs.
  bool is_complete() const { return is_complete_; }

  // What it holds, brought up to date for this build to play.
  Setting setting(const Rules& shipped) const { return upgrade_->setting(shipped); }
  Value state_in(const RecordedKeyframe& keyframe) const;
  /// The same without the fields that a migration has had to make up, for comparing.
  Value recorded_state_in(const RecordedKeyframe& keyframe) const;
  Envelope envelope_of(const RecordedMessage& message) const;

  /// There is none after the last whole tick.
  std::optional<RecordedTick> next_tick();
  /// The last that was read or, at first, the one before the first.
  Ticks tick() const { return tick_; }

  /// Once the ticks have run out: how the game ended, unless the file is cut off.
  const std::optional<Summary>& summary() const { return summary_; }
  const std::optional<RecordedKeyframe>& last_keyframe() const { return last_keyframe_; }
  /// Says so in the log, if the ticks have run out before the game did.
  void warn_if_cut_off() const;

  /// Not in a pipe.
  bool can_seek() const;
  Landmarks& landmarks();
  /// Goes there, and returns its keyframe. There is none before a game's first tick.
  std::optional<RecordedKeyframe> go_to(const Landmark& landmark);
  /// That of the header, for a recording that begins in the middle of a game.
  std::optional<RecordedKeyframe> first_keyframe() const;

private:
  /// Returns the format version.
  int read_signature();
  std::optional<Value> next_object();
  RecordedMessage read_message(Value& entry) const;

  std::string name_;
  Patience patience_;
  std::ifstream file_;
  MsgpackStream stream_;
  Value header_;
  std::optional<Upgrade> upgrade_;
  std::vector<RecordedType> types_;
  bool is_complete_ = true;
  Landmark beginning_;
  std::optional<Landmarks> landmarks_;
  Ticks tick_ = 0;
  bool is_cut_off_ = false;
  std::optional<Summary> summary_;
  std::optional<RecordedKeyframe> last_keyframe_;
};

}  // namespace zombs
