#include <spdlog/spdlog.h>

#include "actors/game.hpp"
#include "render/chance.hpp"
#include "render/display.hpp"
#include "render/gl/driver.hpp"
#include "render/render_actor.hpp"
#include "render/stage.hpp"
#include "tools/bench/benchmarks.hpp"

namespace zombs {
namespace {

constexpr glm::ivec2 bench_picture{640, 360};
constexpr Savings no_savings{.culling = false, .instancing = false, .detail_levels = false};

/// A room in which a horde runs at the player from one end.
struct Venue {
  std::string name;
  Cell cells;
  float lookout_metres = 0;  ///< How high above the floor he is.
  float pitch = 0;
};

Shared<Level> level_of(const Venue& venue, const Rules& rules) {
  LevelPlan plan{.cell = 1.5F, .mode = Mode::horde};
  Grid grid(venue.cells, plan.cell);
  for_each_cell(Cell(0), venue.cells - 1, [&](Cell cell) {
    grid.set(cell, Fill::ward);
    if (cell.y == 0 && cell.x % 5 == 2 && cell.z % 5 == 1) {
      plan.lamps.push_back({grid.floor_of(cell, level_up)});
    }
  });
  return std::make_shared<const Level>(std::move(plan), std::move(grid), rules);
}

/// Its snapshots are written, not simulated, so that both sides draw the very same moment. The
/// horde fills the room from wall to wall, so a small one is the front of a large one.
class Onslaught {
public:
  Onslaught(Display& display, const Venue& venue, const Rules& rules)
      : level_(level_of(venue, rules)),
        stage_(display.assets(), *level_, rules, display.font(), Quality::low),
        width_(venue.cells.z * level_->grid().cell_metres()) {
    world_.players = {{.id = first_player, .pitch = venue.pitch}};
    world_.figures = {{first_player, {2.5F, venue.lookout_metres, width_ / 2}, {1, 0, 0}, {}, 100}};
  }

  void muster(std::uint32_t zombies) {
    constexpr float spacing = 0.55F;
    constexpr float front = 9;
    const auto abreast = static_cast<std::uint32_t>(width_ / spacing);
    stage_.forget();
    world_.figures.resize(1);
    for (std::uint32_t index = 0; index < zombies; ++index) {
      Chance chance(~index);
      const std::uint32_t row = index / abreast;
      const Vec3 place{front + row * spacing, 0, (index % abreast + 0.5F) * width_ / abreast};
      const Vec3 forward = turned({-1, 0, 0}, level_up, chance.around(0.3F));
      world_.figures.push_back({.id = ZombieId(index + 1),
                                .position = place + flattened(chance.in_cube(0.12F), level_up),
                                .forward = forward,
                                .velocity = {-2.2F, 0, 0},
                                .health = 100,
                                .activity = Activity::running,
                                .mind = Mind::hunting});
    }
  }

  /// The next tick's.
  void draw_frame() {
    ++world_.tick;
    for (Figure& figure : world_.figures) figure.position += figure.velocity * tick_seconds;
    timeline_.take({std::make_shared<const WorldSnapshot>(world_)});
    timeline_.catch_up();
    stage_.advance(timeline_, timeline_.gaze_of(world_.figures[0]), tick_seconds, tick_seconds);
    redraw();
  }

  void redraw() {
    calls_ = stage_.draw(timeline_, {}, film_.viewport());
    finish_drawing();
  }

