#include "levels/triggers/condition.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <optional>

#include <fmt/core.h>

#include "messages/text/number.hpp"

namespace zombs::levels {

FlagCondition::FlagCondition(const Value& typed, const LevelNames& names) {
  using Limits = std::numeric_limits<std::int32_t>;
  std::string text = typed.as_text();
  std::erase(text, ' ');
  if (text.starts_with('!')) text = text.substr(1) + "=0";
  if (text.find_first_of("<>!=") == std::string::npos) text += "!=0";

  const std::size_t sign_at = text.find_first_of("<>!=");
  const std::size_t number_at = std::min(text.find_first_not_of("<>!=", sign_at), text.size());
  const std::string sign = text.substr(sign_at, number_at - sign_at);
  const std::optional<std::int32_t> number =
      parse_number(std::string_view(text).substr(number_at), Limits::min(), Limits::max());
  constexpr auto signs = split_names<7>("<, <=, =, ==, !=, >=, >");
  flag_ = text.substr(0, sign_at);
  if (!number || !is_name(flag_) || std::ranges::count(signs, sign) == 0) {
    typed.reject(
        fmt::format("'{}' is not a condition such as power, !power or kills>=3", typed.text));
  }
  names.check_flag(flag_, typed);
  operand_ = *number;
  admits_less_ = sign[0] == '<' || sign[0] == '!';
  admits_more_ = sign[0] == '>' || sign[0] == '!';
  admits_equal_ = sign.back() == '=' && sign[0] != '!';
}

bool FlagCondition::holds_for(std::int32_t value) const {
  return value < operand_ ? admits_less_ : value > operand_ ? admits_more_ : admits_equal_;
}

std::vector<FlagCondition> read_conditions(const Value& table, const LevelNames& names) {
  std::vector<FlagCondition> conditions;
  if (const Value* list = table.find("only_if")) {
    for (const Value& typed : list->as_list()) conditions.emplace_back(typed, names);
  }
  return conditions;
}

}  // namespace zombs::levels
