// hipify: off
// libcu++'s `array`, `span`, `pair` and `tuple`. Before C++20 the standard
// library's cannot be filled or assigned in device code, and it has no span.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_LIBCU_CONTAINERS_H
#define HIPIFY_LIBCU_CONTAINERS_H
#include "libcu_std.h"
#include "trap.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#if defined(HIPIFY_LIBCU) && !defined(HIPIFY_HAS_LIBCU)
extern "C++" {
namespace cuda {
namespace std {
template <class Value, size_t Size> struct array {
  using value_type = Value;
  using size_type = size_t;
  using difference_type = ptrdiff_t;
  using reference = Value &;
  using const_reference = const Value &;
  using pointer = Value *;
  using const_pointer = const Value *;
  using iterator = Value *;
  using const_iterator = const Value *;

  Value elements[Size == 0 ? 1 : Size];

  constexpr size_t size() const { return Size; }
  constexpr size_t max_size() const { return Size; }
  constexpr bool empty() const { return Size == 0; }
  constexpr Value *data() { return elements; }
  constexpr const Value *data() const { return elements; }
  constexpr Value *begin() { return elements; }
  constexpr const Value *begin() const { return elements; }
  constexpr const Value *cbegin() const { return elements; }
  constexpr Value *end() { return elements + Size; }
  constexpr const Value *end() const { return elements + Size; }
  constexpr const Value *cend() const { return elements + Size; }
  constexpr Value &operator[](size_t index) { return elements[index]; }
  constexpr const Value &operator[](size_t index) const {
    return elements[index];
  }
  constexpr Value &at(size_t index) { return elements[checked(index)]; }
  constexpr const Value &at(size_t index) const {
    return elements[checked(index)];
  }
  constexpr Value &front() { return elements[0]; }
  constexpr const Value &front() const { return elements[0]; }
  constexpr Value &back() { return elements[Size - 1]; }
  constexpr const Value &back() const { return elements[Size - 1]; }

  constexpr void fill(const Value &value) {
    for (Value &element : *this)
      element = value;
  }
  constexpr void swap(array &other) { std::swap(*this, other); }

  friend constexpr bool operator==(const array &lhs, const array &rhs) {
    for (size_t index = 0; index != Size; ++index)
      if (!(lhs[index] == rhs[index]))
        return false;
    return true;
  }
  friend constexpr bool operator!=(const array &lhs, const array &rhs) {
    return !(lhs == rhs);
  }
  friend constexpr bool operator<(const array &lhs, const array &rhs) {
    for (size_t index = 0; index != Size; ++index)
      if (lhs[index] < rhs[index] || rhs[index] < lhs[index])
        return lhs[index] < rhs[index];
    return false;
  }

private:
  static constexpr size_t checked(size_t index) {
    if (index >= Size)
      HIPIFY_TRAP();
    return index;
  }
};

template <size_t Index, class Value, size_t Size>
constexpr Value &get(array<Value, Size> &whole) {
  return whole[Index];
}
template <size_t Index, class Value, size_t Size>
constexpr const Value &get(const array<Value, Size> &whole) {
  return whole[Index];
}
template <size_t Index, class Value, size_t Size>
constexpr Value &&get(array<Value, Size> &&whole) {
  return ::std::move(whole[Index]);
}

constexpr size_t dynamic_extent = ~size_t{0};

template <class Value, size_t Extent = dynamic_extent> class span {
public:
  using element_type = Value;
  using value_type = remove_cv_t<Value>;
  using size_type = size_t;
  using pointer = Value *;
  using reference = Value &;
  using iterator = Value *;
  static constexpr size_t extent = Extent;

  constexpr span() = default;
  constexpr span(Value *first, size_t count) : start(first), length(count) {}
  template <class End>
  constexpr span(Value *first, End *last) : span(first, last - first) {}
  template <size_t Size> constexpr span(Value (&all)[Size]) : span(all, Size) {}
  template <class Range,
            class = enable_if_t<is_convertible<
                remove_pointer_t<decltype(declval<Range &>().data())> (*)[],
                Value (*)[]>::value>>
  constexpr span(Range &&all) : span(all.data(), all.size()) {}

  constexpr Value *data() const { return start; }
  constexpr size_t size() const { return length; }
  constexpr size_t size_bytes() const { return length * sizeof(Value); }
  constexpr bool empty() const { return length == 0; }
  constexpr Value *begin() const { return start; }
  constexpr Value *end() const { return start + length; }
  constexpr Value &operator[](size_t index) const { return start[index]; }
  constexpr Value &front() const { return start[0]; }
  constexpr Value &back() const { return start[length - 1]; }
  constexpr span<Value> first(size_t count) const { return {start, count}; }
  constexpr span<Value> last(size_t count) const {
    return {end() - count, count};
  }
  constexpr span<Value> subspan(size_t offset,
                                size_t count = dynamic_extent) const {
    return {start + offset, count == dynamic_extent ? length - offset : count};
  }

private:
  Value *start = nullptr;
  size_t length = 0;
};

template <class First, class Second> struct pair : ::std::pair<First, Second> {
  // An inherited constructor would be for the host alone.
  template <class... Arguments,
            class = enable_if_t<is_constructible<::std::pair<First, Second>,
                                                 Arguments...>::value>>
  constexpr pair(Arguments &&...arguments)
      : ::std::pair<First, Second>(::std::forward<Arguments>(arguments)...) {}
  constexpr pair(const First &one, const Second &two)
      : ::std::pair<First, Second>(one, two) {}
  pair() = default;
  pair(const pair &) = default;
  pair(pair &&) = default;
  constexpr pair &operator=(pair other) {
    this->first = ::std::forward<First>(other.first);
    this->second = ::std::forward<Second>(other.second);
    return *this;
  }
};

template <class First, class Second>
constexpr pair<decay_t<First>, decay_t<Second>> make_pair(First &&first,
                                                          Second &&second) {
  return {::std::forward<First>(first), ::std::forward<Second>(second)};
}

template <class... Values> struct tuple : ::std::tuple<Values...> {
  template <class... Arguments,
            class = enable_if_t<
                is_constructible<::std::tuple<Values...>, Arguments...>::value>>
  constexpr tuple(Arguments &&...arguments)
      : ::std::tuple<Values...>(::std::forward<Arguments>(arguments)...) {}
  tuple() = default;
  tuple(const tuple &) = default;
  tuple(tuple &&) = default;
  constexpr tuple &operator=(const tuple &other) {
    return assign(other, index_sequence_for<Values...>());
  }
  /// From another tuple, or from a pair.
  template <class Other,
            class = enable_if_t<tuple_size<decay_t<Other>>::value ==
                                sizeof...(Values)>>
  constexpr tuple &operator=(Other &&other) {
    return assign(::std::forward<Other>(other),
                  index_sequence_for<Values...>());
  }

private:
  template <class Other, size_t... Index>
  constexpr tuple &assign(Other &&other, index_sequence<Index...>) {
    const int each[] = {0, (std::get<Index>(*this) =
                                std::get<Index>(::std::forward<Other>(other)),
                            0)...};
    return (void)each, *this;
  }
};

template <class... Values>
constexpr tuple<decay_t<Values>...> make_tuple(Values &&...values) {
  return tuple<decay_t<Values>...>(::std::forward<Values>(values)...);
}
template <class... Values> constexpr tuple<Values &...> tie(Values &...values) {
  return tuple<Values &...>(values...);
}

#if __cplusplus >= 201703L
template <class Value, class... Rest>
array(Value, Rest...) -> array<Value, 1 + sizeof...(Rest)>;
template <class Value, size_t Size> span(Value (&)[Size]) -> span<Value, Size>;
template <class Range>
span(Range &&) -> span<remove_pointer_t<decltype(declval<Range &>().data())>>;
template <class First, class Second> pair(First, Second) -> pair<First, Second>;
template <class... Values> tuple(Values...) -> tuple<Values...>;
#endif
} // namespace std
} // namespace cuda

// For structured bindings, and `cuda::std::tuple_size`, which is this one.
namespace std {
template <class Value, size_t Size>
struct tuple_size<cuda::std::array<Value, Size>>
    : integral_constant<size_t, Size> {};
template <size_t Index, class Value, size_t Size>
struct tuple_element<Index, cuda::std::array<Value, Size>> {
  using type = Value;
};
template <class First, class Second>
struct tuple_size<cuda::std::pair<First, Second>>
    : integral_constant<size_t, 2> {};
template <size_t Index, class First, class Second>
struct tuple_element<Index, cuda::std::pair<First, Second>>
    : tuple_element<Index, pair<First, Second>> {};
template <class... Values>
struct tuple_size<cuda::std::tuple<Values...>> : tuple_size<tuple<Values...>> {
};
template <size_t Index, class... Values>
struct tuple_element<Index, cuda::std::tuple<Values...>>
    : tuple_element<Index, tuple<Values...>> {};
} // namespace std
}
#endif
#endif
