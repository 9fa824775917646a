#include "levels/geometry/grid.hpp"
#include "tools/cli/commands/asset_commands.hpp"
#include "tools/cli/parser/command_list.hpp"

namespace zombs::cli {
namespace {

void add_walls(CLI::App& command, std::vector<std::string>& layers) {
  add_texts(command, "--walls", "LAYER", layers,
            "A layer of a Tiled map whose tiles are walls; may be repeated");
}

void add_edit(CommandList& list) {
  auto& edited = list.new_options<EditOptions>();
  CLI::App& edit = list.add_windowed(list.root(), "edit", "Open the level editor", edited);
  add_text(edit, "LEVEL", "", edited.level, "A level, a new .toml, or a map to import");
  add_walls(edit, edited.walls);
  list.add_mods(edit);
  list.add_window_flags(edit, edited.window);
}

void add_level(CommandList& list) {
  CLI::App& level = *list.root().add_subcommand("level", "Tools for levels")->require_subcommand(1);
  auto& proof = list.new_options<LevelCheckOptions>();
  CLI::App& check = list.add(
      level, "check", "Prove that a level, and those that it goes on to, can be finished", proof);
  add_text(check, "LEVEL", "", proof.level, "A level file, or a shipped name such as story/1")
      ->required();
  list.add_mods(check);
  auto& change = list.new_options<LevelConvertOptions>();
  CLI::App& convert = list.add(level, "convert", "Import or export a map", change);
  list.reads(add_text(convert, "FROM", "", change.from, "A level, a Moving AI .map or a Tiled map"),
             add_level_input)
      ->required();
  list.writes(convert,
              add_text(convert, "TO", "", change.to, "A level's .toml or a Moving AI .map"),
              kind_of_conversion)
      ->required();
  add_number(convert, "--layer", change.layer, 0, levels::Grid::max_side_cells,
             "The one to make a .map of (0)");
  add_walls(convert, change.walls);
  list.add_mods(convert);
  auto& search = list.new_options<LevelPathOptions>();
  CLI::App& path =
      list.add(level, "path", "The pathfinder's length for each query on a map", search);
  add_text(path, "MAP", "", search.map, "A Moving AI .map file")->required();
  add_text(path, "--queries", "SCEN", search.queries, "A Moving AI .scen file")->required();
}

void add_model(CommandList& list) {
  CLI::App& model =
      *list.root().add_subcommand("model", "Tools for MD2 models")->require_subcommand(1);
  auto& described = list.new_options<ModelInfoOptions>();
  CLI::App& info = list.add(model, "info", "Describe a model", described);
  add_text(info, "FILE", "", described.file, "An MD2 file")->required();
  auto& shown = list.new_options<ModelViewOptions>();
  CLI::App& view = list.add_windowed(model, "view", "Show a model and its clips", shown);
  list.reads(add_text(view, "FILE", "", shown.file,
                      "An MD2 file, a character's side file, or the name of a model of the game"),
             add_model_inputs)
      ->required();
  add_text(view, "--clip", "NAME", shown.clip, "Begin with this clip");
  add_number(view, "--frame", shown.frame, 0, std::numeric_limits<int>::max(),
             "Stop at this frame of the clip, or else of the file, counted from 0");
  add_size(view, shown);
  list.add_mods(view);
  list.writes(
      view,
      add_text(view, "--screenshot", "FILE", shown.screenshot, "Save a PNG, and open no window"),
      FileKind::screenshot);
}

void add_mod(CommandList& list) {
  CLI::App& mod = *list.root().add_subcommand("mod", "Tools for mods")->require_subcommand(1);
  auto& checked = list.new_options<ModCheckOptions>();
  CLI::App& check =
      list.add(mod, "check", "Name every fault of a mod's files, rules, levels and art", checked);
  add_text(check, "MOD", "", checked.mod, "A folder, or the name of a shipped or installed mod")
      ->required();
  list.add_mods(check)->description("A mod that it builds on; may be repeated");
  list.add(mod, "list", "List the shipped and installed mods", list.new_options<ModListOptions>());
}

void add_schema(CommandList& list) {
  auto& schema = list.new_options<SchemaOptions>();
  CLI::App& command = list.add(list.root(), "schema",
                               "Print the JSON Schema of a kind of file, for an editor", schema);
  add_choice<schemas::TomlFile>(command, "KIND", schema.file, "The kind of TOML file")->required();
  list.add_mods(command)->description("Know the kinds of this mod too; may be repeated");
}

}  // namespace

void add_asset_commands(CommandList& list) {
  add_edit(list);
  add_level(list);
  add_model(list);
  add_mod(list);
  add_schema(list);
}

}  // namespace zombs::cli
