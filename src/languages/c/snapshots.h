// Follows tracer.h, and writes what the program's variables hold: see trace/events.h. A variable is
// read at its address, so a change through a pointer or by the library shows too.
#pragma once

#include "tracer.h"

namespace babyshark_tracer {

using Size = decltype(sizeof 0);

/// An array whose length is not in its type has `rows`, and perhaps `columns`.
struct Watched {
  int id;             // The same for all variables with that label.
  const char* label;  // "FUNCTION NAME"
  void (*spell)(const Watched&);
  const void* address;
  Size rows, columns;
};

// These are in snapshots.cpp.

/// A global stays. Any other goes with the innermost Block.
void watch(const Watched& variable);
/// Adds to the HELD of the variable at hand. False once that is too long.
bool add_held(const char* text);
void add_held_number(long long number);
void add_held_fraction(double number);
void add_held_text(const char* text, Size size, char quote);
/// `rows` of `columns` items each, or so many items if that is 0.
void add_held_array(const void* first, Size rows, Size columns, Size item_size,
                    void (*spell_item)(const void*));

template <class T>
void spell_any(const T& value);

template <class T>
void spell_at(const void* address) {
  babyshark_tracer::spell_any(*static_cast<const T*>(address));
}

template <class T>
void Fields::operator()(const T& field, const char* name) const {
  if (!spells) return flatten(field, Best());
  add_held(name);
  babyshark_tracer::spell_any(field);
}

template <class T>
void spell_parts(const T&, Rank<0>) {}
template <class T, int N>
void spell_parts(const T& tuple, Rank<N>) {
  babyshark_tracer::spell_parts(tuple, Rank<N - 1>());
  add_held(N > 1 ? ", " : "");
  babyshark_tracer::spell_any(get<N - 1>(tuple));
}

template <class Map, class T, class = typename Map::mapped_type>
void spell_item(const T& pair, Best) {
  babyshark_tracer::spell_any(pair.first);
  add_held(": ");
  babyshark_tracer::spell_any(pair.second);
}
template <class Items, class T>
void spell_item(const T& item, Rank<0>) {
  // An item of vector<bool> may be a proxy.
  babyshark_tracer::spell_any(static_cast<const typename Items::value_type&>(item));
}

/// A queue, a stack and a heap keep their items in a protected member.
template <class Adaptor>
struct Opened : Adaptor {
  static const typename Adaptor::container_type& items_of(const Adaptor& whole) {
    return whole.*&Opened::c;
  }
};

void is_bool(const bool*);
void is_char(const char*);

template <class T>
auto spell(const T& truth, Best) -> decltype(babyshark_tracer::is_bool(&truth)) {
  add_held(reinterpret_cast<const char&>(truth) != 0 ? "true" : "false");
}
template <class T>
auto spell(const T& letter, Best) -> decltype(babyshark_tracer::is_char(&letter)) {
  letter >= ' ' ? add_held_text(&letter, 1, '\'') : add_held_number(letter);
}
template <class T>
auto spell(const T& number, Best) -> decltype(babyshark_tracer::is_fraction(&number)) {
  add_held_fraction(number);
}
template <class T, Size N>
void spell(const T (&items)[N], Best) {
  add_held_array(items, N, 0, sizeof(T), spell_at<T>);
}
template <class T, class = typename Only<!__is_class(T)>::Then>
auto spell(const T& number, Rank<7>) -> decltype(void(static_cast<long long>(number))) {
  add_held_number(static_cast<long long>(number));
}
template <class T>
auto spell(const T& record, Rank<6>) -> decltype(record.babyshark_fields(Fields())) {
  add_held("(");
  record.babyshark_fields(Fields{true});
  add_held(")");
}
template <class T>
auto spell(const T& text, Rank<5>) -> decltype(add_held_text(text.c_str(), text.size(), '"')) {
  add_held_text(text.c_str(), text.size(), '"');
}
template <template <class...> class Tuple, class... Parts>
auto spell(const Tuple<Parts...>& tuple, Rank<4>) -> decltype(void(get<0>(tuple))) {
  add_held("(");
  babyshark_tracer::spell_parts(tuple, Rank<sizeof...(Parts)>());
  add_held(")");
}
template <class T, class = typename T::container_type, class = typename T::size_type>
void spell(const T& adaptor, Rank<3>) {
  babyshark_tracer::spell_any(Opened<T>::items_of(adaptor));
}
template <class T, class = typename T::value_type, class = typename T::const_iterator>
void spell(const T& items, Rank<2>) {
  const Type type = type_of(&items, Best());
  const bool has_keys = type == Type::set || type == Type::map;
  add_held(has_keys ? "{" : "[");
  const char* separator = "";
  for (const auto& item : items) {
    if (!add_held(separator)) break;
    separator = ", ";
    babyshark_tracer::spell_item<T>(item, Best());
  }
  add_held(has_keys ? "}" : "]");
}
/// A pointer may lead anywhere.
template <class T>
void spell(const T&, Rank<0>) {
  add_held("?");
}

template <class T>
void spell_any(const T& value) {
  babyshark_tracer::spell(value, Best());
}

template <class T>
void spell_variable(const Watched& variable) {
  if (variable.rows == 0) return spell_at<T>(variable.address);
  add_held_array(variable.address, variable.rows, variable.columns, sizeof(T), spell_at<T>);
}

/// With `rows`, `first` is the first item of an array of variable length.
template <class T>
void watch(int id, const char* label, const T& first, Size rows = 0, Size columns = 0) {
  watch({id, label, spell_variable<T>, &reinterpret_cast<const char&>(first), rows, columns});
}

}  // namespace babyshark_tracer
