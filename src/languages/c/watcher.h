// Stands before the rewritten copy of a C or C++ program: see core/events.h. It is C++11, and
// includes nothing, since a header could clash with the program's own names.
#pragma once

namespace babyshark_watcher {

// In watcher.cpp.
void put(const char* text);
void put_number(long long number);
typedef void (*Look)(const char* key, const void* first, long rows, long columns);
bool has_same_bytes(const char* key, const void* bytes, long count);  // As at the last call.
void report(const char* key);  // What was put since the last call is this variable's value.
void keep(const char* key, const void* first, long rows, long columns, Look look);
void step(char kind, int site);

const long most_numbers = 500;
const long most_rows = 24;

/// Of the overloads of `write`, the one with the highest rank that compiles is taken.
template <int N>
struct Rank : Rank<N - 1> {};
template <>
struct Rank<0> {};

template <class T>
void write(const T& value);

/// Puts the name of each field that it is given, and then its value.
struct Fields {
  template <class T>
  void operator()(const char* name, const T& value) const {
    put(name);
    write(value);
    put(",");
  }
};

template <class T>
auto most_of(const T& value, Rank<1>) -> decltype(value % 2, 0L) {
  return most_numbers;
}
template <class T>
long most_of(const T&, Rank<0>) {
  return most_rows;
}

template <class T>
void write_array(const T* items, long count) {
  put("[");
  for (long i = 0; i < count && i < most_of(*items, Rank<1>()); ++i) write(items[i]), put(",");
  put("]");
}

template <class T>
void write_items(const T& items, const char* open, const char* close, long most) {
  put(open);
  for (auto item = items.begin(); item != items.end() && most-- > 0; ++item) write(*item), put(",");
  put(close);
}

template <int>
void get();  // So that get<I>(tuple) is looked for in the tuple's namespace.

template <class T>
void write_parts(const T&, Rank<0>) {}
template <class T, int N>
void write_parts(const T& tuple, Rank<N>) {
  write_parts(tuple, Rank<N - 1>());
  write(get<N - 1>(tuple));
  put(",");
}

template <class T, decltype(sizeof 0) N>
void write(const T (&items)[N], Rank<7>) {
  write_array(items, N);
}
template <class T>
auto write(const T& object, Rank<6>) -> decltype(object.babyshark_fields(Fields())) {
  put("{");
  object.babyshark_fields(Fields());
  put("}");
}
template <class T, class = typename T::key_type>
void write(const T& set, Rank<5>) {
  write_items(set, "<", ">", most_numbers);
}
template <class T>
auto write(const T& items, Rank<4>) -> decltype(void(items.begin() != items.end())) {
  write_items(items, "[", "]",
              items.begin() != items.end() ? most_of(*items.begin(), Rank<1>()) : 0);
}
template <class T>
auto write(const T& pair, Rank<3>)
    -> decltype(void(pair.first), void(pair.second), void(get<0>(pair))) {
  put("{");
  Fields()("first:", pair.first);
  Fields()("second:", pair.second);
  put("}");
}
template <template <class...> class Tuple, class... Parts>
auto write(const Tuple<Parts...>& tuple, Rank<2>) -> decltype(void(get<0>(tuple))) {
  put("[");
  write_parts(tuple, Rank<sizeof...(Parts)>());
  put("]");
}
template <class T>
auto write(const T& number, Rank<1>)
    -> decltype(void(number % 2), void(static_cast<long long>(number))) {
  put_number(static_cast<long long>(number));
}
template <class T>
void write(const T&, Rank<0>) {
  put("_");
}

template <class T>
void write(const T& value) {
  write(value, Rank<7>());
}

/// An array comes as its first item and its extents, as one of variable length fits no template.
/// An extent of 0 is one that it lacks.
template <class T>
void look(const char* key, const void* address, long rows, long columns) {
  const T* const first = static_cast<const T*>(address);
  if (rows > most_rows) rows = most_rows;
  const long count = columns == 0             ? 1
                     : rows > 0               ? rows * columns
                     : columns < most_numbers ? columns
                                              : most_numbers;
  if (__is_trivially_copyable(T) && has_same_bytes(key, first, count * sizeof(T))) return;
  if (columns == 0) {
    write(*first);
  } else if (rows == 0) {
    write_array(first, columns);
  } else {
    put("[");
    for (long row = 0; row < rows; ++row) {
      write_array(first + row * columns, columns < most_rows ? columns : most_rows);
      put(",");
    }
    put("]");
  }
  report(key);
}

template <class T>
void see(const char* key, const T& first, long rows, long columns) {
  look<T>(key, &first, rows, columns);
}

template <class T>
int keep(const char* key, const T& first, long rows, long columns) {
  keep(key, &first, rows, columns, look<T>);
  return 0;
}

}  // namespace babyshark_watcher
