#include "render/ui/hud/scoreboard.hpp"

#include <fmt/core.h>

#include "levels/physics/queries.hpp"
#include "render/canvas/inks.hpp"
#include "render/ui/hud/standings.hpp"

namespace zombs {
namespace {

constexpr float table_width = 460;

void draw_table(Canvas& canvas, const WorldSnapshot& world, PlayerId viewer, Team team, Point pen) {
  constexpr std::size_t most_rows = 12;
  constexpr Point head_size{table_width, 46};
  constexpr Point row_size{table_width, 30};
  constexpr float kills_right = table_width - 105;
  constexpr float deaths_right = table_width - 20;
  const std::vector<const PlayerStatus*> ranking = ranking_of(world, team);
  const std::size_t rows = std::min(ranking.size(), most_rows);

  canvas.rectangle(pen, head_size + Point(0, rows * row_size.y + 8), {0.02F, 0.03F, 0.045F, 0.9F});
  canvas.rectangle(pen, {table_width, 3}, ink_of(team));
  const std::string heading =
      team == Team::none
          ? fmt::format("First to {}", world.contest.score_limit)
          : fmt::format("{}   {} / {}", team == Team::red ? "Red" : "Blue",
                        world.contest.team_scores.of(team), world.contest.score_limit);
  canvas.text(heading, pen + Point(18, 32), {20, ink_of(team), Face::bold});
  canvas.text("KILLS", pen + Point(kills_right, 31), {13, inks::dim, Face::plain, Align::right});
  canvas.text("DEATHS", pen + Point(deaths_right, 31), {13, inks::dim, Face::plain, Align::right});
  pen.y += head_size.y;

  const std::size_t own = std::ranges::find(ranking, find_player(world, viewer)) - ranking.begin();
  for (std::size_t row = 0; row < rows; ++row, pen.y += row_size.y) {
    const std::size_t index = row + 1 == rows && own > row && own < ranking.size() ? own : row;
    const PlayerStatus& player = *ranking[index];
    const Ink ink = index == own ? inks::hint : inks::bone;
    canvas.rectangle(pen, row_size, faded(ink, index == own ? 0.16F : row % 2 == 0 ? 0.04F : 0));
    const auto draw_number = [&](std::int64_t number, float right, Ink shown, Face face) {
      canvas.text(std::to_string(number), pen + Point(right, 21), {17, shown, face, Align::right});
    };
    draw_number(static_cast<std::int64_t>(index) + 1, 38, inks::dim, Face::plain);
    canvas.text(nickname_of(player.id, world, viewer), pen + Point(56, 21), {17, ink});
    canvas.text(ping_of(player.id, world), pen + Point(kills_right - 50, 21),
                {13, inks::dim, Face::plain, Align::right});
    draw_number(player.tally.kills, kills_right, ink, Face::bold);
    draw_number(player.tally.deaths, deaths_right, inks::dim, Face::plain);
  }
}

}  // namespace

Ink ink_of(Team team) {
  if (team == Team::none) return inks::bone;
  return team == Team::red ? Ink(1, 0.38F, 0.32F, 1) : Ink(0.4F, 0.66F, 1, 1);
}

void draw_scoreboard(Canvas& canvas, const WorldSnapshot& world, PlayerId viewer, float top) {
  const float middle = canvas.size().x / 2;
  if (!world.contest.teams) {
    return draw_table(canvas, world, viewer, Team::none, {middle - table_width / 2, top});
  }
  draw_table(canvas, world, viewer, Team::red, {middle - table_width - 8, top});
  draw_table(canvas, world, viewer, Team::blue, {middle + 8, top});
}

}  // namespace zombs
