#pragma once

#include <functional>
#include <string>

namespace zombs::cli {

enum class ExitStatus { success = 0, check_failed = 1, bad_input = 2, bug = 70, interrupted = 130 };

/// Does the work, and turns whatever it throws into a status and one line on standard error.
/// `show_error` is given that line too.
ExitStatus status_of(const std::function<ExitStatus()>& work,
                     const std::function<void(const std::string&)>& show_error = {}) noexcept;

}  // namespace zombs::cli
