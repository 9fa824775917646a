#include <algorithm>

#include <SDL_events.h>
#include <doctest/doctest.h>

#include "render/ui/menu/game_menu.hpp"
#include "render/ui/title/title_menu.hpp"

namespace zombs::testing {

using namespace render::input;
using namespace render::settings;
using namespace render::ui;

namespace {

SDL_Event keystroke(SDL_Scancode position, SDL_Keycode letter = 0) {
  return {.key = {.type = SDL_KEYDOWN, .keysym = {position, letter}}};
}

SDL_Event pad_press(Uint8 button) {
  return {.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = button}};
}

SDL_Event click_at(render::canvas::Point place) {
  return {.button = {.type = SDL_MOUSEBUTTONDOWN,
                     .button = SDL_BUTTON_LEFT,
                     .x = static_cast<Sint32>(place.x),
                     .y = static_cast<Sint32>(place.y)}};
}

/// It is zoomed, and has room for five rows, so most pages scroll.
constexpr MenuArea cramped_area{{600, 50}, 370, 900, 1.4F};

/// Works the title with one device alone.
struct Lobby {
  static AvailableGames offer(const std::vector<SavedGame>& saves,
                              const std::vector<ModOffer>& mods) {
    return {{"arena/cube", "arena/shafts", "horde/lobby", "practice/hook", "story/1", "story/2"},
            5,
            {{"/own/broken.toml", "/own/my_ward.toml"},
             [](const GameChoice& game) { return game.level != "/own/broken.toml"; }},
            {},
            [&saves] { return saves; },
            [&mods] { return mods; }};
  }

  explicit Lobby(Device only = Device::keyboard) : device(only) { title.open({}); }

  void send(const SDL_Event& event) { choice = title.handle(event, cramped_area); }
  void nudge(Nudge way) {
    constexpr std::array keys{SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT,
                              SDL_SCANCODE_RIGHT};
    const auto code = static_cast<Sint32>(way);
    send(device == Device::gamepad ? SDL_Event{.user = {.type = nudge_event, .code = code}}
                                   : keystroke(keys.at(code)));
  }
  MenuLayout layout() const { return title.menu().layout_in(cramped_area); }

  /// Selects a row or, for the mouse, scrolls until it shows. Returns where it is.
  std::size_t reach(const std::string& label) {
    const std::vector<MenuRow> rows = title.menu().rows();
    const std::size_t row = std::ranges::find(rows, label, &MenuRow::label) - rows.begin();
    REQUIRE_MESSAGE(row < rows.size(), label);
    for (std::size_t tries = 0; tries < rows.size(); ++tries) {
      if (device != Device::mouse) {
        if (title.menu().page().selected != row) nudge(Nudge::down);
      } else if (row < layout().first || row >= layout().first + layout().shown) {
        send({.wheel = {.type = SDL_MOUSEWHEEL, .y = row < layout().first ? 1 : -1}});
      }
    }
    return row - layout().first;
  }
  void click(const std::string& label, float across) {
    const float down = (reach(label) + 0.5F) * MenuLayout::row_height;
    send(click_at((layout().corner + render::canvas::Point(across, down)) * cramped_area.zoom));
    if (!choice) send({.type = SDL_MOUSEBUTTONUP});
  }
  void choose(std::initializer_list<std::string> labels) {
    for (const std::string& label : labels) {
      reach(label);
      if (device == Device::mouse) click(label, 30);
      if (device == Device::keyboard) send(keystroke(SDL_SCANCODE_RETURN));
      if (device == Device::gamepad) send(pad_press(SDL_CONTROLLER_BUTTON_A));
    }
  }
  void turn(const std::string& label, int step) {
    if (device == Device::mouse) return click(label, layout().arrow(step));
    reach(label);
    nudge(step < 0 ? Nudge::left : Nudge::right);
  }
  GameChoice game() const { return choice.value_or(TitleChoice{}).game; }
  doctest::String level() const { return game().level.c_str(); }

