#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>

namespace skylog {

/// A set of small things (columns, spaces, rows), visited in ascending order.
template <typename Item, typename Bits = std::uint32_t>
class BitSet {
public:
    class Iterator {
    public:
        constexpr explicit Iterator(Bits rest) : rest_(rest) {}
        constexpr Item operator*() const { return static_cast<Item>(std::countr_zero(rest_)); }
        constexpr Iterator& operator++()
        {
            rest_ &= static_cast<Bits>(rest_ - 1U);
            return *this;
        }
        constexpr bool operator==(const Iterator&) const = default;

    private:
        Bits rest_;
    };

    constexpr BitSet() = default;
    constexpr BitSet(std::initializer_list<Item> items)
    {
        for (const Item item : items) {
            add(item);
        }
    }
    static constexpr BitSet fromBits(unsigned bits)
    {
        BitSet set;
        set.bits_ = static_cast<Bits>(bits);
        return set;
    }

    constexpr Bits bits() const { return bits_; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr int size() const { return std::popcount(bits_); }
    constexpr bool contains(Item item) const { return (bits_ & bit(item)) != 0; }
    constexpr bool containsAll(BitSet other) const { return (other.bits_ & ~bits_) == 0; }
    constexpr bool meets(BitSet other) const { return (bits_ & other.bits_) != 0; }
    /// `first` and `last` need a set that is not empty.
    constexpr Item first() const { return *begin(); }
    constexpr Item last() const { return static_cast<Item>(std::bit_width(bits_) - 1); }

    constexpr void add(Item item) { bits_ |= bit(item); }
    constexpr void remove(Item item) { bits_ &= static_cast<Bits>(~bit(item)); }

    constexpr BitSet operator|(BitSet other) const { return fromBits(bits_ | other.bits_); }
    constexpr BitSet operator&(BitSet other) const { return fromBits(bits_ & other.bits_); }
    constexpr BitSet operator-(BitSet other) const { return fromBits(bits_ & ~other.bits_); }
    constexpr BitSet& operator|=(BitSet other) { return *this = *this | other; }

    constexpr Iterator begin() const { return Iterator{bits_}; }
    constexpr Iterator end() const { return Iterator{0}; }
    constexpr bool operator==(const BitSet&) const = default;

private:
    static constexpr Bits bit(Item item) { return static_cast<Bits>(1U << static_cast<unsigned>(item)); }

    Bits bits_ = 0;
};

} // namespace skylog
