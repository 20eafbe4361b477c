// Follows tracer.cpp into the instrumented copy of a program: see snapshots.h.
#include "snapshots.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

namespace babyshark_tracer {
namespace {

const Size longest_held = 16000;
const Size least_items = 24;  // Of an array, however large they are: the rows of a padded board.
const Size most_array_bytes = 8192;

template <class T>
struct List {
  T* items;
  int count, capacity;

  void add(const T& item) {
    if (count == capacity) items = static_cast<T*>(realloc(items, (capacity += 256) * sizeof(T)));
    if (items == nullptr) exit(1);
    items[count++] = item;
  }
};

/// What was last written under one label.
struct Written {
  const char* label;
  unsigned long long hash;  // 0 while it is out of scope.
  long round;               // Of snapshots: the last in which it was in scope.
};

/// The margins are as in tracer.cpp.
struct {
  char margin_before[1 << 14];
  List<Watched> globals, locals;
  List<Written> written;  // By id.
  long round;
  char held[longest_held + 64];
  Size length;
  char margin_after[1 << 14];
} watching;

/// Returns how many letters it spelt.
Size write_variable(const Watched& variable) {
  while (watching.written.count <= variable.id) watching.written.add({});
  Written& written = watching.written.items[variable.id];
  if (written.round == watching.round) return 0;  // An inner one hides it.
  watching.length = 0;
  variable.spell(variable);
  const char* const held = watching.length > longest_held ? "?" : watching.held;
  unsigned long long hash = 1;
  for (const char* letter = held; *letter != '\0'; ++letter)
    hash = (hash ^ *letter) * 1099511628211;
  if (hash != written.hash) write_snapshot(variable.label, held);
  written = {variable.label, hash, watching.round};
  return watching.length;
}

}  // namespace

long take_snapshots() {
  ++watching.round;
  Size letters = 0;
  for (int i = watching.locals.count; i-- > 0;) letters += write_variable(watching.locals.items[i]);
  for (int i = 0; i < watching.globals.count; ++i)
    letters += write_variable(watching.globals.items[i]);
  for (int id = 0; id < watching.written.count; ++id) {
    Written& written = watching.written.items[id];
    if (written.round == watching.round || written.hash == 0) continue;
    write_snapshot(written.label, "");
    written.hash = 0;
  }
  return static_cast<long>(letters);
}

void watch(const Watched& variable) {
  if (!wants_snapshots()) return;
  (variable.label[0] == '-' ? watching.globals : watching.locals).add(variable);
  snapshot_now();
}

Block::Block() : watched_(watching.locals.count) {}

Block::~Block() {
  if (watching.locals.count != watched_) snapshot_after_next_event();
  watching.locals.count = watched_;
}

bool add_held(const char* text) {
  while (*text != '\0' && watching.length <= longest_held)
    watching.held[watching.length++] = *text++;
  watching.held[watching.length] = '\0';
  return watching.length <= longest_held;
}

void add_held_number(long long number) {
  char digits[24];
  char* first = digits + sizeof digits;
  *--first = '\0';
  long long rest = number;
  do *--first = static_cast<char>('0' + llabs(rest % 10));
  while ((rest /= 10) != 0);
  if (number < 0) *--first = '-';
  add_held(first);
}

void add_held_fraction(double number) {
  char digits[32];
  snprintf(digits, sizeof digits, "%g", number);
  add_held(digits);
}

void add_held_text(const char* text, Size size, char quote) {
  const char quotes[] = {quote, '\0'};
  add_held(quotes);
  for (Size i = 0; i < size; ++i) {
    const char escaped[] = {'\\', text[i] >= ' ' && text[i] <= '~' ? text[i] : '?', '\0'};
    add_held(text[i] == quote || text[i] == '\\' ? escaped : escaped + 1);
  }
  add_held(quotes);
}

void add_held_array(const void* first, Size rows, Size columns, Size item_size,
                    void (*spell_item)(const void*)) {
  const char* const bytes = static_cast<const char*>(first);
  const Size size = item_size * (columns != 0 ? columns : 1);
  const Size most = most_array_bytes / size > least_items ? most_array_bytes / size : least_items;
  const Size seen = rows < most ? rows : most;
  // Most arrays are far larger than the board, and end in a run of one value.
  Size count = seen;
  while (count > 1 && memcmp(bytes + (count - 1) * size, bytes + (count - 2) * size, size) == 0)
    --count;
  if (rows <= 5) count = rows;
  for (Size i = 0; i < count && add_held(i == 0 ? "[" : ", "); ++i) {
    if (columns != 0)
      add_held_array(bytes + i * size, columns, 0, item_size, spell_item);
    else
      spell_item(bytes + i * size);
  }
  add_held(count < seen ? ", ...]" : seen < rows ? ", ?]" : "]");
}

}  // namespace babyshark_tracer
