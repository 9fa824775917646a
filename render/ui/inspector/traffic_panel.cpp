#include "render/ui/inspector/traffic_panel.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <imgui.h>

#include "messages/reference.hpp"

namespace zombs::render::ui {
namespace {

using TrafficRow = std::pair<float, std::string_view>;

void show_bars(const char* heading, std::vector<TrafficRow> rows, int decimals) {
  constexpr float bar_column = 170;
  std::erase_if(rows, [](const TrafficRow& row) { return row.first == 0; });
  std::sort(rows.rbegin(), rows.rend());
  float sum = 0;
  for (const TrafficRow& row : rows) sum += row.first;
  ImGui::Spacing();
  ImGui::TextDisabled("%s: %.*f", heading, decimals, static_cast<double>(sum));
  ImGui::Separator();
  for (const auto& [amount, name] : rows) {
    ImGui::TextUnformatted(name.data(), name.data() + name.size());
    ImGui::SameLine(bar_column);
    ImGui::ProgressBar(amount / sum, {-1, ImGui::GetTextLineHeight()},
                       fmt::format("{:.{}f}", amount, decimals).c_str());
  }
}

}  // namespace

void show_traffic(const bus::Traffic& traffic) {
  std::vector<TrafficRow> kinds;
  kinds.reserve(kind_count);
  for (std::size_t kind = 0; kind < kind_count; ++kind) {
    kinds.emplace_back(traffic.seconds[kind] * 1000 / ticks_per_second,
                       name_of(static_cast<Kind>(kind)));
  }
  show_bars("Milliseconds in a tick, on all threads", std::move(kinds), 3);
  std::vector<TrafficRow> types;
  types.reserve(traffic.messages.size());
  for (std::size_t type = 0; type < traffic.messages.size(); ++type) {
    types.emplace_back(traffic.messages[type], message_reference()[type].name);
  }
  show_bars("Messages in a second", std::move(types), 0);
}

}  // namespace zombs::render::ui
