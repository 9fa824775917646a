#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace zombs::editor {

/// Modal dialogs. One is open at a time, and it must be answered before editing goes on.
class Dialogs {
public:
  struct Answer {
    std::string label;
    std::function<void()> then;
  };

  /// Enter gives the first answer. Escape gives the last, if that does nothing.
  struct Question {
    std::string text;
    std::vector<Answer> answers;
  };

  struct FileChoice {
    std::string verb;  ///< On its button.
    std::string advice;
    std::filesystem::path folder;
    std::string name;
    std::function<void(const std::filesystem::path& folder, const std::string& name)> then;
  };

  struct Checklist {
    struct Item {
      std::string label;
      bool is_ticked = false;
    };

    std::string verb;  ///< On its button.
    std::string text;
    std::vector<Item> items;
    std::function<void(std::vector<std::string> ticked)> then;
  };

  using Dialog = std::variant<Question, FileChoice, Checklist>;

  void open(std::string title, Dialog dialog);
  void report(std::string title, std::string text) {
    open(std::move(title), Question{std::move(text), {{"OK"}}});
  }
  bool is_open() const { return !title_.empty(); }
  void show();

private:
  /// What to do now that a dialog has been answered, or nothing while it is still open.
  using Callback = std::optional<std::function<void()>>;
  static Callback show(const Question& question);
  Callback show(FileChoice& choice);
  static Callback show(Checklist& list);
  void enter(FileChoice& choice, const std::filesystem::path& folder);

  std::string title_;
  Dialog dialog_;
  std::vector<std::string>
      entries_;  ///< The folder's contents. The names of folders end in a slash.
};

}  // namespace zombs::editor
