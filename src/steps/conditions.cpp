#include "steps/conditions.h"

#include "core/strings.h"

namespace babyshark {
namespace {

std::string unspaced(const std::string& code) { return replaced(code, " ", ""); }

}  // namespace

Condition part_of_condition(const Inquiry& in, EventId id) {
  const Trace& trace = in.trace;
  const EventId tested = trace.is(id, SiteKind::test) ? trace.operand(id, 0) : id;
  const EventId test =
      trace.is(id + 1, SiteKind::test) && trace.operand(id + 1, 0) == id ? id + 1 : id;
  const Site& site = trace.site(tested);
  const bool compares = trace.is(tested, SiteKind::compare);
  Condition condition = {site.text, in.value_of(tested),
                         trace.number(compares ? tested : test) != 0};
  if (compares) {
    // Only the first contents of an object are known here, so none but a tuple's are shown.
    const auto value = [&](int side) {
      const EventId operand = trace.operand(tested, side);
      const bool is_current =
          trace.object(operand) == 0 ||
          is_any_of(trace.objects[trace.object(operand)].type, {"tuple", "record"});
      return is_current ? in.value_of(operand) : "";
    };
    const bool is_known = !value(0).empty() && !value(1).empty();
    condition.values = site.name.ends_with("in") ? value(0)
                       : is_known                ? value(0) + " " + site.name + " " + value(1)
                                                 : "";
  } else if (trace.object(tested) != 0 || is_any_of(condition.values, {"0", "1"})) {
    condition.values.clear();  // It is only true or false.
  }
  if (!trace.is(test, SiteKind::test, "not") || site.text.empty()) return condition;
  for (const std::string& negated :
       {"not " + site.text, "!" + site.text, "not (" + site.text + ")", "!(" + site.text + ")"}) {
    if (has(unspaced(trace.site(test).text), unspaced(negated)))
      return {negated, condition.values, !condition.held};
  }
  return condition;
}

std::optional<Condition> whole_condition(const Inquiry& in, EventId test) {
  const Trace& trace = in.trace;
  const Site& site = trace.site(test);
  const EventId scope = trace[test].scope;
  const EventId next = in.first_between(
      test, scope != 0 ? trace[scope].end : trace.size(),
      [&](EventId id) { return trace.is(id, SiteKind::test) && trace[id].scope == scope; });
  const std::string part = unspaced(part_of_condition(in, test).code);
  if (trace.site(next).text == site.text || part.empty() || unspaced(site.text) == part)
    return std::nullopt;
  return Condition{site.text, "", (trace.number(test) != 0) != (site.name == "not"), true};
}

}  // namespace babyshark
