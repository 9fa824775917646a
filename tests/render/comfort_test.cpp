#include <SDL_events.h>
#include <doctest/doctest.h>

#include "messages/codec/toml.hpp"
#include "render/render_actor.hpp"
#include "render/scene/view/camera.hpp"
#include "render/ui/hud/own_keys.hpp"
#include "render/ui/hud/sound_captions.hpp"
#include "tests/render/pixels.hpp"
#include "tests/render/story_hud_fixture.hpp"

namespace zombs::testing {

using namespace render::gl;
using namespace render::scene;
using namespace render::settings;

namespace {

/// A player under a failing lamp, whose settings change while the game runs.
struct Optician {
  assets::Image picture_with(const UserSettings& settings, Ticks ticks_later = 0) {
    display.settings_file().change(settings);
    world.tick += ticks_later;
    game.news = {.snapshot = std::make_shared<const WorldSnapshot>(world)};
    render.follow(game);
    return render.screenshot();
  }

  render::window::Display display{ZOMBS_DATA_DIR, {160, 90}, true};
  render::RenderActor render{display,
                             {two_rooms("lamps = [{ position = [4, 0, 3], kind = 'flickering' }]")},
                             std::make_shared<const Rules>(shipped_rules()),
                             {}};
  ScriptedGame game{&render};
  WorldSnapshot world{.tick = 600,
                      .characters = {{first_player, {2.5F, 0, 3.5F}, {1, 0, 0}, {}, 100}},
                      .players = {{first_player}},
                      .doors = {{}}};
};

}  // namespace

TEST_CASE_FIXTURE(Optician, "brightness, field of view and quality change the next picture") {
  const assets::Image usual = picture_with({.quality = Quality::low});
  CHECK(mean_of(picture_with({.quality = Quality::low, .brightness_percent = 150}), 1) >
        mean_of(usual, 1) + 10);
  CHECK(pixels_changed(usual, picture_with({.quality = Quality::low})) == 0);
  CHECK(pixels_changed(usual, picture_with({.quality = Quality::low, .comfort = {110}})) > 1000);
  CHECK(pixels_changed(usual, picture_with({.quality = Quality::medium})) > 1000);
}

TEST_CASE_FIXTURE(Optician, "without flicker a failing lamp burns steadily") {
  const auto swing_with = [&](bool flicker) {
    std::vector<int> means(24);
    for (int& mean : means)
      mean =
          mean_of(picture_with({.quality = Quality::low, .comfort = {.flicker = flicker}}, 10), 1);
    return std::ranges::max(means) - std::ranges::min(means);
  };
  CHECK(swing_with(true) > 6);
  CHECK(swing_with(false) <= 2);
}

TEST_CASE_FIXTURE(Optician, "losing the focus lets go of all that is held, and pauses") {
  picture_with({.quality = Quality::low, .sprint = HoldMode::toggle});
  for (SDL_Event event :
       {SDL_Event{.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_W}}},
        SDL_Event{.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_LSHIFT}}},
        SDL_Event{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}}}) {
    SDL_PushEvent(&event);
  }
  render.frame(game);
  CHECK(game.is_paused);
  REQUIRE(game.sent.size() == 4);
  CHECK(game.sent[2].as<Release>() != nullptr);
  CHECK(game.sent[3].as<Release>() != nullptr);
}

TEST_CASE("an instant turn and a fade never show a slant, and the fade cuts in the dark") {
  for (const GravityTurn manner : {GravityTurn::smooth, GravityTurn::instant, GravityTurn::fade}) {
    Tumble tumble;
    tumble.follow({}, 1.8F, tick_seconds, manner);
    int slanted_frames = 0;
    std::optional<float> darkness_on_arrival;
    for (int frame = 0; frame < 30; ++frame) {
      const Vec3 up = tumble.follow({.up = Axis::plus_z}, 1.8F, tick_seconds, manner).up;
      if (up.y < 0.999F && up.z < 0.999F) ++slanted_frames;
      if (up.z >= 0.999F && !darkness_on_arrival) darkness_on_arrival = tumble.darkness();
    }
    CHECK((slanted_frames > 0) == (manner == GravityTurn::smooth));
    CHECK((darkness_on_arrival.value() > 0.9F) == (manner == GravityTurn::fade));
    CHECK(tumble.darkness() == 0);
  }
}

TEST_CASE("without shake neither a blast nor adrenaline moves the view") {
  const auto lens_with = [](const Framing& framing) {
    Camera camera(shipped_rules().body);
    camera.follow({}, true, {}, tick_seconds, framing);
    const CameraView view = camera.view(1.5F, 50);
    return std::pair(view.ahead, view.half_height);
  };
  CHECK((lens_with({.rush = 1, .tremor = 1}) != lens_with({})));
  CHECK((lens_with({.rush = 1, .tremor = 1, .comfort = {.shake = false}}) == lens_with({})));
}

