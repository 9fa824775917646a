#include "render/ui/inspector/inspector.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>
#include <imgui.h>

#include "levels/physics/queries.hpp"
#include "messages/codec/json.hpp"
#include "messages/reference.hpp"
#include "render/ui/inspector/overlay.hpp"
#include "render/ui/inspector/traffic_panel.hpp"

namespace zombs::render::ui {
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
  watch(actor);
  typed_ = {};
  if (actor) actor.text().copy(typed_.data(), typed_.size() - 1);
  wanted_tab_ = Tab::actor;
}

void Inspector::watch(Address actor) {
  if (std::exchange(actor_, actor) == actor) return;
  report_ = nullptr;
  asked_at_.reset();
}

void Inspector::send_questions(Ticks shown, bus::Outbox& out) {
  if (const auto id = std::exchange(to_explain_, std::nullopt)) out.send(the_app, Explain{*id});
  if (awaits_report_ || std::exchange(asked_at_, shown) == shown) return;
  awaits_report_ = true;
  out.send(the_app, Inspect{actor_});
}

void Inspector::take(const Inspected& answer) {
  awaits_report_ = false;
  if (answer.actor == actor_) report_ = answer.report.content;
}

void Inspector::take(const Explained& answer) {
  if (!answer.explanation->chain.empty()) explanation_ = answer.explanation.content;
  wanted_tab_ = Tab::causes;
}

void Inspector::forget_application() {
  awaits_report_ = false;
  asked_at_.reset();
}

void Inspector::show(const InspectedScene& scene) {
  draw_overlay(scene, actor_, report_ && report_->state ? &*report_->state : nullptr);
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
    show_tab("Actor", Tab::actor, [&] { show_chooser(scene), show_actor(scene.rules.names); });
    show_tab("Why", Tab::causes, [&] { show_causes(scene.rules.names); });
    show_tab("Traffic", Tab::traffic,
             [&] { show_traffic(report_ ? report_->traffic : bus::Traffic()); });
    ImGui::EndTabBar();
  }
  ImGui::End();
}

void Inspector::show_chooser(const InspectedScene& scene) {
  constexpr std::size_t most_listed = 20;
  ImGui::SetNextItemWidth(160);
  if (ImGui::InputTextWithHint("##address", "zombie/12", typed_.data(), typed_.size())) {
    watch(Address::parse(typed_.data()).value_or(Address()));
  }
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-1);
  if (!ImGui::BeginCombo("##nearest", "Nearest", ImGuiComboFlags_HeightLarge)) return;
  std::vector<std::pair<float, const Character*>> characters;
  characters.reserve(scene.world.characters.size());
  for (const Character& character : scene.world.characters) {
    characters.emplace_back(glm::distance(character.position, scene.view.position), &character);
  }
  std::sort(characters.begin(), characters.end());
  characters.resize(std::min(characters.size(), most_listed));
  for (const auto& [metres, character] : characters) {
    const std::string kind(character->is_zombie() ? scene.rules.names.of(character->zombie_kind)
                                                  : "");
    if (ImGui::Selectable(
            fmt::format("{0}  {1}  {2:.0f} m###{0}", character->id.text(), kind, metres).c_str())) {
      select(character->id);
    }
  }
  for (const Address service :
       std::array<Address, 3>{the_director, the_pathfinder, the_audio_mixer}) {
    if (ImGui::Selectable(service.text().c_str())) select(service);
  }
  ImGui::EndCombo();
}

void Inspector::show_actor(const KindNames& names) {
  if (!actor_)
    return ImGui::TextWrapped("Click a zombie, a player, a door or a pickup, or type an address.");
  if (actor_.kind() == Kind::zombie) show_overlay_key();
  // A click may choose another actor, and so drop the report.
  const Shared<bus::ActorReport> report = report_;
  if (!report) return;
  show_heading("Last messages: click one to ask why");
  show_messages("last", report->last_messages, names);
  if (is_service(actor_.kind())) return;
  show_heading("State");
  if (!report->state) return ImGui::TextDisabled("There is no such actor now.");
  for (const Value& field : report->state->items) {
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

void Inspector::show_causes(const KindNames& names) {
  constexpr std::size_t most_effects = 100;
  if (!explanation_) return ImGui::TextWrapped("Click one of an actor's last messages.");
  const Envelope& asked = explanation_->chain.back();
  ImGui::Text("#%llu %s", static_cast<unsigned long long>(asked.id),
              std::string(info_of(asked.body).name).c_str());
  ImGui::TextWrapped("%s", to_json(FieldsOf{asked.body}, names).c_str());
  for (const Address actor : {asked.from, asked.to}) {
    if (!is_in_rounds(actor.kind()) && !is_service(actor.kind())) continue;
    ImGui::PushID(actor == asked.from ? 0 : 1);
    if (ImGui::SmallButton(actor.text().c_str())) select(actor);
    ImGui::PopID();
    ImGui::SameLine();
  }
  if (playback_.is_replay() && ImGui::SmallButton("Go to its tick")) {
    playback_.set_paused(true);
    playback_.seek(asked.tick);
  }
  ImGui::NewLine();
  show_heading("Its chain of causes, oldest first");
  if (const MessageId earlier = explanation_->chain.front().cause; earlier != no_cause) {
    ImGui::TextWrapped("It goes further back: zombs trace LOG --why %s",
                       std::to_string(earlier).c_str());
  }
  show_messages("chain", explanation_->chain, names);
  show_heading("What it caused");
  std::vector<Envelope> effects;
  for (const Envelope& effect : explanation_->effects) {
    if (effect.cause == asked.id && effects.size() < most_effects) effects.push_back(effect);
  }
  show_messages("effects", effects, names);
}

void Inspector::show_messages(const char* name, std::span<const Envelope> messages,
                              const KindNames& names) {
  if (messages.empty()) return ImGui::TextDisabled("None.");
  if (!ImGui::BeginTable(name, 3, ImGuiTableFlags_SizingFixedFit)) return;
  for (const Envelope& message : messages) {
    ImGui::TableNextColumn();
    const std::string tick = fmt::format("{}##{}", message.tick, message.id);
    if (ImGui::Selectable(tick.c_str(), false, ImGuiSelectableFlags_SpanAllColumns))
      to_explain_ = message.id;
    if (ImGui::IsItemHovered()) {
      ImGui::BeginTooltip();
      ImGui::PushTextWrapPos(ImGui::GetWindowWidth());
      ImGui::TextUnformatted(
          fmt::format("#{} {}", message.id, to_json(FieldsOf{message.body}, names)).c_str());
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

}  // namespace zombs::render::ui
