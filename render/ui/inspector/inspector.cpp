#include "render/ui/inspector/inspector.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <imgui.h>

#include "levels/physics/queries.hpp"
#include "messages/codec/json.hpp"
#include "messages/reference.hpp"
#include "render/ui/inspector/overlay.hpp"
#include "render/ui/inspector/traffic_panel.hpp"

namespace zombs {
namespace {

std::string briefly(const Value& value) {
  if (value.shape == Value::Shape::real) return fmt::format("{:.5g}", value.real);
  if (value.shape == Value::Shape::text) return value.text;
  if (value.shape != Value::Shape::list) return to_json(value);
  std::string items;
  for (const Value& item : value.items) items += (items.empty() ? "" : ", ") + briefly(item);
  return "[" + items + "]";
}

bool needs_a_branch(const Value& value) {
  constexpr std::size_t most_in_a_line = 6;
  return value.shape == Value::Shape::table || value.items.size() > most_in_a_line ||
         (!value.items.empty() && value.items[0].shape >= Value::Shape::list);
}

void show_heading(const char* text) {
  ImGui::Spacing();
  ImGui::TextDisabled("%s", text);
  ImGui::Separator();
}

}  // namespace

void Inspector::select(Address actor) {
  actor_ = actor;
  backstage_.probe.watch(actor);
  typed_ = {};
  if (actor) actor.text().copy(typed_.data(), typed_.size() - 1);
  wanted_tab_ = Tab::actor;
}

void Inspector::ask_why(MessageId id) {
  constexpr std::size_t most_effects = 100;
  const Question asked = backstage_.probe.ask([id](const Chronicle& chronicle) {
    return Question{chronicle.chain_to(id), chronicle.effects_of(id, most_effects)};
  });
  if (!asked.chain.empty()) question_ = asked;
  wanted_tab_ = Tab::causes;
}

void Inspector::show(const InspectedScene& scene) {
  const Shared<Value> state = backstage_.probe.watched_state();
  draw_overlay(scene, actor_, state.get());
  ImGui::SetNextWindowPos({scene.size.x, 0});
  ImGui::SetNextWindowSize({ImGui::GetIO().DisplaySize.x - scene.size.x, scene.size.y});
  if (ImGui::Begin("Inspector", nullptr, ImGuiWindowFlags_NoDecoration) &&
      ImGui::BeginTabBar("tabs")) {
    const std::optional<Tab> wanted = std::exchange(wanted_tab_, std::nullopt);
    const auto show_tab = [&](const char* name, Tab tab, const auto& contents) {
      if (!ImGui::BeginTabItem(name, nullptr, tab == wanted ? ImGuiTabItemFlags_SetSelected : 0))
        return;
      if (ImGui::BeginChild(name)) contents();
      ImGui::EndChild();
      ImGui::EndTabItem();
    };
    show_tab("Actor", Tab::actor, [&] { show_chooser(scene), show_actor(state.get()); });
    show_tab("Why", Tab::causes, [&] { show_causes(); });
    show_tab("Traffic", Tab::traffic, [&] { show_traffic(backstage_.probe.traffic()); });
    ImGui::EndTabBar();
  }
  ImGui::End();
}

void Inspector::show_chooser(const InspectedScene& scene) {
  constexpr std::size_t most_listed = 20;
  ImGui::SetNextItemWidth(160);
  if (ImGui::InputTextWithHint("##address", "zombie/12", typed_.data(), typed_.size())) {
    actor_ = Address::parse(typed_.data()).value_or(Address());
    backstage_.probe.watch(actor_);
  }
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-1);
  if (!ImGui::BeginCombo("##nearest", "Nearest", ImGuiComboFlags_HeightLarge)) return;
  std::vector<std::pair<float, const Character*>> characters;
  characters.reserve(scene.world.characters.size());
  for (const Character& character : scene.world.characters) {
    characters.emplace_back(glm::distance(character.position, scene.lens.position), &character);
  }
  std::sort(characters.begin(), characters.end());
  characters.resize(std::min(characters.size(), most_listed));
  for (const auto& [metres, character] : characters) {
    const std::string kind(character->is_zombie() ? name_of(character->zombie_kind) : "");
    if (ImGui::Selectable(
            fmt::format("{0}  {1}  {2:.0f} m###{0}", character->id.text(), kind, metres).c_str())) {
      select(character->id);
    }
  }
  for (const Address service : std::array<Address, 2>{the_director, the_pathfinder}) {
    if (ImGui::Selectable(service.text().c_str())) select(service);
  }
  ImGui::EndCombo();
}

