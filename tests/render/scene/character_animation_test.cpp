#include "render/scene/models/character_animation.hpp"

#include <set>

#include <doctest/doctest.h>

#include "render/scene/models/character_renderer.hpp"
#include "tests/render/fixtures.hpp"

namespace zombs::testing {

using namespace assets;
using namespace render::scene;

namespace {

struct Rehearsal {
  explicit Rehearsal(std::string_view name) : model(load_model(ZOMBS_DATA_DIR "/models", name)) {}

  std::string zombie_plays(Activity activity, Mind mind, float speed = 0, float since = 0) {
    const Character zombie{
        .activity = activity, .zombie_kind = zombie_named("screamer"), .mind = mind};
    animate_zombie(body, clips, zombie, rules,
                   {.seconds = 0.02F, .activity_seconds = since, .speed = speed});
    return body.clip()->name;
  }

  std::string kind_plays(std::string_view kind, Activity activity, const AnimationStep& step) {
    animate_zombie(body, clips,
                   {.activity = activity, .zombie_kind = zombie_named(kind), .mind = Mind::hunting},
                   rules, step);
    return body.clip()->name;
  }

  float phase() const {
    const FrameBlend frame = body.pose().playing;
    return (frame.from + frame.amount - body.clip()->first_frame) / (body.clip()->frame_count - 1);
  }

  std::string survivor_plays(Activity activity, float speed = 0) {
    animate_survivor(body, clips, {.activity = activity}, {.speed = speed});
    return body.clip()->name;
  }

  std::string player_plays(const Handling& handling) const {
    const Gesture gesture = gesture_for(handling, clips, rules);
    return gesture.clip != nullptr ? gesture.clip->name : "nothing";
  }

