#include <spdlog/spdlog.h>

#include "actors/app/local_game.hpp"
#include "actors/game/game.hpp"
#include "render/gl/driver.hpp"
#include "render/render_actor.hpp"
#include "render/scene/style/chance.hpp"
#include "render/window/display.hpp"
#include "render/world/world_renderer.hpp"
#include "tools/bench/benchmarks.hpp"

namespace zombs::bench {
namespace {

constexpr glm::ivec2 bench_picture{640, 360};
constexpr render::scene::Optimisations no_optimisations{
    .culling = false, .instancing = false, .detail_levels = false};

/// A room in which a horde runs at the player from one end.
struct BenchRoom {
  std::string name;
  Cell cells;
  std::vector<std::uint32_t> hordes;
  int rounds = 0;           ///< Each has one of the peer's frames, which may take seconds.
  float height_metres = 0;  ///< The player's height above the floor.
  float pitch = 0;
};

Shared<levels::Level> level_of(const BenchRoom& room, const Rules& rules) {
  levels::LevelPlan plan{.cell = 1.5F, .mode = Mode::horde};
  levels::Grid grid(room.cells, plan.cell);
  levels::for_each_cell(Cell(0), room.cells - 1, [&](Cell cell) {
    grid.set(cell, levels::Fill::ward);
    if (cell.y == 0 && cell.x % 5 == 2 && cell.z % 5 == 1) {
      plan.lamps.push_back({grid.floor_of(cell, levels::level_up)});
    }
  });
  return std::make_shared<const levels::Level>(std::move(plan), std::move(grid), rules);
}

/// A horde that runs at the player. Its snapshots are written, not simulated, so that both sides
/// draw exactly the same moment. It fills the room from wall to wall, so a small horde is the front
/// of a large one.
class ChargingHorde {
public:
  ChargingHorde(render::window::Display& display, const BenchRoom& room, const Rules& rules)
      : level_(level_of(room, rules)),
        renderer_(display.assets(), *level_, rules, display.font(), render::gl::Quality::low),
        width_(room.cells.z * level_->grid().cell_metres()) {
    world_.players = {{.id = first_player, .pitch = room.pitch}};
    world_.characters = {
        {first_player, {2.5F, room.height_metres, width_ / 2}, {1, 0, 0}, {}, 100}};
  }

  void muster(std::uint32_t zombies) {
    constexpr float spacing = 0.55F;
    constexpr float front = 9;
    const auto abreast = static_cast<std::uint32_t>(width_ / spacing);
    renderer_.forget();
    world_.characters.resize(1);
    for (std::uint32_t index = 0; index < zombies; ++index) {
      render::scene::Chance chance(~index);
      const std::uint32_t row = index / abreast;
      const Vec3 place{front + row * spacing, 0, (index % abreast + 0.5F) * width_ / abreast};
      const Vec3 forward = levels::turned({-1, 0, 0}, levels::level_up, chance.around(0.3F));
      world_.characters.push_back(
          {.id = ZombieId(index + 1),
           .position = place + levels::flattened(chance.in_cube(0.12F), levels::level_up),
           .forward = forward,
           .velocity = {-2.2F, 0, 0},
           .health = 100,
           .activity = Activity::running,
           .mind = Mind::hunting});
    }
  }

  /// Moves everybody on by a tick, and draws them. Returns the number of draw calls.
  int draw_frame() {
    for (Character& character : world_.characters)
      character.position += character.velocity * tick_seconds;
    advance(tick_seconds);
    return redraw();
  }

  /// The camera stays where it was.
  void dismiss() {
    world_.characters.resize(1);
    advance(0);
  }

  int redraw() {
    const int calls = renderer_.draw(timeline_, {}, film_.viewport());
    render::gl::finish_drawing();
    return calls;
  }

  void use_optimisations(render::scene::Optimisations optimisations) {
    renderer_.use_optimisations(optimisations);
  }
  assets::Image picture() const { return film_.viewport().read(); }

private:
  void advance(float seconds) {
    ++world_.tick;
    timeline_.take({std::make_shared<const WorldSnapshot>(world_)});
    timeline_.catch_up();
    renderer_.advance(timeline_, timeline_.gaze_of(world_.characters[0]), seconds, seconds);
  }

