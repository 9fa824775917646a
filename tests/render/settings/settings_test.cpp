#include <SDL_events.h>
#include <doctest/doctest.h>

#include "messages/system/files.hpp"
#include "render/settings/setting_fields.hpp"
#include "render/settings/settings_file.hpp"
#include "tests/support/files.hpp"

namespace zombs::testing {

using namespace render::settings;
using namespace system;

namespace {

constexpr const char* settings_fixture = ZOMBS_SOURCE_DIR "/tests/fixtures/settings_v1.toml";

std::vector<std::string> spelled_out(const UserSettings& settings) {
  std::vector<std::string> lines;
  for (const SettingGroup& panel : setting_groups()) {
    for (const SettingField& field : panel.fields)
      lines.push_back(field.name + '=' + field.to_toml(settings));
  }
  return lines;
}

struct ConfigFolder {
  SettingsFile opened_with(const std::string& text) const {
    write_file(path, text);
    return SettingsFile(path);
  }
  doctest::String stored() const { return read_file(path, mebibyte).c_str(); }
  static void set_volume(SettingsFile& file, int percent) {
    UserSettings settings = file.settings();
    settings.loudness.overall = percent;
    file.change(settings);
  }

  ScratchFolder folder;
  std::filesystem::path path = folder / "zombs/settings.toml";
};

}  // namespace

TEST_CASE("settings of version 1 open, and set everything") {
  const SettingsFile file(settings_fixture);
  const UserSettings& settings = file.settings();
  CHECK(file.faults().empty());
  CHECK((settings.window.size == glm::ivec2(1600, 900)));
  CHECK((settings.quality == render::gl::Quality::medium));
  CHECK((settings.comfort.gravity_turn == render::scene::GravityTurn::fade));
  CHECK(settings.loudness.speech == 60);
  CHECK(asks_for(Action::fire, {.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_LCTRL}}},
                 settings.arena_bindings));
  const std::string text = read_file(settings_fixture, mebibyte);
  for (const SettingGroup& panel : setting_groups()) {
    for (const SettingField& field : panel.fields) {
      if (text.find('\n' + field.name + " =") == std::string::npos) continue;
      CHECK_MESSAGE((field.to_toml(settings) != field.to_toml({})), field.name);
    }
  }
}

TEST_CASE_FIXTURE(ConfigFolder, "every setting and every key comes back as it was stored") {
  SettingsFile file(path);
  UserSettings settings = SettingsFile(settings_fixture).settings();
  file.change(settings);
  CHECK((spelled_out(SettingsFile(path).settings()) == spelled_out(settings)));
  for (int scancode = 0; scancode <= SDL_SCANCODE_RGUI; ++scancode) {
    if (!can_be_bound(on_key(scancode))) continue;
    settings.story_bindings[0].controls = {on_key(scancode)};
    file.change(settings);
    CHECK_MESSAGE((SettingsFile(path).settings().story_bindings[0].controls[0].code == scancode),
                  scancode);
  }
}

TEST_CASE_FIXTURE(ConfigFolder,
                  "a bad line is named with its place and cause, and costs no other") {
  for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
           {"brightness = 900", "200"},
           {"brightness = 1,5", "expected"},
           {"brightnes = 120", "did you mean 'brightness'"},
           {"quality = \"ultra\"", "medium"},
           {"quality = \"low", "string"},
           {"window_size = \"big\"", "1280x720"},
           {"story_jump = [\"Q\"", "array"},
           {"story_jump = [\"Q\", \"Whistle\"]", "'Whistle' is not a key"},
           {"story_jump = [\"Escape\"]", "use of its own"},
           {"volume = 20", "twice"},
           {"[sound]", "no such setting"},
           {"version = 2", "newer"},
           {"\xff\x01", "UTF-8"}}) {
    const SettingsFile file = opened_with("volume = 35\n" + line + "\nstory_map = [\"N\"]\n");
    const std::string& bad_line = line;  // doctest cannot capture a structured binding.
    REQUIRE_MESSAGE(file.faults().size() == 1, bad_line);
    INFO(file.faults()[0]);
    CHECK(file.faults()[0].starts_with(path.string() + ":2:"));
    CHECK(file.faults()[0].find(cause) != std::string::npos);
    const UserSettings rest = opened_with("volume = 35\nstory_map = [\"N\"]").settings();
    CHECK((spelled_out(file.settings()) == spelled_out(rest)));
  }
}

TEST_CASE_FIXTURE(ConfigFolder, "a change rewrites its own line, and leaves what the user typed") {
  SettingsFile file = opened_with("\xef\xbb\xbf# Mine\r\nvolume = loud\r\nfrom_later = 1\r\noops");
  set_volume(file, 45);
  CHECK(stored() == "# Mine\nvolume = 45\nfrom_later = 1\noops\n");
}

TEST_CASE_FIXTURE(ConfigFolder, "settings without a shove gain one, and keep their own keys") {
  const auto has = [](const SettingsFile& file, const std::string& line) {
    return std::ranges::count(spelled_out(file.settings()), line) == 1;
  };
  CHECK(has(opened_with("volume = 35"), R"(story_shove=["V", "Pad Y"])"));
  const SettingsFile taken = opened_with(R"(story_map = ["V", "Pad Y"]
story_xray = ["C"]
story_hook_forward = ["F", "Pad Back"])");
  CHECK(has(taken, R"(story_map=["V", "Pad Y"])"));
  CHECK(has(taken, R"(story_shove=["B", "Pad Back"])"));
  CHECK(has(taken, R"(arena_shove=["V", "Pad Y"])"));
  CHECK(has(opened_with("story_shove = []"), "story_shove=[]"));
}

TEST_CASE_FIXTURE(ConfigFolder, "what a flag overrules is not stored") {
  SettingsFile file(path);
  file.overrule({.quality = render::gl::Quality::low});
  set_volume(file, 45);
  CHECK(stored() == "version = 1\nvolume = 45\n");
  CHECK((file.settings().quality == render::gl::Quality::low));
}

TEST_CASE_FIXTURE(ConfigFolder,
                  "a setting that cannot be stored says why, and holds all the same") {
  create_directories(path);
  SettingsFile file(path);
  CHECK(file.faults().size() == 1);
  CHECK(complaint([&] { set_volume(file, 45); }) == (path.string() + ": is not a file").c_str());
  CHECK(file.settings().loudness.overall == 45);
}

TEST_CASE("the manual names every setting") {
  const std::string manual = read_file(ZOMBS_SOURCE_DIR "/docs/players/settings.md", mebibyte);
  for (const SettingGroup& panel : setting_groups()) {
    for (const SettingField& field : panel.fields) {
      const std::string name = field.name.substr(panel.bindings_of ? field.name.find('_') + 1 : 0);
      CHECK_MESSAGE(manual.find('`' + name + '`') != std::string::npos, field.name);
    }
  }
}

}  // namespace zombs::testing
