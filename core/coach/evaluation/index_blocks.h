#pragma once

#include "core/rules/position/geometry.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace skylog {

/// The extent of a block of up to three dimensions.
struct BlockShape {
    int a = 1;
    int b = 1;
    int c = 1;
};

struct IndexBlock {
    int first = 0;
    BlockShape shape;

    /// Coordinates stop at the block's edges, so tiles with unusual numbers stay inside it.
    [[gnu::always_inline]] constexpr std::uint16_t index(int a, int b, int c) const
    {
        const int row = (std::clamp(a, 0, shape.a - 1) * shape.b) + std::clamp(b, 0, shape.b - 1);
        return static_cast<std::uint16_t>(first + (row * shape.c) + std::clamp(c, 0, shape.c - 1));
    }
};

/// Numbers the cells of several blocks in one run. `Kind` names the blocks, and ends with `Count`.
template <typename Kind>
class IndexBlocks {
public:
    struct Entry {
        Kind kind{};
        int a = 0;
        int b = 0;
        int c = 0;
    };

    template <typename ShapeOf>
    constexpr explicit IndexBlocks(ShapeOf shapeOf)
    {
        for (std::size_t kind = 0; kind < shapes_.size(); ++kind) {
            const BlockShape shape = shapeOf(static_cast<Kind>(kind));
            shapes_[kind] = shape;
            starts_[kind + 1] = starts_[kind] + (shape.a * shape.b * shape.c);
        }
    }

    constexpr std::size_t size() const { return static_cast<std::size_t>(starts_.back()); }

    constexpr IndexBlock block(Kind kind) const { return {starts_[indexOf(kind)], shapes_[indexOf(kind)]}; }

    constexpr Entry entry(int index) const
    {
        const auto kind =
            static_cast<std::size_t>(std::ranges::upper_bound(starts_, index) - starts_.begin() - 1);
        const BlockShape shape = shapes_[kind];
        const int offset = index - starts_[kind];
        return {static_cast<Kind>(kind), offset / shape.c / shape.b, offset / shape.c % shape.b,
                offset % shape.c};
    }

private:
    std::array<BlockShape, indexOf(Kind::Count)> shapes_{};
    std::array<int, indexOf(Kind::Count) + 1> starts_{};
};

} // namespace skylog
