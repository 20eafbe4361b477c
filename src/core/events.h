// What a watcher writes while a program runs. Each language reports only this, and judge/watch
// works out what it means.
//
// One event a line:
//
//   =KEY FRONT BACK TEXT  A variable's value has changed to the first FRONT bytes of its last one,
//                         then TEXT, then the last BACK bytes. KEY is SCOPE:NAME.
//   KSITE                 A step of kind K has ended, and made the changes listed since the last.
//   #                     A cap was reached, and the program was stopped.
//
// A value is a whole number, [A,B], {NAME:A,NAME:B}, a set <A,B>, or _ for anything else. A map is
// a set of [KEY,VALUE]. A truth value is 0 or 1, and a string is the numbers in it.
#pragma once

namespace babyshark {

enum class StepKind : char {
  statement = 's',
  print = 'p',
  test = 't',        // A condition was evaluated.
  loop_entry = 'e',  // A loop is about to start.
  loop_round = 'r',
  jump = 'j',  // A function was entered, or a break, continue or return is about to be made.
};

/// A site is its line times this, plus its number on that line.
inline constexpr int sites_per_line = 100;

}  // namespace babyshark
