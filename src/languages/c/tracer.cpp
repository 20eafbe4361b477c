// Linked into the instrumented copy of a C or C++ program: see tracer.h. Where there is no cache it
// is built for each program, so it keeps to the C library, whose headers are quick to compile.
#include "tracer.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

namespace babyshark_tracer {
namespace {

const long long infinity = 2000000000;
const long most_bytes = 48L << 20;
const int most_rounds = 1000;
const int most_text = 24;
const int most_inputs = 16;  // Of one scanf.
const int eighths = 8;
const int letters_per_eighth = 25;  // Of a snapshot.

struct Number {
  long long value;
  const void* address;
  unsigned long bit;  // 0 unless it is one bit of the word at `address`.
};

/// The value of the event that has been begun. With no numbers, a record is "anything else".
struct Value {
  enum { record, number, text, object } shape;
  Number numbers[most_numbers];
  int count;
  char letters[most_text + 1];
  const void* address;
  int depth;
  Type type;
};

/// Numbers addresses from 1 as they are met, which makes the stream short, and the same on every
/// run. By open addressing.
struct Ids {
  struct Slot {
    const void* address;
    unsigned long tag;
    int id;
  };
  Slot* slots;
  size_t capacity;
  int count;

  Slot& slot_of(const void* address, unsigned long tag) const {
    const unsigned long long key = reinterpret_cast<size_t>(address) * 131ULL + tag;
    for (size_t at = key * 0x9E3779B97F4A7C15ULL >> 32;; ++at) {
      Slot& slot = slots[at & (capacity - 1)];
      if (slot.id == 0 || (slot.address == address && slot.tag == tag)) return slot;
    }
  }

  void grow() {
    const Ids old = *this;
    capacity = capacity == 0 ? 4096 : 2 * capacity;
    slots = static_cast<Slot*>(calloc(capacity, sizeof(Slot)));
    if (slots == nullptr) exit(1);
    for (const Slot* slot = old.slots; slot != old.slots + old.capacity; ++slot)
      if (slot->id != 0) slot_of(slot->address, slot->tag) = *slot;
    free(old.slots);
  }

