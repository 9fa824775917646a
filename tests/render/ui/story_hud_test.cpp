#include <doctest/doctest.h>

#include "render/ui/hud/icons.hpp"
#include "render/ui/hud/panels.hpp"
#include "render/ui/hud/wording.hpp"
#include "tests/render/story_hud_fixture.hpp"

namespace zombs::testing {

using namespace render::canvas;
using namespace render::ui;

namespace {

constexpr Patch top_left{{0, 0}, {460, 260}};
constexpr Patch top_right{{-185, 0}, {-1, 110}};
constexpr Patch health_patch{{-395, 0}, {-185, 64}};
constexpr Patch under_health{{-395, 64}, {-185, 130}};
constexpr Patch minimap_patch{{26, -215}, {215, -26}};
constexpr Patch over_minimap{{0, -320}, {240, -213}};
constexpr Patch right_of_minimap{{215, -150}, {-140, -1}};
constexpr Patch bottom_right{{-145, -160}, {-1, -1}};

/// Runs `check` in a window of 4:3 and in one of 21:9.
template <class Check>
void in_both_shapes(Check check) {
  for (const glm::ivec2 pixels : {glm::ivec2(720, 540), glm::ivec2(1260, 540)}) {
    CAPTURE(pixels.x);
    StoryHud story(pixels);
    check(story);
  }
}

/// Whether `change` shows in `patch`, and nowhere else.
template <class Change>
bool shows_in(Patch patch, StoryHud& story, Change change) {
  const HudPicture before = story.picture();
  change();
  return story.picture().differs_only_in(patch, before);
}

void add_zombie(WorldSnapshot& world, Vec3 feet, ZombieKind kind = usual_zombie) {
  world.characters.push_back({.id = ZombieId(world.characters.size()),
                              .position = feet,
                              .health = 1,
                              .zombie_kind = kind});
}

}  // namespace

TEST_CASE(
    "the weapon in hand, its meter, its ammunition, the tiers and the components are top left") {
  in_both_shapes([](StoryHud& story) {
    Kit& kit = story.player().kit;
    CHECK(shows_in(top_left, story, [&] {
      kit = {.weapons = {basic_weapon, weapon_named("flamethrower")},
             .tiers = {1, 1},
             .stacks = {{item_named("fuel"), 50}}};
    }));
    // Another tier is another row.
    CHECK(shows_in({{0, 70}, top_left.max}, story, [&] { kit.tiers[1] = 2; }));
    kit.in_hand = weapon_named("flamethrower");
    CHECK(shows_in(top_left, story, [&] { kit.stacks[0].count = 20; }));
    CHECK(shows_in(top_left, story, [&] {
      story.world.weapons.push_back({.owner = first_player, .kind = kit.in_hand, .heat = 0.5F});
    }));
    CHECK(shows_in(top_left, story, [&] {
      for (TierRules& weapon : story.rules.tiers) weapon.name += 's';
    }));
    CHECK(shows_in(top_left, story, [&] { kit.stacks.push_back({item_named("gauze"), 1}); }));
  });
}

TEST_CASE("keys and adrenaline are top right, health is to their left, and the timer under it") {
  in_both_shapes([](StoryHud& story) {
    Kit& kit = story.player().kit;
    for (const Item key :
         {item_named("red_key"), item_named("blue_key"), item_named("yellow_key")}) {
      CHECK_FALSE(story.picture().has(hud_colour_of(story.rules.of(key).look), top_right));
      kit.keys.push_back(key);
      CHECK(story.picture().has(hud_colour_of(story.rules.of(key).look), top_right));
    }
    for (const Item supply : {item_named("adrenaline"), item_named("lure"), item_named("xray")}) {
      CHECK(shows_in(top_right, story, [&] { kit.stacks.push_back({supply, 2}); }));
    }
    CHECK(shows_in(health_patch, story, [&] { story.world.characters[0].health = 60; }));
    CHECK(shows_in(under_health, story, [&] { story.player().adrenaline_until = 1200; }));
    // Too little to change the count of seconds.
    CHECK(shows_in(under_health, story, [&] { story.player().adrenaline_until = 1160; }));
  });
}

TEST_CASE("the objective is above the minimap, and a blue thought and a yellow hint to its right") {
  in_both_shapes([](StoryHud& story) {
    const HudPicture idle = story.picture();
    story.world.objective = 0;
    const HudPicture told = story.picture();
    CHECK(told.change_from(idle, over_minimap).has_value());
    CHECK(told.has(colours::hint, minimap_patch));
    CHECK(told.has({0.5F, 0.74F, 1}, right_of_minimap));
    CHECK(told.has({1, 0.87F, 0.33F}, right_of_minimap));
    CHECK_FALSE(idle.change_from(told, bottom_right).has_value());
  });
}

TEST_CASE_FIXTURE(StoryHud, "a wait counts down above the minimap") {
  world.objective = 1;
  CHECK(shows_in(over_minimap, *this, [&] { world.objective_since -= 60; }));
}

TEST_CASE_FIXTURE(StoryHud,
                  "an objective beyond the minimap shows at its edge, and says if it is above") {
  world.objective = 2;
  const HudPicture level = picture();
  CHECK(level.has(colours::hint, {{185, -135}, {215, -105}}));
  world.objective = 3;
  CHECK(picture().change_from(level, minimap_patch).has_value());
}

TEST_CASE("the face is bottom right, in each level's colour and with an expression of its own") {
  in_both_shapes([](StoryHud& story) {
    constexpr Patch features{{-112, -125}, {-52, -65}};
    for (int level = 0; level < 6; ++level) {
      story.world.chapter.awareness = static_cast<Awareness>(level);
      const HudPicture face = story.picture();
      CHECK(face.has(story.rules.awareness.levels[level].colour, features));
      CHECK_FALSE(face.has(story.rules.awareness.levels[(level + 1) % 6].colour, features));
    }
    for (AwarenessLevelRules& level : story.rules.awareness.levels) level.colour = Vec3(1);
    for (int level = 0; level < 6; ++level) {
      const HudPicture last = story.picture();
      story.world.chapter.awareness = static_cast<Awareness>(level);
      CHECK(story.picture().change_from(last, features).has_value());
    }
    CHECK(shows_in(bottom_right, story, [&] { story.world.chapter.awareness.reset(); }));
  });
}

TEST_CASE("the minimap shows the player's facing, and the living enemies within its radius") {
  in_both_shapes([](StoryHud& story) {
    const HudPicture alone = story.picture();
    // Slantwise, so that even the farther one is within the minimap's square.
    const Vec3 way = glm::normalize(Vec3(-1, 0, 1));
    const Vec3 feet = story.world.characters[0].position;
    add_zombie(story.world, feet + way * (minimap_enemy_metres + 0.3F));
    add_zombie(story.world, feet + way * 5.0F);
    story.world.characters.back().activity = Activity::dead;
    CHECK_FALSE(story.picture().change_from(alone).has_value());
    constexpr Patch south_west{{26, -110}, {110, -26}};
    CHECK(shows_in(south_west, story,
                   [&] { add_zombie(story.world, feet + way * (minimap_enemy_metres - 0.3F)); }));
    const HudPicture facing_east = story.picture();
    story.world.characters[0].forward = {0, 0, 1};
    CHECK(story.picture().change_from(facing_east, {{108, -132}, {132, -108}}).has_value());
  });
}

TEST_CASE_FIXTURE(StoryHud, "a crawler that lies still is not on the minimap, except by X-ray") {
  add_zombie(world, {18, 0, 18}, zombie_named("crawler"));
  CHECK_FALSE(picture().has(colours::alarm, minimap_patch));
  player().xray_until = 900;
  CHECK(picture().has(colours::alarm, minimap_patch));
  player().xray_until = 0;
  world.characters.back().mind = Mind::hunting;
  CHECK(picture().has(colours::alarm, minimap_patch));
}

TEST_CASE_FIXTURE(StoryHud,
                  "pickups, recipes, checkpoints and refusals each get a notice that passes") {
  const HudPicture quiet = picture();
  const std::array<std::pair<Address, Body>, 5> events{{
      {PickupId(1), PickupTaken{.item = item_named("fuel"), .by = first_player}},
      {first_player, Combined{"Aerosol torch", 1, {item_named("aerosol"), item_named("lighter")}}},
      {the_director, CheckpointReached{}},
      {first_player, Refused{"out of fuel"}},
      {DoorId(1), DoorRattled{.by = first_player}},
  }};
  for (const auto& [from, body] : events) {
    tell(from, body);
    CHECK(picture(1).change_from(quiet, {{400, 100}, {-400, 260}}).has_value());
    CHECK_FALSE(picture(10).change_from(quiet, {{400, 100}, {-400, 260}}).has_value());
  }
}

TEST_CASE_FIXTURE(StoryHud, "a long note stays up for a slow reader, clear of the crosshair") {
  constexpr Patch right_side{{-420, 130}, {-1, -170}};
  const HudPicture quiet = picture();
  tell(PickupId(1),
       PickupTaken{.item = item_named("note"), .by = first_player, .text = std::string(300, 'a')});
  CHECK(picture(20).change_from(quiet, right_side).has_value());
  CHECK_FALSE(picture().change_from(quiet, {{560, 280}, {720, 440}}).has_value());
  CHECK_FALSE(picture(20).change_from(quiet, right_side).has_value());
}

TEST_CASE_FIXTURE(StoryHud, "a survivor's line is captioned until it ends") {
  world.staging.line = {SurvivorId(1), "Ines", "Keep your voice down.", 700};
  CHECK(picture().has(colours::friendly));
  world.tick = 730;
  CHECK_FALSE(picture().has(colours::friendly));
}

TEST_CASE_FIXTURE(StoryHud, "a scene shows its lines in place of the HUD, and none once skipped") {
  const HudPicture playing = picture();
  REQUIRE(playing.has(colours::blood, health_patch));
  world.staging.scene = {.name = "talk", .began_at = 100};
  world.staging.line = {SurvivorId(1), "Ines", "Keep your voice down.", 700};
  const HudPicture staged = picture();
  CHECK(staged.has(colours::friendly, {{0, -88}, {-1, -1}}));
  world.staging.scene->skipped_at = 590;
  const HudPicture black = picture();
  CHECK_FALSE(black.has(colours::friendly));
  CHECK_FALSE(staged.change_from(black, {{0, 88}, {-1, -88}}));
  CHECK_FALSE(staged.has(colours::blood));
  world.staging.line.reset();
  world.staging.scene->ended_at = 500;
  CHECK_FALSE(picture().change_from(playing));
}

TEST_CASE_FIXTURE(StoryHud, "a component says what it still lacks") {
  const auto lack = [&](Item item) {
    return doctest::String(lack_of(item, player().kit, rules).c_str());
  };
  player().kit.stacks = {{item_named("tape"), 1},
                         {item_named("oxygen"), 1},
                         {item_named("tubing"), 1},
                         {item_named("fuel"), 9}};
  CHECK(lack(item_named("tape")) == "scalpels or liquid nitrogen");
  CHECK(lack(item_named("tubing")) == "the aerosol torch");
  CHECK(lack(item_named("fuel")) == "");
}

TEST_CASE_FIXTURE(StoryHud, "the prompt at a switch is the objective's text") {
  world.objective = 0;
  CHECK(prompt_for({the_director}, *floors[0], world, world.characters[0], player().kit, rules)
            .compare("Go on") == 0);
}

TEST_CASE_FIXTURE(StoryHud, "the death screen says at once what killed the player") {
  const auto cause = [&] { return death_message_of(player(), world, rules).cause; };
  world.outcome = Outcome::lost;
  HudPicture last = picture();
  for (const ZombieKind kind : {zombie_named("walker"), zombie_named("crawler"),
                                zombie_named("screamer"), zombie_named("brute")}) {
    add_zombie(world, {22, 0, 15}, kind);
    player().killed_by = world.characters.back().id;
    CHECK(cause().find(rules.names.of(kind)) != std::string::npos);
    const HudPicture before = std::exchange(last, picture());
    CHECK(last.change_from(before, {{300, 325}, {-300, 360}}).has_value());
  }
  player().killed_by = first_player;
  player().killed_with = weapon_named("bomb");
  CHECK(cause().compare("Your own fire bottle killed you.") == 0);
}

TEST_CASE_FIXTURE(StoryHud, "a mod's zombie kills under its own name, in its parent's way") {
  rules = rules_with("[old_orderly]\nlike = 'brute'");
  add_zombie(world, {22, 0, 15}, *rules.names.find<ZombieKind>("old_orderly"));
  player().killed_by = world.characters.back().id;
  CHECK(death_message_of(player(), world, rules).cause.compare("An old orderly crushed you.") == 0);
}

TEST_CASE_FIXTURE(StoryHud, "a mod's weapon and key have places of their own, in their colours") {
  rules = rules_with(R"(
nailgun = { like = 'laser', look = { icon_colour = [1, 0, 1] } }
green_key = { like = 'red_key', look = { colour = [0, 1, 0] } })");
  const Item key = *rules.names.find<Item>("green_key");
  CHECK_FALSE(picture().has({1, 0, 1}));
  CHECK_FALSE(picture().has(hud_colour_of(rules.of(key).look)));
  player().kit = {.weapons = {basic_weapon, *rules.names.find<WeaponKind>("nailgun")},
                  .keys = {key},
                  .tiers = {1, 1}};
  CHECK(picture().has({1, 0, 1}, top_left));
  CHECK(picture().has(hud_colour_of(rules.of(key).look), top_right));
}

TEST_CASE_FIXTURE(StoryHud, "an effect's timer is that of the dose which was taken") {
  rules = rules_with("serum = { like = 'adrenaline', look = { icon_colour = [1, 0, 1] } }");
  player().adrenaline_until = 1200;
  CHECK_FALSE(picture().has({1, 0, 1}, under_health));
  tell(WeaponId(1), EffectBegan{first_player, *rules.names.find<WeaponKind>("serum"), 1200});
  CHECK(picture().has({1, 0, 1}, under_health));
}

TEST_CASE_FIXTURE(StoryHud, "a card hides a new floor, and has gone after about five seconds") {
  world.chapter.floor = 1;
  hud.enter(world.chapter);
  CHECK(picture(2).has(colours::thought, {{0, 0}, {-1, 360}}));
  CHECK(picture().has(colours::bone, {{0, 360}, {-1, -1}}));
  CHECK_FALSE(picture().has(colours::blood));
  CHECK_FALSE(picture(3.5F).has(colours::thought, {{0, 0}, {-1, 360}}));
  CHECK(picture().has(colours::blood));
}

TEST_CASE_FIXTURE(
    StoryHud, "the ending has its words, the deaths, the survivors and a clock that has stopped") {
  constexpr Patch characters{{0, 550}, {-1, 640}};
  world.chapter.floor = 1;
  hud.enter(world.chapter);
  world.outcome = Outcome::won;
  const HudPicture first = picture();
  CHECK(first.has(colours::thought));
  world.tick += 600;
  CHECK_FALSE(picture().change_from(first).has_value());
  CHECK(shows_in(characters, *this, [&] { world.chapter.retries = 3; }));
  CHECK(shows_in(characters, *this, [&] { world.chapter.survivors_found = 2; }));
}

TEST_CASE_FIXTURE(StoryHud, "a new viewer is not shown what the last one was told") {
  const PlayerId second(2);
  world.characters.push_back(world.characters.front());
  world.players.push_back(player());
  world.characters.back().id = world.players.back().id = second;
  const HudPicture untold = picture();
  tell(first_player, Refused{"you cannot"});
  CHECK(picture().change_from(untold).has_value());
  hud.set_viewer(second);
  tell(first_player, Refused{"you cannot"});
  CHECK_FALSE(picture().change_from(untold).has_value());
  tell(second, Refused{"you cannot"});
  CHECK(picture().change_from(untold).has_value());
}

TEST_CASE("a held player is shown the key that frees him, his progress and his adrenaline") {
  constexpr Patch under_middle{{250, 440}, {-250, 580}};
  in_both_shapes([&](StoryHud& story) {
    CHECK(shows_in(under_middle, story,
                   [&] { story.world.characters[0].activity = Activity::held; }));
    CHECK(shows_in(under_middle, story, [&] { story.player().struggle = 0.5F; }));
    CHECK(shows_in(under_middle, story, [&] {
      std::ranges::find(story.settings.story_bindings,
                        render::settings::InputCommand(Action::melee),
                        &render::settings::Binding::command)
          ->controls.clear();
    }));
    CHECK(!story.picture().has(colours::adrenaline, under_middle));
    story.player().kit = {.weapons = {basic_weapon, weapon_named("adrenaline")},
                          .tiers = {1, 1},
                          .stacks = {{item_named("adrenaline"), 1}}};
    CHECK(story.picture().has(colours::adrenaline, under_middle));
  });
}

TEST_CASE("a held friend is marked, in view or not") {
  for (const Vec3 place : {Vec3(26, 0, 15), Vec3(10, 0, 15), Vec3(20, 0, 9)}) {
    StoryHud story;
    story.world.characters.push_back(
        {.id = SurvivorId(1), .position = place, .forward = {1, 0, 0}});
    story.world.survivors.push_back({.id = SurvivorId(1), .plight = SurvivorState::following});
    CHECK(!story.picture().has(colours::alarm));
    story.world.characters.back().activity = Activity::held;
    CHECK(story.picture().has(colours::alarm));
  }
}

}  // namespace zombs::testing