  Device device;
  std::vector<SavedGame> saves;
  std::vector<ModOffer> mods{{.title = "None"}};
  SettingsFile file;
  TitleMenu title{offer(saves, mods), file};
  std::optional<TitleChoice> choice;
};

constexpr std::array all_devices{Device::keyboard, Device::mouse, Device::gamepad};

}  // namespace

TEST_CASE("keyboard, mouse and gamepad can each alone begin a hard story on a later floor") {
  for (const Device device : all_devices) {
    Lobby lobby(device);
    lobby.choose({"New story"});
    lobby.turn("From", 1);
    lobby.turn("Difficulty", 1);
    lobby.choose({"Begin"});
    CHECK(lobby.level() == "story/2");
    CHECK(lobby.game().difficulty == Difficulty::hard);
  }
}

TEST_CASE("each can alone change a setting, come back, and set up a match") {
  for (const Device device : all_devices) {
    Lobby lobby(device);
    lobby.choose({"Settings", "Comfort"});
    lobby.turn("Gravity turn", -1);
    lobby.turn("Flicker", 1);
    CHECK(lobby.file.settings().comfort.gravity_turn == render::scene::GravityTurn::fade);
    CHECK_FALSE(lobby.file.settings().comfort.flicker);
    lobby.choose({"Restore the defaults"});
    CHECK(lobby.file.settings().comfort.flicker);

    lobby.choose({"Back", "Back", "Hook: arena"});
    for (const char* row : {"Arena", "Sides", "Bots", "Bots' skill"}) lobby.turn(row, -1);
    lobby.choose({"Begin"});
    CHECK(lobby.level() == "arena/shafts");
    CHECK(lobby.game().teams);
    CHECK(lobby.game().bots.value_or(0) == 4);
    CHECK(lobby.game().skill == Skill::easy);
  }
}

TEST_CASE("a mod is offered for its modes, and brings its levels") {
  for (const Device device : all_devices) {
    Lobby lobby(device);
    lobby.mods.push_back({"deep", "The deep", "Down we go.", {Mode::horde}, {"horde/pit"}});
    lobby.choose({"New story"});
    CHECK(lobby.title.menu().rows().front().label == "From");
    lobby.choose({"Back", "Horde"});
    lobby.turn("Mod", 1);
    CHECK(lobby.title.menu().rows().front().note == "Down we go.");
    lobby.choose({"Begin"});
    CHECK(lobby.game().mod == "deep");
    CHECK(lobby.level() == "horde/pit");

    lobby.title.open({});
    lobby.choose({"Horde"});
    lobby.turn("Mod", 1);
    lobby.choose({"Begin"});
    CHECK(lobby.game().mod.empty());
    CHECK(lobby.level() == "horde/lobby");
  }
}

TEST_CASE("a broken mod shows its fault and starts nothing, until it is mended") {
  Lobby lobby;
  lobby.mods.push_back({.name = "typo", .title = "Typo", .note = "line 3", .is_broken = true});
  lobby.choose({"Play together", "Host a game"});
  lobby.turn("Mod", 1);
  lobby.choose({"Start", "Back", "Back", "Horde"});
  lobby.turn("Mod", 1);
  CHECK(lobby.title.menu().selected().value == "Typo (broken)");
  lobby.choose({"Begin"});
  CHECK_FALSE(lobby.choice);
  CHECK(lobby.title.menu().status().text == "line 3");

  lobby.mods.back().is_broken = false;
  lobby.choose({"Back", "Horde", "Begin"});
  CHECK(lobby.game().mod == "typo");
}

TEST_CASE("a click on a bar sets its value, and a click beside the rows does nothing") {
  Lobby lobby(Device::mouse);
  lobby.click("New story", -5);
  CHECK(lobby.title.menu().is_on_first_page());
  lobby.choose({"Settings", "Sound"});
  lobby.click("Music", lobby.layout().bar_left() + 0.3F * lobby.layout().bar_width());
  CHECK(lobby.file.settings().loudness.music == 30);
}

