#include "actors/io/saver/save_file.hpp"

#include <chrono>
#include <ctime>
#include <sstream>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "actors/storage/format.hpp"
#include "actors/storage/migrations/upgrade.hpp"
#include "messages/codec/hash.hpp"
#include "messages/codec/msgpack.hpp"
#include "messages/system/files.hpp"
#include "messages/text/plain_text.hpp"

namespace zombs::saver {
namespace {

/// A game of 50,000 zombies takes a fifth of this.
constexpr std::size_t most_save_bytes = 256 * system::mebibyte;

/// As msgpack: a list of two, the magic word, and then the version.
std::string save_signature() {
  return "\x92\xa8" + std::string(save_magic);
}

std::string packed_checksum(std::string_view objects) {
  return to_msgpack(fmt::format("{:016x}", hash_bytes(objects)));
}

/// The version is checked after the checksum, so that a damaged file is not reported as a newer
/// one.
std::string_view checked_objects(std::string_view bytes, const std::string& name) {
  const std::string signature = save_signature();
  if (!bytes.starts_with(signature) && !signature.starts_with(bytes)) {
    throw BadInput(name, "byte 0: is not a Zombs save");
  }
  const std::size_t least_bytes = signature.size() + packed_checksum({}).size();
  if (bytes.size() < least_bytes) throw BadInput(name, "is damaged: it is cut off");
  const std::string_view objects = bytes.substr(0, bytes.size() - packed_checksum({}).size());
  if (!bytes.ends_with(packed_checksum(objects))) {
    throw BadInput(name, "is damaged: it is cut off, or its bytes have changed");
  }
  return objects.substr(signature.size());
}

}  // namespace

SaveLabel SaveLabel::of(const bus::Setting& setting, const WorldSnapshot& world,
                        std::int64_t playthrough, bool is_automatic) {
  return {playthrough,        is_automatic,
          std::time(nullptr), setting.floors[world.chapter.floor]->plan().name,
          world.contest.mode, setting.rules->difficulty,
          world.contest.wave, world.tick,
          setting.mods};
}

std::int64_t SaveLabel::new_playthrough() {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::nanoseconds>(now).count();
}

std::string SaveLabel::title() const {
  constexpr std::size_t most_letters = 60;
  std::string title = place.empty() ? std::string(name_of(mode)) : plain_text(place, most_letters);
  if (wave > 0) title += fmt::format(", wave {}", wave);
  if (mods.empty()) return title;
  return title + ", with " + plain_text(fmt::format("{}", fmt::join(mods, ", ")), most_letters);
}

std::string SaveLabel::detail() const {
  const int seconds = tick / ticks_per_second;
  return fmt::format("{}, {}:{:02} played, {} {:%Y-%m-%d %H:%M}", name_of(difficulty), seconds / 60,
                     seconds % 60, is_automatic ? "checkpoint" : "saved",
                     fmt::localtime(static_cast<std::time_t>(written)));
}

SaveFile::SaveFile(const std::filesystem::path& path)
    : SaveFile(system::read_file(path, most_save_bytes), path.string()) {}

SaveFile::SaveFile(std::string_view bytes, std::string name) : name_(std::move(name)) {
  std::istringstream input{std::string(checked_objects(bytes, name_))};
  MsgpackStream objects(input, name_);
  const auto next = [&](std::string_view what) {
    if (const auto object = objects.next()) return std::string(*object);
    throw BadInput(name_, fmt::format("is damaged: its {} is missing", what));
  };
  version_ = storage::readable_version(parse_msgpack(next("version"), name_), name_);
  label_ = next("label");
  setting_ = next("setting");
  keyframe_ = next("keyframe");
  seen_ = next("map");
}

SaveLabel SaveFile::label() const {
  constexpr std::int64_t year_10000 = 253'402'300'800;
  const Value label = parse_msgpack(label_, name_);
  label.at("written").as_integer(0, year_10000);
  return decode<SaveLabel>(label);
}

bus::Setting SaveFile::setting(const Rules& shipped) const {
  return storage::Upgrade(version_, parse_msgpack(setting_, name_)).setting(shipped);
}

Value SaveFile::keyframe() const {
  return storage::Upgrade(version_, parse_msgpack(setting_, name_))
      .keyframe(parse_msgpack(keyframe_, name_));
}

SeenFloor SaveFile::seen() const {
  return decode<SeenFloor>(parse_msgpack(seen_, name_));
}

std::string packed_save(const SaveLabel& label, const bus::Setting& setting,
                        const bus::Keyframe& keyframe, const SeenFloor& seen) {
  return with_checksum(save_signature() + to_msgpack(storage::stored_version) + to_msgpack(label) +
                       to_msgpack(setting) + keyframe.packed() + to_msgpack(seen));
}

std::string with_checksum(std::string objects) {
  objects += packed_checksum(objects);
  return objects;
}

void write_save(const std::filesystem::path& path, const SaveLabel& label,
                const bus::Setting& setting, const bus::Keyframe& keyframe, const SeenFloor& seen) {
  system::write_file(path, packed_save(label, setting, keyframe, seen), system::Flush::to_disk);
}

bool begins_as_save(std::string_view bytes) {
  return storage::has_magic_word(bytes, save_magic);
}

bool is_save_file(const std::filesystem::path& file) {
  return begins_as_save(system::first_bytes(file));
}

}  // namespace zombs::saver
