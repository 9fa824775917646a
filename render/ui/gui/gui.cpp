#include "render/ui/gui/gui.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include <SDL.h>
#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

#include "messages/text/bad_input.hpp"

namespace zombs::render::ui {
namespace {

void dress_in_our_colours(ImGuiStyle& style) {
  constexpr ImVec4 (*grey)(float, float) = [](float light, float opacity) {
    return ImVec4(light * 0.92F, light, light * 1.04F, opacity);
  };
  const ImVec4 rust(0.48F, 0.14F, 0.12F, 1);
  const ImVec4 blood(0.68F, 0.19F, 0.15F, 1);
  style.WindowRounding = style.FrameRounding = style.GrabRounding = 3;
  ImVec4* const colours = style.Colors;
  colours[ImGuiCol_Text] = ImVec4(0.9F, 0.88F, 0.82F, 1);
  colours[ImGuiCol_WindowBg] = grey(0.07F, 0.93F);
  colours[ImGuiCol_ModalWindowDimBg] = grey(0, 0.55F);
  for (const ImGuiCol part : {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Tab,
                              ImGuiCol_TitleBg, ImGuiCol_TitleBgActive}) {
    colours[part] = grey(0.18F, 1);
  }
  for (const ImGuiCol part : {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive,
                              ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered}) {
    colours[part] = grey(0.3F, 1);
  }
  for (const ImGuiCol part :
       {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TabActive, ImGuiCol_PlotHistogram}) {
    colours[part] = rust;
  }
  for (const ImGuiCol part :
       {ImGuiCol_TabHovered, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_CheckMark}) {
    colours[part] = blood;
  }
}

/// The window's points to one of ImGui's units. The panels must still fit into a small window.
float scale_of(const window::Window& window) {
  constexpr canvas::Point least_size{800, 480};
  const canvas::Point room = canvas::Point(window.size_in_points()) / least_size;
  const float fitting = std::floor(4 * std::min(room.x, room.y)) / 4;
  return std::max(std::min(window.density(), fitting), 1.0F);
}

}  // namespace

Gui::Gui(window::Display& display) : display_(display), context_(ImGui::CreateContext()) {
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ClipboardUserData = &pasted_;
  io.SetClipboardTextFn = [](void* /*pasted*/, const char* text) { SDL_SetClipboardText(text); };
  io.GetClipboardTextFn = [](void* pasted) {
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    return static_cast<std::string*>(pasted)->assign(text ? text.get() : "").c_str();
  };
  dress_in_our_colours(ImGui::GetStyle());
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

Gui::~Gui() {
  SDL_StopTextInput();
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext(context_);
}

canvas::Point Gui::size_of(const window::Window& window) {
  return canvas::Point(window.size_in_points()) / scale_of(window);
}

bool Gui::wants(const SDL_Event& event) const {
  ImGui::SetCurrentContext(context_);
  const ImGuiIO& io = ImGui::GetIO();
  switch (event.type) {
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEWHEEL: return io.WantCaptureMouse;
    case SDL_KEYDOWN:
    case SDL_TEXTINPUT: return io.WantTextInput;
    default: return false;
  }
}

void Gui::begin(InputQueue& input) {
  constexpr float shortest_frame_seconds = 1e-6F;  // ImGui refuses a frame that takes no time.
  ImGui::SetCurrentContext(context_);
  ImGuiIO& io = ImGui::GetIO();
  const window::Window& window = display_.window();
  const canvas::Point size = size_of(window);
  const canvas::Point pixels_per_unit = canvas::Point(window.viewport().size) / size;
  io.DisplaySize = {size.x, size.y};
  io.DisplayFramebufferScale = {pixels_per_unit.x, pixels_per_unit.y};
  load_font(std::max(std::round(4 * pixels_per_unit.y) / 4, 1.0F));

  const auto now = std::chrono::steady_clock::now();
  const std::chrono::duration<float> passed = now - std::exchange(last_frame_, now);
  io.DeltaTime = std::max(passed.count(), shortest_frame_seconds);
  input.feed(io, scale_of(window));
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
}

/// Letters are rasterised at the size in pixels that they are shown at, so that they stay sharp.
void Gui::load_font(float pixels_per_unit) {
  constexpr float letter_units = 16;
  // Latin, Greek and Cyrillic; what labels need; punctuation; arrows; shapes.
  static constexpr ImWchar letters[] = {0x20,   0x52f,  zero_width_space, zero_width_space, 0x2010,
                                        0x203a, 0x2190, 0x2195,           0x25a0,           0x25cf,
                                        0};
  if (std::exchange(font_pixels_per_unit_, pixels_per_unit) == pixels_per_unit) return;
  ImGui_ImplOpenGL3_DestroyDeviceObjects();  // The next frame makes them anew, with this font.
  ImGuiIO& io = ImGui::GetIO();
  const std::filesystem::path font = display_.assets().shipped() / "fonts/DejaVuSans.ttf";
  io.Fonts->Clear();
  io.Fonts->AddFontFromFileTTF(font.c_str(), letter_units * pixels_per_unit, nullptr, letters);
  io.FontGlobalScale = 1 / pixels_per_unit;
}

void Gui::finish_unseen() {
  ImGui::SetCurrentContext(context_);
  ImGui::EndFrame();
}

void Gui::finish(const gl::Viewport& output) {
  ImGui::SetCurrentContext(context_);
  ImGui::Render();
  output.bind();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

std::string literal_label(std::string_view text) {
  std::string label;
  for (const char letter : printable(text)) {
    label += letter;
    if (letter == '#') label += "\u200b";
  }
  return label;
}

}  // namespace zombs::render::ui
