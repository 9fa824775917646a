#include <fmt/core.h>

#include "messages/codec/json.hpp"
#include "tools/cli/commands/asset_commands.hpp"

namespace zombs::cli {

ExitStatus run(const SchemaOptions& options, const Invocation& invocation) {
  fmt::print("{}\n", to_json(schemas::json_schema_of(options.file, *invocation.data.rules())));
  return ExitStatus::success;
}

}  // namespace zombs::cli