TEST_CASE("of a crowd's groans the nearest is captioned, and none from too far away") {
  const Shared<levels::Level> level = two_rooms();
  WorldSnapshot world{.characters = {{first_player}}, .players = {{first_player}}};
  const Rules rules = shipped_rules();
  render::ui::SoundCaptions heard;
  const auto groan_from = [&](float metres) {
    const Character& zombie =
        world.characters.emplace_back(Character{ZombieId(world.characters.size()), {metres, 0, 0}});
    heard.on_event({.from = zombie.id, .body = Groaned{}}, world, first_player, *level, rules);
  };
  groan_from(60);
  CHECK(heard.captions().empty());
  for (const float metres : {12.0F, 3.0F, 9.0F}) groan_from(metres);
  REQUIRE(heard.captions().size() == 1);
  CHECK(heard.captions()[0].position.value().x == 3);
}

TEST_CASE("a lunge, a pile and a gravity bomb have captions, and a lunge is a threat") {
  const Character zombie{.id = ZombieId(1), .position = {2, 0, 0}};
  const WorldSnapshot world{.characters = {{first_player}, zombie}, .players = {{first_player}}};
  const Rules rules = shipped_rules();
  render::ui::SoundCaptions heard;
  for (const Envelope& event :
       {Envelope{.from = zombie.id, .body = ActivityChanged{Activity::lunging}},
        Envelope{.from = zombie.id, .body = ActivityChanged{Activity::climbing}},
        Envelope{.body = GravityBombStuck{.kind = weapon_named("gravity_bomb")}}})
    heard.on_event(event, world, first_player, *two_rooms(), rules);
  REQUIRE(heard.captions().size() == 3);
  CHECK(heard.captions()[0].is_threat);
  CHECK(heard.captions()[2].text.compare("Gravity turns") == 0);
}

TEST_CASE("a mod's sound has its own caption, or else that of the kind that it is like") {
  std::vector<Value> layers = load_rule_layers(ZOMBS_DATA_DIR "/rules");
  layers.push_back(parse_toml(R"(
    sprinter = { like = "crawler", sounds = { groan = "wheeze", notice = "howl", scream = "" } }
    sounds.howl.caption = "A howl")",
                              "mod"));
  const Rules rules = read_rules(layers);
  const Character zombie{.id = ZombieId(1),
                         .zombie_kind = rules.names.find<ZombieKind>("sprinter").value()};
  const WorldSnapshot world{.characters = {{first_player}, zombie}, .players = {{first_player}}};
  render::ui::SoundCaptions heard;
  for (const Body& event : {Body(Groaned{}), Body(MindChanged{Mind::hunting}), Body(Screamed{})})
    heard.on_event({.from = zombie.id, .body = event}, world, first_player, *two_rooms(), rules);
  REQUIRE(heard.captions().size() == 2);
  CHECK(heard.captions()[0].text.compare("Hissing") == 0);
  CHECK(heard.captions()[1].text.compare("A howl") == 0);

  render::ui::SoundCaptions played;
  played.on_event({.body = PlaySound{"howl"}}, world, first_player, *two_rooms(), rules);
  CHECK(played.captions().at(0).text.compare("A howl") == 0);
  CHECK_FALSE(played.captions().at(0).position);
}

TEST_CASE_FIXTURE(StoryHud,
                  "a caption shows only if it is wanted, and its arrow turns to the sound") {
  const HudPicture silent = picture();
  const auto after_blast_at = [&](Vec3 position) {
    world.tick += 2 * ticks_per_second;
    tell(WeaponId(1), Exploded{position});
    return picture();
  };
  const Patch captions{{-300, -275}, {-1, -235}};
  CHECK_FALSE(after_blast_at({21, 0, 5}).change_from(silent, captions));
  settings.sound_captions = true;
  const HudPicture left = picture();
  CHECK(left.change_from(silent, captions));
  CHECK(after_blast_at({21, 0, 25}).change_from(left, captions).value().min.x >
        silent.units.x - 60);
}

TEST_CASE_FIXTURE(StoryHud,
                  "larger text takes more room, and the safe awareness has no green or red") {
  const Patch beside_the_usual_health{{-560, 0}, {-440, 100}};
  CHECK_FALSE(picture().has(render::canvas::colours::blood, beside_the_usual_health));
  settings.text_size_percent = 140;
  CHECK(picture().has(render::canvas::colours::blood, beside_the_usual_health));

  const Patch face{{-200, -200}, {-1, -1}};
  for (const Awareness level : {Awareness::uneasy, Awareness::hunted}) {
    world.chapter.awareness = level;
    for (const bool is_safe : {false, true}) {
      settings.colour_blind_safe = is_safe;
      CHECK(picture().has(rules.awareness.at(level).colour, face) == !is_safe);
    }
  }
}

TEST_CASE("a hint names the player's own keys, or his gamepad's buttons") {
  Bindings bindings = default_bindings(Mode::story);
  const auto worded = [&](const char* hint, bool on_gamepad) {
    return doctest::String(
        render::ui::in_own_keys(hint, Mode::story, {bindings, on_gamepad}).c_str());
  };
  const char* hint = "The right button jumps. A door opens with R. Hold Shift, or use X for X-ray.";
  CHECK(worded(hint, false) == hint);
  CHECK(worded(hint, true) == "A jumps. A door opens with X. Hold L3, or use D-pad ↓ for X-ray.");
  rebind(bindings, 0, on_key(SDL_SCANCODE_I));
  CHECK(worded("W, A, S and D move.", false) == "I, A, S and D move.");
}

}  // namespace zombs::testing
