#include "observe/prints.h"

#include "core/strings.h"

namespace babyshark {
namespace {

/// The number that a print is given, though it be inside a string by then.
EventId number_printed(const Trace& trace, EventId id, int depth = 4) {
  for (const EventId operand : trace.operands(id)) {
    const EventId origin = trace.origin(operand);
    if (trace[operand].value.type == Value::Type::number) return operand;
    if (trace[origin].value.type == Value::Type::number) return operand;
    if (trace.objects[trace.object(operand)].type.starts_with("StringB")) {
      for (EventId push = id; push > 0; --push) {
        if (trace.is(push, SiteKind::push) && trace[push].container == trace.object(operand) &&
            trace.number(push))
          return push;
      }
    }
    const bool is_made = trace.is(origin, SiteKind::arith) || trace.is(origin, SiteKind::call);
    if (const EventId inner = is_made && depth > 0 ? number_printed(trace, origin, depth - 1) : 0)
      return inner;
  }
  return 0;
}

}  // namespace

void find_prints(TracedHunt& hunt) {
  const Trace& trace = hunt.run.trace;
  for (EventId id = 1; id < trace.size(); ++id) {
    if (!trace.is(id, SiteKind::call)) continue;
    const std::string& name = trace.site(id).name;
    const bool to_writer =
        trace.objects[trace.object(trace.operand(id, 0))].type.ends_with("Writer") &&
        is_any_of(name, {"append", "write", "println", "printf"});
    if (name == "print" || to_writer) hunt.prints.push_back(id);
  }
  // The answer is the last number, unless the right one comes shortly before it.
  const std::int64_t right = hunt.right.seconds();
  const EventId last_test = hunt.size_tests.empty() ? 0 : hunt.size_tests.back().compare;
  for (auto print = hunt.prints.rbegin(); print != hunt.prints.rend(); ++print) {
    if (hunt.answer != 0 && (*print < last_test || trace.number(hunt.answer) == right)) break;
    const EventId number = number_printed(trace, *print);
    if (number != 0 && (hunt.answer == 0 || trace.number(number) == right))
      std::tie(hunt.answer_print, hunt.answer) = std::tie(*print, number);
  }
}

}  // namespace babyshark
