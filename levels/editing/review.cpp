#include "levels/editing/review.hpp"

#include "levels/format/level_file.hpp"
#include "levels/navigation/proof.hpp"
#include "messages/codec/toml.hpp"

namespace zombs {
namespace {

using Weight = DraftProblem::Weight;

/// With this for a file's name, a problem reads "line:12:3: ...".
constexpr const char* nameless = "line";

std::optional<ThingRef> ref_to(std::string_view list, std::size_t index) {
  const std::optional<ThingKind> kind = kind_of_list(list);
  return kind ? std::optional(ThingRef{*kind, index}) : std::nullopt;
}

void add_findings(Review& review, const Value& file, const Rules& rules) {
  const Proof proof = prove(*review.level, *review.start, means_of(*review.start), rules);
  for (const Finding& finding : proof.findings) {
    const Place place = file.at(finding.list).items.at(finding.index).place;
    review.problems.push_back({located(nameless, place, finding.cause),
                               finding.is_fatal ? Weight::dead_end : Weight::warning,
                               ref_to(finding.list, finding.index)});
  }
}

void check_next(Review& review, const Value& file, const std::filesystem::path& folder,
                const GameKnowledge& game) {
  const std::string& next = review.level->plan().next;
  if (next.empty()) return;
  try {
    game.find_level(next, folder);
  } catch (const BadInput&) {
    review.problems.push_back(
        {located(nameless, file.at("next").place, "next: there is no level '" + next + "'"),
         Weight::dead_end});
  }
}

}  // namespace

Review review_edition(const Edition& edition, const std::filesystem::path& folder,
                      const GameKnowledge& game) {
  Review review{edition, edition.text()};
  try {
    const Value file = parse_toml(review.text, nameless);
    const LevelSurvey survey = survey_level(file, *game.rules);
    review.level = survey.level;
    review.start = game.first_start(*review.level);
    review.areas = walking_areas(*review.level);
    for (const LevelFault& fault : survey.faults) {
      review.problems.push_back(
          {fault.text, Weight::fault, ref_to(fault.culprit.list, fault.culprit.index)});
    }
    check_next(review, file, folder, game);
    if (!review.start) {
      review.problems.push_back({"There is nowhere for a body to stand yet. Draw a room."});
      return review;
    }
    review.access = access_by_keys(*review.level, review.start->position);
    if (survey.faults.empty()) add_findings(review, file, *game.rules);
  } catch (const BadInput& error) {
    review.problems.push_back({error.what()});
  }
  return review;
}

}  // namespace zombs
