// Linked into the rewritten copy of a C or C++ program: see watcher.h. It is built for each
// program, so it keeps to the C library, whose headers are quick to compile.
#include "watcher.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

namespace babyshark_watcher {
namespace {

const int most_variables = 2048;
const long most_bytes = 8 << 20;

struct Last {
  const char* key;
  char* text;
  int size;
  void* bytes;
  long byte_count;
} lasts[most_variables];

struct Global {
  const char* key;
  const void* first;
  long rows, columns;
  Look look;
} globals[most_variables];

int global_count = 0;
char text[1 << 16];
int size = 0;
long steps_left = 0;
long bytes = 0;

void flush_and_die(int cause);

FILE* events() {
  static FILE* file = nullptr;
  if (file != nullptr) return file;
  file = fopen("babyshark-events", "rb");
  if (file == nullptr || fscanf(file, "%ld", &steps_left) != 1) _Exit(1);
  file = freopen("babyshark-events", "wb", file);
  const int crashes[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL};
  for (const int cause : crashes) signal(cause, flush_and_die);
  return file;
}

void flush_and_die(int cause) {
  fflush(events());  // NOLINT(bugprone-signal-handler): the program is dying anyway.
  signal(cause, SIG_DFL);
  raise(cause);
}

/// By open addressing. One key may stand in the program many times, so it is compared as text.
Last& last_of(const char* key) {
  unsigned slot = 0;
  for (const char* c = key; *c != '\0'; ++c) slot = slot * 31 + *c;
  for (int tries = 0; tries < most_variables; ++tries) {
    Last& last = lasts[slot++ % most_variables];
    if (last.key == nullptr) last.key = key;
    if (strcmp(last.key, key) == 0) return last;
  }
  _Exit(1);
}

}  // namespace

void put(const char* piece) {
  while (*piece != '\0' && size < static_cast<int>(sizeof text)) text[size++] = *piece++;
}

void put_number(long long number) {
  char digits[24] = {};
  char* first = digits + 23;
  long long rest = number;
  do {
    *--first = static_cast<char>('0' + llabs(rest % 10));
  } while ((rest /= 10) != 0);
  if (number < 0) *--first = '-';
  put(first);
}

bool has_same_bytes(const char* key, const void* now, long count) {
  Last& last = last_of(key);
  if (count == last.byte_count && memcmp(now, last.bytes, count) == 0) return true;
  free(last.bytes);
  last.bytes = memcpy(malloc(count), now, count);
  last.byte_count = count;
  return false;
}

void report(const char* key) {
  Last& last = last_of(key);
  if (size != last.size || memcmp(text, last.text, size) != 0) {
    const int shorter = size < last.size ? size : last.size;
    int front = 0;
    int back = 0;
    while (front < shorter && text[front] == last.text[front]) ++front;
    while (front + back < shorter && text[size - 1 - back] == last.text[last.size - 1 - back])
      ++back;
    bytes +=
        fprintf(events(), "=%s %d %d %.*s\n", key, front, back, size - front - back, text + front);
    free(last.text);
    last.text = static_cast<char*>(memcpy(malloc(size), text, size));
    last.size = size;
  }
  size = 0;
}

void keep(const char* key, const void* first, long rows, long columns, Look look) {
  if (global_count < most_variables) globals[global_count++] = {key, first, rows, columns, look};
}

void step(char kind, int site) {
  for (const Global* global = globals; global < globals + global_count; ++global)
    global->look(global->key, global->first, global->rows, global->columns);
  fprintf(events(), "%c%d\n", kind, site);
  if (--steps_left > 0 && bytes < most_bytes) return;
  fputs("#\n", events());
  fflush(events());
  _Exit(1);
}

}  // namespace babyshark_watcher
