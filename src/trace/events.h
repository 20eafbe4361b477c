// What a tracer writes while a program runs. A tracer only reports expressions and their values.
// Where each value came from is worked out in trace/, and what it means in observe/.
//
// The stream is UTF-8, one record a line, with single spaces between fields:
//
//   :ID KIND LINE FUNCTION LOOP GUARD NAME OPERANDS TEXT   Declares a site: a place in the source.
//   ID VALUE           The site was evaluated. Its operands are the latest values of their sites.
//   ID                 The same, for a kind that has no value, or whose value is its source's.
//   ID >               A call is about to be made. It may come before the arguments or after them.
//   @ID TYPE VALUE...  An object, before the first event that has it. The values are its first 64
//                      items, if it is a list, a tuple or an array, and may be left out.
//   ~                  A loop has gone round 1,000 times. Nothing is reported until it is left.
//   #                  A cap was reached, and the program was stopped.
//   !large  or  !deep  The source is too large, or nests too deeply, to be traced. Nothing follows.
//   !LINE              What stands on that line could not be made to report its events.
//   =FUNCTION NAME HELD  A snapshot, if they were asked for: what a variable holds after the last
//                      event, where that has changed. FUNCTION is a name here, or "-" for a global.
//                      With no HELD, it has gone out of scope. Only a function's innermost call
//                      counts.
//
// Every site is declared before its first event, even one that never runs. Ids count from 1.
//
//   LINE      In the learner's file, from 1.
//   FUNCTION  The `enter` site of the function or lambda that it is in, or 0.
//   LOOP      The `round` site of the innermost loop that it is in, within that function, or 0.
//             A loop's condition is inside it. The `round` site itself names the loop around it.
//   GUARD     The last `test` site in the condition of the innermost `if`, `else` or loop that it
//             is in, within that function, or 0.
//   NAME      See each kind; "-" for none.
//   OPERANDS  Site ids with commas between, or "-". An operand that is not traced is 0.
//   TEXT      The expression as the learner wrote it, on one line; for a write, its target. It may
//             be cut at 200 bytes, or be empty.
//
// A VALUE is one of:
//
//   -12       A whole number, within ±2,000,000,000: infinity is the bound. True is 1, false is 0.
//   @7        An object, by identity.
//   "1,2      A string of up to 24 bytes, with ? for each space and each byte that is not ASCII.
//   n         None, null or undefined.
//   _         Anything else.
//   5:ADDR    In C and C++, a number and where it is stored. ADDR is any decimal that stands for
//   it. (5:8,2:12)  In C and C++, a struct, pair or tuple: all the numbers in it, in order of
//             declaration. These are copied, so they are known by their contents.
//
// HELD is read from the program's memory, and is spelt as a debugger would: 3, true, "1,2", [1, 2],
// (1, 2), {1, 2} for a set, {1: 2} for a map, and Fish(row=1, col=2). What could not be read is ?,
// and a last item of ... says that the one before it fills the rest of the array.
//
// With snapshots, the tracer also writes `end_of_print` to standard output after each call that is
// named "print" or "flush", which tells how much had been printed by then.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace babyshark {

inline constexpr char end_of_print = '\x1E';

/// Each is written as its character.
enum class SiteKind : char {
  constant = 'k',  // NAME is its VALUE. It needs no event.
  /// A variable. NAME starts with "::" unless it belongs to one call of one function. In C and C++
  /// a member, `*p` and `get<0>(t)` are reads and writes too, as the address says where they are.
  read = 'r',
  write = 'w',  // Operand: the source. With none, the value is input, or a new container.
  param = 'p',  // Follows `enter`, for each parameter in order. NAME is as for `read`.
  /// Operands: container, key. Or only the container, with NAME for a field or a fixed index, as in
  /// unpacking.
  load = 'l',
  store = 's',  // Operands: as for `load`, and then the source.
  item = 'i',   // What a for-each loop took next. Operand: the container.
  list = 'n',   // A literal list or tuple of its operands. Braces in C++ need no event.
  arith = 'a',  // NAME is the operator: + - * / % neg not, or another. `x += 1` has all four sites.
  compare = 'c',  // NAME is < <= > >= == != in or !in. The value is the outcome.
  choice = 'o',   // `a ? b : c` or `a or b`, as a value. Operands: what it may be.
  /// One part of a condition, between any and, or and not. Operand: that part. The value is its
  /// truth. TEXT is the whole condition, and NAME is "not" under an odd number of nots. The last
  /// part to be tested so gives the truth of the whole.
  test = 't',
  /// NAME is the function's or method's last word, or the class that is constructed; "print" for
  /// whatever writes straight to standard output. Operands: the receiver, if it is a value, and
  /// then the arguments. It has two events: `>`, and its result. Each item of a comprehension is a
  /// call named "yield", and the whole one named "comprehension", with that site as its operand.
  call = 'f',
  enter = 'e',  // A function starts. NAME is its name.
  leave = 'x',  // It returns, also by reaching its end (NAME is then "end"). Operand: the result.
  round = 'L',  // A round of a loop starts, before its condition. NAME is "for" or "while".
  jump = 'j',   // NAME is "break" or "continue".

  // No tracer writes these. They are events that the reader adds, at the site that caused them.
  call_start = '>',
  part = '.',     // A field or an item that an object was made with.
  push = '+',     // An item that went into a container.
  removal = '-',  // One that was taken out of it.
};

/// What a call into the language's library does, going by its name.
enum class Action : std::uint8_t { none, push, extend, take, peek, pick, sort, clear, convert };

struct Site {
  SiteKind kind{};
  int line = 0;
  int function = 0;
  int loop = 0;
  int guard = 0;
  std::string name;
  std::vector<int> operands;
  std::string text;
  Action action = Action::none;  // Of a call, were it to the library.
};

inline bool assigns(const Site& site) {
  return site.kind == SiteKind::write || site.kind == SiteKind::store;
}

}  // namespace babyshark