  int id_of(const void* address, unsigned long tag) {
    if (2 * static_cast<size_t>(count) >= capacity) grow();
    Slot& slot = slot_of(address, tag);
    if (slot.id == 0) slot = {address, tag, ++count};
    return slot.id;
  }
};

struct ExpectedInput {
  int site;
  const void* target;
  void (*report)(int, const void*);
};

/// The margins take what a program writes a little outside its own global arrays.
struct {
  char margin_before[1 << 14];
  FILE* file;
  char buffer[1 << 16];
  char line[1024];
  int line_size;
  long bytes;
  long long eighths_left;
  const Loop* skipped_loop;
  Value value;
  Ids places, objects, moved_loads;
  int next_index;  // In the record that is being unpacked.
  ExpectedInput inputs[most_inputs];
  int input_count;
  char*
      roles;  // By site, if snapshots are wanted: 'c' if it may change something, 'p' if it prints.
  bool is_snapshot_due;
  char margin_after[1 << 14];
} state;

void flush_and_die(int cause) {
  fflush(state.file);  // NOLINT(bugprone-signal-handler): the program is dying anyway.
  signal(cause, SIG_DFL);
  raise(cause);
}

void catch_crash(int cause) {
#ifdef SA_ONSTACK  // Endless recursion leaves the handler no room on the program's own stack.
  static char room[1 << 16];
  stack_t stack = {};
  stack.ss_sp = room;
  stack.ss_size = sizeof room;
  sigaltstack(&stack, nullptr);
  struct sigaction action = {};
  action.sa_handler = flush_and_die;
  action.sa_flags = SA_ONSTACK;
  sigaction(cause, &action, nullptr);
  if (cause == SIGSEGV) sigaction(SIGBUS, &action, nullptr);
  if (cause == SIGILL) sigaction(SIGTRAP, &action, nullptr);
#else
  signal(cause, flush_and_die);
#endif
}

void find_roles() {
  state.roles = static_cast<char*>(calloc(strlen(sites), 1));
  for (const char* line = sites; *line != '\0'; line = strchr(line, '\n') + 1) {
    if (*line != ':') continue;
    const char* const kind = strchr(line, ' ') + 1;
    const char* name = kind;
    for (int field = 0; field < 5; ++field) name = strchr(name, ' ') + 1;
    const bool prints = strncmp(name, "print ", 6) == 0 || strncmp(name, "flush ", 6) == 0;
    if (strchr("wsf", *kind) != nullptr)
      state.roles[atoi(line + 1)] = *kind == 'f' && prints ? 'p' : 'c';
  }
}

void open_events() {
  long most_events = 0;
  FILE* const file = fopen("babyshark-events", "rb");
  if (file == nullptr || fscanf(file, "%ld", &most_events) != 1) _Exit(1);
  if (fgetc(file) == ' ') find_roles();
  fclose(file);
  state.eighths_left = static_cast<long long>(most_events) * eighths;
  state.file = fopen("babyshark-events", "wb");
  if (state.file == nullptr) _Exit(1);
  setvbuf(state.file, state.buffer, _IOFBF, sizeof state.buffer);
  fputs(sites, state.file);
  const int crashes[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL};
  for (const int cause : crashes) catch_crash(cause);
}

void put(char c) { state.line[state.line_size++] = c; }

void put(const char* text) {
  while (*text != '\0') put(*text++);
}

void put_number(long long number) {
  if (number < 0) put('-');
  long rest = static_cast<long>(number < -infinity || number > infinity ? infinity : llabs(number));
  char digits[12];
  int count = 0;
  do digits[count++] = static_cast<char>('0' + rest % 10);
  while ((rest /= 10) != 0);
  while (count > 0) put(digits[--count]);
}

void put(const Number& number, bool is_stored) {
  put_number(number.value);
  if (!is_stored) return;
  put(':');
  put_number(state.places.id_of(number.address, number.bit));
}

void end_line() {
  put('\n');
  state.bytes += static_cast<long>(fwrite(state.line, 1, state.line_size, state.file));
  state.line_size = 0;
}

/// Declares the object if it is new.
int object_id(const Value& object) {
  static const char* const names[] = {"array",          "vector",   "deque", "queue", "stack",
                                      "priority_queue", "tree_set", "map",   "other"};
  const int type = static_cast<int>(object.type);
  const int known = state.objects.count;
  const int id = state.objects.id_of(object.address, object.depth * 16 + type);
  if (id > known) state.bytes += fprintf(state.file, "@%d %s\n", id, names[type]);
  return id;
}

void put(const Value& value, bool is_stored) {
  if (value.shape == Value::number) {
    put(value.numbers[0], is_stored);
  } else if (value.shape == Value::text) {
    put('"');
    put(value.letters);
  } else if (value.shape == Value::object && value.address == nullptr) {
    put('n');
  } else if (value.shape == Value::object) {
    put('@');
    put_number(object_id(value));
  } else if (value.count == 0 || value.count > most_numbers) {
    put('_');
  } else {
    for (int i = 0; i < value.count; ++i) {
      put(i == 0 ? '(' : ',');
      put(value.numbers[i], is_stored);
    }
    put(')');
  }
}

/// Declares a site again, with a number as its NAME.
void rename_site(int site, int name) {
  char start[16];
  snprintf(start, sizeof start, "\n:%d ", site);
  const char* const line = strstr(sites, start) + 1;
  const char* old_name = line;
  for (int field = 0; field < 6; ++field) old_name = strchr(old_name, ' ') + 1;
  const char* const rest = strchr(old_name, ' ');
  fprintf(state.file, "%.*s%d%.*s\n", static_cast<int>(old_name - line), line, name,
          static_cast<int>(strcspn(rest, "\n")), rest);
}

}  // namespace

bool begin_event() {
  if (state.file == nullptr) open_events();
  state.eighths_left -= state.skipped_loop != nullptr ? 1 : eighths;
  if (state.eighths_left < 0 || state.bytes > most_bytes) {
    fputs("#\n", state.file);
    fflush(state.file);
    _Exit(1);
  }
  state.value.shape = Value::record;
  state.value.count = 0;
  return state.skipped_loop == nullptr;
}

void set_number(long long number, const void* address, unsigned long bit) {
  state.value.shape = Value::number;
  state.value.numbers[0] = {number, address, bit};
  state.value.count = 1;
}

void set_fraction(double number, const void* address) {
  if (number >= infinity || number <= -infinity) {
    set_number(number > 0 ? infinity : -infinity, address);
  } else if (number < infinity && number == static_cast<int>(number)) {  // NaN fails the first.
    set_number(static_cast<int>(number), address);
  }
}

void set_text(const char* text, unsigned long size) {
  state.value.shape = Value::text;
  char* letter = state.value.letters;
  for (unsigned long i = 0; i < size && i < most_text; ++i)
    *letter++ = text[i] > ' ' && text[i] <= '~' ? text[i] : '?';
  *letter = '\0';
}

void set_object(const void* address, int depth, Type type) {
  state.value.shape = Value::object;
  state.value.address = address;
  state.value.depth = depth;
  state.value.type = type;
}

void add_number(long long number, const void* address) {
  if (state.value.count < most_numbers)
    state.value.numbers[state.value.count] = {number, address, 0};
  ++state.value.count;
}

int end_event(int site, bool is_stored) {
  put_number(site);
  put(' ');
  // The proxy for a bit is an rvalue, and yet says where the bit is.
  const bool is_bit = state.value.shape == Value::number && state.value.numbers[0].bit != 0;
  put(state.value, is_stored || is_bit);
  end_line();
  if (state.roles != nullptr && (state.is_snapshot_due || state.roles[site] != 0)) snapshot_now();
  return state.value.count;
}

bool wants_snapshots() {
  if (state.file == nullptr) open_events();
  return state.roles != nullptr;
}

void snapshot_now() {
  state.is_snapshot_due = state.skipped_loop != nullptr;
  if (!state.is_snapshot_due) state.eighths_left -= take_snapshots() / letters_per_eighth;
}

void snapshot_after_next_event() { state.is_snapshot_due = true; }

void write_snapshot(const char* label, const char* held) {
  state.bytes += fprintf(state.file, "=%s %s\n", label, held);
}

bool marks_print(int site) {
  return state.roles != nullptr && state.roles[site] == 'p' && state.skipped_loop == nullptr;
}

void mark_standard_output() { putchar('\x1E'); }

void event(int site) {
  if (!begin_event()) return;
  put_number(site);
  end_line();
}

void call(int site) {
  if (!begin_event()) return;
  put_number(site);
  put(" >");
  end_line();
}

bool test(int site, bool truth) {
  report(site, truth, false);
  return truth;
}

void* array(int site, const void* first, int depth) {
  if (begin_event()) {
    set_object(first, depth, Type::array);
    end_event(site, false);
  }
  return const_cast<void*>(first);
}

void begin_part(int load, int part) {
  if (part == 0) state.next_index = 0;
  if (state.next_index == part || state.skipped_loop != nullptr) return;
  // The instrumenter knows no types, so it took each part for one number.
  const int known = state.moved_loads.count;
  if (state.moved_loads.id_of(nullptr, load) > known) rename_site(load, state.next_index);
}

void end_part(int numbers) { state.next_index += numbers; }

void skip_part(int part) { state.next_index = part == 0 ? 1 : state.next_index + 1; }

void expect_input(int site, const void* target, void (*report)(int, const void*)) {
  if (state.input_count == most_inputs) return;
  // Arguments are evaluated in any order, and their sites are numbered from the left.
  int at = state.input_count++;
  for (; at > 0 && state.inputs[at - 1].site > site; --at) state.inputs[at] = state.inputs[at - 1];
  state.inputs[at] = {site, target, report};
}

int scanned(int result) {
  for (int i = 0; i < state.input_count && i < result; ++i)
    state.inputs[i].report(state.inputs[i].site, state.inputs[i].target);
  state.input_count = 0;
  return result;
}

Frame::Frame(int enter, int end) : leave_(end), is_skipped_(state.skipped_loop != nullptr) {
  event(enter);
}

Frame::~Frame() { event(leave_); }

void Frame::leave(int site) {
  leave_ = site;
  if (!is_skipped_) state.skipped_loop = nullptr;  // A return leaves the function's own loops.
}

Loop::~Loop() {
  if (state.skipped_loop == this) state.skipped_loop = nullptr;
}

void Loop::round(int site) {
  if (state.skipped_loop == nullptr && ++rounds_ > most_rounds) {
    state.skipped_loop = this;
    put('~');
    end_line();
  }
  event(site);
}

}  // namespace babyshark_tracer
