#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace skylog {

/// A short list stored in place, so that whatever holds it stays trivially copyable.
template <typename Item, std::size_t Capacity>
class FixedList {
public:
    constexpr FixedList() = default;
    constexpr FixedList(std::initializer_list<Item> items)
    {
        for (const Item& item : items) {
            add(item);
        }
    }

    /// The list must not be full.
    constexpr void add(const Item& item)
    {
        assert(!full());
        items_[size_++] = item;
    }
    constexpr void removeAt(const Item* position)
    {
        Item* hole = begin() + (position - begin());
        std::copy(hole + 1, end(), hole);
        items_[--size_] = Item{};
    }

    constexpr int size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr bool full() const { return size_ == Capacity; }
    constexpr bool contains(const Item& item) const { return std::find(begin(), end(), item) != end(); }
    constexpr const Item& operator[](int index) const { return begin()[index]; }
    constexpr Item* begin() { return items_.data(); }
    constexpr Item* end() { return items_.data() + size_; }
    constexpr const Item* begin() const { return items_.data(); }
    constexpr const Item* end() const { return items_.data() + size_; }

    constexpr bool operator==(const FixedList&) const = default;

private:
    std::array<Item, Capacity> items_{};
    std::uint8_t size_ = 0;
};

} // namespace skylog
