#include "render/ui/hud/scoreboard.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "levels/physics/queries.hpp"
#include "render/canvas/colours.hpp"

namespace zombs::render::ui {
namespace {

constexpr float table_width = 460;

void draw_table(canvas::Canvas& canvas, const WorldSnapshot& world, PlayerId viewer, Team team,
                canvas::Point pen) {
  constexpr std::size_t most_rows = 12;
  constexpr canvas::Point head_size{table_width, 46};
  constexpr canvas::Point row_size{table_width, 30};
  constexpr float kills_right = table_width - 105;
  constexpr float deaths_right = table_width - 20;
  const std::vector<const PlayerStatus*> ranking = ranking_of(world, team);
  const std::size_t rows = std::min(ranking.size(), most_rows);

  canvas.rectangle(pen, head_size + canvas::Point(0, rows * row_size.y + 8),
                   {0.02F, 0.03F, 0.045F, 0.9F});
  canvas.rectangle(pen, {table_width, 3}, hud_colour_of(team));
  const std::string heading =
      team == Team::none
          ? fmt::format("First to {}", world.contest.score_limit)
          : fmt::format("{}   {} / {}", team == Team::red ? "Red" : "Blue",
                        world.contest.team_scores.of(team), world.contest.score_limit);
  canvas.text(heading, pen + canvas::Point(18, 32), {20, hud_colour_of(team), canvas::Face::bold});
  canvas.text("KILLS", pen + canvas::Point(kills_right, 31),
              {13, canvas::colours::dim, canvas::Face::plain, canvas::Align::right});
  canvas.text("DEATHS", pen + canvas::Point(deaths_right, 31),
              {13, canvas::colours::dim, canvas::Face::plain, canvas::Align::right});
  pen.y += head_size.y;

  const std::size_t own =
      std::ranges::find(ranking, levels::find_player(world, viewer)) - ranking.begin();
  for (std::size_t row = 0; row < rows; ++row, pen.y += row_size.y) {
    const std::size_t index = row + 1 == rows && own > row && own < ranking.size() ? own : row;
    const PlayerStatus& player = *ranking[index];
    const canvas::Rgba colour = index == own ? canvas::colours::hint : canvas::colours::bone;
    canvas.rectangle(pen, row_size,
                     canvas::faded(colour, index == own   ? 0.16F
                                           : row % 2 == 0 ? 0.04F
                                                          : 0));
    const auto draw_number = [&](std::int64_t number, float right, canvas::Rgba shown,
                                 canvas::Face face) {
      canvas.text(std::to_string(number), pen + canvas::Point(right, 21),
                  {17, shown, face, canvas::Align::right});
    };
    draw_number(static_cast<std::int64_t>(index) + 1, 38, canvas::colours::dim,
                canvas::Face::plain);
    canvas.text(nickname_of(player.id, world, viewer), pen + canvas::Point(56, 21), {17, colour});
    canvas.text(ping_of(player.id, world), pen + canvas::Point(kills_right - 50, 21),
                {13, canvas::colours::dim, canvas::Face::plain, canvas::Align::right});
    draw_number(player.tally.kills, kills_right, colour, canvas::Face::bold);
    draw_number(player.tally.deaths, deaths_right, canvas::colours::dim, canvas::Face::plain);
  }
}

}  // namespace

canvas::Rgba hud_colour_of(Team team) {
  if (team == Team::none) return canvas::colours::bone;
  return team == Team::red ? canvas::Rgba(1, 0.38F, 0.32F, 1) : canvas::Rgba(0.4F, 0.66F, 1, 1);
}

void draw_scoreboard(canvas::Canvas& canvas, const WorldSnapshot& world, PlayerId viewer,
                     float top) {
  const float middle = canvas.size().x / 2;
  if (!world.contest.teams) {
    return draw_table(canvas, world, viewer, Team::none, {middle - table_width / 2, top});
  }
  draw_table(canvas, world, viewer, Team::red, {middle - table_width - 8, top});
  draw_table(canvas, world, viewer, Team::blue, {middle + 8, top});
}

std::string nickname_of(CharacterId character, const WorldSnapshot& world, PlayerId viewer) {
  if (character == viewer) return "You";
  if (const PersonStatus* person = levels::find_person(world, character)) return person->name;
  return character.kind() == Kind::player ? fmt::format("Bot {}", character.number()) : "A zombie";
}

std::string ping_of(CharacterId character, const WorldSnapshot& world) {
  const PersonStatus* person = levels::find_person(world, character);
  if (person == nullptr) return "";
  return person->is_away ? "away" : fmt::format("{} ms", person->ping_ms);
}

std::vector<const PlayerStatus*> ranking_of(const WorldSnapshot& world, Team team) {
  std::vector<const PlayerStatus*> ranking;
  for (const PlayerStatus& player : world.players) {
    if (player.team == team) ranking.push_back(&player);
  }
  std::ranges::sort(ranking, {}, [](const PlayerStatus* player) {
    return std::tuple(-player->tally.score, player->tally.deaths, player->id.number());
  });
  return ranking;
}

std::string place_of(const PlayerStatus& player, const WorldSnapshot& world) {
  constexpr std::array suffixes{"th", "st", "nd", "rd"};
  const auto place = 1 + std::ranges::count_if(world.players, [&](const PlayerStatus& other) {
                       return other.tally.score > player.tally.score;
                     });
  const bool is_regular = place % 10 > 3 || place % 100 / 10 == 1;
  return fmt::format("{}{} of {}", place, suffixes[is_regular ? 0 : place % 10],
                     world.players.size());
}

std::string verdict_of(const WorldSnapshot& world, PlayerId viewer) {
  if (!world.contest.winner) return "Nobody wins.";
  if (const Team team = levels::winning_team(world); team != Team::none)
    return fmt::format("The {} team wins.", name_of(team));
  const PlayerStatus* winner = levels::find_player(world, world.contest.winner);
  if (winner == nullptr) return "The winner has left.";
  return winner->id == viewer ? "You win." : nickname_of(winner->id, world, viewer) + " wins.";
}

}  // namespace zombs::render::ui
