// Stands before the instrumented copy of a C or C++ program, and writes trace/events.h. It is
// C++11, and includes nothing, since a header could clash with the program's own names. So it knows
// the standard library's types by their members.
#pragma once

namespace babyshark_tracer {

/// The declarations of the sites. The instrumenter defines it.
extern const char sites[];

enum class Type { array, vector, deque, queue, stack, priority_queue, set, map, other };

const int most_numbers = 16;  // In a record.

// These are in tracer.cpp. An event is begun, is given a value, and is ended.

/// False while a long loop is skipped. Stops the program at a cap.
bool begin_event();
void set_number(long long number, const void* address, unsigned long bit = 0);
void set_fraction(double number, const void* address);
void set_text(const char* text, unsigned long size);
void set_object(const void* address, int depth, Type type);
void add_number(long long number, const void* address);  // To a record.
/// Addresses are written only for a value that `is_stored`. Gives how many numbers the value has.
int end_event(int site, bool is_stored);

void event(int site);  // With no value.
void call(int site);
bool test(int site, bool truth);
/// For an array of variable length, which no template accepts.
void* array(int site, const void* first, int depth);
/// Gives the load that unpacks part number `part` the index of that part's first number.
void begin_part(int load, int part);
void end_part(int numbers);
void skip_part(int part);  // Such as std::ignore, which is taken for one number.
/// What scanf is about to fill, to be reported once it has.
void expect_input(int site, const void* target, void (*report)(int, const void*));
int scanned(int result);

bool wants_snapshots();
void snapshot_now();
void snapshot_after_next_event();
void write_snapshot(const char* label, const char* held);
/// In snapshots.cpp. Writes those that have changed, and returns how many letters it spelt.
long take_snapshots();

/// The variables that are watched while it lives go out of scope with it.
class Block {
 public:
  Block();
  ~Block();

 private:
  int watched_;
};

/// Lives as long as one call of a function. It reports the return as it dies, which is after the
/// result has been worked out.
class Frame {
 public:
  Frame(int enter, int end);
  ~Frame();
  void leave(int site);

 private:
  int leave_;
  bool is_skipped_;
  Block parameters_;
};

/// Lives as long as a loop runs.
class Loop {
 public:
  ~Loop();
  void round(int site);

 private:
  int rounds_ = 0;
  Block counters_;
};

/// Of a set of overloads, the one with the highest rank that compiles is taken.
template <int N>
struct Rank : Rank<N - 1> {};
template <>
struct Rank<0> {};
using Best = Rank<8>;

template <bool>
struct Only {};
template <>
struct Only<true> {
  using Then = void;
};

template <class T>
struct IsStored {
  static const bool value = false;
};
template <class T>
struct IsStored<T&> {
  static const bool value = true;
};

/// Tells `a` from `a[0]`, which start at the same address.
template <class T>
struct Depth {
  static const int value = 0;
};
template <class T>
struct Depth<const T> : Depth<T> {};
template <class T>
struct Depth<T*> {
  static const int value = Depth<T>::value + 1;
};
template <class T, decltype(sizeof 0) N>
struct Depth<T[N]> : Depth<T*> {};
template <class T, decltype(sizeof 0) N>
struct Depth<const T[N]> : Depth<T*> {};
template <template <class, decltype(sizeof 0)> class Array, class T, decltype(sizeof 0) N>
struct Depth<Array<T, N>> : Depth<T*> {};

template <class T, class = typename T::mapped_type>
Type type_of(const T*, Rank<8>) {
  return Type::map;
}
template <class T, class = typename T::key_type>
Type type_of(const T*, Rank<7>) {
  return Type::set;
}
template <template <class, class, class> class Heap, class T, class Items, class Order>
Type type_of(const Heap<T, Items, Order>*, Rank<6>,
             typename Heap<T, Items, Order>::container_type* = nullptr) {
  return Type::priority_queue;
}
template <class T, class = typename T::container_type>
auto type_of(const T* items, Rank<5>) -> decltype(void(items->front()), Type()) {
  return Type::queue;
}
template <class T, class = typename T::container_type>
Type type_of(const T*, Rank<4>) {
  return Type::stack;
}
template <class T>
auto type_of(const T* items, Rank<3>) -> decltype(void(items->capacity()), Type()) {
  return Type::vector;
}
template <class T, class = decltype(&T::pop_front)>
Type type_of(const T*, Rank<2>) {
  return Type::deque;
}
template <class T>
Type type_of(const T*, Rank<0>) {
  return Depth<T>::value > 0 ? Type::array : Type::other;
}

/// The instrumenter gives each struct a method that passes its fields to this.
struct Fields {
  bool spells;  // For a snapshot, and not as numbers.

