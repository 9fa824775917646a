#include <SDL_events.h>
#include <doctest/doctest.h>

#include "render/input/game_menu.hpp"
#include "render/title/title_menu.hpp"

namespace zombs::testing {
namespace {

SDL_Event keystroke(SDL_Scancode position, SDL_Keycode letter = 0) {
  return {.key = {.type = SDL_KEYDOWN, .keysym = {position, letter}}};
}

struct Lobby {
  TitleMenu menu{{"arena/cube", "arena/shafts", "horde/lobby", "story/1", "story/2"}, 5};

  std::optional<TitleChoice> type(std::initializer_list<SDL_Scancode> keys) {
    std::optional<TitleChoice> choice;
    for (const SDL_Scancode key : keys) choice = menu.handle(keystroke(key), {});
    return choice;
  }
  std::optional<TitleChoice> click_row(int row, Sint32 across = 9) {
    const auto down = static_cast<Sint32>((row + 0.5F) * Menu::row_size.y);
    return menu.handle({.button = {.type = SDL_MOUSEBUTTONDOWN,
                                   .button = SDL_BUTTON_LEFT,
                                   .x = across,
                                   .y = down}},
                       {});
  }
};

constexpr SDL_Scancode up_key = SDL_SCANCODE_UP;
constexpr SDL_Scancode enter_key = SDL_SCANCODE_RETURN;

}  // namespace

TEST_CASE_FIXTURE(Lobby, "the title offers the first level of each kind that is shipped") {
  const auto level_in = [&](int row) { return click_row(row).value_or(TitleChoice{}).game.level; };
  CHECK(level_in(0).compare("story/1") == 0);
  CHECK(level_in(2).compare("horde/lobby") == 0);
  CHECK_FALSE(click_row(5));
  CHECK_FALSE(click_row(-1));
}

TEST_CASE_FIXTURE(Lobby, "the story can begin from a later floor") {
  CHECK(
      type({SDL_SCANCODE_RIGHT, enter_key}).value_or(TitleChoice{}).game.level.compare("story/2") ==
      0);
  CHECK_FALSE(click_row(0, 356));
  CHECK(click_row(0, 190).value_or(TitleChoice{}).game.level.compare("story/1") == 0);
}

TEST_CASE_FIXTURE(Lobby, "a game is joined at a typed address, or hosted") {
  CHECK_FALSE(click_row(3));
  CHECK_FALSE(click_row(3));  // With no address there is nowhere to go.
  menu.handle({.text = {.type = SDL_TEXTINPUT, .text = " ward:7é"}}, {});
  menu.handle(keystroke(SDL_SCANCODE_BACKSPACE, SDLK_BACKSPACE), {});
  const GameChoice joined = type({enter_key}).value().game;
  CHECK(joined.level.empty());
  CHECK(joined.meeting.value().address.compare("ward:7") == 0);

  CHECK_FALSE(click_row(2));
  CHECK_FALSE(click_row(0));
  CHECK_FALSE(click_row(4));
  const GameChoice hosted = click_row(5).value().game;
  CHECK(hosted.level.compare("arena/shafts") == 0);
  CHECK(hosted.meeting.value().is_private);
}

TEST_CASE_FIXTURE(Lobby, "a match starts on the terms that were set") {
  CHECK_FALSE(click_row(1));
  const GameChoice game = type({up_key, SDL_SCANCODE_RIGHT, up_key, SDL_SCANCODE_LEFT, up_key,
                                enter_key, up_key, SDL_SCANCODE_LEFT, up_key, up_key, enter_key})
                              .value_or(TitleChoice{})
                              .game;
  CHECK(game.level.compare("arena/shafts") == 0);
  CHECK(game.teams);
  CHECK(game.bots.value_or(0) == 4);
  CHECK(game.skill == Skill::hard);
}

TEST_CASE_FIXTURE(Lobby, "F1 leaves the title only if a game is waiting") {
  CHECK_FALSE(type({SDL_SCANCODE_F1}));
  menu.open(true);
  CHECK(type({SDL_SCANCODE_F1}).value_or(TitleChoice{}).way == TitleChoice::Way::resume);
}

TEST_CASE_FIXTURE(Lobby, "a pointer that lies still selects nothing") {
  for (int report = 0; report < 2; ++report) {
    menu.handle({.motion = {.type = SDL_MOUSEMOTION, .x = 9, .y = 100}}, {});
  }
  CHECK(type({enter_key}).value_or(TitleChoice{}).game.level.starts_with("story"));
}

TEST_CASE("no key that is used in play chooses anything in the pause menu") {
  GameMenu menu(true, true);
  menu.handle(keystroke(SDL_SCANCODE_ESCAPE, SDLK_ESCAPE), {}, false);
  for (SDL_Keycode letter = SDLK_a; letter <= SDLK_z; ++letter) {
    const auto position = static_cast<SDL_Scancode>(SDL_SCANCODE_A + letter - SDLK_a);
    CHECK_FALSE(menu.handle(keystroke(position, letter), {}, false));
  }
  CHECK_FALSE(menu.handle(keystroke(SDL_SCANCODE_SPACE, SDLK_SPACE), {}, false));
  menu.handle(keystroke(up_key), {}, false);
  CHECK(menu.handle(keystroke(enter_key), {}, false).value_or(Wish::play) == Wish::quit);
}

TEST_CASE("Enter plays again only once the game has ended") {
  GameMenu menu(true, true);
  const SDL_Event enter = keystroke(enter_key, SDLK_RETURN);
  CHECK_FALSE(menu.handle(enter, {}, false));
  CHECK(menu.handle(enter, {}, true).value_or(Wish::play) == Wish::restart);
}

TEST_CASE("a user's own level is started from the title, unless it cannot be played") {
  Lobby lobby{{{}, 0, {{"/own/broken.toml", "/own/my_ward.toml"}, [](const std::string& file) {
                         return file != "/own/broken.toml";
                       }}}};
  CHECK(lobby.menu.page().selected().values == std::vector<std::string>{"Broken", "My ward"});
  CHECK(!lobby.type({SDL_SCANCODE_RETURN}));
  CHECK(lobby.menu.page().selected().note.starts_with("Broken cannot be played"));
  CHECK(lobby.type({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN}).value().game.level ==
        "/own/my_ward.toml");
}

}  // namespace zombs::testing