TEST_CASE_FIXTURE(Lobby, "the practice room needs no setup, and Horde has its own") {
  choose({"Hook: practice"});
  CHECK(level() == "practice/hook");
  choose({"Horde", "Begin"});
  CHECK(level() == "horde/lobby");
  CHECK_FALSE(game().bots);
}

TEST_CASE_FIXTURE(Lobby, "Continue takes the newest good save, and a bad one cannot be chosen") {
  CHECK(title.menu().selected().label.compare("Continue") != 0);
  saves = {{"3", "Torn", "damaged", "3: is damaged"}, {"2", "Roof"}, {"1", "Wards"}};
  title.open({});
  send(keystroke(SDL_SCANCODE_RETURN));
  CHECK(level() == "2");
  choose({"Load", "Torn"});
  CHECK_FALSE(choice);
  CHECK(title.menu().selected().note.ends_with("is damaged"));
  choose({"Wards"});
  CHECK(level() == "1");
}

TEST_CASE_FIXTURE(Lobby, "a control that is taken changes places, and Escape binds nothing") {
  const auto label = [&](Action action, bool on_gamepad) {
    return doctest::String(
        ControlLabels{file.settings().story_bindings, on_gamepad}.label_of(action).c_str());
  };
  choose({"Settings", "Controls: Story, Horde", "Jump"});
  send(keystroke(SDL_SCANCODE_ESCAPE));
  CHECK(label(Action::jump, false) == "Right button");
  choose({"Jump"});
  send(keystroke(SDL_SCANCODE_SPACE));
  CHECK(label(Action::jump, false) == "Space");
  CHECK(label(Action::fire, false) == "Right button");
  choose({"Jump"});
  send(pad_press(SDL_CONTROLLER_BUTTON_B));
  CHECK(label(Action::jump, true) == "B");
  CHECK(label(Action::lure, true) == "A");
  CHECK(label(Action::jump, false) == "Space");
}

TEST_CASE_FIXTURE(Lobby, "a game is joined at a typed address, or hosted") {
  choose({"Play together", "Join"});
  CHECK_FALSE(choice);  // With no address there is nowhere to go.
  send({.text = {.type = SDL_TEXTINPUT, .text = " ward:7é"}});
  send(keystroke(SDL_SCANCODE_BACKSPACE, SDLK_BACKSPACE));
  choose({"Join"});
  CHECK(level() == "");
  CHECK(game().multiplayer.value().address.compare("ward:7") == 0);

  choose({"Host a game", "Level", "Open to", "Start"});
  CHECK(level() == "arena/shafts");
  CHECK(game().multiplayer.value().is_private);
}

TEST_CASE_FIXTURE(Lobby, "after a failed join, Enter tries the same address again") {
  choose({"Play together", "Join"});
  send({.text = {.type = SDL_TEXTINPUT, .text = "ward:7"}});
  choose({"Join"});
  title.open({.page = TitlePage::multiplayer, .trouble = "no server answers there"});
  send(keystroke(SDL_SCANCODE_RETURN));
  CHECK(level() == "");
  CHECK(game().multiplayer.value().address.compare("ward:7") == 0);
}

TEST_CASE_FIXTURE(Lobby, "after a failed join of a game nearby, Enter tries that game again") {
  AvailableGames nearby = offer(saves, mods);
  nearby.search = [] { return std::vector<NearbyGame>{{"ward:7", "Hall"}}; };
  TitleMenu menu(nearby, file);
  const auto press = [&](SDL_Scancode key) { return menu.handle(keystroke(key), cramped_area); };
  menu.open({.page = TitlePage::multiplayer});
  for (const SDL_Scancode key :
       {SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN})
    press(key);
  menu.open({.page = TitlePage::multiplayer, .trouble = "it needs a password"});
  CHECK(press(SDL_SCANCODE_RETURN).value().game.multiplayer.value().address.compare("ward:7") == 0);
}

