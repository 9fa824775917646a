#include "tools/editor/level_files.hpp"

#include <fmt/format.h>

#include "levels/import/level_formats.hpp"
#include "levels/import/tiled_walls.hpp"
#include "messages/system/files.hpp"

namespace zombs::editor {
namespace {

std::filesystem::path whole_path(const std::filesystem::path& path) {
  std::error_code unreadable;
  return weakly_canonical(absolute(path, unreadable), unreadable);
}

std::filesystem::file_time_type time_of_writing(const std::filesystem::path& file) {
  std::error_code missing;
  return last_write_time(file, missing);
}

std::filesystem::path with_extension(std::filesystem::path file, const char* extension) {
  if (file.extension() != extension) file += extension;
  return file;
}

void report_losses(Dialogs& dialogs, const std::vector<std::string>& losses) {
  if (losses.empty()) return;
  dialogs.report("Exported, but not all of it",
                 fmt::format("A Moving AI map holds only where one can walk on one layer.\n\n- {}",
                             fmt::join(losses, "\n- ")));
}

}  // namespace

LevelFiles::LevelFiles(EditorState& state, const EditorFolders& folders, Dialogs& dialogs)
    : state_(state),
      folders_(folders),
      dialogs_(dialogs),
      written_at_(time_of_writing(state.document.path)) {
  editing::LevelDocument& document = state.document;
  const std::filesystem::path within =
      whole_path(document.path).lexically_relative(whole_path(folders.shipped));
  if (!document.path.empty() && !within.empty() && *within.begin() != "..") {
    document.name = within.parent_path().filename().string() + "_" + document.name;
    document.path.clear();
  }
  claim_autosave();
  succeeds("The autosave cannot be read", [&] { offer_recovery(); });
}

bool LevelFiles::succeeds(const std::string& title, const Then& action) {
  try {
    action();
    return true;
  } catch (const BadInput& error) {
    dialogs_.report(title, error.what());
    return false;
  }
}

std::filesystem::path LevelFiles::folder() const {
  const std::filesystem::path& path = state_.document.path;
  return path.empty() ? folders_.levels : whole_path(path).parent_path();
}

void LevelFiles::claim_autosave() {
  const editing::LevelDocument& document = state_.document;
  autosave_.reset();
  try {
    if (folders_.autosaves.empty()) throw BadInput("HOME", "is not set");
    autosave_.emplace(folders_.autosaves,
                      document.path.empty() ? document.name : whole_path(document.path).string());
  } catch (const BadInput& error) {
    state_.warn(fmt::format("There is no autosave. {}", error.what()));
  }
}

void LevelFiles::offer_recovery() {
  const std::optional<std::string> text = autosave_ ? autosave_->text() : std::nullopt;
  if (!text || *text == state_.document.revision().text()) return;
  editing::LevelDocument recovered(*text, autosave_->path().string());
  recovered.path = state_.document.path;
  recovered.name = state_.document.name;
  recovered.mark_modified();
  is_offering_recovery_ = true;
  dialogs_.open(
      "Recover unsaved work?",
      Dialogs::Question{
          fmt::format("The editor stopped while '{}' had changes that were not saved.",
                      recovered.name),
          {{"Recover", [this, recovered] { next_document = recovered; }}, {"Discard", [this] {
                                                                             is_offering_recovery_ =
                                                                                 false;
                                                                             autosave_->discard();
                                                                           }}}});
}

void LevelFiles::autosave(const std::string& text) {
  if (!autosave_ || is_offering_recovery_) return;
  if (!state_.document.is_modified()) return autosave_->discard();
  try {
    autosave_->keep(text);
  } catch (const BadInput& error) {
    state_.warn(fmt::format("The autosave failed. {}", error.what()));
  }
}

EditorMenu LevelFiles::menu() {
  return {"File",
          {{"New", SDLK_n, KMOD_CTRL,
            [this] { leave([this] { next_document = editing::LevelDocument::of(); }); }},
           {"Open or import…", SDLK_o, KMOD_CTRL, [this] { open_another(); }},
           {"Save", SDLK_s, KMOD_CTRL, [this] { save([] {}); }},
           {"Save as…", SDLK_s, KMOD_CTRL | KMOD_SHIFT, [this] { save_as([] {}); }},
           {"Export as a Moving AI map…", SDLK_e, KMOD_CTRL, [this] { export_map(); }},
           {"Quit", SDLK_q, KMOD_CTRL, [this] { close(); }}}};
}

void LevelFiles::close() {
  // An autosave that has not been recovered yet is kept for the next run.
  if (is_offering_recovery_) {
    is_closed = true;
  } else {
    leave([this] { is_closed = true; });
  }
}

void LevelFiles::leave(const Then& then) {
  const Then go = [this, then] {
    if (autosave_) autosave_->discard();
    autosave_.reset();
    then();
  };
  if (!state_.document.is_modified()) return go();
  dialogs_.open(
      "Save your changes?",
      Dialogs::Question{fmt::format("'{}' has changes that are not saved.", state_.document.name),
                        {{"Save", [this, go] { save(go); }}, {"Discard", go}, {"Cancel"}}});
}

void LevelFiles::open_another() {
  const auto chosen = [this](const std::filesystem::path& in, const std::string& name) {
    succeeds("It cannot be opened", [&] { open(state_.game.find_level(name, in), {}); });
  };
  dialogs_.open(
      "Open or import",
      Dialogs::FileChoice{"Open",
                          "A level, a shipped name such as story/1, a .map, or a Tiled map.",
                          folder(),
                          {},
                          chosen});
}

void LevelFiles::open(const std::filesystem::path& file, std::span<const std::string> walls) {
  try {
    leave([this, opened = editing::open_level(file, state_.rules(), walls)] {
      next_document = opened;
    });
  } catch (const editing::tiled::UnknownWalls& unknown) {
    Dialogs::Checklist layers{
        "Import",
        "Nothing in this map says which tiles are walls. Tick the layers that hold them."};
    for (const std::string& layer : unknown.layers) layers.items.push_back({layer});
    layers.then = [this, file](std::vector<std::string> ticked) {
      if (ticked.empty()) ticked.emplace_back(editing::tiled::no_walls_layer);
      succeeds("It cannot be opened", [&] { open(file, ticked); });
    };
    dialogs_.open("Which layers are walls?", std::move(layers));
  }
}

void LevelFiles::save(const Then& then) {
  const std::filesystem::path file = state_.document.path;
  if (file.empty()) return save_as(then);
  if (time_of_writing(file) == written_at_) return write(file, then);
  dialogs_.open(
      "The file has changed",
      Dialogs::Question{
          fmt::format("Another program has changed {} since it was opened here.", file.string()),
          {{"Save as…", [this, then] { save_as(then); }},
           {"Replace it", [this, file, then] { write(file, then); }},
           {"Cancel"}}});
}

void LevelFiles::save_as(const Then& then) {
  const auto save = [this, then](const std::filesystem::path& in, const std::string& name) {
    const std::filesystem::path file = with_extension(in / name, ".toml");
    ask_before_replacing(file, [this, file, then] { write(file, then); });
  };
  const char* const advice =
      folder() == folders_.levels ? "The levels in this folder are in the game's menu." : "";
  dialogs_.open("Save as", Dialogs::FileChoice{"Save", advice, folder(),
                                               state_.document.name + ".toml", save});
}

void LevelFiles::write(const std::filesystem::path& file, const Then& then) {
  const bool has_moved = file != state_.document.path;
  if (!succeeds("Not saved: the old file is as it was", [&] { state_.document.save_as(file); }))
    return;
  written_at_ = time_of_writing(file);
  state_.document.warnings.clear();
  state_.say("Saved " + file.string());
  if (autosave_) autosave_->discard();
  if (has_moved) claim_autosave();
  then();
}

void LevelFiles::export_map() {
  const auto write_map = [this](const std::filesystem::path& in, const std::string& name) {
    const std::filesystem::path file = with_extension(in / name, ".map");
    ask_before_replacing(file, [this, file] {
      if (succeeds("Not exported", [&] {
            system::write_file(file, editing::moving_ai_map(state_.draft(), state_.layer));
          })) {
        state_.say("Exported " + file.string());
        report_losses(dialogs_, editing::left_out_of_moving_ai_map(state_.draft(), state_.layer));
      }
    });
  };
  dialogs_.open(
      "Export as a Moving AI map",
      Dialogs::FileChoice{"Export", "It holds the floor of the layer that is on the plan.",
                          folder(), state_.document.name + ".map", write_map});
}

void LevelFiles::ask_before_replacing(const std::filesystem::path& file, const Then& then) {
  std::error_code unreadable;
  if (!exists(file, unreadable)) return then();
  dialogs_.open("Replace the file?", Dialogs::Question{file.string() + " exists already.",
                                                       {{"Replace it", then}, {"Cancel"}}});
}

}  // namespace zombs::editor