  Shared<levels::Level> level_;
  render::world::WorldRenderer renderer_;
  float width_;
  render::gl::Target film_{bench_picture, render::gl::TexelFormat::colour};
  WorldSnapshot world_;
  render::scene::Timeline timeline_;
};

/// Throws std::logic_error unless the zombies change much of the picture, and much the same part of
/// it on both sides. Ours changes a little less, because impostors cast no shadows.
void check_that_both_show_them(const assets::Image& empty, const assets::Image& ours,
                               const assets::Image& peers) {
  float in_ours = 0;
  float in_peers = 0;
  float in_both = 0;
  const float share = 4.0F / static_cast<float>(empty.rgba.size());
  for (std::size_t green = 1; green < empty.rgba.size(); green += 4) {
    const auto shows = [&](const assets::Image& image) {
      return std::abs(image.rgba[green] - empty.rgba[green]) > 3;
    };
    in_ours += shows(ours) ? share : 0;
    in_peers += shows(peers) ? share : 0;
    in_both += shows(ours) && shows(peers) ? share : 0;
  }
  spdlog::info("they change {:.1f}% of our picture, {:.1f}% of the peer's, and {:.1f}% of both",
               100 * in_ours, 100 * in_peers, 100 * in_both);
  if (in_both < 0.05F || in_both < 0.75F * std::max(in_ours, in_peers)) {
    throw std::logic_error("the benchmark's two pictures do not show the same horde");
  }
}

struct FrameCosts {
  Timings timings;
  int most_calls = 0;
};

/// The two sides take turns, so that both suffer alike when the machine is busy.
void bench_onslaught(ChargingHorde& charge, const BenchRoom& room, std::uint32_t zombies,
                     std::vector<BenchRow>& rows) {
  constexpr int warm_up_frames = 24;  // Most portraits are painted in these.
  constexpr int our_frames_a_round = 6;
  spdlog::info("{} zombies in the {}", zombies, room.name);
  charge.muster(zombies);
  for (int frame = 0; frame < warm_up_frames; ++frame) charge.draw_frame();
  FrameCosts ours;
  FrameCosts peer;
  const auto time_frame = [&](render::scene::Optimisations optimisations, FrameCosts& costs) {
    charge.use_optimisations(optimisations);
    costs.timings.add([&] { costs.most_calls = std::max(costs.most_calls, charge.draw_frame()); });
  };
  for (int round = 0; round < room.rounds; ++round) {
    for (int frame = 0; frame < our_frames_a_round; ++frame) time_frame({}, ours);
    time_frame(no_optimisations, peer);
  }

  const assets::Image peer_picture = charge.picture();
  charge.use_optimisations({});
  charge.redraw();
  const assets::Image our_picture = charge.picture();
  charge.dismiss();
  charge.redraw();
  check_that_both_show_them(charge.picture(), our_picture, peer_picture);
  rows.push_back({room.name, zombies, ours.timings.median() * 1000, peer.timings.median() * 1000,
                  "untuned", "ms/frame"});
  rows.push_back({room.name + " calls", zombies, static_cast<float>(ours.most_calls),
                  static_cast<float>(peer.most_calls), "untuned", "calls/frame"});
}

void bench_venue(render::window::Display& display, const BenchRoom& room, const Rules& rules,
                 std::vector<BenchRow>& rows) {
  ChargingHorde charge(display, room, rules);
  // The peer's first frame also builds the scenery that is out of sight, which must not be timed.
  charge.use_optimisations(no_optimisations);
  charge.draw_frame();
  charge.use_optimisations({});
  for (const std::uint32_t zombies : room.hordes) bench_onslaught(charge, room, zombies, rows);
}

/// Times whole frames along the autopilot's way through the floor. They have the HUD, and are read
/// back as a window's would be.
void bench_first_floor(render::window::Display& display, const app::DataFolder& data,
                       unsigned threads, std::vector<BenchRow>& rows) {
  constexpr int ticks_between_frames = 30;
  constexpr Ticks longest_walk = 10 * 60 * ticks_per_second;
  const bus::Setting setting{app::floors_in(data.floor_files("story/1")), data.rules(), 1};
  bus::Runtime runtime(threads);
  app::LocalGame game(runtime, setting, game::Game::script({.mode = Mode::story, .bots = 1}), {});
  render::RenderActor render(display, setting.floors, setting.rules,
                             {.spectate = true, .quality = render::gl::Quality::low});
  render.load();
  bus::Subscription& subscription = game.services().add(render, bus::Thread::owner);
  Timings timings;
  std::uint32_t frames = 0;
  for (game.step(); game.bus().world()->chapter.floor == 0; game.step()) {
    if (game.bus().tick() > longest_walk) throw std::logic_error("the autopilot lost its way");
    if (game.bus().tick() % ticks_between_frames != 0) {
      render.follow(subscription);
      continue;
    }
    timings.add([&] {
      render.follow(subscription);
      render.screenshot();
    });
    ++frames;
  }
  rows.push_back(
      {.name = "story/1", .size = frames, .ours = timings.median() * 1000, .unit = "ms/frame"});
  rows.push_back({.name = "story/1 p95",
                  .size = frames,
                  .ours = timings.percentile(95) * 1000,
                  .unit = "ms/frame"});
}

}  // namespace

std::vector<BenchRow> bench_render(const app::DataFolder& data, unsigned threads) {
  render::window::Display display(data.assets(), bench_picture, true);
  spdlog::info("drawing with {}", render::gl::renderer_name());
  std::vector<BenchRow> rows;
  bench_venue(display, {"corridor", {54, 2, 3}, {100, 1000}, 7}, *data.rules(), rows);
  bench_venue(display, {"hall", {48, 5, 36}, {1000, 10'000}, 3, 3, -0.25F}, *data.rules(), rows);
  bench_first_floor(display, data, threads, rows);
  return rows;
}

}  // namespace zombs::bench
