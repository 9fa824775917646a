#include "levels/editing/level_document.hpp"

#include <fmt/core.h>

#include "levels/format/layers.hpp"
#include "messages/system/files.hpp"

namespace zombs {

LevelDocument::LevelDocument(std::string text, const std::string& source) {
  auto manuscript = std::make_shared<const Manuscript>(std::move(text), source);
  FaultList faults;
  Draft draft(manuscript->meaning(), read_cells(manuscript->meaning(), faults));
  steps_.push_back({{}, {std::move(manuscript), std::move(draft)}});
  for (const LevelFault& fault : faults.sorted()) remarks.push_back(fault.text + " (mended)");
  if (remarks.empty()) saved_ = edition();
}

LevelDocument LevelDocument::of(const Grid& grid) {
  LevelDocument seed(fmt::format("cell = {}\nlayers = ['#']\n", grid.cell_metres()), "untitled");
  Draft draft = seed.draft();
  draft.set_cells(grid);
  return {Edition{seed.edition().manuscript, draft}.text(), "untitled"};
}

void LevelDocument::change(const std::string& label, Draft draft) {
  if (draft.is_copy_of(edition().draft)) return;
  Step step{label, {edition().manuscript, std::move(draft)}};
  if (is_settled_ || label != undo_label()) ++current_;
  steps_.erase(steps_.begin() + current_, steps_.end());
  // A drag that has come back to where it began leaves no step.
  is_settled_ = step.edition.is_copy_of(steps_.back().edition);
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
  write_file(file, edition().text());
  path = file;
  name = file.stem().string();
  saved_ = edition();
  settle();
}

}  // namespace zombs
