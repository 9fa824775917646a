#include "render/ui/gui/gui.hpp"

#include <doctest/doctest.h>

#include "render/input/keyboard_layout.hpp"

namespace zombs::testing {

using namespace render::input;
using namespace render::window;

namespace {

bool has_latin_keys(SDL_Keycode /*code*/) {
  return true;
}

bool has_no_latin_keys(SDL_Keycode /*code*/) {
  return false;
}

}  // namespace

TEST_CASE("shortcuts are where a US keyboard has them if the layout has another alphabet") {
  CHECK(shortcut_code({SDL_SCANCODE_Z, U'я'}, has_no_latin_keys) == SDLK_z);
  CHECK(shortcut_code({SDL_SCANCODE_COMMA, U'б'}, has_no_latin_keys) == SDLK_COMMA);
  // Russian has a full stop elsewhere, and both keys serve.
  CHECK(shortcut_code({SDL_SCANCODE_PERIOD, U'ю'}, has_latin_keys) == SDLK_PERIOD);
  CHECK(shortcut_code({SDL_SCANCODE_SLASH, '.'}, has_no_latin_keys) == SDLK_PERIOD);
  // Greek has a semicolon where Q is.
  CHECK(shortcut_code({SDL_SCANCODE_Q, ';'}, has_no_latin_keys) == SDLK_q);
}

TEST_CASE("shortcuts follow the letters of a Latin layout") {
  CHECK(shortcut_code({SDL_SCANCODE_W, 'z'}, has_latin_keys) == SDLK_z);
  CHECK(shortcut_code({SDL_SCANCODE_M, ','}, has_latin_keys) == SDLK_COMMA);
  CHECK(shortcut_code({SDL_SCANCODE_Z, 'y'}, has_latin_keys) == SDLK_y);
  CHECK(shortcut_code({SDL_SCANCODE_Z, U'à'}, has_latin_keys) == U'à');
  CHECK(shortcut_code({SDL_SCANCODE_S, SDLK_LEFT}, has_latin_keys) == SDLK_LEFT);
}

TEST_CASE("a label has nothing that ImGui would take for an id, even with an id after it") {
  CHECK(render::ui::literal_label("Ward ##2") == "Ward #\u200b#\u200b2");
  CHECK(render::ui::literal_label("Room #") + "###1" == "Room #\u200b###1");
  CHECK(render::ui::literal_label("é\n\u009b") == R"(é\x0a\u009b)");
}

TEST_CASE("text is enlarged on a dense screen, whether or not that knows its size in inches") {
  CHECK(density_of_screen({1920, 1080}, 92) == 1);
  CHECK(density_of_screen({2560, 1440}, 109) == 1);
  CHECK(density_of_screen({1080, 1920}, 0) == 1);
  CHECK(density_of_screen({1920, 1080}, 166) == 1.75F);
  CHECK(density_of_screen({3840, 2160}, 191.8F) == 2);
  CHECK(density_of_screen({3840, 2160}, 0) == 2);
}

}  // namespace zombs::testing
