#include "levels/editing/level_document.hpp"

#include <fmt/core.h>

#include "levels/format/layers.hpp"
#include "messages/system/files.hpp"

namespace zombs::editing {

LevelDocument::LevelDocument(std::string text, const std::string& origin) {
  auto source = std::make_shared<const LevelSource>(std::move(text), origin);
  FaultList faults;
  LevelDraft draft(source->parsed(), levels::read_cells(source->parsed(), faults));
  steps_.push_back({{}, {std::move(source), std::move(draft)}});
  for (const InputFault& fault : faults.sorted()) warnings.push_back(fault.text + " (mended)");
  if (warnings.empty()) saved_ = revision();
}

LevelDocument LevelDocument::of(const levels::Grid& grid) {
  LevelDocument seed(fmt::format("cell = {}\nlayers = ['#']\n", grid.cell_metres()), "untitled");
  LevelDraft draft = seed.draft();
  draft.set_cells(grid);
  return {LevelRevision{seed.revision().source, draft}.text(), "untitled"};
}

void LevelDocument::change(const std::string& label, LevelDraft draft) {
  if (draft.is_copy_of(revision().draft)) return;
  Step step{label, {revision().source, std::move(draft)}};
  if (is_settled_ || label != undo_label()) ++current_;
  steps_.erase(steps_.begin() + current_, steps_.end());
  // A drag that has come back to where it began leaves no step.
  is_settled_ = step.revision.is_copy_of(steps_.back().revision);
  if (!is_settled_) steps_.push_back(std::move(step));
  current_ = steps_.size() - 1;
}

std::string_view LevelDocument::redo_label() const {
  return current_ + 1 < steps_.size() ? steps_[current_ + 1].label : std::string_view();
}

void LevelDocument::undo() {
  settle();
  if (current_ > 0) --current_;
}

void LevelDocument::redo() {
  settle();
  if (current_ + 1 < steps_.size()) ++current_;
}

void LevelDocument::save_as(const std::filesystem::path& file) {
  system::write_file(file, revision().text());
  path = file;
  name = file.stem().string();
  saved_ = revision();
  settle();
}

}  // namespace zombs::editing
