#include <fmt/core.h>

#include "actors/io/saver/save_folder.hpp"
#include "messages/codec/json.hpp"
#include "tools/cli/commands/game_commands.hpp"

namespace zombs::cli {
namespace {

struct SaveRow {
  std::string file;
  std::optional<saver::SaveLabel> label;
  std::optional<std::string> fault;
  ZOMBS_FIELDS(file, label, fault)
};

struct SavesReport {
  std::vector<SaveRow> saves;
  ZOMBS_FIELDS(saves)
};

}  // namespace

ExitStatus run(const SavesOptions& /*options*/, const Invocation& invocation) {
  SavesReport report;
  for (const saver::ListedSave& save : saver::SaveFolder::of_user().list()) {
    report.saves.push_back(
        {save.file.string(), save.label, save.label ? std::nullopt : std::optional(save.fault)});
  }
  if (invocation.json) {
    fmt::print("{}\n", to_json(report));
    return ExitStatus::success;
  }
  if (report.saves.empty()) fmt::print("There are no saves yet.\n");
  for (const SaveRow& row : report.saves) {
    if (row.fault) fmt::print("{}\n", *row.fault);
    if (!row.label) continue;
    fmt::print("{}: {} ({})\n", printable(row.file), row.label->title(), row.label->detail());
  }
  return ExitStatus::success;
}

}  // namespace zombs::cli