  void use_savings(Savings savings) { stage_.use_savings(savings); }
  Image picture() const { return film_.viewport().read(); }
  float draw_calls() const { return static_cast<float>(calls_); }

private:
  Shared<Level> level_;
  Stage stage_;
  float width_;
  Target film_{bench_picture, TexelFormat::colour};
  WorldSnapshot world_;
  Timeline timeline_;
  int calls_ = 0;
};

/// Throws std::logic_error unless the zombies change much of the picture, and much the same part of
/// it on both sides.
void check_that_both_show_them(const Image& empty, const Image& ours, const Image& peers) {
  float in_ours = 0;
  float in_peers = 0;
  float in_both = 0;
  const float share = 4.0F / static_cast<float>(empty.rgba.size());
  for (std::size_t green = 1; green < empty.rgba.size(); green += 4) {
    const auto shows = [&](const Image& image) {
      return std::abs(image.rgba[green] - empty.rgba[green]) > 3;
    };
    in_ours += shows(ours) ? share : 0;
    in_peers += shows(peers) ? share : 0;
    in_both += shows(ours) && shows(peers) ? share : 0;
  }
  spdlog::info("they change {:.1f}% of our picture, {:.1f}% of the peer's, and {:.1f}% of both",
               100 * in_ours, 100 * in_peers, 100 * in_both);
  if (in_both < 0.05F || in_both < 0.85F * std::max(in_ours, in_peers)) {
    throw std::logic_error("the benchmark's two pictures do not show the same horde");
  }
}

void bench_venue(Display& display, const Venue& venue, const Rules& rules,
                 std::initializer_list<std::uint32_t> hordes, std::vector<BenchRow>& rows) {
  Onslaught onslaught(display, venue, rules);
  for (int frame = 0; frame < 30; ++frame) onslaught.draw_frame();
  const Image empty = onslaught.picture();
  for (const std::uint32_t zombies : hordes) {
    spdlog::info("{} zombies in the {}", zombies, venue.name);
    onslaught.muster(zombies);
    onslaught.use_savings({});
    const Timings ours(60, 41, [&] { onslaught.draw_frame(); });
    const Image our_picture = onslaught.picture();
    const float our_calls = onslaught.draw_calls();
    if (getenv("SHOTS")) save_png(fmt::format("/tmp/draw/{}{}.png", venue.name, zombies), our_picture);  //DEV
    if (getenv("QUICK")) { rows.push_back({venue.name, zombies, ours.median() * 1000, our_calls}); continue; } //DEV

    onslaught.use_savings(no_savings);
    const Timings peer(0, 3, [&] { onslaught.redraw(); });
    if (getenv("SHOTS")) save_png(fmt::format("/tmp/draw/{}{}peer.png", venue.name, zombies), onslaught.picture());  //DEV
    check_that_both_show_them(empty, our_picture, onslaught.picture());
    rows.push_back({venue.name, zombies, ours.median() * 1000, peer.median() * 1000, "untuned",
                    "ms/frame"});
    rows.push_back(
        {"draw calls", zombies, our_calls, onslaught.draw_calls(), "untuned", "calls/frame"});
  }
}

/// The whole frame, with the HUD and read back as a window's would be, all along the autopilot's
/// way through the floor.
void bench_first_floor(Display& display, const DataFolder& data, unsigned threads,
                       std::vector<BenchRow>& rows) {
  constexpr int ticks_between_frames = 15;
  constexpr Ticks longest_walk = 10 * 60 * ticks_per_second;
  const Setting setting{floors_in(data.floor_files("story/1")), data.rules(), 1};
  Runtime runtime(threads);
  Game game(runtime, setting, Game::script({.mode = Mode::story, .bots = 1}));
  RenderActor render(display, setting.floors, setting.rules,
                     {.spectate = true, .quality = Quality::low});
  Attendance& attendance = game.audience().attend(Address(Kind::render), RenderActor::interest());
  Timings timings;
  std::uint32_t frames = 0;
  for (game.step(); game.bus().world()->chapter.floor == 0; game.step()) {
    if (game.bus().tick() > longest_walk) throw std::logic_error("the autopilot lost its way");
    if (game.bus().tick() % ticks_between_frames != 0) {
      render.follow(attendance);
      continue;
    }
    timings.add([&] {
      render.follow(attendance);
      render.screenshot();
    });
    ++frames;
    if (getenv("SHOTS") && frames % 40 == 0) save_png(fmt::format("/tmp/draw/story{:03}.png", frames), render.screenshot());  //DEV
  }
  rows.push_back({.name = "story/1", .size = frames, .ours = timings.median() * 1000, .unit = "ms/frame"});
  rows.push_back({.name = "story/1 p95", .size = frames, .ours = timings.percentile(95) * 1000, .unit = "ms/frame"});
}

}  // namespace

std::vector<BenchRow> bench_render(const DataFolder& data, unsigned threads) {
  Display display(data.assets(), bench_picture, true);
  spdlog::info("drawing with {}", renderer_name());
  std::vector<BenchRow> rows;
  if (!getenv("STORY")) { //DEV
  bench_venue(display, {"corridor", {54, 2, 3}}, *data.rules(), {100, 1000}, rows);
  bench_venue(display, {"hall", {48, 5, 36}, 3, -0.25F}, *data.rules(), {10'000}, rows);
  } //DEV
  if (!getenv("CROWD")) //DEV
  bench_first_floor(display, data, threads, rows);
  return rows;
}

}  // namespace zombs