void Inspector::show_actor(const Value* state) {
  constexpr std::size_t most_messages = 8;
  if (!actor_)
    return ImGui::TextWrapped("Click a zombie, a player, a door or a pickup, or type an address.");
  if (actor_.kind() == Kind::zombie) show_overlay_key();
  show_heading("Last messages: click one to ask why");
  show_messages("last", backstage_.probe.ask([&](const Chronicle& chronicle) {
    return chronicle.last_involving(actor_, most_messages);
  }));
  show_heading("State");
  if (state == nullptr) return ImGui::TextDisabled("There is no such actor now.");
  for (const Value& field : state->items) {
    ImGui::SetNextItemOpen(field.key == "brain", ImGuiCond_Once);
    show_field(field, field.key);
  }
}

void Inspector::show_field(const Value& field, const std::string& name) {
  constexpr float value_column = 190;
  if (needs_a_branch(field)) {
    if (!ImGui::TreeNode(name.c_str())) return;
    for (std::size_t i = 0; i < field.items.size(); ++i) {
      show_field(field.items[i],
                 field.shape == Value::Shape::table ? field.items[i].key : std::to_string(i));
    }
    return ImGui::TreePop();
  }
  ImGui::TreeNodeEx(name.c_str(), ImGuiTreeNodeFlags_Leaf | ImGuiTreeNodeFlags_NoTreePushOnOpen);
  ImGui::SameLine(value_column);
  const std::optional<Address> other = Address::parse(field.text);
  if (!other) return ImGui::TextUnformatted(briefly(field).c_str());
  if (ImGui::SmallButton((field.text + "##" + name).c_str())) select(*other);
}

void Inspector::show_causes() {
  if (question_.chain.empty()) return ImGui::TextWrapped("Click one of an actor's last messages.");
  const Envelope asked = question_.chain.back();
  ImGui::Text("#%llu %s", static_cast<unsigned long long>(asked.id),
              std::string(info_of(asked.body).name).c_str());
  ImGui::TextWrapped("%s", to_json(FieldsOf{asked.body}).c_str());
  for (const Address actor : {asked.from, asked.to}) {
    if (!is_in_rounds(actor.kind())) continue;
    ImGui::PushID(actor == asked.from ? 0 : 1);
    if (ImGui::SmallButton(actor.text().c_str())) select(actor);
    ImGui::PopID();
    ImGui::SameLine();
  }
  if (backstage_.playback.is_replay() && ImGui::SmallButton("Go to its tick")) {
    backstage_.playback.set_paused(true);
    backstage_.playback.seek(asked.tick);
  }
  ImGui::NewLine();
  show_heading("Its chain of causes, oldest first");
  if (const MessageId earlier = question_.chain.front().cause; earlier != no_cause) {
    ImGui::TextWrapped("It goes further back: zombs trace LOG --why %s",
                       std::to_string(earlier).c_str());
  }
  // A click changes the question, so each list is shown from a copy.
  const Question shown = question_;
  show_messages("chain", shown.chain);
  show_heading("What it caused");
  show_messages("effects", shown.effects);
}

void Inspector::show_messages(const char* name, std::span<const Envelope> messages) {
  if (messages.empty()) return ImGui::TextDisabled("None.");
  if (!ImGui::BeginTable(name, 3, ImGuiTableFlags_SizingFixedFit)) return;
  for (const Envelope& message : messages) {
    ImGui::TableNextColumn();
    const std::string tick = fmt::format("{}##{}", message.tick, message.id);
    if (ImGui::Selectable(tick.c_str(), false, ImGuiSelectableFlags_SpanAllColumns))
      ask_why(message.id);
    if (ImGui::IsItemHovered()) {
      ImGui::BeginTooltip();
      ImGui::PushTextWrapPos(ImGui::GetWindowWidth());
      ImGui::TextUnformatted(
          fmt::format("#{} {}", message.id, to_json(FieldsOf{message.body})).c_str());
      ImGui::PopTextWrapPos();
      ImGui::EndTooltip();
    }
    ImGui::TableNextColumn();
    ImGui::TextUnformatted(std::string(info_of(message.body).name).c_str());
    ImGui::TableNextColumn();
    const bool is_event = message.to.kind() == Kind::topic;
    ImGui::TextDisabled(
        "%s", (message.from.text() + (is_event ? "" : " → " + message.to.text())).c_str());
  }
  ImGui::EndTable();
}

}  // namespace zombs
