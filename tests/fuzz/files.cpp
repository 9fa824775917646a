#include "messages/system/files.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include "actors/app/hand_over.hpp"
#include "actors/game/game.hpp"
#include "actors/io/saver/save_file.hpp"
#include "actors/storage/recording.hpp"
#include "actors/storage/recording_writer.hpp"
#include "assets/loaders/image.hpp"
#include "assets/loaders/md2.hpp"
#include "levels/format/level_file.hpp"
#include "levels/import/level_formats.hpp"
#include "messages/codec/toml.hpp"
#include "messages/rules/rules_reader.hpp"
#include "tests/fuzz/targets.hpp"

namespace zombs::fuzz {
namespace {

std::string fixture_bytes(const std::string& name) {
  return system::read_file(ZOMBS_SOURCE_DIR "/tests/fixtures/" + name, system::mebibyte);
}

/// For the readers that take a path. It lasts until the next call.
std::filesystem::path file_holding(std::string_view bytes) {
  static const int descriptor = memfd_create("input", 0);
  if (ftruncate(descriptor, 0) != 0 ||
      pwrite(descriptor, bytes.data(), bytes.size(), 0) != std::ssize(bytes)) {
    throw std::runtime_error("the input cannot be written");
  }
  return "/proc/self/fd/" + std::to_string(descriptor);
}

/// Two pixels of 256 colours, and their palette.
std::string small_pcx() {
  std::string header(128, '\0');
  header.replace(0, 4, "\x0a\x05\x01\x08");
  header[8] = header[65] = 1;
  header[66] = 2;
  return header + "\xc2\x01\x0c" + std::string(768, 'a');
}

}  // namespace

const bus::Setting& small_setting() {
  static const bus::Setting setting = [] {
    const auto rules = std::make_shared<const Rules>(load_rules(ZOMBS_SOURCE_DIR "/assets/rules"));
    return bus::Setting{
        {levels::load_level(ZOMBS_SOURCE_DIR "/tests/fixtures/level_v1.toml", *rules)}, rules};
  }();
  return setting;
}

void seed_level(const std::filesystem::path& corpus) {
  system::write_file(corpus / "fixture", fixture_bytes("level_v1.toml"));
  system::write_file(corpus / "arena", system::read_file(ZOMBS_SOURCE_DIR "/levels/arena/cube.toml",
                                                         system::mebibyte));
  for (const char* name : {"map.tmx", "map.tmj"})
    system::write_file(corpus / name, fixture_bytes(name));
}

void try_level(std::string_view bytes) {
  // No TOML begins with either.
  if (bytes.starts_with('<') || bytes.starts_with('{')) {
    editing::import_tiled(file_holding(bytes), *small_setting().rules, {});
  } else {
    levels::load_level(file_holding(bytes), *small_setting().rules);
  }
}

void seed_model(const std::filesystem::path& corpus) {
  const std::vector<glm::vec3> corners{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
  const std::vector<glm::vec3> normals(corners.size(), {0, 0, 1});
  const assets::KeyframeMesh triangle{{{0, 0}, {1, 0}, {0, 1}},
                                      {0, 1, 2},
                                      {{"run1", corners, normals}, {"run2", corners, normals}}};
  assets::save_md2(corpus / "mesh", {triangle, {"skin.pcx"}, 8, 8});
  system::write_file(corpus / "skin", small_pcx());
}

void try_model(std::string_view bytes) {
  if (assets::is_pcx(bytes)) {
    assets::decode_pcx("input", bytes);
  } else {
    assets::load_md2(file_holding(bytes));
  }
}

void seed_recording(const std::filesystem::path& corpus) {
  system::write_file(corpus / "fixture", fixture_bytes("recording_v1.zlog"));
  const Address mixer(Kind::audio_mixer);
  const bus::Keyframe empty{{.tick = 1, .world = std::make_shared<WorldSnapshot>()},
                            small_setting().rules->names};
  storage::RecordingWriter lanes(corpus / "second_lane", small_setting(), bus::Journal::inputs,
                                 nullptr);
  lanes.add_to_second_lane({second_lane_ids + 1, no_cause, 0, Address(Kind::script), mixer,
                            PlaySound{"door_open", Vec3(1, 2, 3)}});
  lanes.add_tick({.tick = 1, .keyframe = std::make_shared<bus::Keyframe>(empty)}, {});
  lanes.add_to_second_lane({second_lane_ids + 2, second_lane_ids + 1, 1, mixer,
                            Address(Topic::sounds), SoundPlayed{"door_open"}});
  lanes.finish(empty.summary(), empty);
}

void try_recording(std::string_view bytes) {
  storage::Recording recording(file_holding(bytes));
  const storage::SeekPoint last = recording.seek_index().all().back();
  for (;;) {
    const std::optional<storage::RecordedTick> tick = recording.next_tick();
    for (const storage::RecordedMessage& message : recording.second_lane())
      recording.envelope_of(message, small_setting().rules->names);
    if (!tick) break;
    for (const storage::RecordedMessage& message : tick->messages)
      recording.envelope_of(message, small_setting().rules->names);
  }
  if (const auto& keyframe = recording.last_keyframe()) recording.state_in(*keyframe);
  if (const auto keyframe = recording.go_to(last)) recording.state_in(*keyframe);
  recording.setting(*small_setting().rules);
}

void seed_save(const std::filesystem::path& corpus) {
  const std::string save = fixture_bytes("save_v1.zsave");
  system::write_file(corpus / "fixture",
                     save.substr(0, save.size() - saver::with_checksum({}).size()));
}

/// The checksum is always right, or no change would get past it.
void try_save(std::string_view bytes) {
  const saver::SaveFile save(saver::with_checksum(std::string(bytes)), "input");
  save.label().title();
  save.label().detail();
  save.seen();
  Value keyframe = save.keyframe();
  game::Script script = app::hand_over(keyframe, std::nullopt);
  bus::Setting setting = save.setting(*small_setting().rules);
  bus::Runtime runtime(1);
  const game::Game game(runtime, std::move(setting), std::move(script), &keyframe);
}

}  // namespace zombs::fuzz
