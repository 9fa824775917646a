#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "messages/rules/rules.hpp"
#include "render/scene/models/model_batches.hpp"

namespace zombs::render::scene {

/// `models` is what `Rules::models_of` gives for the kind. A kind that is like another needs no
/// model of its own, so it is no fault if it has none and names none.
template <KindIndex Kind>
std::vector<ModelChoice> model_choices(Kind kind, std::span<const std::string_view> models,
                                       const Rules& rules) {
  std::vector<ModelChoice> choices;
  for (const Kind each : rules.lineage_of(kind)) {
    const std::string_view name = models[choices.size()];
    const auto& row = rules.of(each);
    choices.push_back({name, !row.like || !row.model.empty() || name != rules.names.of(each)});
  }
  return choices;
}

/// A kind's model, or else that of the kind that it is like, or else a placeholder.
template <KindIndex Kind>
ModelId load_model_of(Kind kind, const Rules& rules, const levels::Box& stand_in,
                      ModelBatches& batches) {
  return batches.load(model_choices(kind, rules.models_of(kind), rules), stand_in);
}

}  // namespace zombs::render::scene
