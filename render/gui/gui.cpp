#include "render/gui/gui.hpp"

#include <SDL.h>
#include <backends/imgui_impl_opengl3.h>
#include <backends/imgui_impl_sdl.h>
#include <imgui.h>

#include "render/input/text_field.hpp"

namespace zombs {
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

}  // namespace

Gui::Gui(Display& display) : context_(ImGui::CreateContext()) {
  constexpr float letter_points = 16;
  // Latin, Greek and Cyrillic; punctuation; arrows; shapes.
  static constexpr ImWchar letters[] = {0x20,   0x52f,  0x2010, 0x203a, 0x2190,
                                        0x2195, 0x25a0, 0x25cf, 0};
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;  // The window says when it shows.
  const std::filesystem::path font = display.assets().shipped() / "fonts/DejaVuSans.ttf";
  io.Fonts->AddFontFromFileTTF(font.c_str(), letter_points, nullptr, letters);
  dress_in_our_colours(ImGui::GetStyle());
  ImGui_ImplSDL2_InitForOpenGL(SDL_GL_GetCurrentWindow(), SDL_GL_GetCurrentContext());
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

Gui::~Gui() {
  SDL_StopTextInput();
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext(context_);
}

bool Gui::handle(const SDL_Event& event) {
  ImGui::SetCurrentContext(context_);
  ImGui_ImplSDL2_ProcessEvent(&event);
  const ImGuiIO& io = ImGui::GetIO();
  switch (event.type) {
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEWHEEL: return io.WantCaptureMouse;
    case SDL_KEYDOWN:
    case SDL_TEXTINPUT: return io.WantTextInput;
    default: return false;
  }
}

void Gui::begin() {
  ImGui::SetCurrentContext(context_);
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  ImGui::NewFrame();
  listen_for_letters(ImGui::GetIO().WantTextInput);
}

void Gui::begin(InputQueue& queue) {
  ImGui::SetCurrentContext(context_);
  // Always, because letters may be queued before the field that they are for has opened.
  listen_for_letters(true);
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  queue.feed(ImGui::GetIO());
  ImGui::NewFrame();
}

void Gui::finish_unseen() {
  ImGui::SetCurrentContext(context_);
  ImGui::EndFrame();
}

void Gui::finish(const Viewport& output) {
  ImGui::SetCurrentContext(context_);
  ImGui::Render();
  output.bind();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace zombs