  Rules rules = shipped_rules();
  Model model;
  ClipSet clips{model};
  Playhead body;
};

}  // namespace

TEST_CASE("what a zombie has in mind shows in how it moves") {
  Rehearsal walker("walker");
  CHECK(walker.zombie_plays(Activity::idle, Mind::idle) == "idle");
  CHECK(walker.zombie_plays(Activity::walking, Mind::roaming, 0.9F) == "walk");
  CHECK(walker.zombie_plays(Activity::walking, Mind::investigating, 0.9F) == "stalk");
  CHECK(walker.zombie_plays(Activity::searching, Mind::searching) == "search");
  CHECK(walker.zombie_plays(Activity::running, Mind::hunting, 2.3F) == "run");
  CHECK(walker.zombie_plays(Activity::running, Mind::hunting, 0) == "strain");
  CHECK(walker.zombie_plays(Activity::flinching, Mind::hunting) == "pain");
}

TEST_CASE("a hunter's gait suits its speed, and does not flicker between two") {
  Rehearsal walker("walker");
  const auto at = [&](float speed) {
    return walker.zombie_plays(Activity::running, Mind::hunting, speed);
  };
  CHECK(at(0.9F) == "stalk");
  CHECK(at(2.5F) == "run");
  CHECK(at(3.3F) == "run");
  CHECK(at(4.5F) == "sprint");
  CHECK(at(3.2F) == "sprint");
}

TEST_CASE("a zombie that strikes on the run keeps running until the blow") {
  Rehearsal walker("walker");
  CHECK(walker.zombie_plays(Activity::attacking, Mind::hunting, 4, 0.1F) == "sprint");
  CHECK(walker.zombie_plays(Activity::attacking, Mind::hunting, 4, 0.39F) == "attack");
  CHECK(walker.zombie_plays(Activity::attacking, Mind::hunting, 1, 0.1F) == "attack");
}

TEST_CASE("a crawler that is held up in a hunt does not play dead") {
  CHECK(Rehearsal("crawler").zombie_plays(Activity::running, Mind::hunting, 0) == "search");
}

TEST_CASE("a screamer's breath is full just as the rules have her scream") {
  Rehearsal screamer("screamer");
  const float breath = screamer.rules.of(zombie_named("screamer")).scream_ticks * tick_seconds;
  CHECK(screamer.zombie_plays(Activity::screaming, Mind::hunting, 0, breath) == "scream");
  CHECK(screamer.phase() == doctest::Approx(0.6));
}

TEST_CASE("a jammed hunter claws or shuffles, and does not flicker between the two") {
  Rehearsal walker("walker");
  const auto at = [&](float speed) {
    return walker.zombie_plays(Activity::running, Mind::hunting, speed);
  };
  CHECK(at(0.25F) == "strain");
  CHECK(at(0.45F) == "press");
  CHECK(at(0.25F) == "press");
  CHECK(at(0.1F) == "strain");
}

TEST_CASE("a walker's place in a pile chooses its clip") {
  Rehearsal walker("walker");
  const auto at = [&](const PilePlace& place) {
    return walker.kind_plays("walker", Activity::reaching, {.pile = place});
  };
  CHECK(at({.under_top = 0.9F, .under_prey = 5}) == "bear");
  CHECK(at({.rise_ahead = 0.9F, .under_prey = 5}) == "climb");
  CHECK(at({.under_prey = 5}) == "reach");
  CHECK(at({.under_prey = 0.9F}) == "strain");
}

TEST_CASE("a thrown zombie flails, lands, and is on its feet just as the rules have it") {
  Rehearsal walker("walker");
  const auto plays = [&](Activity activity, const AnimationStep& step) {
    return walker.kind_plays("walker", activity, step);
  };
  const float down = walker.rules.falls.downed_ticks * tick_seconds;
  CHECK(plays(Activity::tumbling, {.is_in_flight = true}) == "tumble");
  CHECK(plays(Activity::downed, {.lying_seconds = 0}) == "land");
  CHECK(plays(Activity::downed, {.activity_seconds = down - 0.01F}) == "rise");
  CHECK(walker.phase() > 0.98F);
  CHECK(plays(Activity::dead, {.is_in_flight = true}) == "flung");
  // One that its landing killed does not stand up to die.
  CHECK(plays(Activity::dead, {.lying_seconds = 0}) == "land");
  CHECK(plays(Activity::dead, {}) == "death");
}

TEST_CASE("a model with no clips for a fall finishes its death, and gets up by undoing it") {
  Rehearsal crawler("crawler");
  const float down = crawler.rules.falls.downed_ticks * tick_seconds;
  CHECK(crawler.kind_plays("crawler", Activity::tumbling, {.is_in_flight = true}) == "fall");
  CHECK(crawler.kind_plays("crawler", Activity::downed, {.activity_seconds = 0.6F}) == "death");
  CHECK(crawler.phase() > 0.95F);
  CHECK(crawler.kind_plays("crawler", Activity::downed, {.activity_seconds = down}) == "death");
  CHECK(crawler.phase() == doctest::Approx(0));
}

TEST_CASE("a lunge closes its arms as the rules grab, and a brute roars before it charges") {
  Rehearsal walker("walker");
  const float grabs = walker.rules.of(usual_zombie).wind_up_ticks * tick_seconds;
  CHECK(walker.kind_plays("walker", Activity::lunging, {.activity_seconds = grabs}) == "lunge");
  CHECK(walker.phase() == doctest::Approx(0.65));
  CHECK(walker.kind_plays("walker", Activity::holding, {}) == "bite");
  Rehearsal brute("brute");
  const float runs = brute.rules.of(zombie_named("brute")).charge.roar_ticks * tick_seconds;
  CHECK(brute.kind_plays("brute", Activity::charging, {.activity_seconds = runs / 2}) == "brace");
  CHECK(brute.kind_plays("brute", Activity::charging, {.activity_seconds = 2 * runs}) == "charge");
  CHECK(brute.kind_plays("brute", Activity::downed, {.stunned_seconds = 1}) == "stun");
}

TEST_CASE("a survivor cowers, stands, and keeps up in the gait of her speed") {
  Rehearsal wife("wife");
  CHECK(wife.survivor_plays(Activity::cowering) == "cower");
  CHECK(wife.survivor_plays(Activity::held) == "held");
  CHECK(wife.survivor_plays(Activity::idle) == "idle");
  CHECK(wife.survivor_plays(Activity::walking, 1.4F) == "walk");
  CHECK(wife.survivor_plays(Activity::running, 3.2F) == "run");
  CHECK(wife.survivor_plays(Activity::running, 5) == "sprint");
}

TEST_CASE("a horde of any size is played by four models, and a brute by one") {
  const Rules rules = shipped_rules();
  const auto count_models = [&](ZombieKind kind) {
    std::set<std::string_view> models;
    for (std::uint32_t number = 1; number < 500; ++number)
      models.insert(rules.models_of(kind, variant_of(ZombieId(number), kind, rules)).front());
    return models.size();
  };
  CHECK(count_models(usual_zombie) == 4);
  CHECK(count_models(zombie_named("brute")) == 1);
}

TEST_CASE("a look chooses clips, and one that the model lacks leaves the usual one") {
  const Rehearsal walker("walker");
  const ClipNames names{.walk = "Stalk", .run = "gallop"};
  const ClipSet clips(walker.model, names);
  CHECK(clips.walk == walker.clips.stalk);
  CHECK(clips.run == walker.clips.run);
  CHECK((missing_clips(walker.model, names) == std::vector<std::string>{"gallop"}));
}

TEST_CASE("a player aims a spray, winds up a bomb, and throws a lure whatever he holds") {
  const Rehearsal player("player");
  const WeaponKind torch = weapon_named("flamethrower");
  CHECK(player.player_plays({.in_hand = torch, .last_used = torch, .use_seconds = 0.1F}) ==
        "spray");
  CHECK(player.player_plays({.in_hand = torch, .last_used = torch, .use_seconds = 2}) == "nothing");
  CHECK(player.player_plays(
            {.in_hand = torch, .last_used = weapon_named("xray"), .use_seconds = 0.1F}) ==
        "nothing");
  CHECK(player.player_plays(
            {.in_hand = torch, .last_used = weapon_named("lure"), .use_seconds = 0.1F}) == "throw");
  CHECK(player.player_plays({.in_hand = weapon_named("bomb"), .is_winding_up = true}) == "wind_up");
}

TEST_CASE("a swing lasts as long as the pipe takes to cool, in whichever hand it is") {
  const Rehearsal player("player");
  const float whole = 1 / player.rules.tier_of(basic_weapon, 3).cooldown_weight;
  CHECK(player.player_plays({.swing_seconds = whole - 0.01F, .swung_tier = 3}) == "melee");
  CHECK(player.player_plays({.swing_seconds = whole + 0.01F, .swung_tier = 3}) == "nothing");
  CHECK(player.player_plays({.in_hand = weapon_named("laser"), .swing_seconds = 0}) ==
        "left_melee");
}

TEST_CASE("a player who has thrown his last bomb is not seen to hold one") {
  const Rules rules = shipped_rules();
  Kit kit{.in_hand = weapon_named("bomb")};
  CHECK(weapon_to_show(kit, rules) == basic_weapon);
  kit.stacks.push_back({item_named("bomb"), 1});
  CHECK(weapon_to_show(kit, rules) == weapon_named("bomb"));
}

}  // namespace zombs::testing
