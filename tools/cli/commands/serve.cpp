#include "tools/cli/commands/serve.hpp"

#include <fmt/core.h>

#include "messages/codec/json.hpp"
#include "messages/codec/value_writer.hpp"
#include "messages/system/interrupt.hpp"

namespace zombs {

ExitStatus run(const ServeOptions& options, const Invocation& invocation) {
  catch_interrupts();
  survive_broken_pipes();
  Hosting hosting(options, invocation);
  wait_while([&] { return hosting.is_running(); });
  const Hosting::Result result = hosting.finish();
  if (invocation.json) {
    Value report = to_value(result.summary);
    report.set("scores", to_value(result.scores));
    fmt::print("{}\n", to_json(report));
  } else {
    print_scores(result.scores);
    print_summary(result.summary, false);
  }
  return ExitStatus::success;
}

}  // namespace zombs
