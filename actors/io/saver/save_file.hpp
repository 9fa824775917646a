#pragma once

// A save is a stream of msgpack objects: the signature, a label, the setting, a keyframe, what
// the maps show and a checksum. docs/developers/save_format.md is the reference.

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "actors/bus/keyframe.hpp"
#include "messages/snapshot/seen_floor.hpp"

namespace zombs::saver {

inline constexpr std::string_view save_magic = "ZOMBSAVE";
inline constexpr std::string_view save_extension = ".zsave";

/// What a list of saves shows of one.
struct SaveLabel {
  std::int64_t playthrough = 0;  ///< The same in saves that follow on from each other.
  bool is_automatic = false;
  std::int64_t written = 0;  ///< In seconds since 1970.
  std::string place;         ///< The floor's name.
  Mode mode = Mode::sandbox;
  Difficulty difficulty = Difficulty::normal;
  std::uint32_t wave = 0;
  Ticks tick = 0;
  std::vector<std::string> mods;
  ZOMBS_FIELDS(playthrough, is_automatic, written, place, mode, difficulty, wave, tick, mods)
  ZOMBS_OPTIONAL(mods)

  /// Of a save that is made now.
  static SaveLabel of(const bus::Setting& setting, const WorldSnapshot& world,
                      std::int64_t playthrough, bool is_automatic);
  static std::int64_t new_playthrough();

  /// Such as "Lobby, wave 3, with swarm".
  std::string title() const;
  /// Such as "hard, 12:05 played, saved 2026-01-31 18:40".
  std::string detail() const;
};

/// A save's bytes, checked to be whole. Everything here throws BadInput, which says whether the
/// file is damaged, from a newer Zombs, or no save at all.
class SaveFile {
public:
  explicit SaveFile(const std::filesystem::path& path);
  SaveFile(std::string_view bytes, std::string name);

  SaveLabel label() const;
  // Both are brought up to date. The keyframe is for `Bus::load`.
  bus::Setting setting(const Rules& shipped) const;
  Value keyframe() const;
  SeenFloor seen() const;

private:
  std::string name_;
  int version_ = 0;
  std::string label_;
  std::string setting_;
  std::string keyframe_;
  std::string seen_;
};

std::string packed_save(const SaveLabel& label, const bus::Setting& setting,
                        const bus::Keyframe& keyframe, const SeenFloor& seen);
/// The objects of a save, followed by their checksum.
std::string with_checksum(std::string objects);

/// Returns when the disk has it. A failure at any moment leaves what was there whole. Throws
/// BadInput.
void write_save(const std::filesystem::path& path, const SaveLabel& label,
                const bus::Setting& setting, const bus::Keyframe& keyframe, const SeenFloor& seen);

bool begins_as_save(std::string_view bytes);
/// It is told by its content, and never by its name.
bool is_save_file(const std::filesystem::path& file);

}  // namespace zombs::saver