TEST_CASE_FIXTURE(Lobby, "F1 leaves the title only if a game is waiting") {
  send(keystroke(SDL_SCANCODE_F1));
  CHECK_FALSE(choice);
  title.open({.can_resume = true});
  send(keystroke(SDL_SCANCODE_F1));
  CHECK(choice.value_or(TitleChoice{}).way == TitleChoice::Way::resume);
}

TEST_CASE_FIXTURE(Lobby, "a pointer that lies still selects nothing") {
  for (int report = 0; report < 2; ++report)
    send({.motion = {.type = SDL_MOUSEMOTION, .x = 600, .y = 200}});
  CHECK(title.menu().page().selected == 0);
  send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_SIZE_CHANGED}});
  send({.motion = {.type = SDL_MOUSEMOTION, .x = 500, .y = 150}});
  CHECK(title.menu().page().selected == 0);
  send({.motion = {.type = SDL_MOUSEMOTION, .x = 601, .y = 200}});
  CHECK(title.menu().page().selected == 2);
}

TEST_CASE_FIXTURE(Lobby,
                  "a user's own level is started from the title, unless it cannot be played") {
  choose({"Your levels", "Begin"});
  CHECK_FALSE(choice);
  CHECK(title.menu().status().text.starts_with("Broken cannot be played"));
  choose({"Level", "Begin"});
  CHECK(level() == "/own/my_ward.toml");
}

namespace {

struct PauseMenu {
  /// None while the menu stays open.
  std::optional<UiCommand> command_of(const SDL_Event& event, bool has_ended = false) {
    const std::optional<UiCommand> command = menu.handle(event, cramped_area, has_ended);
    return command || menu.menu().is_open() ? command : UiCommand::resume;
  }

  SettingsFile file;
  GameMenu menu{file, {}};
};

}  // namespace

TEST_CASE_FIXTURE(PauseMenu, "no key that is used in play chooses anything in the pause menu") {
  command_of(keystroke(SDL_SCANCODE_ESCAPE));
  for (int letter = SDL_SCANCODE_A; letter <= SDL_SCANCODE_Z; ++letter)
    CHECK(command_of(keystroke(static_cast<SDL_Scancode>(letter))) == std::nullopt);
  CHECK(command_of(keystroke(SDL_SCANCODE_SPACE)) == std::nullopt);
  command_of(keystroke(SDL_SCANCODE_UP));
  CHECK(command_of(keystroke(SDL_SCANCODE_RETURN)) == UiCommand::quit);
}

TEST_CASE_FIXTURE(PauseMenu, "Enter plays again only once the game has ended") {
  CHECK(command_of(keystroke(SDL_SCANCODE_RETURN)) == UiCommand::resume);
  CHECK(command_of(keystroke(SDL_SCANCODE_RETURN), true) == UiCommand::restart);
}

TEST_CASE_FIXTURE(PauseMenu, "a gamepad pauses, saves without leaving the menu, and resumes") {
  CHECK(command_of(pad_press(SDL_CONTROLLER_BUTTON_START)) == std::nullopt);
  command_of({.user = {.type = nudge_event, .code = static_cast<Sint32>(Nudge::down)}});
  CHECK(command_of(pad_press(SDL_CONTROLLER_BUTTON_A)) == UiCommand::save);
  CHECK(menu.menu().is_open());
  CHECK(command_of(pad_press(SDL_CONTROLLER_BUTTON_B)) == UiCommand::resume);
}

TEST_CASE_FIXTURE(PauseMenu, "the mouse alone pauses and resumes") {
  CHECK(command_of({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_MIDDLE}}) ==
        std::nullopt);
  CHECK(command_of(click_at(cramped_area.top_centre + render::canvas::Point(0, 20))) ==
        UiCommand::resume);
}

TEST_CASE_FIXTURE(PauseMenu, "F5 saves, but not a game with others") {
  CHECK(command_of(keystroke(SDL_SCANCODE_F5)) == UiCommand::save);
  GameMenu online(file, {.can_save = false, .is_online = true});
  CHECK_FALSE(online.handle(keystroke(SDL_SCANCODE_F5), cramped_area, false));
}

}  // namespace zombs::testing