  template <class T>
  void operator()(const T& field, const char* name = "") const;
};

template <int>
void get();  // So that get<I>(tuple) is looked for in the tuple's namespace.

template <class T>
void flatten_parts(const T&, Rank<0>) {}
template <class T, int N>
void flatten_parts(const T& tuple, Rank<N>) {
  flatten_parts(tuple, Rank<N - 1>());
  Fields()(get<N - 1>(tuple));
}

template <class T, decltype(sizeof 0) N>
void flatten(const T (&items)[N], Rank<4>) {
  for (decltype(sizeof 0) i = 0; i < N && i <= most_numbers; ++i) Fields()(items[i]);
}
template <class T>
auto flatten(const T& record, Rank<3>) -> decltype(record.babyshark_fields(Fields())) {
  record.babyshark_fields(Fields());
}
template <template <class...> class Tuple, class... Parts>
auto flatten(const Tuple<Parts...>& tuple, Rank<2>) -> decltype(void(get<0>(tuple))) {
  flatten_parts(tuple, Rank<sizeof...(Parts)>());
}
template <class T, class = typename Only<!__is_class(T)>::Then>
auto flatten(const T& number, Rank<1>) -> decltype(void(static_cast<long long>(number))) {
  add_number(static_cast<long long>(number), &number);
}
template <class T>
void flatten(const T&, Rank<0>) {}

void is_fraction(const float*);
void is_fraction(const double*);
void is_fraction(const long double*);

template <class T>
auto describe(const T& number, Best) -> decltype(babyshark_tracer::is_fraction(&number)) {
  set_fraction(number, &number);
}
template <class T, class = typename Only<!__is_class(T)>::Then>
auto describe(const T& number, Rank<4>) -> decltype(void(static_cast<long long>(number))) {
  set_number(static_cast<long long>(number), &number);
}
template <class T, decltype(sizeof 0) N>
void describe(const T (&items)[N], Best) {
  set_object(items, Depth<T*>::value, Type::array);
}
template <class T>
auto describe(T* const& pointer, Best) -> decltype(void(static_cast<const void*>(pointer))) {
  set_object(pointer, Depth<T*>::value, Type::array);
}
/// An item of vector<bool> or of a bitset is a word's address, and then a mask or a position.
template <class T, class = decltype(&T::flip), class = decltype(&T::operator bool)>
void describe(const T& bit, Rank<3>) {
  struct {
    const void* word;
    unsigned long mask;
  } place;
  // libc++ overloads its &, and GCC before 7 has no __builtin_addressof.
  __builtin_memcpy(&place, &reinterpret_cast<const char&>(bit), sizeof place);
  set_number(static_cast<bool>(bit), place.word, place.mask % 67 + 1);  // Powers of 2 stay apart.
}
template <class T>
auto describe(const T& text, Rank<2>) -> decltype(set_text(text.c_str(), text.size())) {
  set_text(text.c_str(), text.size());
}
template <class T, class = typename T::value_type, class = typename T::size_type>
void describe(const T& items, Rank<1>) {
  set_object(&items, Depth<T>::value, type_of(&items, Best()));
}
template <class T>
void describe(const T& record, Rank<0>) {
  flatten(record, Best());
}

template <class T>
int report(int site, const T& value, bool is_stored) {
  if (!begin_event()) return 0;
  describe(value, Best());
  return end_event(site, is_stored);
}

/// An lvalue comes back as itself. An rvalue comes back by value, so that a reference which is
/// bound to it still keeps it alive.
template <class T>
T value(int site, T&& x) {
  babyshark_tracer::report(site, x, IsStored<T>::value);
  return static_cast<T&&>(x);
}

/// `result((f(), Call{site}))` reports what f returns. If that is void, the comma is the built-in
/// one, and `result` gets the Call itself.
struct Call {
  int site;
};
template <class T>
struct Returned {
  int site;
  T&& x;
};
template <class T>
Returned<T> operator,(T&& x, Call call) {
  return {call.site, static_cast<T&&>(x)};
}
/// The end of a print goes the way that the print went, as cout may have a buffer of its own.
bool marks_print(int site);
void mark_standard_output();
template <class T>
auto mark_print(T& stream, Best) -> decltype(void(stream.rdbuf()->sputc(' '))) {
  stream.rdbuf()->sputc('\x1E');
}
template <class T>
void mark_print(T&, Rank<0>) {
  mark_standard_output();
}
template <class T>
T result(Returned<T> returned) {
  babyshark_tracer::report(returned.site, returned.x, IsStored<T>::value);
  if (marks_print(returned.site)) babyshark_tracer::mark_print(returned.x, Best());
  return static_cast<T&&>(returned.x);
}
inline void unknown(int site) { report(site, Call(), false); }
inline void result(Call call) {
  unknown(call.site);
  if (marks_print(call.site)) mark_standard_output();
}

/// Follows `x += y` or `++x`.
template <class T>
T updated(int arith, int write, T&& x) {
  babyshark_tracer::report(arith, x, false);
  babyshark_tracer::report(write, x, true);
  return static_cast<T&&>(x);
}
template <class T>
auto increment(int arith, int write, T&& x) -> decltype(x++) {
  auto old = x++;
  babyshark_tracer::updated(arith, write, x);
  return old;
}
template <class T>
auto decrement(int arith, int write, T&& x) -> decltype(x--) {
  auto old = x--;
  babyshark_tracer::updated(arith, write, x);
  return old;
}

/// `x` has been given part number `part` of a record.
template <class T>
void unpacked(int load, int part, int write, const T& x) {
  begin_part(load, part);
  end_part(babyshark_tracer::report(load, x, false));
  babyshark_tracer::report(write, x, true);
}

template <class T>
struct Input {
  int site;
  T& target;
};
template <class T>
Input<T> input(int site, T& target) {
  return {site, target};
}
template <class Stream, class T>
Stream& operator>>(Stream& stream, Input<T> input) {
  stream >> input.target;
  babyshark_tracer::report(input.site, input.target, true);
  return stream;
}

template <class T>
void report_target(int site, const void* target) {
  babyshark_tracer::report(site, *static_cast<const T*>(target), true);
}
template <class T>
T* scan_target(int site, T* target) {
  expect_input(site, target, report_target<T>);
  return target;
}

/// C converts what malloc returns to any pointer, and C++ does not.
struct AnyPointer {
  void* address;
  template <class T>
  operator T*() const {
    return static_cast<T*>(address);
  }
};

}  // namespace babyshark_tracer
