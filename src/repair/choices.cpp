// Edits to how the next fish is chosen. Its order is (distance, row, column), and a search meets
// the fish in another.
#include <array>

#include "core/strings.h"
#include "repair/proposals.h"

namespace babyshark::repair {
namespace {

using Form = Statement::Kind;

/// Every order of three fields, and of the two that are left if the distances are equal.
std::vector<std::string> sorts_of(const Proposals& out, Span list) {
  const Spelling& spelling = out.code.spelling;
  std::vector<std::string> sorts;
  for (const std::string order : {"012", "201", "021", "210", "120", "102", "01", "10"}) {
    std::vector<std::string> keys;
    for (const char field : order)
      keys.push_back(replaced(as_text(spelling.key), "#", {&field, 1}));
    sorts.push_back(replaced(replaced(as_text(spelling.sort), "$a", out.code.text(list)), "$b",
                             join(keys, spelling.key_separator)));
  }
  return sorts;
}

/// Sorts a list before its first item is taken, or sorts it in another order.
void sort_candidates(Proposals& out, Span list) {
  const Code& code = out.code;
  const std::string name = code.key(list);
  for (int at = 0; at < code.size(); ++at) {
    const Span operand = code.operand_at(at);
    const std::string key = code.key(operand);
    const Statement& statement = code.statement_at(at);
    const auto is = [&](std::string_view rest) { return key.starts_with(name + as_text(rest)); };
    const bool is_sort = is(".sort(") || key.starts_with("sort(" + name + ".");
    const bool takes_first = is("[0]") || is(".front(") || is(".pop(0") || is(".shift(") ||
                             (key == name && code.is(at - 1, {"return"}));
    if (!is_sort && !takes_first) continue;
    for (const std::string& sort : sorts_of(out, list)) {
      if (is_sort && at == statement.span.first) {
        const bool compares_text = code.spelling.syntax == Syntax::javascript && is(".sort()");
        out.replace(compares_text ? Cause::Kind::sorts_as_text : Cause::Kind::wrong_order,
                    Odds::likely, operand, sort);
      } else if (takes_first && statement.blocks.empty() && code.spelling.syntax != Syntax::c) {
        out.add(Cause::Kind::unsorted, Odds::fair,
                {{Change::Kind::insert_before, &statement, {}, out.terminated(sort)}});
      }
    }
  }
}

std::string if_statement(const Code& code, const std::string& condition, const std::string& body) {
  const std::string lines = "\n\t" + replaced(body, "\n", "\n\t");
  return code.is_python() ? "if " + condition + ":" + lines
                          : "if (" + condition + ") {" + lines + "\n}";
}

using Fields = std::array<std::string, 3>;  // A fish's distance, row and column.

/// The code that keeps the best fish of a search.
struct Keeping {
  Fields best;
  std::string before, at_fish;
  std::string has_found, then;  // After the search: a condition, and what makes `best` ready.
};

Keeping keep_best(const Code& code, const Fields& now) {
  const auto listed = [](const Fields& fields) {
    return join({fields.begin(), fields.end()}, ", ");
  };
  if (code.is_python()) {
    const Fields best = {"nearest_dist", "nearest_row", "nearest_col"};
    return {best, "fish_found = []", "fish_found.append((" + listed(now) + "))", "fish_found",
            listed(best) + " = min(fish_found)\n"};
  }
  const Fields best = {"nearestDist", "nearestRow", "nearestCol"};
  const auto less = [&](int i) { return now[i] + " < " + best[i]; };
  const auto tie = [&](int i) { return "(" + now[i] + " == " + best[i] + " && "; };
  const auto keep = [&](int i) { return best[i] + " = " + now[i] + ";"; };
  return {
      best,
      as_text(code.spelling.number_type) + " " + best[0] + " = " + large_number + ", " + best[1] +
          " = 0, " + best[2] + " = 0;",
      if_statement(
          code, less(0) + " ||\n\t\t" + tie(0) + "(" + less(1) + " || " + tie(1) + less(2) + ")))",
          keep(0) + "\n" + keep(1) + "\n" + keep(2)),
      best[0] + " < " + large_number};
}

/// Where a search eats the first fish that it meets, in `meal`, it only keeps the best one so far.
/// What `meal` did is done after the search.
void defer_meal(Proposals& out, const Statement& search, const Block& meal,
                const std::array<Span, 3>& fields) {
  const Code& code = out.code;
  const Keeping keeping =
      keep_best(code, {code.text(fields[0]), code.text(fields[1]), code.text(fields[2])});
  std::map<Span, std::string> renamed;
  for (int i = 0; i < 3; ++i) {
    for (const Span use : code.uses(meal.span, fields[i])) renamed[use] = keeping.best[i];
  }
  std::vector<std::string> eating;
  std::vector<Change> changes;
  for (const Statement* const statement : meal.statements) {
    changes.insert(changes.begin(), removal(*statement));
    if (!code.is(statement->span.first, {"break"}))
      eating.push_back(out.lines_of(*statement, renamed));
  }
  for (int at = meal.span.first; at < meal.span.end; ++at) {
    const auto is_renamed = [&](const auto& each) { return each.first.has(at); };
    const bool is_left_behind = out.names.is_visible({at, at + 1}, meal.span.first - 1) &&
                                !out.names.is_visible({at, at + 1}, search.span.first);
    if (!code.is_python() && is_left_behind &&
        std::none_of(renamed.begin(), renamed.end(), is_renamed))
      return;
  }
  changes.push_back({Change::Kind::insert_before, meal.statements[0], {}, keeping.at_fish});
  changes.push_back({Change::Kind::declare, &search, {}, keeping.before});
  changes.push_back({Change::Kind::insert_after,
                     &search,
                     {},
                     if_statement(code, keeping.has_found, keeping.then + join(eating, "\n"))});
  if (!eating.empty()) out.add(Cause::Kind::first_fish, Odds::likely, changes);
}

/// Whether a name in the operand gets a new value in the search, other than at the meal.
bool varies(const Code& code, Span operand, const Statement& search, const Block& meal) {
  for (int at = operand.first; at < operand.end; ++at) {
    for (const Span use :
         code.is_name(at) ? code.uses(search.span, {at, at + 1}) : std::vector<Span>()) {
      const Span rest = {use.end, code.statement_at(use.first).span.end};
      if (!meal.span.has(use) &&
          (code.find(rest, {"=", "+=", "++"}) < rest.end || code.is(use.first - 1, {"++"})))
        return true;
    }
  }
  return false;
}

/// Looks for a block in a `while` loop that tests a cell, and leaves the loop.
void defer_meals(Proposals& out, const Block& meal) {
  const Code& code = out.code;
  if (meal.owner == nullptr || meal.owner->kind != Form::branch || meal.statements.empty() ||
      !code.is(meal.statements.back()->span.first, {"return", "break"}))
    return;
  const Statement* search = meal.owner;
  while (search != nullptr && !code.is(search->span.first, {"while"})) search = search->parent();
  const GridAccess* tested = nullptr;
  for (const GridAccess& access : out.names.accesses) {
    if (meal.owner->span.has(access.whole) && access.whole.end <= meal.span.first) tested = &access;
  }
  if (search == nullptr || tested == nullptr) return;
  // The distance is among what the block hands on.
  std::set<std::string> tried = {code.key(tested->row), code.key(tested->col)};
  for (int at = meal.span.first; at < meal.span.end; ++at) {
    const Span operand = code.operand_at(at);
    const bool is_type = code.statement_at(at).kind == Form::declaration &&
                         at < code.find(code.statement_at(at).span, {"="});
    const bool is_read =
        code.is_name(at) && !is_type && !code.is_label(at) && !code.is(at - 1, {"new"}) &&
        !code.is(operand.end - 1, {">"}) && !code.is(operand.end, {"=", "+=", "++", "==", "-="}) &&
        !code.is(operand.end - 1, {")"}) && !code.is(at, {code.spelling.yes, code.spelling.no});
    if (operand.size() > 0 && is_read && varies(code, operand, *search, meal) &&
        !out.names.is_coordinate(operand) && out.names.is_visible(operand, meal.span.first - 1) &&
        tried.insert(code.key(operand)).second)
      defer_meal(out, *search, meal, {operand, tested->row, tested->col});
  }
}

}  // namespace

void propose_choices(Proposals& out) {
  if (!out.code.spelling.sort.empty()) {
    for (const Span list : out.names.lists) sort_candidates(out, list);
  }
  for (const Block& block : out.code.blocks) defer_meals(out, block);
}

}  // namespace babyshark::repair
